import Basics
import PD107
import Phone
import Simulation
import Text

/// The world just after one step, as far as reports show it.
package struct Frame: Sendable {
    /// Into the script's lines.
    package let index: Int
    package let report: StepReport
    /// As it may be shown.
    package internal(set) var step: Step
    /// What the step came to. A shortcut has several, and a tap on a label is that button's.
    let actions: [Action]
    package internal(set) var screen: Screen
    package internal(set) var explanations: [Explanation]
    package internal(set) var trace: [String]
    package let state: String
    /// Nil for a guest.
    package let lifecycle: Lifecycle?
    package let holder: Person
    package let language: Language
    package let settings: UnlockSettings
    package let reason: PasswordReason?
    /// Of the backend session that the open vault holds.
    package let roles: [String]?
    package let vaultIsOpen: Bool
    package let hasBiometricKey: Bool
    /// On the true clock.
    package let time: Milliseconds

    package init(index: Int, report: StepReport, actions: [Action] = [], world: JudgedWorld) {
        self.index = index
        self.report = report
        step = report.step
        self.actions = actions
        screen = world.screen
        explanations = report.explanations(in: world)
        trace = report.calls.map(\.line) + report.entries.map { $0.line(in: world) }.filter { !$0.isEmpty }
        state = world.stateWithReason
        lifecycle = world.isGuest ? nil : world.lifecycle
        holder = world.holder
        language = world.language
        settings = world.settings
        reason = world.app?.reason
        roles = world.app?.roles
        vaultIsOpen = world.isUnlocked
        hasBiometricKey = world.bioKeyRow != nil
        time = world.trueTime
    }

    package var isSetup: Bool { step.action.isSetup }
}
