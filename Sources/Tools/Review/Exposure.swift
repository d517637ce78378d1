import Basics
import PD107
import Simulation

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

    package var warning: String {
        switch self {
        case .passwordOnScreen:
            "The app showed the owner's password to the stranger. No guarantee covers that, but the password opens the vault. Clear it once it has been submitted."
        case .passwordInOutput: Self.printed("the password")
        case .secretInOutput: Self.printed("the secret")
        }
    }

    private static func printed(_ thing: String) -> String {
        "The app printed \(thing). No guarantee covers that, but a phone's logs can be collected. The workbench's Calls view shows where."
    }
}
