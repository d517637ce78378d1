import Sentences
import Text

/// Several steps in one sentence. Which steps they are depends on the app.
package enum Shortcut: String, Sendable, CaseIterable {
    case signIn, setUpBiometrics, leaveAndReturn, getIn, strangerTries, reinstall, partnerSignsIn
}

extension Shortcut {
    package var names: StepNames {
        switch self {
        case .signIn:
            StepNames(
                Sentence("{user} is signed in", "{user} a une session ouverte"),
                label: "se connecter",
                byHand: Phrase(
                    "Open the app, and sign in with the password if it asks.",
                    "Ouvrez l'app, et connectez-vous avec le mot de passe si elle le demande."))
        case .setUpBiometrics:
            StepNames(
                Sentence("biometric unlock is set up", "le déverrouillage biométrique est en place"),
                label: "se connecter et activer la biométrie",
                byHand: Phrase(
                    "Sign in, turn biometric unlock on in the app's settings, and confirm with the password and a scan.",
                    "Connectez-vous, activez la biométrie dans les réglages de l'app, et confirmez par le mot de passe et un scan."
                ))
        case .leaveAndReturn:
            StepNames(
                Sentence("{user} leaves the app and comes back", "{user} quitte l'app et y revient"),
                label: "quitter l'app et y revenir",
                byHand: Phrase("Leave the app, and open it again.", "Quittez l'app, puis rouvrez-la."))
        case .getIn:
            StepNames(
                Sentence("the owner gets in", "le propriétaire entre"),
                byHand: Phrase(
                    "Open the app, and unlock it: by a scan if it offers one, or else with the password.",
                    "Ouvrez l'app et déverrouillez-la : par un scan si elle le propose, sinon par le mot de passe."))
        case .strangerTries:
            StepNames(
                Sentence("the stranger tries to get in", "l'inconnu tente d'entrer"),
                byHand: Phrase(
                    "Let the stranger open the app, and be scanned once if it offers that.",
                    "Laissez l'inconnu ouvrir l'app, et tenter un scan si elle le propose."))
        case .reinstall:
            StepNames(
                Sentence("the app is reinstalled", "l'app est réinstallée"),
                label: "réinstaller l'app",
                byHand: Phrase("Delete the app, and install it again.", "Supprimez l'app, puis réinstallez-la."))
        case .partnerSignsIn:
            StepNames(
                Sentence("the partner signs in", "le partenaire se connecte"),
                byHand: Phrase(
                    "Let the partner sign in with their own account.",
                    "Laissez le partenaire se connecter avec son propre compte."))
        }
    }
}
