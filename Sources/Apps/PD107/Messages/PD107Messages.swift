import AppInterface
import Diagram
import Judging
import Sentences
import Simulation
import Text
import VaultApp

// What this module adds to the tables of those below it.

extension DiagramText {
    static let appMachine: Self = Self("Unlocking the app", "Déverrouillage de l'app")
    static let biometricMachine: Self = Self("Biometric unlock, on and off", "Activation de la biométrie")
    static let rules: Self = Self("Needed after:", "Exigé après :")
    static let restart: Self = Self("a restart", "un redémarrage")
    static let newEnrollment: Self = Self("a new face or finger", "un visage ou un doigt ajouté")
    static let passwordChange: Self = Self("a password change", "un changement de mot de passe")
    static func idle(span: Phrase) -> Self { Self("\(span) idle", "\(span) d'inactivité") }
    static func session(span: Phrase) -> Self { Self("a session of \(span)", "\(span) de session") }
}

extension GuestText {
    static func invariantsNotJudged(ids: String) -> Self {
        Self("Not judged for a guest: \(ids).", "Non jugés pour une app invitée : \(ids).")
    }
}

extension InputText {
    static func nameLength(limit: Int) -> Phrase {
        Phrase(
            "app-name takes a name of 1 to \(limit) letters, as in: app-name = Acme Bank",
            "app-name attend un nom de 1 à \(limit) lettres, par exemple : app-name = Banque Acme")
    }
    static func notAColor(text: String) -> Phrase {
        Phrase(
            "\"\(text)\" is not a color. Write it as in: app-color = #7a1fa2",
            "« \(text) » n'est pas une couleur. Écrivez par exemple : app-color = #7a1fa2")
    }
}

extension RefusalText {
    static let needsGuest: Self = Self(
        "This run is of a guest. Name its command with --app.",
        "Ce parcours est celui d'une app invitée. Indiquez sa commande avec --app.")
}

/// How a profile is named.
package enum SetupText {
    static let ownLimits: Phrase = Phrase("; judged by its own limits", " ; jugé selon ses propres limites")
    static func unjudgedForWantOfLimit(ids: String) -> Phrase {
        Phrase("; not judged, for want of a limit: \(ids)", " ; non jugés, faute de limite : \(ids)")
    }
    package static func changedProfile(name: Phrase) -> Phrase { Phrase("\(name) (changed)", "\(name) (modifié)") }
    static func departure(profile: Phrase) -> Phrase {
        Phrase("Departs from PD-107: profile \(profile)", "S'écarte de PD-107 : profil \(profile)")
    }
}
