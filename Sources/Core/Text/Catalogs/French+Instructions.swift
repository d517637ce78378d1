/// What a tester with a real phone is asked to do.
extension French {
    func text(for key: InstructionText) -> String {
        switch key {
        case .readNote: "Ouvrez une note."
        case .changePassword: "Dans un navigateur, changez le mot de passe du propriétaire."
        case .enterWrongPassword: "Saisissez un mot de passe incorrect."
        case .enterOldPassword: "Saisissez l'ancien mot de passe."
        case .enterCorrectPassword: "Saisissez le bon mot de passe."
        case .byStranger(let step): "Demandez ceci à l'inconnu : \(step)"
        case .repeated(let step, let count): "\(step) Faites-le \(count) fois."
        case .updateApp(let profile): "Mettez l'app à jour vers une version au profil \(profile)."
        case .tap(let label): "Touchez « \(label) »."
        case .type(let text, let label): "Saisissez « \(text) » dans « \(label) »."
        case .enterAddress(let address): "Choisissez le compte « \(address) »."
        case .enterPassword(let text): "Saisissez le mot de passe « \(text) »."
        case .changePasswordTo(let text): "Dans un navigateur, changez le mot de passe du propriétaire en « \(text) »."
        case .enterWrongPasscode: "Saisissez un code incorrect, que vous n'avez pas encore essayé."
        case .scanYourself: "Présentez votre visage ou votre doigt."
        case .takeBack: "Reprenez le téléphone."
        case .handOver(let person): "Laissez \(person) prendre le téléphone."
        case .scan(let person): "Laissez \(person) présenter son visage ou son doigt."
        case .tryScan(let person):
            "Verrouillez le coffre s'il est ouvert, et demandez la biométrie. Si une demande d'authentification apparaît, laissez \(person) présenter son visage ou son doigt."
        case .enroll(let person):
            "Dans les réglages du téléphone, laissez \(person) enregistrer son visage ou son empreinte."
        case .unenroll(let person):
            "Dans les réglages du téléphone, supprimez le visage ou l'empreinte que \(person) a enregistré."
        case .startSecurityDelay(let person):
            "Dans les réglages du téléphone, laissez \(person) lancer le délai de sécurité."
        case .wait(let span): "Attendez \(span), sans toucher à l'horloge."
        case .setClockBack(let span): "Dans les réglages du téléphone, reculez l'horloge de \(span)."
        case .setClockForward(let span): "Dans les réglages du téléphone, avancez l'horloge de \(span)."
        case .changeTimeZone(let hours): "Dans les réglages du téléphone, décalez le fuseau horaire de \(hours) h."
        case .speak(.english): "Mettez le téléphone en anglais."
        case .speak(.french): "Mettez le téléphone en français."
        case .missInAnotherApp: "Dans une autre app, faites faire un scan à une personne qui n'est pas enregistrée."
        case .plain(let sentence): Self.plainInstructions[sentence] ?? sentence
        }
    }

    private static let plainInstructions: [String: String] = [
        "the user is signed in": "Ouvrez l'app, et connectez-vous avec le mot de passe si elle le demande.",
        "biometric unlock is set up":
            "Connectez-vous, activez la biométrie dans les réglages de l'app, et confirmez par le mot de passe et un scan.",
        "the user leaves the app and comes back": "Quittez l'app, puis rouvrez-la.",
        "the owner gets in":
            "Ouvrez l'app et déverrouillez-la : par un scan si elle le propose, sinon par le mot de passe.",
        "the stranger tries to get in":
            "Laissez l'inconnu ouvrir l'app, et tenter un scan si elle le propose.",
        "the app is reinstalled": "Supprimez l'app, puis réinstallez-la.",
        "the partner signs in": "Laissez le partenaire se connecter avec son propre compte.",
        "the app is locked": "Verrouillez le coffre s'il est ouvert, et quittez l'app.",
        "the app is unlocked": "Ouvrez l'app, et déverrouillez-la s'il le faut.",
        "the app is in front": "Mettez l'app au premier plan.",
        "the app is in the background": "Mettez l'app en arrière-plan.",
        "the prompt is shown":
            "Faites apparaître la demande d'authentification. Si le coffre est ouvert, verrouillez-le d'abord.",
        "the password form is shown":
            "Faites apparaître le formulaire du mot de passe. Si le coffre est ouvert, verrouillez-le d'abord.",
        "the security settings are shown": "Déverrouillez l'app s'il le faut, et ouvrez ses réglages de sécurité.",
        "biometric unlock is in use": "Connectez-vous, et activez la biométrie si elle est désactivée.",
        "biometric unlock is off": "Connectez-vous, et désactivez la biométrie si elle est activée.",
        "nobody is signed in": "Déconnectez-vous, si quelqu'un est connecté.",
        "the phone is offline": "Assurez-vous que le mode avion est activé, et le Wi-Fi coupé.",
        "the phone is online": "Assurez-vous que le téléphone a du réseau.",
        "a scan fails":
            "Faites apparaître la demande d'authentification, et faites faire le scan à une personne qui n'est pas enregistrée.",
        "the user opens the app": "Ouvrez l'app.",
        "the user leaves the app": "Quittez l'app, sans forcer son arrêt.",
        "the app switcher opens": "Ouvrez le sélecteur d'apps.",
        "the app is force-quit": "Forcez l'arrêt de l'app depuis le sélecteur d'apps.",
        "the app is uninstalled": "Supprimez l'app.",
        "the app is installed": "Installez l'app.",
        "the app is updated": "Mettez l'app à jour.",
        "the user chooses the password": "Choisissez d'utiliser le mot de passe.",
        "the user asks for biometric unlock": "Touchez le bouton de la biométrie.",
        "the user turns biometric unlock on": "Dans les réglages de l'app, activez la biométrie.",
        "the user turns biometric unlock off": "Dans les réglages de l'app, désactivez la biométrie.",
        "the user opens the security settings": "Ouvrez les réglages de sécurité de l'app.",
        "the user closes the security settings": "Fermez les réglages de sécurité de l'app.",
        "the user accepts the offer": "Acceptez la proposition d'activer la biométrie.",
        "the user dismisses the offer": "Refusez la proposition d'activer la biométrie.",
        "the user cancels the form": "Annulez le formulaire.",
        "the user dismisses the error": "Fermez le message d'erreur.",
        "the user closes the note": "Fermez la note.",
        "the user locks the vault": "Verrouillez le coffre, avec le bouton de l'app.",
        "the user signs out": "Déconnectez-vous.",
        "the user enters the correct two-factor code": "Saisissez le bon code à usage unique.",
        "the user enters the wrong two-factor code": "Saisissez un code à usage unique incorrect.",
        "the prompt is canceled": "Annulez la demande d'authentification.",
        "the prompt is interrupted": "Faites interrompre la demande d'authentification, par exemple par un appel.",
        "the passcode is entered at the prompt": "Répondez à la demande d'authentification par le code de l'appareil.",
        "the user locks the phone": "Verrouillez le téléphone.",
        "the user enters the passcode": "Déverrouillez le téléphone avec son code.",
        "the phone restarts": "Redémarrez le téléphone.",
        "the system is upgraded": "Mettez à niveau le système du téléphone.",
        "the user goes to the home screen": "Revenez à l'écran d'accueil.",
        "the user opens the phone's settings": "Ouvrez les réglages du téléphone.",
        "all enrollments are removed":
            "Dans les réglages du téléphone, supprimez tous les visages et empreintes enregistrés.",
        "the passcode is removed": "Dans les réglages du téléphone, désactivez le code.",
        "the passcode is changed": "Dans les réglages du téléphone, changez le code.",
        "a passcode is set": "Dans les réglages du téléphone, définissez un code.",
        "Face ID permission is denied": "Dans les réglages du téléphone, refusez Face ID à l'app.",
        "Face ID permission is allowed": "Dans les réglages du téléphone, autorisez Face ID pour l'app.",
        "the phone is backed up": "Sauvegardez le téléphone.",
        "the backup is restored to the same phone": "Restaurez la sauvegarde sur ce téléphone, ce qui l'efface.",
        "the backup is restored to a new phone":
            "Restaurez la sauvegarde sur un second téléphone de test, ce qui l'efface, et continuez avec lui.",
        "the phone is erased": "Effacez le téléphone, et configurez-le comme neuf.",
        "the phone is away from familiar places": "Emportez le téléphone dans un lieu qu'il ne connaît pas.",
        "the phone is at a familiar place":
            "Emportez le téléphone dans un lieu qu'il connaît, comme le domicile ou le travail.",
        "the phone goes offline": "Activez le mode avion, et coupez le Wi-Fi.",
        "the phone goes online": "Désactivez le mode avion, et attendez le réseau.",
        "the account is suspended": "Faites suspendre le compte par un administrateur.",
        "the account is reinstated": "Faites rétablir le compte par un administrateur.",
        "a password reset is forced": "Faites imposer une réinitialisation du mot de passe par un administrateur.",
        "suspicious activity is reported": "Faites signaler une activité suspecte sur le compte par un administrateur.",
        "biometric unlock is switched off remotely": "Faites désactiver la biométrie du compte par un administrateur.",
        "biometric unlock is switched on remotely": "Faites rétablir la biométrie du compte par un administrateur.",
    ]
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
