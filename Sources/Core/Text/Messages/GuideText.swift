/// The next thing to try.
package struct GuideText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func guide(_ text: GuideText) -> Phrase { text.phrase }
}

extension GuideText {
    package static let typePasscode: Self = Self(
        "Type the device passcode, shown below, and press Enter.",
        "Tapez le code de l'appareil ci-dessous, puis Entrée.")
    package static let eraseOrRestore: Self = Self(
        "Erase the phone, or restore it.", "Effacez le téléphone, ou restaurez-le.")
    package static let install: Self = Self("Install the app again.", "Réinstallez l'app.")
    package static let openAndWatch: Self = Self(
        "Open the app, and watch what it makes of that.", "Ouvrez l'app, et observez sa réaction.")
    package static let openApp: Self = Self("Open the app.", "Ouvrez l'app.")
    package static let cancelPrompt: Self = Self("Cancel the prompt.", "Annulez la demande d'authentification.")
    package static let scanOwner: Self = Self("Let the owner be scanned.", "Présentez le propriétaire au capteur.")
    package static let scanStranger: Self = Self(
        "Let a stranger try, until the app has had enough.", "Laissez un inconnu essayer jusqu'au blocage.")
    package static let enrollStranger: Self = Self(
        "Now the stranger, who knows the passcode, enrolls.", "L'inconnu, qui connaît le code, s'enregistre.")
    package static let goOnline: Self = Self("Turn the network back on.", "Rétablissez le réseau.")
    package static let liftBlock: Self = Self("Lift the block at the backend.", "Levez le blocage sur le serveur.")
    package static let typeCode: Self = Self(
        "Type the demo code, shown below, and press Enter.", "Tapez le code démo, affiché ci-dessous, puis Entrée.")
    package static let typePassword: Self = Self(
        "Type the demo password, shown below, and press Enter.", "Tapez le mot de passe démo ci-dessous, puis Entrée.")
    package static let askForBiometrics: Self = Self("Ask for biometric unlock.", "Demandez la biométrie.")
    package static let tryAStory: Self = Self(
        "Try a story, or undo and take another path.", "Lancez une histoire, ou annulez pour changer de voie.")
    package static let turnOn: Self = Self("Turn biometric unlock on.", "Activez la biométrie.")
    package static let leaveAndReturn: Self = Self("Leave the app, then come back.", "Quittez l'app, puis revenez.")
    package static let lockVault: Self = Self("Lock the vault.", "Verrouillez le coffre.")
    package static let usePasscode: Self = Self(
        "Enter the device passcode at the prompt.", "Saisissez le code de l'appareil.")
    package static let tryOnlyAStory: Self = Self("Try a story.", "Lancez une histoire.")

    package static func wait(span: Phrase) -> Self {
        Self("Time is paused. Let \(span) pass.", "Le temps est en pause. Laissez passer \(span).")
    }
}
