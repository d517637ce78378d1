import AppInterface
import Sentences
import Text
import Wire

/// What happens to the owner's account at the backend.
package enum AccountControl: String, Sendable, CaseIterable {
    case suspend, reinstate, forceReset, reportSuspiciousActivity, switchOff, switchOn

    func perform(in world: inout World) throws(Refusal) {
        try world.provideAccount(DemoAddress.owner)
        try world.owner.request(backendAction, &world.system)
        world.system.note(.backendChanged)
    }

    static func changePassword(to new: String?, in world: inout World) throws(Refusal) {
        try world.provideAccount(DemoAddress.owner)
        try world.owner.changePassword(to: new, &world.system)
        world.system.note(.backendChanged)
        world.system.note(fact: .passwordWasChanged(to: world.owner.password))
    }

    private var backendAction: AccountAction {
        switch self {
        case .suspend: .suspend
        case .reinstate: .reinstate
        case .forceReset: .forceReset
        case .reportSuspiciousActivity: .reportSuspiciousActivity
        case .switchOff: .switchBiometricsOff
        case .switchOn: .switchBiometricsOn
        }
    }
}

extension AccountControl {
    package var names: StepNames {
        switch self {
        case .suspend:
            StepNames(
                Sentence("the account is suspended", "le compte est suspendu"),
                label: "suspendre le compte",
                byHand: Phrase(
                    "Have an administrator suspend the account.", "Faites suspendre le compte par un administrateur."))
        case .reinstate:
            StepNames(
                Sentence("the account is reinstated", "le compte est rétabli"),
                label: "rétablir le compte",
                byHand: Phrase(
                    "Have an administrator reinstate the account.", "Faites rétablir le compte par un administrateur."))
        case .forceReset:
            StepNames(
                Sentence("a password reset is forced", "une réinitialisation du mot de passe est imposée"),
                label: "imposer un changement de mot de passe",
                byHand: Phrase(
                    "Have an administrator force a password reset.",
                    "Faites imposer une réinitialisation du mot de passe par un administrateur."))
        case .reportSuspiciousActivity:
            StepNames(
                Sentence("suspicious activity is reported", "une activité suspecte est signalée"),
                label: "signaler une activité suspecte",
                byHand: Phrase(
                    "Have an administrator report suspicious activity on the account.",
                    "Faites signaler une activité suspecte sur le compte par un administrateur."))
        case .switchOff:
            StepNames(
                Sentence("biometric unlock is switched off remotely", "la biométrie est désactivée à distance"),
                label: "désactiver la biométrie à distance",
                byHand: Phrase(
                    "Have an administrator switch biometric unlock off for the account.",
                    "Faites désactiver la biométrie du compte par un administrateur."))
        case .switchOn:
            StepNames(
                Sentence("biometric unlock is switched on remotely", "la biométrie est rétablie à distance"),
                label: "rétablir la biométrie à distance",
                byHand: Phrase(
                    "Have an administrator switch biometric unlock on for the account.",
                    "Faites rétablir la biométrie du compte par un administrateur."))
        }
    }
}
