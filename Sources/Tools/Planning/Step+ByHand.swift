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

    /// A real test begins at any time of day, so a wait for one is given as `timeTaken`.
    func instruction(timeTaken: Milliseconds) -> Phrase {
        guard case .waitUntil = action else { return instruction }
        return Step(.wait(timeTaken)).instruction
    }
}
