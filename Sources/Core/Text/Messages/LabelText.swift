/// What the phone and the app show as titles, fields and buttons. `Wording` fills in `{sensor}` and the like.
package enum LabelText: Sendable, Hashable, CaseIterable {
    case appName, signIn, account, password, unlock, useBiometrics, usePassword, vaultIsLocked, codeTitle
    case codeHelp, code, verify, offer, acceptOffer, dismissOffer, consentTitle, consent, agree, cancel, notes
    case settings, security, toggle, roles, deviceSettings, lockVault, signOut, install, home, switcherCover
    case closeApp, anotherApp, anotherAppMissed, settingsTitle, enrolled, owner, partner, stranger, removeAll
    case passcode, changePasscode, permission, lookToUnlock, touchToUnlock, passcodeAfterRestart, passcodeIsNeeded
    case wrongPasscode, tryAgainIn, disabled, promptTitle, lookAtPhone, touchSensor, notRecognized
    case stoppedScanning, checkEnrollments, usePasscode, theftProtection, startDelay, delayLeft, delayIsOver

    /// When it is shown, for the list of messages.
    package var trigger: TriggerText {
        switch self {
        case .appName: .appName
        case .signIn: .signInForm
        case .account: .signInFormAndSettings
        case .password: .passwordFields
        case .unlock: .passwordForm
        case .useBiometrics: .closedWithBiometrics
        case .usePassword: .closed
        case .vaultIsLocked: .lockedState
        case .codeTitle, .codeHelp, .code, .verify: .codeForm
        case .offer: .afterSignIn
        case .acceptOffer, .dismissOffer: .offer
        case .checkEnrollments: .offerAndEnablingForm
        case .consentTitle, .consent, .agree: .enablingForm
        case .cancel: .enablingFormAndPrompt
        case .notes, .lockVault: .openVault
        case .settings: .openVaultAndHome
        case .security, .toggle, .roles, .signOut: .securitySettings
        case .deviceSettings: .mendable
        case .install: .notInstalled
        case .home: .outsideTheApp
        case .switcherCover, .closeApp: .switcher
        case .anotherApp, .anotherAppMissed: .anotherApp
        case .settingsTitle, .enrolled, .owner, .partner, .stranger, .removeAll, .changePasscode, .permission:
            .phoneSettings
        case .passcode: .lockScreenAndSettings
        case .lookToUnlock: .lockScreenWithFace
        case .touchToUnlock: .lockScreenWithFinger
        case .passcodeAfterRestart, .wrongPasscode: .lockScreen
        case .passcodeIsNeeded: .lockScreenWithoutScan
        case .tryAgainIn: .passcodeWait
        case .disabled: .tenWrongPasscodes
        case .promptTitle: .prompt
        case .lookAtPhone: .facePrompt
        case .touchSensor: .fingerPrompt
        case .notRecognized: .missAtPrompt
        case .stoppedScanning: .faceIDStops
        case .usePasscode: .passcodePrompt
        case .theftProtection, .startDelay, .delayLeft, .delayIsOver:
            .guardedSettings
        }
    }

    package var phrase: Phrase {
        switch self {
        case .appName: Phrase("Vault", "Coffre")
        case .signIn: Phrase("Sign In", "Connexion")
        case .account: Phrase("Account", "Compte")
        case .password: Phrase("Account password", "Mot de passe du compte")
        case .unlock: Phrase("Unlock", "Déverrouiller")
        case .useBiometrics: Phrase("Sign in with {sensor}", "Utiliser {sensor}")
        case .usePassword: Phrase("Use Password Instead", "Par mot de passe")
        case .vaultIsLocked: Phrase("Your vault is locked.", "Le coffre est verrouillé.")
        case .codeTitle: Phrase("Two-Factor", "Code de vérification")
        case .codeHelp:
            Phrase("Enter the code from your authenticator.", "Saisissez le code de votre app d'authentification.")
        case .code: Phrase("Two-factor code", "Code à usage unique")
        case .verify: Phrase("Verify", "Vérifier")
        case .offer: Phrase("Unlock faster with {sensor}?", "Ouvrir plus vite avec {sensor} ?")
        case .acceptOffer: Phrase("Turn On", "Activer")
        case .dismissOffer: Phrase("Not Now", "Plus tard")
        case .consentTitle: Phrase("Turn On {Sensor}", "Activer {sensor}")
        case .consent:
            Phrase(
                "Anyone enrolled on this phone will be able to open your vault.",
                "Tout visage ou doigt enregistré sur ce téléphone ouvrira le coffre.")
        case .agree: Phrase("Agree and Turn On", "Accepter et activer")
        case .cancel: Phrase("Cancel", "Annuler")
        case .notes: Phrase("Notes", "Notes")
        case .settings: Phrase("Settings", "Réglages")
        case .security: Phrase("Settings > Security", "Réglages > Sécurité")
        case .toggle: Phrase("Biometric Sign-In", "Accès biométrique")
        case .roles: Phrase("Role: {value}", "Rôle : {value}")
        case .deviceSettings: Phrase("Open Device Settings", "Ouvrir les réglages")
        case .lockVault: Phrase("Lock", "Verrouiller")
        case .signOut: Phrase("Sign Out", "Se déconnecter")
        case .install: Phrase("Install {app}", "Installer {app}")
        case .home: Phrase("Home", "Accueil")
        case .switcherCover: Phrase("Content hidden", "Contenu masqué")
        case .closeApp: Phrase("Force-Quit", "Forcer l'arrêt")
        case .anotherApp: Phrase("Another App", "Une autre app")
        case .anotherAppMissed:
            Phrase("Its prompt did not recognize the scan.", "Elle n'a pas reconnu le visage ou le doigt.")
        case .settingsTitle: Phrase("Phone Settings", "Réglages du téléphone")
        case .enrolled: Phrase("Enrolled for {sensor}", "Enregistrés ({Sensor})")
        case .owner: Phrase("Owner", "Propriétaire")
        case .partner: Phrase("Partner", "Partenaire")
        case .stranger: Phrase("Stranger", "Inconnu")
        case .removeAll: Phrase("Remove All", "Tout supprimer")
        case .passcode: Phrase("Device {passcode}", "{Passcode} de l'appareil")
        case .changePasscode: Phrase("Change {Passcode}", "Changer le {passcode}")
        case .permission: Phrase("Face ID for {app}", "Face ID pour {app}")
        case .lookToUnlock: Phrase("Look at the phone to unlock", "Regardez le téléphone")
        case .touchToUnlock: Phrase("Touch the sensor to unlock", "Touchez le capteur")
        case .passcodeAfterRestart:
            Phrase("Your {passcode} is required after a restart", "Le {passcode} est requis après un redémarrage")
        case .passcodeIsNeeded: Phrase("Your {passcode} is required", "Le {passcode} est requis")
        case .wrongPasscode: Phrase("Wrong {passcode} ({value} of 10)", "{Passcode} erroné ({value} sur 10)")
        case .tryAgainIn: Phrase("Try again in {value}", "Réessayez dans {value}")
        case .disabled:
            Phrase(
                "This phone is disabled. Erase or restore it.",
                "Ce téléphone est désactivé. Effacez-le ou restaurez-le.")
        case .promptTitle: Phrase("{Sensor}", "{Sensor}")
        case .lookAtPhone: Phrase("Look at the phone", "Regardez le téléphone")
        case .touchSensor: Phrase("Touch the sensor", "Touchez le capteur")
        case .notRecognized: Phrase("Not recognized. Try again.", "Non reconnu. Réessayez.")
        case .stoppedScanning: Phrase("Face not recognized", "Visage non reconnu")
        case .checkEnrollments:
            Phrase(
                "First check who is enrolled, in the phone's Settings.",
                "Vérifiez d'abord qui est enregistré dans Réglages.")
        case .usePasscode: Phrase("Enter Device {Passcode}", "Saisir le {passcode}")
        case .theftProtection: Phrase("Stolen Device Protection", "Protection en cas de vol")
        case .startDelay: Phrase("{value}: Start Delay", "Délai : {value}")
        case .delayLeft: Phrase("Security delay: {value} left", "Délai : encore {value}")
        case .delayIsOver: Phrase("The security delay is over", "Délai de sécurité écoulé")
        }
    }
}

extension Phrase {
    package static func label(_ text: LabelText) -> Phrase { text.phrase }
}
