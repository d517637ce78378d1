import AppInterface
import Basics
import Judging
import Phone
import Simulation
import Text

/// The world just after one step, as far as reports show it.
package struct Frame: Sendable {
    /// Into the script's lines.
    package internal(set) var index: Int
    @Boxed package private(set) var report: StepReport
    /// As it may be shown.
    package internal(set) var step: Step
    /// What the step came to. A shortcut has several, and a tap on a label is that button's.
    package let actions: [Action]
    @Boxed package internal(set) var screen: Screen
    package internal(set) var explanations: [Explanation]
    package internal(set) var trace: [String]
    package let state: String
    package let design: any AppDesign
    /// These three are nil without a probe. The roles are of the session that the open vault holds.
    package let lifecycle: MachineState?
    package let roles: [String]?
    package let hasBiometricKey: Bool?
    package let holder: Person
    package let language: Language
    package let vaultIsOpen: Bool
    package let passcodeRequest: PasscodeRequest?
    /// On the true clock.
    package let time: Milliseconds

    /// Unless it `explains`, it has no explanations and no trace, which take most of the time.
    package init(index: Int, report: StepReport, actions: [Action] = [], world: JudgedWorld, explains: Bool = true) {
        self.index = index
        _report = Boxed(wrappedValue: report)
        step = report.step
        self.actions = actions
        _screen = Boxed(wrappedValue: world.screen)
        explanations = []
        trace = []
        if explains {
            explanations = report.explanations(in: world)
            trace = report.calls.map(\.line) + report.entries.map { $0.line(in: world) }.filter { !$0.isEmpty }
        }
        state = world.shownState.english
        design = world.design
        let probe = world.probe
        lifecycle = probe?.lifecycle
        roles = probe?.roles
        hasBiometricKey = probe.map { $0.biometricKey != nil }
        holder = world.holder
        language = world.language
        vaultIsOpen = world.isUnlocked
        passcodeRequest = world.simulation.passcodeRequest
        time = world.trueTime
    }

    package var isSetup: Bool { step.action.isSetup }
}
