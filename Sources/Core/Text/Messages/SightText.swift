/// What a tester with a real phone should see.
package struct SightText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func sight(_ text: SightText) -> Phrase { text.phrase }
}

extension SightText {
    package static let lockScreen: Self = Self(
        "The phone shows its lock screen.", "Le téléphone affiche son écran de verrouillage.")
    package static let homeScreen: Self = Self(
        "The phone shows its home screen.", "Le téléphone affiche son écran d'accueil.")
    package static let switcher: Self = Self(
        "The phone shows the app switcher.", "Le téléphone affiche le sélecteur d'apps.")
    package static let phoneSettings: Self = Self("The phone shows its settings.", "Le téléphone affiche ses réglages.")
    package static let anotherApp: Self = Self("The phone shows the other app.", "Le téléphone affiche l'autre app.")
    package static let phoneIsUnlocked: Self = Self("The phone is unlocked.", "Le téléphone est déverrouillé.")
    package static let appInFront: Self = Self("The app is on screen.", "L'app est à l'écran.")
    package static let appNotInFront: Self = Self("The app is not on screen.", "L'app n'est pas à l'écran.")
    package static let vaultIsOpen: Self = Self(
        "The vault is open, and its contents can be read.", "Le coffre est ouvert, et son contenu est lisible.")
    package static let vaultIsClosed: Self = Self(
        "None of the vault's contents can be read.", "Rien du contenu du coffre n'est lisible.")
    package static let lockedPage: Self = Self(
        "The app says that the vault is locked.", "L'app indique que le coffre est verrouillé.")
    package static let consentForm: Self = Self(
        "The app asks for consent and the password.", "L'app demande le consentement et le mot de passe.")
    package static let note: Self = Self("The app shows the note.", "L'app affiche la note.")
    package static let prompt: Self = Self(
        "The biometric prompt is on screen.", "La demande d'authentification est à l'écran.")
    package static let noPrompt: Self = Self(
        "No biometric prompt is on screen.", "Aucune demande d'authentification n'est à l'écran.")
    package static let password: Self = Self("The app asks for the password.", "L'app demande le mot de passe.")
    package static let noPassword: Self = Self(
        "The app does not ask for the password.", "L'app ne demande pas le mot de passe.")
    package static let code: Self = Self("The app asks for a two-factor code.", "L'app demande un code à usage unique.")
    package static let noCode: Self = Self(
        "The app asks for no two-factor code.", "L'app ne demande aucun code à usage unique.")
    package static let authentication: Self = Self(
        "The app wants a scan or the password.", "L'app demande un scan ou le mot de passe.")
    package static let noAuthentication: Self = Self(
        "The app asks for neither a scan nor the password.", "L'app ne demande ni scan ni mot de passe.")
    package static let offer: Self = Self(
        "The app offers to turn on biometric unlock.", "L'app propose d'activer la biométrie.")
    package static let noOffer: Self = Self(
        "The app does not offer to turn on biometric unlock.", "L'app ne propose pas d'activer la biométrie.")
    package static let securityPage: Self = Self(
        "The app shows its security settings.", "L'app affiche ses réglages de sécurité.")
    package static let noSecurityPage: Self = Self(
        "The app does not show its security settings.", "L'app n'affiche pas ses réglages de sécurité.")
    package static let error: Self = Self("The app shows an error.", "L'app affiche une erreur.")
    package static let noError: Self = Self("The app shows no error.", "L'app n'affiche aucune erreur.")
    package static let signedOut: Self = Self("The app asks you to sign in.", "L'app demande de se connecter.")
    package static let scanOffered: Self = Self(
        "With the vault locked, the app offers a scan.", "Quand le coffre est verrouillé, l'app propose un scan.")
    package static let noScanOffered: Self = Self(
        "With the vault locked, the app offers no scan.", "Quand le coffre est verrouillé, l'app ne propose aucun scan."
    )
    package static let passwordOffered: Self = Self(
        "With the vault locked, the app offers to use the password.",
        "Quand le coffre est verrouillé, l'app propose le mot de passe.")
    package static let scanOpens: Self = Self(
        "With the vault locked, the owner's scan opens it.",
        "Une fois le coffre verrouillé, un scan du propriétaire l'ouvre.")
    package static let scanOpensNothing: Self = Self(
        "With the vault locked, no scan opens it.", "Une fois le coffre verrouillé, aucun scan ne l'ouvre.")

    package static func switchIs(on isOn: Bool) -> Self {
        Self(
            "In the app's settings, the biometric switch is \(isOn ? "on" : "off").",
            "Dans les réglages de l'app, l'interrupteur de la biométrie est \(isOn ? "activé" : "désactivé").")
    }
    package static func switchAfterSignInIs(on isOn: Bool) -> Self {
        Self(
            "Once you have unlocked the app, the biometric switch in its settings is \(isOn ? "on" : "off").",
            "Une fois l'app déverrouillée, l'interrupteur de la biométrie est \(isOn ? "activé" : "désactivé") dans ses réglages."
        )
    }
    package static func shows(text: String) -> Self {
        Self("The screen says: “\(text)”", "L'écran affiche : « \(text) »")
    }
    package static func lacks(text: String) -> Self {
        Self("The screen does not say: “\(text)”", "L'écran n'affiche pas : « \(text) »")
    }
    package static func offered(step: Phrase) -> Self {
        Self(
            "The screen offers this, which you need not do yet: \(step)",
            "L'écran propose ceci, qu'il ne faut pas encore faire : \(step)")
    }
    package static func notOffered(step: Phrase) -> Self {
        Self("The phone gives you no way to do this: \(step)", "Le téléphone ne vous laisse pas faire ceci : \(step)")
    }
}
