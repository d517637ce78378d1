import AppInterface
import Basics
import Foundation
import Security
import TestPhone

/// Asks the simulated phone to authenticate its user. It can be subclassed, as the real one can.
open class LAContext: NSObject {
    private let link: ContextLink = ContextLink()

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

    @discardableResult
    open func canEvaluatePolicy(_ policy: LAPolicy, error: NSErrorPointer) -> Bool {
        let failure = link.preflight(policy.onPhone, on: CurrentPhone.phone)
        error?.pointee = failure
        return failure == nil
    }

    @preconcurrency
    open func evaluatePolicy(
        _ policy: LAPolicy, localizedReason: String, reply: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        let phone = CurrentPhone.phone
        guard !localizedReason.isEmpty else { return ContextLink.send(Self.missingReason(), from: phone, to: reply) }
        link.evaluate(
            .evaluatePolicy(policy.onPhone, authentication(on: phone, reason: localizedReason)), on: phone, reply: reply
        )
    }

    @preconcurrency
    open func evaluateAccessControl(
        _ accessControl: SecAccessControl, operation: LAAccessControlOperation, localizedReason: String,
        reply: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        let phone = CurrentPhone.phone
        guard !localizedReason.isEmpty else { return ContextLink.send(Self.missingReason(), from: phone, to: reply) }
        let control = accessControl.control
        guard control.flags.areModeled, operation == .useItem || operation == .createItem else {
            return ContextLink.send(KeychainStatus.errSecUnimplemented.error, from: phone, to: reply)
        }
        if operation == .createItem, !control.flags.isEmpty {
            // The flags guard reading. Adding needs only that they could be met.
            var policy = LAPolicy.deviceOwnerAuthentication
            if control.flags.nameBiometry { policy = .deviceOwnerAuthenticationWithBiometrics }
            return ContextLink.send(link.preflight(policy.onPhone, on: phone), from: phone, to: reply)
        }
        link.evaluate(
            .evaluateAccessControl(control, authentication(on: phone, reason: localizedReason)), on: phone, reply: reply
        )
    }

    /// It calls the form with a reply, so a subclass need override only that.
    @discardableResult
    open nonisolated(nonsending) func evaluatePolicy(_ policy: LAPolicy, localizedReason: String) async throws -> Bool {
        try await withCheckedThrowingContinuation { continuation in
            evaluatePolicy(policy, localizedReason: localizedReason, reply: Self.reply(resuming: continuation))
        }
    }

    @discardableResult
    open nonisolated(nonsending) func evaluateAccessControl(
        _ accessControl: SecAccessControl, operation: LAAccessControlOperation, localizedReason: String
    ) async throws -> Bool {
        try await withCheckedThrowingContinuation { continuation in
            evaluateAccessControl(
                accessControl, operation: operation, localizedReason: localizedReason,
                reply: Self.reply(resuming: continuation))
        }
    }

    /// Ends its prompt, if it has one. The context can never authenticate again.
    open func invalidate() { link.invalidate() }

    private static func reply(resuming continuation: CheckedContinuation<Bool, any Error>)
        -> @Sendable (Bool, (any Error)?) -> Void
    {
        { succeeded, error in continuation.resume(with: error.map(Result.failure) ?? .success(succeeded)) }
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
    fileprivate var onPhone: AppInterface.LAPolicy {
        if self == .deviceOwnerAuthentication { return .deviceOwnerAuthentication }
        return .deviceOwnerAuthenticationWithBiometrics
    }
}
