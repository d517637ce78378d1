import Basics
import Sentences
import Simulation
import Text

extension Step {
    /// Nil if someone with a real phone, a browser and an administrator can take it.
    package func obstacle(in language: Language) -> PlanText? {
        let said = sentence[language]
        return switch action.names.obstacle {
        case .needsTampering: .needsTampering(step: said)
        case .needsTestApp: .needsTestApp(step: said)
        case .systemDecides: .systemDecides(step: said)
        case .tooFine: .tooFine
        case nil: nil
        }
    }

    /// Nil unless it types at the keypads for a new passcode, where "the passcode" would mislead.
    func instruction(at request: PasscodeRequest?) -> PlanText? {
        switch (request, action) {
        case (.new, .phone(.enterPasscode)), (.new, .enterWrongPasscode): .chooseNewPasscode
        case (.newAgain, .phone(.enterPasscode)): .repeatNewPasscode
        case (.newAgain, .enterWrongPasscode): .mistypeNewPasscode
        default: nil
        }
    }

    /// A real test begins at any time of day, so a wait for one is given as `timeTaken`.
    func instruction(timeTaken: Milliseconds) -> Phrase {
        guard case .waitUntil = action else { return instruction }
        return Step(.wait(timeTaken)).instruction
    }
}
