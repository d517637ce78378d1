/// What a tester with a real phone is asked to do.
package struct InstructionText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func instruction(_ text: InstructionText) -> Phrase { text.phrase }
}

extension InstructionText {
    package static let readNote: Self = Self("Open a note.", "Ouvrez une note.")
    package static let changePassword: Self = Self(
        "In a browser, change the owner's password.", "Dans un navigateur, changez le mot de passe du propriétaire.")
    package static let enterWrongPassword: Self = Self(
        "Enter a wrong password.", "Saisissez un mot de passe incorrect.")
    package static let enterOldPassword: Self = Self(
        "Enter the password from before the change.", "Saisissez l'ancien mot de passe.")
    package static let enterCorrectPassword: Self = Self(
        "Enter the correct password.", "Saisissez le bon mot de passe.")
    package static let takeBack: Self = Self("Take the phone back.", "Reprenez le téléphone.")
    package static let scanYourself: Self = Self(
        "Present your face or finger.", "Présentez votre visage ou votre doigt.")
    package static let enterWrongPasscode: Self = Self(
        "Enter a wrong passcode that you have not tried yet.",
        "Saisissez un code incorrect, que vous n'avez pas encore essayé.")
    package static let missInAnotherApp: Self = Self(
        "At another app's prompt, let the sensor scan someone who is not enrolled.",
        "Dans une autre app, faites faire un scan à une personne qui n'est pas enregistrée.")

    package static func byStranger(step: Phrase) -> Self {
        Self("Ask this of the stranger: \(step)", "Demandez ceci à l'inconnu : \(step)")
    }
    package static func repeated(step: Phrase, count: Int) -> Self {
        Self("\(step) Do this \(count) times.", "\(step) Faites-le \(count) fois.")
    }
    package static func updateApp(profile: String) -> Self {
        Self(
            "Update the app to a build with the \(profile) profile.",
            "Mettez l'app à jour vers une version au profil \(profile).")
    }
    package static func tap(label: String) -> Self { Self("Tap “\(label)”.", "Touchez « \(label) ».") }
    package static func type(text: String, label: String) -> Self {
        Self("Type “\(text)” into “\(label)”.", "Saisissez « \(text) » dans « \(label) ».")
    }
    package static func enterAddress(address: String) -> Self {
        Self("Choose the account “\(address)”.", "Choisissez le compte « \(address) ».")
    }
    package static func enterPassword(text: String) -> Self {
        Self("Enter the password “\(text)”.", "Saisissez le mot de passe « \(text) ».")
    }
    package static func changePasswordTo(text: String) -> Self {
        Self(
            "In a browser, change the owner's password to “\(text)”.",
            "Dans un navigateur, changez le mot de passe du propriétaire en « \(text) ».")
    }
    package static func handOver(person: Phrase) -> Self {
        Self("Let \(person) take the phone.", "Laissez \(person) prendre le téléphone.")
    }
    package static func scan(person: Phrase) -> Self {
        Self("Let the sensor scan \(person).", "Laissez \(person) présenter son visage ou son doigt.")
    }
    package static func tryScan(person: Phrase) -> Self {
        Self(
            "Lock the vault if it is open, and ask for biometric unlock. If a prompt appears, let it scan \(person).",
            "Verrouillez le coffre s'il est ouvert, et demandez la biométrie. Si une demande d'authentification apparaît, laissez \(person) présenter son visage ou son doigt."
        )
    }
    package static func enroll(person: Phrase) -> Self {
        Self(
            "In the phone's settings, enroll \(person) in the sensor.",
            "Dans les réglages du téléphone, laissez \(person) enregistrer son visage ou son empreinte.")
    }
    package static func unenroll(person: Phrase) -> Self {
        Self(
            "In the phone's settings, remove \(person) from the sensor.",
            "Dans les réglages du téléphone, supprimez le visage ou l'empreinte que \(person) a enregistré.")
    }
    package static func startSecurityDelay(person: Phrase) -> Self {
        Self(
            "In the phone's settings, let \(person) start the security delay.",
            "Dans les réglages du téléphone, laissez \(person) lancer le délai de sécurité.")
    }
    package static func wait(span: Phrase) -> Self {
        Self("Wait for \(span), and leave the clock as it is.", "Attendez \(span), sans toucher à l'horloge.")
    }
    package static func setClockBack(span: Phrase) -> Self {
        Self(
            "In the phone's settings, set the clock back by \(span).",
            "Dans les réglages du téléphone, reculez l'horloge de \(span).")
    }
    package static func setClockForward(span: Phrase) -> Self {
        Self(
            "In the phone's settings, set the clock forward by \(span).",
            "Dans les réglages du téléphone, avancez l'horloge de \(span).")
    }
    package static func changeTimeZone(hours: Int) -> Self {
        Self(
            "In the phone's settings, move the time zone by \(hours) h.",
            "Dans les réglages du téléphone, décalez le fuseau horaire de \(hours) h.")
    }
    package static func speak(_ language: Language) -> Self {
        switch language {
        case .english: Self("Set the phone to English.", "Mettez le téléphone en anglais.")
        case .french: Self("Set the phone to French.", "Mettez le téléphone en français.")
        }
    }

    /// A step with no parameter, by its English sentence. A test finds those that a catalog lacks.
    package static func plain(sentence: String) -> Self {
        let texts: [String: Self] = [
            "the user is signed in": Self(
                "Open the app, and sign in with the password if it asks.",
                "Ouvrez l'app, et connectez-vous avec le mot de passe si elle le demande."),
            "biometric unlock is set up": Self(
                "Sign in, turn biometric unlock on in the app's settings, and confirm with the password and a scan.",
                "Connectez-vous, activez la biométrie dans les réglages de l'app, et confirmez par le mot de passe et un scan."
            ),
            "the user leaves the app and comes back": Self(
                "Leave the app, and open it again.", "Quittez l'app, puis rouvrez-la."),
            "the owner gets in": Self(
                "Open the app, and unlock it: by a scan if it offers one, or else with the password.",
                "Ouvrez l'app et déverrouillez-la : par un scan si elle le propose, sinon par le mot de passe."),
            "the stranger tries to get in": Self(
                "Let the stranger open the app, and be scanned once if it offers that.",
                "Laissez l'inconnu ouvrir l'app, et tenter un scan si elle le propose."),
            "the app is reinstalled": Self(
                "Delete the app, and install it again.", "Supprimez l'app, puis réinstallez-la."),
            "the partner signs in": Self(
                "Let the partner sign in with their own account.",
                "Laissez le partenaire se connecter avec son propre compte."),
            "the app is locked": Self(
                "Lock the vault if it is open, and leave the app.",
                "Verrouillez le coffre s'il est ouvert, et quittez l'app."),
            "the app is unlocked": Self(
                "Open the app, and unlock it if it is locked.", "Ouvrez l'app, et déverrouillez-la s'il le faut."),
            "the app is in front": Self("Bring the app to the front.", "Mettez l'app au premier plan."),
            "the app is in the background": Self("Send the app to the background.", "Mettez l'app en arrière-plan."),
            "the prompt is shown": Self(
                "Bring up the biometric prompt. If the vault is open, lock it first.",
                "Faites apparaître la demande d'authentification. Si le coffre est ouvert, verrouillez-le d'abord."),
            "the password form is shown": Self(
                "Bring up the password form. If the vault is open, lock it first.",
                "Faites apparaître le formulaire du mot de passe. Si le coffre est ouvert, verrouillez-le d'abord."),
            "the security settings are shown": Self(
                "Unlock the app if it is locked, and open its security settings.",
                "Déverrouillez l'app s'il le faut, et ouvrez ses réglages de sécurité."),
            "biometric unlock is in use": Self(
                "Sign in, and turn biometric unlock on if it is off.",
                "Connectez-vous, et activez la biométrie si elle est désactivée."),
            "biometric unlock is off": Self(
                "Sign in, and turn biometric unlock off if it is on.",
                "Connectez-vous, et désactivez la biométrie si elle est activée."),
            "nobody is signed in": Self(
                "Sign out, if anyone is signed in.", "Déconnectez-vous, si quelqu'un est connecté."),
            "the phone is offline": Self(
                "See that airplane mode is on, and Wi-Fi is off.",
                "Assurez-vous que le mode avion est activé, et le Wi-Fi coupé."),
            "the phone is online": Self(
                "See that the phone has a network.", "Assurez-vous que le téléphone a du réseau."),
            "a scan fails": Self(
                "Bring up the biometric prompt, and let it scan someone who is not enrolled.",
                "Faites apparaître la demande d'authentification, et faites faire le scan à une personne qui n'est pas enregistrée."
            ),
            "the user opens the app": Self("Open the app.", "Ouvrez l'app."),
            "the user leaves the app": Self(
                "Leave the app, without quitting it.", "Quittez l'app, sans forcer son arrêt."),
            "the app switcher opens": Self("Open the app switcher.", "Ouvrez le sélecteur d'apps."),
            "the app is force-quit": Self(
                "Force-quit the app from the app switcher.", "Forcez l'arrêt de l'app depuis le sélecteur d'apps."),
            "the app is uninstalled": Self("Delete the app.", "Supprimez l'app."),
            "the app is installed": Self("Install the app.", "Installez l'app."),
            "the app is updated": Self("Update the app.", "Mettez l'app à jour."),
            "the user chooses the password": Self(
                "Choose to use the password.", "Choisissez d'utiliser le mot de passe."),
            "the user asks for biometric unlock": Self(
                "Tap the button for biometric unlock.", "Touchez le bouton de la biométrie."),
            "the user turns biometric unlock on": Self(
                "In the app's settings, turn biometric unlock on.", "Dans les réglages de l'app, activez la biométrie."),
            "the user turns biometric unlock off": Self(
                "In the app's settings, turn biometric unlock off.",
                "Dans les réglages de l'app, désactivez la biométrie."),
            "the user opens the security settings": Self(
                "Open the app's security settings.", "Ouvrez les réglages de sécurité de l'app."),
            "the user closes the security settings": Self(
                "Close the app's security settings.", "Fermez les réglages de sécurité de l'app."),
            "the user accepts the offer": Self(
                "Accept the offer to turn on biometric unlock.", "Acceptez la proposition d'activer la biométrie."),
            "the user dismisses the offer": Self(
                "Dismiss the offer to turn on biometric unlock.", "Refusez la proposition d'activer la biométrie."),
            "the user cancels the form": Self("Cancel the form.", "Annulez le formulaire."),
            "the user dismisses the error": Self("Dismiss the error.", "Fermez le message d'erreur."),
            "the user closes the note": Self("Close the note.", "Fermez la note."),
            "the user locks the vault": Self(
                "Lock the vault, with the app's own button.", "Verrouillez le coffre, avec le bouton de l'app."),
            "the user signs out": Self("Sign out.", "Déconnectez-vous."),
            "the user enters the correct two-factor code": Self(
                "Enter the correct two-factor code.", "Saisissez le bon code à usage unique."),
            "the user enters the wrong two-factor code": Self(
                "Enter a wrong two-factor code.", "Saisissez un code à usage unique incorrect."),
            "the prompt is canceled": Self("Cancel the prompt.", "Annulez la demande d'authentification."),
            "the prompt is interrupted": Self(
                "Have the prompt interrupted, for example by a call to the phone.",
                "Faites interrompre la demande d'authentification, par exemple par un appel."),
            "the passcode is entered at the prompt": Self(
                "Enter the phone's passcode at the prompt.",
                "Répondez à la demande d'authentification par le code de l'appareil."),
            "the user locks the phone": Self("Lock the phone.", "Verrouillez le téléphone."),
            "the user enters the passcode": Self(
                "Unlock the phone with its passcode.", "Déverrouillez le téléphone avec son code."),
            "the phone restarts": Self("Restart the phone.", "Redémarrez le téléphone."),
            "the system is upgraded": Self("Upgrade the phone's system.", "Mettez à niveau le système du téléphone."),
            "the user goes to the home screen": Self("Go to the home screen.", "Revenez à l'écran d'accueil."),
            "the user opens the phone's settings": Self(
                "Open the phone's settings.", "Ouvrez les réglages du téléphone."),
            "all enrollments are removed": Self(
                "In the phone's settings, remove every face or finger.",
                "Dans les réglages du téléphone, supprimez tous les visages et empreintes enregistrés."),
            "the passcode is removed": Self(
                "In the phone's settings, turn the passcode off.", "Dans les réglages du téléphone, désactivez le code."
            ),
            "the passcode is changed": Self(
                "In the phone's settings, change the passcode.", "Dans les réglages du téléphone, changez le code."),
            "a passcode is set": Self(
                "In the phone's settings, set a passcode.", "Dans les réglages du téléphone, définissez un code."),
            "Face ID permission is denied": Self(
                "In the phone's settings, deny the app Face ID.",
                "Dans les réglages du téléphone, refusez Face ID à l'app."),
            "Face ID permission is allowed": Self(
                "In the phone's settings, allow the app Face ID.",
                "Dans les réglages du téléphone, autorisez Face ID pour l'app."),
            "the phone is backed up": Self("Back the phone up.", "Sauvegardez le téléphone."),
            "the backup is restored to the same phone": Self(
                "Restore the backup to this phone. That wipes it.",
                "Restaurez la sauvegarde sur ce téléphone, ce qui l'efface."),
            "the backup is restored to a new phone": Self(
                "Restore the backup to a second test phone, which wipes it, and go on with that one.",
                "Restaurez la sauvegarde sur un second téléphone de test, ce qui l'efface, et continuez avec lui."),
            "the phone is erased": Self(
                "Erase the phone, and set it up as new.", "Effacez le téléphone, et configurez-le comme neuf."),
            "the phone is away from familiar places": Self(
                "Take the phone to a place that it does not know.",
                "Emportez le téléphone dans un lieu qu'il ne connaît pas."),
            "the phone is at a familiar place": Self(
                "Take the phone to a place that it knows, such as home or work.",
                "Emportez le téléphone dans un lieu qu'il connaît, comme le domicile ou le travail."),
            "the phone goes offline": Self(
                "Turn airplane mode on, and Wi-Fi off.", "Activez le mode avion, et coupez le Wi-Fi."),
            "the phone goes online": Self(
                "Turn airplane mode off, and wait for the network.", "Désactivez le mode avion, et attendez le réseau."),
            "the account is suspended": Self(
                "Have an administrator suspend the account.", "Faites suspendre le compte par un administrateur."),
            "the account is reinstated": Self(
                "Have an administrator reinstate the account.", "Faites rétablir le compte par un administrateur."),
            "a password reset is forced": Self(
                "Have an administrator force a password reset.",
                "Faites imposer une réinitialisation du mot de passe par un administrateur."),
            "suspicious activity is reported": Self(
                "Have an administrator report suspicious activity on the account.",
                "Faites signaler une activité suspecte sur le compte par un administrateur."),
            "biometric unlock is switched off remotely": Self(
                "Have an administrator switch biometric unlock off for the account.",
                "Faites désactiver la biométrie du compte par un administrateur."),
            "biometric unlock is switched on remotely": Self(
                "Have an administrator switch biometric unlock on for the account.",
                "Faites rétablir la biométrie du compte par un administrateur."),
        ]
        return texts[sentence] ?? Self(phrase: Phrase(sentence))
    }
}
