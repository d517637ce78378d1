/// A step, for menus, captions and the timeline.
package enum StepText: Sendable, Hashable {
    case readNote, enterSomePassword, changePassword
    case repeated(step: String, count: Int)
    case updateApp(profile: String)
    case enterAddress(address: String)
    case tapLabel(label: String)
    case type(label: String)
    case takePhone(person: Phrase)
    case scan(person: Phrase)
    case failPrompt(error: String)
    case enroll(person: Phrase)
    case unenroll(person: Phrase)
    case startSecurityDelay(person: Phrase)
    case wait(span: Phrase)
    case waitUntil(time: String)
    case setClockBack(span: Phrase)
    case setClockForward(span: Phrase)
    case changeTimeZone(hours: Int)
    case crash(writes: Int)
    /// A step with no parameter, by its English sentence.
    case plain(sentence: String)
}
/// What the screens call each step. English shows the step's own sentence.
extension Language {
    package func label(for step: StepText) -> String? {
        guard self == .french else { return nil }
        return switch step {
        case .repeated(let step, let count): "\(step), \(count) fois"
        case .updateApp(let profile): "l'app passe au profil \(profile)"
        case .readNote: "lire une note"
        case .enterAddress(let address): "saisir l'adresse \(address)"
        case .tapLabel(let label): "toucher « \(label) »"
        case .type(let label): "remplir « \(label) »"
        case .takePhone(let person): "\(person) prend le téléphone"
        case .enterSomePassword: "saisir un mot de passe"
        case .scan(let person): "\(person) se présente au capteur"
        case .failPrompt(let error): "la demande échoue sur \(error)"
        case .enroll(let person): "\(person) enregistre son visage ou son doigt"
        case .unenroll(let person): "supprimer le visage ou le doigt (\(person))"
        case .startSecurityDelay(let person): "\(person) lance le délai de sécurité"
        case .wait(let span): "attendre \(span)"
        case .waitUntil(let time): "attendre jusqu'à \(time)"
        case .setClockBack(let span): "reculer l'horloge de \(span)"
        case .setClockForward(let span): "avancer l'horloge de \(span)"
        case .changeTimeZone(let hours): "changer de fuseau (\(hours) h)"
        case .changePassword: "changer le mot de passe sur le web"
        case .crash(let writes): "l'app plante après \(writes) écriture\(writes > 1 ? "s" : "")"
        case .plain(let sentence): Self.plainSteps[sentence]
        }
    }

    private static let plainSteps: [String: String] = [
        "the user is signed in": "se connecter",
        "biometric unlock is set up": "se connecter et activer la biométrie",
        "the user leaves the app and comes back": "quitter l'app et y revenir",
        "the owner gets in": "le propriétaire entre",
        "the stranger tries to get in": "l'inconnu tente d'entrer",
        "the app is reinstalled": "réinstaller l'app",
        "the partner signs in": "le partenaire se connecte",
        "the app is locked": "verrouiller le coffre et quitter l'app",
        "the app is unlocked": "ouvrir le coffre",
        "the app is in front": "mettre l'app au premier plan",
        "the app is in the background": "mettre l'app en arrière-plan",
        "the prompt is shown": "afficher la demande d'authentification",
        "the password form is shown": "aller au formulaire du mot de passe",
        "the security settings are shown": "aller aux réglages de sécurité",
        "biometric unlock is in use": "laisser la biométrie activée",
        "biometric unlock is off": "laisser la biométrie désactivée",
        "nobody is signed in": "ne laisser personne connecté",
        "the phone is offline": "mettre le téléphone hors ligne",
        "the phone is online": "mettre le téléphone en ligne",
        "a scan fails": "faire échouer un scan",
        "the owner tries a scan": "le propriétaire tente un scan",
        "the partner tries a scan": "le partenaire tente un scan",
        "the stranger tries a scan": "l'inconnu tente un scan",
        "the user opens the app": "ouvrir l'app",
        "the user leaves the app": "quitter l'app",
        "the app switcher opens": "ouvrir le sélecteur d'apps",
        "the app is force-quit": "forcer l'arrêt de l'app",
        "the app is launched in the background": "lancer l'app en arrière-plan",
        "the app is uninstalled": "désinstaller l'app",
        "the app is installed": "installer l'app",
        "the app is updated": "mettre l'app à jour",
        "the user chooses the password": "choisir le mot de passe",
        "the user asks for biometric unlock": "demander la biométrie",
        "the user turns biometric unlock on": "activer la biométrie",
        "the user turns biometric unlock off": "désactiver la biométrie",
        "the user opens the security settings": "ouvrir les réglages de sécurité",
        "the user closes the security settings": "fermer les réglages de sécurité",
        "the user accepts the offer": "accepter la proposition",
        "the user dismisses the offer": "refuser la proposition",
        "the user cancels the form": "annuler le formulaire",
        "the user dismisses the error": "fermer le message d'erreur",
        "the user closes the note": "fermer la note",
        "the user locks the vault": "verrouiller le coffre",
        "the user signs out": "se déconnecter",
        "the prompt is canceled": "annuler la demande",
        "the prompt is interrupted": "le système interrompt la demande",
        "a second prompt opens": "une seconde demande s'ouvre",
        "the passcode is entered at the prompt": "répondre par le code de l'appareil",
        "the prompt's answer is forged to success": "falsifier le succès de la demande",
        "the prompt fails with an unknown error": "la demande échoue (erreur inconnue)",
        "the user locks the phone": "verrouiller le téléphone",
        "the user enters the passcode": "saisir le code de l'appareil",
        "the phone restarts": "redémarrer le téléphone",
        "the user goes to the home screen": "revenir à l'accueil",
        "the user opens the phone's settings": "ouvrir les réglages du téléphone",
        "all enrollments are removed": "supprimer visages et empreintes",
        "the passcode is removed": "retirer le code de l'appareil",
        "the passcode is changed": "changer le code de l'appareil",
        "a passcode is set": "définir le code de l'appareil",
        "Face ID permission is denied": "refuser Face ID à l'app",
        "Face ID permission is allowed": "autoriser Face ID pour l'app",
        "the phone is backed up": "sauvegarder le téléphone",
        "the backup is restored to the same phone": "restaurer sur le même téléphone",
        "the backup is restored to a new phone": "restaurer sur un nouveau téléphone",
        "the phone is erased": "effacer le téléphone",
        "the system is upgraded": "mettre le système à niveau",
        "the phone is away from familiar places": "s'éloigner des lieux connus",
        "the phone is at a familiar place": "revenir dans un lieu connu",
        "the phone goes offline": "couper le réseau",
        "the phone goes online": "rétablir le réseau",
        "the account is suspended": "suspendre le compte",
        "the account is reinstated": "rétablir le compte",
        "a password reset is forced": "imposer un changement de mot de passe",
        "suspicious activity is reported": "signaler une activité suspecte",
        "biometric unlock is switched off remotely": "désactiver la biométrie à distance",
        "biometric unlock is switched on remotely": "rétablir la biométrie à distance",
        "the sensor breaks": "le capteur tombe en panne",
        "the sensor is repaired": "le capteur est réparé",
        "the next keychain write fails": "la prochaine écriture de clé échoue",
        "keychain deletes fail": "les suppressions de clé échouent",
        "keychain deletes work again": "rétablir les suppressions de clé",
        "the failure counter is edited": "modifier le compteur d'échecs",
        "the failure counter is deleted": "supprimer le compteur d'échecs",
        "the key envelope is corrupted": "corrompre l'enveloppe de la clé",
        "the app's files are copied": "copier les fichiers de l'app",
        "the copied files are put back": "remettre les fichiers copiés",
        "the files and keychain are copied": "copier fichiers et trousseau (jailbreak)",
        "the files and keychain are restored": "remettre fichiers et trousseau (jailbreak)",
        "the audit queue is damaged": "endommager la file d'audit",
        "the last audit request is replayed": "rejouer la dernière requête d'audit",
        "the next security event is lost": "le prochain événement de sécurité se perd",
        "the audit service goes down": "le service d'audit tombe en panne",
        "the audit service comes back": "le service d'audit est rétabli",
        "the next audit receipt is lost": "le prochain reçu d'audit se perd",
        "the next login sends A as zero": "la prochaine connexion envoie A = 0",
        "the next login receives B as zero": "la prochaine connexion reçoit B = 0",
        "the next login replays an earlier proof": "la prochaine connexion rejoue une preuve",
        "the next login receives a wrong server proof": "la prochaine connexion reçoit une fausse preuve",
        "all faults are cleared": "lever toutes les pannes",
        "the user enters the correct password": "saisir le bon mot de passe",
        "the user enters the old password": "saisir l'ancien mot de passe",
        "the user enters a wrong password": "saisir un mot de passe incorrect",
        "the user enters the correct two-factor code": "saisir le bon code à usage unique",
        "the user enters the wrong two-factor code": "saisir un code à usage unique incorrect",
        "the user enters a wrong passcode 1 time": "saisir un code de l'appareil incorrect",
        "another app's prompt misses 1 time": "un scan échoue dans une autre app",
    ]
}

extension DefaultStringInterpolation {
    /// A phrase inside a message is read in the same language.
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
