import Foundation
import LocalAuthentication
import TestPhone

/// The methods of `LAContext` once more, with the place of the call for a review's findings.
///
/// The compiler prefers them throughout a module that imports this one. A test's mocks never meet them.
extension LAContext {
    @discardableResult
    public func canEvaluatePolicy(
        _ policy: LAPolicy, error: NSErrorPointer, file: String = #filePath, line: Int = #line,
        caller: String = #function
    ) -> Bool {
        CurrentPhone.calling(from: file, line) {
            if isCalledAsSuper(by: caller) { return preflight(policy, error: error) }
            return canEvaluatePolicy(_:error:)(policy, error)
        }
    }

    @preconcurrency
    public func evaluatePolicy(
        _ policy: LAPolicy, localizedReason: String, file: String = #filePath, line: Int = #line,
        caller: String = #function, reply: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        CurrentPhone.calling(from: file, line) {
            if isCalledAsSuper(by: caller) { return evaluate(policy, reason: localizedReason, reply: reply) }
            evaluatePolicy(_:localizedReason:reply:)(policy, localizedReason, reply)
        }
    }

    @preconcurrency
    public func evaluateAccessControl(
        _ control: SecAccessControl, operation: LAAccessControlOperation, localizedReason: String,
        file: String = #filePath, line: Int = #line, caller: String = #function,
        reply: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        CurrentPhone.calling(from: file, line) {
            if isCalledAsSuper(by: caller) {
                return evaluate(control, operation: operation, reason: localizedReason, reply: reply)
            }
            evaluateAccessControl(_:operation:localizedReason:reply:)(control, operation, localizedReason, reply)
        }
    }

    @discardableResult
    public nonisolated(nonsending) func evaluatePolicy(
        _ policy: LAPolicy, localizedReason: String, file: String = #filePath, line: Int = #line,
        caller: String = #function
    ) async throws -> Bool {
        guard !isSubclass || isCalledAsSuper(by: caller) else {
            return try await evaluatePolicy(_:localizedReason:)(policy, localizedReason)
        }
        return try await Self.result { reply in
            evaluatePolicy(policy, localizedReason: localizedReason, file: file, line: line, caller: "", reply: reply)
        }
    }

    @discardableResult
    public nonisolated(nonsending) func evaluateAccessControl(
        _ control: SecAccessControl, operation: LAAccessControlOperation, localizedReason: String,
        file: String = #filePath, line: Int = #line, caller: String = #function
    ) async throws -> Bool {
        guard !isSubclass || isCalledAsSuper(by: caller) else {
            return try await evaluateAccessControl(_:operation:localizedReason:)(control, operation, localizedReason)
        }
        return try await Self.result { reply in
            evaluateAccessControl(
                control, operation: operation, localizedReason: localizedReason, file: file, line: line, caller: "",
                reply: reply)
        }
    }

    private var isSubclass: Bool { type(of: self) != LAContext.self }

    /// An override's call of `super` arrives here too, and must not be sent back to the override.
    private func isCalledAsSuper(by caller: String, of method: String = #function) -> Bool {
        isSubclass && caller == method.replacing("file:line:caller:", with: "")
    }
}
