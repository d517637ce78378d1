import AppInterface
import Foundation
import Synchronization
import TestPhone

/// The part of an `LAContext` that other threads reach: its name on the phone, and what the phone last told it.
final class ContextLink: Sendable {
    private struct State {
        var biometryType: LABiometryType = .none
        var domainState: Data?
        var isInvalidated: Bool = false
        /// A context that outlives a test meets another phone, where it is new.
        weak var phone: (any PhoneLink)?
    }

    private static let count: Atomic<Int> = Atomic(0)

    /// Numbered, so that a guest's calls are the same in every run.
    let name: String = "context-\(ContextLink.count.add(1, ordering: .relaxed).newValue)"
    private let state: Mutex<State> = Mutex(State())

    deinit { state.withLock { $0.phone }?.release(context: name) }

    var biometryType: LABiometryType { state.withLock { $0.biometryType } }
    var domainState: Data? { state.withLock { $0.domainState } }

    func attach(to phone: any PhoneLink) {
        let isInvalidated = state.withLock { state in
            state.phone = phone
            return state.isInvalidated
        }
        if isInvalidated { phone.invalidate(context: name) }
    }

    func invalidate() {
        let phone = state.withLock { state in
            state.isInvalidated = true
            return state.phone
        }
        phone?.invalidate(context: name)
    }

    /// Nil is success.
    func preflight(_ policy: AppInterface.LAPolicy, on phone: any PhoneLink) -> NSError? {
        if state.withLock({ $0.isInvalidated }) { return LAError.invalidContext.error }
        let answer = phone.canEvaluatePolicy(policy)
        remember(answer, withDomainState: answer.error == nil)
        return answer.error?.nsError
    }

    /// The reply comes later and on another thread, as on a phone.
    func evaluate(_ call: GuardedCall, on phone: any PhoneLink, reply: @escaping @Sendable (Bool, (any Error)?) -> Void)
    {
        phone.begin(call) { [self] answer in
            guard case .evaluated(let error) = answer else { return }
            remember(phone.state(ofContext: name), withDomainState: error == nil)
            Self.send(error?.nsError, from: phone, to: reply)
        }
    }

    static func send(
        _ error: NSError?, from phone: any PhoneLink, to reply: @escaping @Sendable (Bool, (any Error)?) -> Void
    ) {
        // A queue of its own gets a thread at once, even while tests that wait for replies fill the shared pool.
        let queue = DispatchQueue(label: "LocalAuthentication.reply")
        queue.async { CurrentPhone.$pinned.withValue(phone) { reply(error == nil, error) } }
    }

    private func remember(_ preflight: Preflight, withDomainState: Bool) {
        state.withLock { state in
            state.biometryType = LABiometryType(preflight.biometryType)
            state.domainState = nil
            if withDomainState { state.domainState = preflight.domainState.map { Data($0) } }
        }
    }
}

extension PlatformError {
    fileprivate var nsError: NSError { (LAError.Code(rawValue: meaning.rawValue) ?? .authenticationFailed).error }
}
