import Simulation
import Text

/// What each finding is called.
enum FindingText {
    static let failsUntilMended: Phrase = Phrase(
        "This scenario fails until that is mended.", "Ce scénario échoue tant que ce n'est pas corrigé.")

    static func scenario(id: String) -> Phrase { Phrase("The app is free of \(id)", "L'app est exempte de \(id)") }

    static func title(of flaw: Flaw) -> Phrase {
        switch flaw.id {
        case .noLock: Phrase("The app does not lock", "L'app ne se verrouille pas")
        case .grace:
            Phrase("The app opens with no proof during a grace", "L'app s'ouvre sans preuve pendant un délai de grâce")
        case .graceRenewed: Phrase("The stranger can start a new grace", "L'inconnu peut relancer le délai de grâce")
        case .idle:
            Phrase("The app stays open when it is left untouched", "L'app reste ouverte quand personne n'y touche")
        case .clock: Phrase("Upsetting its measure of time opens the app", "Fausser sa mesure du temps ouvre l'app")
        case .cancel where flaw.isOfAction:
            Phrase(
                "An action goes through although its prompt was dismissed or failed",
                "Une action aboutit malgré l'abandon ou l'échec de sa demande d'authentification")
        case .cancel:
            Phrase("A prompt that fails opens the app", "Une demande d'authentification qui échoue ouvre l'app")
        case .failOpen:
            Phrase("The app opens when it cannot check who is there", "L'app s'ouvre quand elle ne peut rien vérifier")
        case .behindPrompt:
            Phrase(
                "The contents show behind the prompt", "Le contenu est visible derrière la demande d'authentification")
        case .button: Phrase("A button or a field leads round the lock", "Un bouton ou un champ contourne le verrou")
        case .keptContext: Phrase("An earlier match opens the app again", "Une reconnaissance antérieure rouvre l'app")
        case .reinstall:
            Phrase(
                "The data outlives a reinstall, and the lock does not",
                "Les données survivent à une réinstallation, mais pas le verrou")
        case .link:
            Phrase("A link or a notification leads round the lock", "Un lien ou une notification contourne le verrou")
        case .passcode: Phrase("The device passcode opens the app", "Le code de l'appareil ouvre l'app")
        case .newEnrollment:
            Phrase(
                "A newly enrolled face or finger opens the app", "Un visage ou un doigt ajouté après coup ouvre l'app")
        case .forgedAnswer: Phrase("A forged answer to the prompt opens the app", "Une réponse falsifiée ouvre l'app")
        case .files:
            Phrase(
                "Deleting a file, or putting one back, opens the app", "Supprimer ou restaurer un fichier ouvre l'app")
        case .file: Phrase("What opens the vault can be read in a file", "Un fichier contient de quoi ouvrir le coffre")
        case .backup:
            Phrase("What opens the vault can be read in a backup", "Une sauvegarde contient de quoi ouvrir le coffre")
        case .unguardedItem:
            Phrase(
                "What opens the vault is in an unguarded keychain item",
                "Un élément non protégé du trousseau contient de quoi ouvrir le coffre")
        case .shown:
            Phrase(
                "The app shows the stranger what opens the vault", "L'app montre à l'inconnu de quoi ouvrir le coffre")
        case .printed: Phrase("The app prints what opens the vault", "L'app journalise de quoi ouvrir le coffre")
        case .notification:
            Phrase(
                "A notification holds what the app keeps secret", "Une notification contient ce que l'app garde secret")
        case .snapshot: Phrase("The app switcher shows the vault", "Le sélecteur d'apps montre le coffre")
        case .signOut:
            Phrase("The vault still opens after a sign-out", "Le coffre s'ouvre encore après une déconnexion")
        case .news:
            Phrase(
                "The vault still opens after access was withdrawn",
                "Le coffre s'ouvre encore alors que l'accès a été retiré")
        case .deadEnd:
            Phrase("The owner can be shut out for good", "Le propriétaire peut perdre l'accès pour de bon")
        case .crash: Phrase("The app dies each time that it is opened", "L'app plante chaque fois qu'on l'ouvre")
        case .pin: Phrase("The PIN can be guessed", "Le code PIN peut être deviné")
        case .scans:
            Phrase(
                "The stranger gets over \(Guarantee.scanLimit) scans",
                "L'inconnu obtient plus de \(Guarantee.scanLimit) scans")
        case .loop:
            Phrase(
                "The app prompts again after its prompt was answered",
                "L'app rouvre sa demande d'authentification après la réponse")
        case .pinAgain:
            Phrase("The app asks again for a PIN that was right", "L'app redemande un code PIN qui était bon")
        case .lost: Phrase("The app ignores a match", "L'app ignore une reconnaissance")
        }
    }
}
