/// The titles, boxes and legend of the state diagram. A box's words must fit in its width.
package struct DiagramText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func diagram(_ text: DiagramText) -> Phrase { text.phrase }
}

extension DiagramText {
    package static let appMachine: Self = Self("Unlocking the app", "Déverrouillage de l'app")
    package static let biometricMachine: Self = Self("Biometric unlock, on and off", "Activation de la biométrie")
    package static let locked: Self = Self("Closed", "Fermé")
    package static let checking: Self = Self("Checks its rules", "Contrôle")
    package static let prompting: Self = Self("Awaits a scan", "Attend le scan")
    package static let failed: Self = Self("Scan failed", "Échec du scan")
    package static let needsPassword: Self = Self("Password needed", "Mot de passe")
    package static let unlocked: Self = Self("Vault open", "Coffre ouvert")
    package static let disabled: Self = Self("Off", "Désactivée")
    package static let enabling: Self = Self("Starting", "En cours")
    package static let enabled: Self = Self("On", "Activée")
    package static let revoked: Self = Self("Revoked", "Révoquée")
    package static let rules: Self = Self("Needed after:", "Exigé après :")
    package static let passwordRules: Self = Self(
        "The password is needed after: ", "Le mot de passe est exigé après : ")
    package static let restart: Self = Self("a restart", "un redémarrage")
    package static let newEnrollment: Self = Self("a new face or finger", "un visage ou un doigt ajouté")
    package static let passwordChange: Self = Self("a password change", "un changement de mot de passe")
    package static let otherRules: Self = Self("and other rules", "et d'autres cas")
    package static let lastWay: Self = Self("last", "dernier")
    package static let notWalked: Self = Self("not yet", "pas encore")
    package static let taken: Self = Self("taken", "parcouru")
    package static let walkedByScenarios: Self = Self(
        "The states that these scenarios went through", "Les états parcourus par ces scénarios")
    package static let metByScenarios: Self = Self("The transitions that are met", "Les transitions satisfaites")
    package static let solidIsWalked: Self = Self(
        "A solid arrow is one of them, and a dashed one is not.",
        "Une flèche pleine en fait partie, une flèche en pointillé non.")

    package static func idle(span: Phrase) -> Self { Self("\(span) idle", "\(span) d'inactivité") }
    package static func session(span: Phrase) -> Self { Self("a session of \(span)", "\(span) de session") }
    package static func walked(count: Int, all: Int) -> Self {
        Self("taken (\(count) of \(all))", "parcouru (\(count) sur \(all))")
    }
    package static func appCount(count: Phrase) -> Self {
        Self("App's failures: \(count)", "Échecs selon l'app : \(count)")
    }
    package static func phoneCount(count: Phrase) -> Self {
        Self("Phone's misses: \(count)", "Échecs selon le téléphone : \(count)")
    }
    package static func way(from: Phrase, to: Phrase, trigger: Phrase) -> Self {
        Self("From “\(from)” to “\(to)”: \(trigger).", "De « \(from) » à « \(to) » : \(trigger).")
    }
}
