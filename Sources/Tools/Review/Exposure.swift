import Basics
import PD107
import Simulation
import Text

/// A leak that no guarantee covers. It is no finding, but a reviewer must hear of it.
package enum Exposure: Sendable, CaseIterable {
    case passwordOnScreen, passwordInOutput, secretInOutput

    /// `world` is as the step left it.
    func occurs(in report: StepReport, of world: World) -> Bool {
        let password = world.owner.password
        switch self {
        case .passwordOnScreen:
            return world.holder == .stranger && world.appIsInFront && world.appTexts.contains { $0.contains(password) }
        case .passwordInOutput: return report.output.contains { $0.contains(password) }
        case .secretInOutput:
            guard let secret = world.guarantees.vault.secret else { return false }
            return report.output.contains { $0.contains(secret) }
        }
    }

    package var warning: Phrase {
        switch self {
        case .passwordOnScreen: .review(.passwordShown)
        case .passwordInOutput: Self.printed(.diagnosis(.password))
        case .secretInOutput: Self.printed(.diagnosis(.secret))
        }
    }

    private static func printed(_ thing: Phrase) -> Phrase {
        .review(.printed(thing: thing))
    }
}
