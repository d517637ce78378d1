import AppInterface
import Basics

/// The phone as `Security` and `LocalAuthentication` reach it: in this process for a test, or over a socket for a guest.
package protocol PhoneLink: AnyObject, Sendable {
    func canEvaluatePolicy(_ policy: LAPolicy) -> Preflight
    /// The reply runs on the thread that ends the call, which may be this one.
    func begin(_ call: GuardedCall, reply: @escaping @Sendable (CallAnswer) -> Void)
    /// Blocks while its prompt is open, as a keychain call does.
    func answer(to call: GuardedCall) -> CallAnswer
    func state(ofContext name: String) -> Preflight
    func invalidate(context: String)
    func release(context: String)
    func randomBytes(_ count: Int) -> Bytes
}

/// An `LAContext`, as the keychain's dictionaries meet it.
package protocol AuthenticationSource {
    func authentication(on phone: any PhoneLink) -> Authentication
}
