import UnlockCore
import VaultApp

extension Step {
    /// For menus, captions and the timeline. A scenario's own sentences are always English.
    package var label: Phrase {
        let french = action.french ?? description
        return Phrase(
            description.startingWithCapital, (isByStranger ? "L'inconnu : " + french : french).startingWithCapital)
    }
}

extension Action {
    /// Nil where the sentence is mostly names, as for the keychain and the setup.
    fileprivate var french: String? {
        switch self {
        case .setUp, .setLanguage, .keychain: nil
        case .repeated(let action, let count): action.french.map { "\($0), \(count) fois" }
        case .shortcut, .app, .tap, .prompt, .phone, .account, .fault: Self.frenchBySentence[sentence]
        case .updateApp(let profile): "l'app passe au profil " + profile.rawValue
        case .readNote: "lire une note"
        case .enterAddress(let address): "saisir l'adresse " + address
        case .enterPassword(.correct): "saisir le bon mot de passe"
        case .enterPassword(.old): "saisir l'ancien mot de passe"
        case .enterPassword(.wrong): "saisir un mot de passe faux"
        case .enterPassword(.text): "saisir un mot de passe"
        case .enterCode(let isCorrect):
            isCorrect ? "saisir le bon code à usage unique" : "saisir un code à usage unique faux"
        case .scan(let person): person.label.french + " se présente au capteur"
        case .enroll(let person): person.label.french + " s'inscrit"
        case .unenroll(let person): "désinscrire " + person.label.french
        case .enterWrongPasscode: "saisir un code d'appareil faux"
        case .missInAnotherApp: "échec à l'invite d'une autre app"
        case .wait(let span): "attendre " + Span.text(span, in: .french)
        case .waitUntil(let minute):
            "attendre jusqu'à " + (minute / 60).padded(to: 2) + ":" + (minute % 60).padded(to: 2)
        case .setClock(let span): "\(span < 0 ? "reculer" : "avancer") l'horloge de \(Span.text(span, in: .french))"
        case .changeTimeZone(let hours): "changer de fuseau (\(hours) h)"
        case .changePassword: "changer le mot de passe sur le web"
        case .crash(let count): "l'app plante après \(count) écriture\(count > 1 ? "s" : "")"
        }
    }

    private static let frenchBySentence: [String: String] = Dictionary(
        uniqueKeysWithValues: (appTable + phoneTable + faultTable).map { ($0.sentence, $1) })

    private static let appTable: [(Action, String)] = [
        (.shortcut(.signIn), "se connecter"), (.shortcut(.setUpBiometrics), "se connecter et activer la biométrie"),
        (.shortcut(.leaveAndReturn), "quitter l'app et y revenir"), (.shortcut(.getIn), "le propriétaire entre"),
        (.shortcut(.strangerTries), "l'inconnu tente d'entrer"), (.shortcut(.reinstall), "réinstaller l'app"),
        (.shortcut(.partnerSignsIn), "le partenaire se connecte"),
        (.app(.open), "ouvrir l'app"), (.app(.leave), "quitter l'app"),
        (.app(.showSwitcher), "ouvrir le sélecteur d'apps"),
        (.app(.forceQuit), "forcer l'arrêt de l'app"), (.app(.launchInBackground), "lancer l'app en arrière-plan"),
        (.app(.uninstall), "désinstaller l'app"), (.app(.install), "installer l'app"),
        (.app(.update), "mettre l'app à jour"),
        (.tap(.choosePassword), "choisir le mot de passe"), (.tap(.askForBiometrics), "demander la biométrie"),
        (.tap(.turnOn), "activer la biométrie"), (.tap(.turnOff), "désactiver la biométrie"),
        (.tap(.openSecurity), "ouvrir les réglages de sécurité"),
        (.tap(.closeSecurity), "fermer les réglages de sécurité"),
        (.tap(.acceptOffer), "accepter la proposition"), (.tap(.dismissOffer), "écarter la proposition"),
        (.tap(.cancelForm), "annuler le formulaire"), (.tap(.dismissError), "écarter l'erreur"),
        (.tap(.closeNote), "fermer la note"), (.tap(.lockVault), "fermer le coffre"),
        (.tap(.signOut), "se déconnecter"),
        (.prompt(.cancel), "annuler l'invite"), (.prompt(.interrupt), "le système interrompt l'invite"),
        (.prompt(.enterPasscode), "saisir le code de l'appareil à l'invite"),
        (.prompt(.forgeSuccess), "falsifier la réponse de l'invite"),
        (.prompt(.failOddly), "l'invite échoue sur une erreur inconnue"),
    ]

    private static let phoneTable: [(Action, String)] = [
        (.phone(.lock), "verrouiller le téléphone"), (.phone(.enterPasscode), "saisir le code de l'appareil"),
        (.phone(.restart), "redémarrer le téléphone"), (.phone(.goHome), "revenir à l'accueil"),
        (.phone(.openSettings), "ouvrir les réglages du téléphone"),
        (.phone(.removeEnrollments), "supprimer toutes les inscriptions"),
        (.phone(.removePasscode), "retirer le code de l'appareil"),
        (.phone(.changePasscode), "changer le code de l'appareil"),
        (.phone(.setPasscode), "définir un code d'appareil"), (.phone(.denyPermission), "refuser Face ID à l'app"),
        (.phone(.allowPermission), "autoriser Face ID pour l'app"), (.phone(.backUp), "sauvegarder le téléphone"),
        (.phone(.restoreHere), "restaurer sur le même téléphone"),
        (.phone(.restoreElsewhere), "restaurer sur un nouveau téléphone"),
        (.phone(.erase), "effacer le téléphone"), (.phone(.goOffline), "couper le réseau"),
        (.phone(.goOnline), "rétablir le réseau"),
        (.account(.suspend), "suspendre le compte"), (.account(.reinstate), "rétablir le compte"),
        (.account(.forceReset), "imposer un changement de mot de passe"),
        (.account(.reportSuspiciousActivity), "signaler une activité suspecte"),
        (.account(.switchOff), "couper la biométrie à distance"),
        (.account(.switchOn), "rétablir la biométrie à distance"),
    ]

    private static let faultTable: [(Action, String)] = [
        (.fault(.breakSensor), "le capteur tombe en panne"), (.fault(.repairSensor), "le capteur est réparé"),
        (.fault(.failNextKeyWrite), "la prochaine écriture de clé échoue"),
        (.fault(.failDeletes), "les suppressions de clé échouent"),
        (.fault(.mendDeletes), "les suppressions de clé remarchent"),
        (.fault(.editCounter), "modifier le compteur d'échecs"),
        (.fault(.deleteCounter), "supprimer le compteur d'échecs"),
        (.fault(.corruptEnvelope), "corrompre l'enveloppe de la clé"),
        (.fault(.copyFiles), "copier les fichiers de l'app"), (.fault(.putFilesBack), "remettre les fichiers copiés"),
        (.fault(.copyEverything), "copier fichiers et trousseau (jailbreak)"),
        (.fault(.restoreEverything), "remettre fichiers et trousseau (jailbreak)"),
        (.fault(.damageQueue), "abîmer la file d'audit"),
        (.fault(.replayAuditRequest), "rejouer la dernière requête d'audit"),
        (.fault(.loseSecurityEvent), "le prochain événement de sécurité se perd"),
        (.fault(.stopAuditService), "le service d'audit tombe"),
        (.fault(.startAuditService), "le service d'audit revient"),
        (.fault(.loseReceipt), "le prochain reçu d'audit se perd"),
        (.fault(.zeroClientValue), "la prochaine connexion envoie A = 0"),
        (.fault(.zeroServerValue), "la prochaine connexion reçoit B = 0"),
        (.fault(.replayProof), "la prochaine connexion rejoue une preuve"),
        (.fault(.wrongServerProof), "la prochaine connexion reçoit une preuve fausse"),
        (.fault(.clearAll), "lever toutes les pannes"),
    ]
}
