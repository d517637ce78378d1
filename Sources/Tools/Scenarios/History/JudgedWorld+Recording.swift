import Basics
import PD107
import Simulation
import Text

/// What a saved run says of a world.
extension JudgedWorld {
    package func speaking(_ language: Language) -> JudgedWorld {
        var copy = self
        copy.speak(language)
        return copy
    }

    /// What is seen now, as assertions.
    var observations: [String] {
        let judgments =
            monitors.violated.all.map { $0.id + " is violated" }
            + simulation.guarantees.broken.map(\.breachSentence)
        let keychain = simulation.testerApp.lastStatus.map { ["the keychain answers " + $0.name] } ?? []
        guard isGuest else { return observationsOfOwnApp + keychain + judgments }
        return ["the vault is " + (vaultIsOpen ? "open" : "closed")] + observationsOfPhone + keychain + judgments
    }

    private var observationsOfPhone: [String] {
        [
            "the sensor's miss count is \(phone.sensor.missCount)",
            "the phone is " + (phone.isLocked ? "locked" : "unlocked"),
            phone.prompt == nil ? "no prompt is open" : "a prompt is open",
        ]
    }

    private var observationsOfOwnApp: [String] {
        let store = store
        let app = app
        let errors = simulation.appIsInFront ? app?.errors ?? [] : []
        let demand = app?.reason.map { "the password is required because of " + $0.name }
        let seen = [
            demand ?? "the app state is " + state.rawValue,
            "the vault is " + (state == .unlocked ? "open" : "closed"),
            "biometric unlock is " + store.lifecycle.rawValue,
            "the failure count is \(store.failureCount)",
        ]
        return seen + observationsOfPhone
            + (errors.isEmpty ? ["no error is shown"] : errors.map { $0.rawValue + " is shown" })
    }

    /// A tap on a label of the built-in app, as the step that a click on it makes. Nil if there is no such button.
    func withoutLabel(_ step: Step) -> Step? {
        guard var action = try? simulation.resolve(step.action) else { return nil }
        if case .tap(let tap) = action { action = .tap(.inVault(on: tap.button)) }
        return Step(action, isByStranger: step.isByStranger)
    }

    /// The step to take, and the step to record. A typed password is recorded as correct, old or wrong.
    func withoutPasswordText(_ step: Step) -> (live: Step, recorded: Step) {
        switch step.action {
        case .changePassword(_?): return (step, Step(.changePassword(to: nil)))
        case .type(_, let label):
            guard let action = try? simulation.resolve(step.action) else {
                // With no such field, nothing says that the text is no password.
                return (step, Step(.type("…", into: label), isByStranger: step.isByStranger))
            }
            return withoutPasswordText(Step(action, isByStranger: step.isByStranger))
        case .tapLabel where !isGuest:
            // The run may be saved in another language, which has no such label.
            let tap = withoutLabel(step) ?? step
            return (tap, tap)
        case .enterPassword(let choice):
            guard let typed = simulation.password(choice).map({ Bytes(utf8: $0.composed) }) else { return (step, step) }
            let known = [PasswordChoice.correct, .old].first {
                simulation.password($0).map { Bytes(utf8: $0.composed) } == typed
            }
            let recorded = Step(.enterPassword(known ?? .wrong), isByStranger: step.isByStranger)
            // A real server may know a password that this simulator does not.
            return (backend.isRemote ? step : recorded, recorded)
        default: return (step, step)
        }
    }
}
