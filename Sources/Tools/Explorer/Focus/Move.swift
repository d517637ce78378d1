import AppInterface
import Basics
import Text
import UnlockCore
import VaultApp

/// A step that a search tries, and when.
package struct Move: Sendable {
    package let action: Action
    /// In words, if it is not tried everywhere.
    package let condition: String?
    let isTried: @Sendable (World) -> Bool

    init(
        _ action: Action, while condition: String? = nil, _ isTried: @escaping @Sendable (World) -> Bool = { _ in true }
    ) {
        self.action = action
        self.condition = condition
        self.isTried = isTried
    }

    package func applies(to world: World) -> Bool { isTried(world) && world.refusal(of: action) == nil }

    static let setUp: Move = Move(.shortcut(.setUpBiometrics), while: "nothing has happened yet") { !$0.hasBegun }

    /// For each limit, of PD-107 and of the profile: a wait just past it, and with `halves` one of half of it, two of which land on it.
    /// Each is tried only while its limit is running, so that sums of unlike waits do not multiply the states.
    static func waits(for settings: UnlockSettings, halves: Bool) -> [Move] {
        typealias Limit = (name: String, span: Milliseconds?, elapsed: @Sendable (World) -> Milliseconds?)
        let own = settings.inactivityTimeout == Monitors.idleLimit ? nil : settings.inactivityTimeout
        let limits: [Limit] = [
            ("PD-107's 30 minutes", Monitors.idleLimit, { $0.monitors.idle }),
            ("inactivity-timeout", own, { $0.monitors.idle }),
            ("background-grace", settings.backgroundGrace, { age($0.app?.leftFrontAt, $0) }),
            ("dormancy", settings.dormancy, { $0.monitors.idle }),
            ("session-lifetime", settings.sessionLifetime, { age($0.app?.store.record.lastPassword, $0) }),
        ]
        return limits.flatMap { name, span, elapsed -> [Move] in
            guard let span else { return [] }
            return ((halves && span > 1 ? [span / 2] : []) + [min(span + 1, Span.limit)]).map { wait in
                Move(.wait(wait), while: "\(name) has not run out") { world in
                    elapsed(world).map { $0 <= span } ?? false
                }
            }
        }
    }

    /// For each of the first `count` failures, a wait just past the backoff that follows it.
    static func backoffs(for settings: UnlockSettings, count: Int) -> [Move] {
        guard let first = settings.retryBackoff else { return [] }
        return (1...count).map { failures in
            let span = first << (failures - 1)
            return Move(.wait(min(span + 1, Span.limit)), while: "the backoff after failure \(failures) runs") {
                world in
                guard let record = world.app?.store.record, record.failureCount == failures else { return false }
                return age(record.lastFailure, world).map { $0 <= span } ?? false
            }
        }
    }

    private static func age(_ time: DeviceTime?, _ world: World) -> Milliseconds? {
        time.map { world.surroundings.now.elapsed(since: $0, on: .monotonic) }
    }
}
