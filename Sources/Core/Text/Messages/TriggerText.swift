/// When a message is shown, for the list of messages.
package struct TriggerText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func trigger(_ text: TriggerText) -> Phrase { text.phrase }
}

extension TriggerText {
    package static let label: Self = Self("(label)", "(libellé)")
    package static let unavailable: Self = Self("biometrics are unavailable", "la biométrie est indisponible")
    package static let wrongPassword: Self = Self(
        "a wrong password on the enabling form", "un mot de passe incorrect dans le formulaire d'activation")
    package static let keychainWrite: Self = Self(
        "the key cannot be written or read back", "la clé ne peut pas être écrite ou relue")
    package static let keychainDelete: Self = Self("the key cannot be deleted", "la clé ne peut pas être supprimée")
    package static let mismatch: Self = Self("a scan is not recognized", "un scan n'est pas reconnu")
    package static let canceled: Self = Self(
        "the user cancels the prompt", "l'utilisateur annule la demande d'authentification")
    package static let loginFailed: Self = Self(
        "a wrong password or code, or a broken exchange",
        "un mot de passe ou un code incorrect, ou un échange invalide avec le serveur")
    package static let counterInconsistent: Self = Self(
        "the failure counter is missing, forged or old", "le compteur d'échecs est absent, falsifié ou périmé")
    package static let biometricsChanged: Self = Self(
        "the enrollments changed, or the key is unusable",
        "les visages et empreintes enregistrés ont changé, ou la clé est inutilisable")
    package static let clockMoved: Self = Self("the clock was moved", "l'horloge a été modifiée")
    package static let missedEvent: Self = Self("a security event was missed", "un événement de sécurité a été manqué")
    package static let auditDelayed: Self = Self(
        "audit events wait after a failed send", "des événements d'audit sont en attente après un échec d'envoi")
    package static let offline: Self = Self(
        "a password is entered with no network", "un mot de passe est saisi sans réseau")
    package static let throttled: Self = Self(
        "a try comes too soon after failures", "un essai arrive trop tôt après des échecs")
    package static let blocked: Self = Self(
        "the account is suspended or awaits a reset", "le compte est suspendu ou attend une réinitialisation")
    package static let noSensor: Self = Self("the phone has no sensor", "le téléphone n'a pas de capteur")
    package static let sensorBroken: Self = Self("the sensor is broken", "le capteur est en panne")
    package static let notEnrolled: Self = Self(
        "nothing is enrolled", "aucun visage ni aucune empreinte n'est enregistré")
    package static let lockedOut: Self = Self("the sensor is locked out", "le capteur est bloqué")
    package static let lockedBriefly: Self = Self("Android pauses the sensor", "Android suspend le capteur")
    package static let noPasscode: Self = Self("the phone has no passcode", "l'appareil n'a pas de code")
    package static let permissionDenied: Self = Self(
        "the Face ID permission is denied", "l'autorisation Face ID est refusée")
    package static let switchedOff: Self = Self(
        "the feature is switched off remotely", "la fonction est désactivée à distance")
    package static let lastMismatch: Self = Self(
        "a scan is not recognized, and no try is left", "un scan n'est pas reconnu, et il ne reste aucun essai")
    package static let appName: Self = Self("the app's name", "le nom de l'app")
    package static let signInForm: Self = Self("the sign-in form", "le formulaire de connexion")
    package static let signInFormAndSettings: Self = Self(
        "the sign-in form and the settings", "le formulaire de connexion et les réglages")
    package static let passwordFields: Self = Self("every password field", "tous les champs de mot de passe")
    package static let passwordForm: Self = Self("the password form", "le formulaire du mot de passe")
    package static let closedWithBiometrics: Self = Self(
        "the vault is closed and biometric unlock is on", "le coffre est verrouillé et la biométrie est activée")
    package static let closed: Self = Self("the vault is closed", "le coffre est verrouillé")
    package static let lockedState: Self = Self("LOCKED", "l'état LOCKED")
    package static let codeForm: Self = Self("the two-factor form", "le formulaire de double authentification")
    package static let afterSignIn: Self = Self(
        "after a sign-in or a revocation", "après une connexion ou une révocation")
    package static let offer: Self = Self("the offer", "la proposition d'activer la biométrie")
    package static let offerAndEnablingForm: Self = Self(
        "the offer and the enabling form", "la proposition et le formulaire d'activation")
    package static let enablingForm: Self = Self("the enabling form", "le formulaire d'activation")
    package static let enablingFormAndPrompt: Self = Self(
        "the enabling form and the prompt", "le formulaire d'activation et la demande d'authentification")
    package static let openVault: Self = Self("the open vault", "le coffre ouvert")
    package static let openVaultAndHome: Self = Self(
        "the open vault and the home screen", "le coffre ouvert et l'écran d'accueil")
    package static let securitySettings: Self = Self("the app's security settings", "les réglages de sécurité de l'app")
    package static let mendable: Self = Self(
        "the phone's settings can mend the cause", "le problème peut se corriger dans les réglages du téléphone")
    package static let notInstalled: Self = Self("the app is not installed", "l'app n'est pas installée")
    package static let outsideTheApp: Self = Self(
        "the switcher, the phone's settings and other apps",
        "le sélecteur d'apps, les réglages du téléphone et les autres apps")
    package static let switcher: Self = Self("the app switcher", "le sélecteur d'apps")
    package static let anotherApp: Self = Self("another app's prompt", "la demande d'authentification d'une autre app")
    package static let phoneSettings: Self = Self("the phone's settings", "les réglages du téléphone")
    package static let lockScreenAndSettings: Self = Self(
        "the lock screen and the phone's settings", "l'écran verrouillé et les réglages du téléphone")
    package static let lockScreenWithFace: Self = Self(
        "the lock screen takes Face ID", "l'écran verrouillé accepte Face ID")
    package static let lockScreenWithFinger: Self = Self(
        "the lock screen takes a finger", "l'écran verrouillé accepte une empreinte")
    package static let lockScreen: Self = Self("the lock screen", "l'écran verrouillé")
    package static let lockScreenWithoutScan: Self = Self(
        "the lock screen takes no scan", "l'écran verrouillé n'accepte pas de scan")
    package static let passcodeWait: Self = Self(
        "wrong passcodes impose a wait", "des codes incorrects imposent une attente")
    package static let tenWrongPasscodes: Self = Self("ten wrong passcodes", "dix codes incorrects")
    package static let prompt: Self = Self("the system prompt", "la demande d'authentification du système")
    package static let facePrompt: Self = Self("the Face ID prompt", "la demande de Face ID")
    package static let fingerPrompt: Self = Self("a fingerprint prompt", "une demande d'empreinte")
    package static let missAtPrompt: Self = Self(
        "a miss that leaves the prompt open", "un échec qui laisse la demande ouverte")
    package static let faceIDStops: Self = Self("Face ID stops after two misses", "Face ID s'arrête après deux échecs")
    package static let passcodePrompt: Self = Self(
        "a prompt that takes the passcode", "une demande qui accepte le code de l'appareil")
    package static let guardedSettings: Self = Self(
        "the phone's settings, while Stolen Device Protection guards them",
        "les réglages du téléphone, quand la protection en cas de vol s'applique")

    package static func passwordRequired(reason: Phrase) -> Self {
        Self("the password is required because of \(reason)", "le mot de passe est exigé (motif : \(reason))")
    }
}
