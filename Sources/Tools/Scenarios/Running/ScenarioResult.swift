import UnlockCore
import VaultApp

package struct ScenarioResult: Sendable {
    package struct Failure: Sendable {
        /// Into the script's lines.
        package let index: Int
        package let expected: String
        package let actual: String
        package let why: [String]
    }

    package struct Finding: Sendable {
        package let index: Int
        package let invariant: Invariant
        package let text: String
    }

    package let script: Script
    package internal(set) var failure: Failure?
    /// Each invariant's first violation.
    package internal(set) var findings: [Finding] = []
    /// Empty unless the runner was asked to keep them.
    package internal(set) var frames: [Frame] = []
    /// How its settings differ from PD-107's, if they do.
    package internal(set) var departure: String?
    /// Real time. Steps shared with other scenarios count in each.
    package internal(set) var duration: Duration = .zero

    package var passed: Bool { failure == nil }

}

/// The world just after one step, as far as reports show it.
package struct Frame: Sendable {
    /// Into the script's lines.
    package let index: Int
    package let report: StepReport
    package let screen: Screen
    package let explanations: [Explanation]
    package let trace: [String]
    package let state: String
    package let lifecycle: Lifecycle
    package let language: Language
    package let settings: UnlockSettings
    package let reason: PasswordReason?
    /// Of the backend session that the open vault holds.
    package let roles: [String]?

    package init(index: Int, report: StepReport, world: World) {
        self.index = index
        self.report = report
        screen = world.screen
        explanations = report.explanations(in: world)
        trace = report.entries.map { $0.line(in: world) }.filter { !$0.isEmpty }
        state = world.stateWithReason
        lifecycle = world.lifecycle
        (language, settings, reason, roles) = (
            world.language, world.settings, world.app?.reason, world.app?.vault?.session?.roles
        )
    }
}
