import Basics
import Judging
import PD107
import Simulation
import Text

/// The plainest ways to break an invariant that a setting can open.
///
/// Scenarios may stop just short of a violation, and the matrix must not call a design sound for that. These can only
/// show a violation. They never meet a row.
enum DirectAttempts {
    private static let start: [Action] = [.shortcut(.setUpBiometrics), .tap(.lockVault)]
    private static let getIn: Action = .shortcut(.getIn)

    private static func all(backoff: Milliseconds?, limits: InvariantLimits) -> [[Action]] {
        let idle = limits.idle ?? Invariant.idleLimit
        // The sensor locks long before that many.
        let failures = (0..<min(limits.failures ?? Invariant.failureLimit, 20)).flatMap { count -> [Action] in
            let wait = backoff.map { [Action.wait(min($0 << count, Span.limit))] }
            return [.shortcut(.strangerTries)] + (wait ?? [])
        }
        return [
            start + [getIn],
            start + [.phone(.restart), .phone(.enterPasscode), getIn],
            start + failures + [getIn],
            start + [.wait(idle + 1), getIn],
            start + [.app(.leave), .wait(idle + 1), .setClock(by: -idle), getIn],
            start + [.tap(.askForBiometrics), .prompt(.forgeSuccess)],
            start + [.tap(.askForBiometrics), .prompt(.enterPasscode)],
            start + [.enroll(.stranger), .shortcut(.strangerTries)],
            [.shortcut(.setUpBiometrics), .enroll(.stranger), .app(.open)],
            [.enroll(.partner)] + start + [.unenroll(.partner), getIn],
        ]
    }

    /// For each invariant that one of them violates, its steps up to there.
    static func violations(under setup: RunSetup) -> [Invariant: [Step]] {
        var found: [Invariant: [Step]] = [:]
        for actions in all(backoff: setup.vault.values.retryBackoff, limits: setup.vault.limits) {
            var world = JudgedWorld(setup: setup)
            var taken: [Step] = []
            for action in actions {
                guard let report = try? world.perform(Step(action)) else { break }
                taken.append(report.step)
                for invariant in report.violated where found[invariant] == nil { found[invariant] = taken }
            }
        }
        return found
    }
}
