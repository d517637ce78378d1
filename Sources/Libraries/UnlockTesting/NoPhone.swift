import AppInterface
import Basics
import TestPhone
import Wire

/// Stands in for the phone of a call that belongs to no known test. It refuses everything.
final class NoPhone: PhoneLink {
    private static let error: PlatformError = .apple(.notInteractive)
    private static let preflight: Preflight = Preflight(
        error: error, biometryType: .absent, sensorWorks: false, hasEnrollments: false, domainState: nil)

    func canEvaluatePolicy(_ policy: LAPolicy) -> Preflight { Self.preflight }
    func state(ofContext name: String) -> Preflight { Self.preflight }

    func answer(to call: GuardedCall) -> CallAnswer { call.answer(to: Self.error) }
    func begin(_ call: GuardedCall, reply: @escaping @Sendable (CallAnswer) -> Void) { reply(answer(to: call)) }

    func invalidate(context: String) {}
    func release(context: String) {}

    func randomBytes(_ count: Int) -> Bytes { (0..<count).map { _ in UInt8.random(in: .min ... .max) } }
}
