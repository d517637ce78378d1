/// The Why view, apart from the explanations.
package struct GaugeText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func gauge(_ text: GaugeText) -> Phrase { text.phrase }
}

extension GaugeText {
    package static let firstSteps: Self = Self(
        "Click the phone, or press the keys below. New here? Press D for a story that plays step by step.",
        "Cliquez sur le téléphone, ou utilisez les touches. Pour découvrir, D lance une histoire pas à pas.")
    package static let welcome: Self = Self(
        "Each decision of the app is explained here. Follow the line at the bottom, or click a story:",
        "Chaque décision de l'app est expliquée ici. Suivez la ligne du bas, ou cliquez sur une histoire :")
    package static let violationLead: Self = Self("VIOLATED. ", "VIOLATION. ")
    package static let vaultIsOpen: Self = Self(
        "The vault is open: its key is in the app's memory.",
        "Le coffre est ouvert : sa clé est dans la mémoire de l'app.")
    package static let vaultIsClosed: Self = Self(
        "The vault is closed, and its key is not in memory.",
        "Le coffre est verrouillé, et sa clé n'est pas en mémoire.")
    package static let app: Self = Self("App", "App")
    package static let biometrics: Self = Self("Biometrics", "Biométrie")
    package static let failures: Self = Self("Failures", "Échecs")
    package static let appsCount: Self = Self("the app's count", "selon l'app")
    package static let misses: Self = Self("Misses", "Capteur")
    package static let phonesCount: Self = Self("the phone's count", "selon le téléphone")
    package static let idle: Self = Self("Idle", "Inactivité")
    package static let vaultKey: Self = Self("Vault key", "Clé")
    package static let notInMemory: Self = Self("not in memory", "absente de la mémoire")
    package static let inMemory: Self = Self("in memory", "en mémoire")
    package static let shows: Self = Self("Shows", "Affiche")
    package static let violated: Self = Self("Violated", "Violation")
    package static let fails: Self = Self("Fails", "En échec")
    package static let outdated: Self = Self("Outdated", "Périmé")
    package static let profile: Self = Self("Profile", "Profil")
    package static let server: Self = Self("Server", "Serveur")
    package static let theft: Self = Self("Theft", "Vol")
    package static let guardsChanges: Self = Self(
        "Stolen Device Protection guards the settings", "la protection en cas de vol s'applique")
    package static let guardsNothing: Self = Self(
        "Stolen Device Protection guards nothing here", "la protection en cas de vol ne s'applique pas ici")

    package static func stillRequired(reason: Phrase) -> Self {
        Self("The password is still required: \(reason)", "Le mot de passe reste exigé : \(reason)")
    }
    package static func outOf(value: String, limit: String) -> Self {
        Self("\(value) of \(limit)", "\(value) sur \(limit)")
    }
    package static func revoked(reason: String) -> Self { Self("revoked: \(reason)", "révoquée : \(reason)") }
    package static func notJudged(address: String) -> Self {
        Self(
            "\(address). INV-107-04 and 10's log are not judged.",
            "\(address). INV-107-04 et le journal d'INV-107-10 ne sont pas jugés.")
    }
}
