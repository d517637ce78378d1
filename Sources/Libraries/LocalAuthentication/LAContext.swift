import AppInterface
import Basics
import Foundation
import Security
import TestPhone

/// Asks the simulated phone to authenticate its user. It can be subclassed, as the real one can.
open class LAContext: NSObject {
    private let link: ContextLink = ContextLink()
    private var hasApplicationPassword: Bool = false

    /// How old a match at the lock screen may be, in seconds, to serve in place of a prompt.
    open var touchIDAuthenticationAllowableReuseDuration: TimeInterval = 0
    /// A call that would need a prompt fails instead.
    open var interactionNotAllowed: Bool = false

    /// For a prompt that the keychain raises.
    open var localizedReason: String = ""
    /// An empty one hides the button.
    open var localizedFallbackTitle: String?
    open var localizedCancelTitle: String?

    public override init() {}

    /// It is `none` until preflight or a prompt has run.
    open var biometryType: LABiometryType { link.biometryType }

    /// As of the last preflight or prompt, and nil if that failed or took the passcode.
    open var evaluatedPolicyDomainState: Data? { link.domainState }

    open var domainState: LADomainState {
        let preflight = CurrentPhone.phone.canEvaluatePolicy(.deviceOwnerAuthenticationWithBiometrics)
        let biometry = LADomainStateBiometry(
            biometryType: LABiometryType(preflight.biometryType), stateHash: preflight.stateHash.map { Data($0) })
        return LADomainState(biometry: biometry)
    }

    // A guest calls these through overloads that note the place of the call, and so the compiler must prefer those.

    @discardableResult @_disfavoredOverload
    open func canEvaluatePolicy(_ policy: LAPolicy, error: NSErrorPointer) -> Bool { preflight(policy, error: error) }

    @preconcurrency @_disfavoredOverload
    open func evaluatePolicy(
        _ policy: LAPolicy, localizedReason: String, reply: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        evaluate(policy, reason: localizedReason, reply: reply)
    }

    @preconcurrency @_disfavoredOverload
    open func evaluateAccessControl(
        _ accessControl: SecAccessControl, operation: LAAccessControlOperation, localizedReason: String,
        reply: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        evaluate(accessControl, operation: operation, reason: localizedReason, reply: reply)
    }

    /// It calls the form with a reply, so a subclass need override only that.
    @discardableResult @_disfavoredOverload
    open nonisolated(nonsending) func evaluatePolicy(_ policy: LAPolicy, localizedReason: String) async throws -> Bool {
        try await Self.result { evaluatePolicy(policy, localizedReason: localizedReason, reply: $0) }
    }

    @discardableResult @_disfavoredOverload
    open nonisolated(nonsending) func evaluateAccessControl(
        _ accessControl: SecAccessControl, operation: LAAccessControlOperation, localizedReason: String
    ) async throws -> Bool {
        try await Self.result {
            evaluateAccessControl(accessControl, operation: operation, localizedReason: localizedReason, reply: $0)
        }
    }

    /// Nil takes it away. An item behind an application password gets `errSecUnimplemented` all the same.
    @discardableResult
    open func setCredential(_ credential: Data?, type: LACredentialType) -> Bool {
        guard type == .applicationPassword else { return false }
        hasApplicationPassword = credential != nil
        return true
    }

    open func isCredentialSet(_ type: LACredentialType) -> Bool {
        type == .applicationPassword && hasApplicationPassword
    }

    /// Ends its prompt, if it has one. The context can never authenticate again.
    open func invalidate() { link.invalidate() }
}

/// What the methods do unless a subclass overrides them.
extension LAContext {
    package typealias Reply = @Sendable (Bool, (any Error)?) -> Void

    package func preflight(_ policy: LAPolicy, error: NSErrorPointer) -> Bool {
        var failure: NSError? = LAError.companionNotAvailable.error
        if let policy = policy.onPhone { failure = link.preflight(policy, on: CurrentPhone.phone) }
        error?.pointee = failure
        return failure == nil
    }

    package func evaluate(_ policy: LAPolicy, reason: String, reply: @escaping Reply) {
        let phone = CurrentPhone.phone
        guard !reason.isEmpty else { return ContextLink.send(Self.missingReason(), from: phone, to: reply) }
        guard let policy = policy.onPhone else {
            return ContextLink.send(LAError.companionNotAvailable.error, from: phone, to: reply)
        }
        link.evaluate(.evaluatePolicy(policy, authentication(on: phone, reason: reason)), on: phone, reply: reply)
    }

    package func evaluate(
        _ accessControl: SecAccessControl, operation: LAAccessControlOperation, reason: String, reply: @escaping Reply
    ) {
        let phone = CurrentPhone.phone
        guard !reason.isEmpty else { return ContextLink.send(Self.missingReason(), from: phone, to: reply) }
        let control = accessControl.control
        guard control.flags.areModeled, operation == .useItem || operation == .createItem else {
            return ContextLink.send(KeychainStatus.errSecUnimplemented.error, from: phone, to: reply)
        }
        if operation == .createItem, !control.flags.isEmpty {
            // The flags guard reading. Adding needs only that they could be met.
            var policy = AppInterface.LAPolicy.deviceOwnerAuthentication
            if control.flags.nameBiometry { policy = .deviceOwnerAuthenticationWithBiometrics }
            return ContextLink.send(link.preflight(policy, on: phone), from: phone, to: reply)
        }
        link.evaluate(
            .evaluateAccessControl(control, authentication(on: phone, reason: reason)), on: phone, reply: reply)
    }

    package nonisolated(nonsending) static func result(of call: (@escaping Reply) -> Void) async throws -> Bool {
        try await withCheckedThrowingContinuation { continuation in
            call { succeeded, error in continuation.resume(with: error.map(Result.failure) ?? .success(succeeded)) }
        }
    }

    /// On a phone this is an exception, which the app cannot catch. So it is said aloud as well.
    private static func missingReason() -> NSError {
        let message = "localizedReason is empty, which would crash the app on an iPhone. Give a reason."
        Warnings.give(message)
        return NSError(domain: "NSInvalidArgumentException", code: 0, userInfo: [NSLocalizedDescriptionKey: message])
    }
}

extension LAContext: AuthenticationSource {
    package func authentication(on phone: any PhoneLink) -> Authentication {
        authentication(on: phone, reason: localizedReason)
    }

    private func authentication(on phone: any PhoneLink, reason: String) -> Authentication {
        link.attach(to: phone)
        let wanted = touchIDAuthenticationAllowableReuseDuration
        // Written so that a duration that is not a number counts as none.
        let seconds: TimeInterval =
            if wanted > 0 { min(wanted, LATouchIDAuthenticationMaximumAllowableReuseDuration) } else { 0 }
        return Authentication(
            context: link.name, reuse: Milliseconds(seconds * 1000), mayPrompt: !interactionNotAllowed,
            titles: PromptTitles(given: reason, fallback: localizedFallbackTitle, cancel: localizedCancelTitle))
    }
}

extension LAPolicy {
    /// Nil for one that takes only a companion, since the phone has none.
    fileprivate var onPhone: AppInterface.LAPolicy? {
        switch self {
        case .deviceOwnerAuthentication: .deviceOwnerAuthentication
        case .deviceOwnerAuthenticationWithBiometrics, .deviceOwnerAuthenticationWithBiometricsOrCompanion:
            .deviceOwnerAuthenticationWithBiometrics
        case .deviceOwnerAuthenticationWithCompanion: nil
        }
    }
}
