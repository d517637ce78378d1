/// The app's titles, fields and buttons.
package enum AppLabel: MessageKey {
    case appName, signIn, account, password, unlock, useBiometrics, usePassword, vaultIsLocked
    case codeTitle, codeHelp, code, verify
    case offer, acceptOffer, dismissOffer, consentTitle, consent, agree, cancel
    case notes, settings, security, toggle, roles, deviceSettings, lockVault, signOut

    package var message: Message {
        switch self {
        case .appName: Message("Vault", "Coffre", when: "the app's name")
        case .signIn: Message("Sign In", "Connexion", when: "the sign-in form")
        case .account: Message("Account", "Compte", when: "the sign-in form and the settings")

        case .password: Message("Account password", "Mot de passe du compte", when: "every password field")
        case .unlock: Message("Unlock", "Déverrouiller", when: "the password form")
        case .useBiometrics:
            Message(
                "Sign in with {sensor}", "Utiliser {sensor}", when: "the vault is closed and biometric unlock is on")
        case .usePassword: Message("Use Password Instead", "Par mot de passe", when: "the vault is closed")
        case .vaultIsLocked: Message("Your vault is locked.", "Votre coffre est fermé.", when: "LOCKED")
        case .codeTitle: Message("Two-Factor", "Double facteur", when: "the two-factor form")
        case .codeHelp:
            Message(
                "Enter the code from your authenticator.", "Saisissez le code de votre générateur.",
                when: "the two-factor form")
        case .code: Message("Two-factor code", "Code à usage unique", when: "the two-factor form")
        case .verify: Message("Verify", "Vérifier", when: "the two-factor form")
        case .offer:
            Message(
                "Unlock faster with {sensor}?", "Ouvrir plus vite avec {sensor} ?",
                when: "after a sign-in or a revocation")
        case .acceptOffer: Message("Turn On", "Activer", when: "the offer")
        case .dismissOffer: Message("Not Now", "Plus tard", when: "the offer")
        case .consentTitle: Message("Turn On {Sensor}", "Activer {sensor}", when: "the enabling form")
        case .consent:
            Message(
                "Anyone enrolled on this phone will be able to open your vault.",
                "Toute personne inscrite sur ce téléphone pourra ouvrir le coffre.", when: "the enabling form")
        case .agree: Message("Agree and Turn On", "Accepter et activer", when: "the enabling form")
        case .cancel: Message("Cancel", "Annuler", when: "the enabling form and the prompt")
        case .notes: Message("Notes", "Notes", when: "the open vault")
        case .settings: Message("Settings", "Réglages", when: "the open vault and the home screen")
        case .security: Message("Settings > Security", "Réglages > Sécurité", when: "the app's security settings")
        case .toggle: Message("Biometric Sign-In", "Accès biométrique", when: "the app's security settings")
        case .roles: Message("Role: {value}", "Rôle : {value}", when: "the app's security settings")
        case .deviceSettings:
            Message("Open Device Settings", "Ouvrir les réglages", when: "the phone's settings can mend the cause")
        case .lockVault: Message("Lock", "Fermer", when: "the open vault")
        case .signOut: Message("Sign Out", "Se déconnecter", when: "the app's security settings")

        }
    }
}
