import Text

/// The views that look inside the phone and the backend.
struct InspectorText: Message {
    let phrase: Phrase

    static let nothingSent: Self = Self("Nothing has crossed the network yet.", "Rien n'a encore traversé le réseau.")
    static let noAnswer: Self = Self("no answer", "sans réponse")
    static let unsent: Self = Self("unsent", "à envoyer")
    static let queueIsUnreadable: Self = Self("The queue's file is unreadable.", "Le fichier de la file est illisible.")
    static let trueTime: Self = Self("True time", "Heure réelle")
    static let noAccountYet: Self = Self(
        "An account appears here when it is first used.", "Un compte apparaît ici à son premier usage.")
    static let suspended: Self = Self("suspended", "suspendu")
    static let resetForced: Self = Self("reset forced", "à réinitialiser")
    static let biometricsOff: Self = Self("biometrics off", "biométrie désactivée")
    static let throttled: Self = Self("throttled", "essais limités")
    static let accountState: Self = Self("State", "État")
    static let active: Self = Self("active", "actif")
    static let srpSalt: Self = Self("SRP salt", "Sel SRP")
    static let srpVerifier: Self = Self("SRP verifier", "Vérificateur SRP")
    static let argonSalt: Self = Self("Argon2id salt", "Sel Argon2id")
    static let wrappedKey: Self = Self("Wrapped vault key", "Clé du coffre chiffrée")
    static let wrongPasswords: Self = Self("Wrong passwords in a row", "Mots de passe incorrects de suite")
    static let twoFactorCode: Self = Self("Two-factor code now", "Code à usage unique")
    static let liveSessions: Self = Self("Live sessions", "Sessions en cours")
    static let unreadNews: Self = Self("News that the phone has not read", "Avis non lus par le téléphone")
    static let newsWasLost: Self = Self("  One or more were lost.", "  Certains sont perdus.")
    static let unlockedDeviceKey: Self = Self("unlocked-device key", "clé de l'appareil ouvert")
    static let destroyed: Self = Self("destroyed", "détruite")
    static let locked: Self = Self("locked", "verrouillée")
    static let noKey: Self = Self("none", "aucune")
    static let inMemory: Self = Self("In the app's memory now", "Dans la mémoire de l'app")
    static let vaultKey: Self = Self("K_encryption, the vault key", "K_encryption, clé du coffre")
    static let wiped: Self = Self("wiped", "effacée")
    static let keyTree: Self = Self("Each key wraps those below it", "Chaque clé protège les suivantes")
    static let hardwareKey: Self = Self("Hardware key + device passcode", "Clé matérielle + code de l'appareil")
    static let cannotBeOpened: Self = Self("cannot be opened", "inutilisable")
    static let inEnvelope: Self = Self("in the envelope", "dans l'enveloppe")
    static let damaged: Self = Self("damaged", "endommagée")
    static let recordKey: Self = Self("policy record key", "clé du compteur")
    static let queueKey: Self = Self("audit queue key", "clé de la file d'audit")
    static let anchor: Self = Self("generation anchor", "ancre de génération")
    static let passwordDerivation: Self = Self("Account password → Argon2id → HKDF", "Mot de passe → Argon2id → HKDF")
    static let wrappedAtBackend: Self = Self("wrapped, at the backend", "chiffrée, sur le serveur")
    static let keyInPlainFile: Self = Self("K_encryption, IN A PLAIN FILE", "K_encryption, EN CLAIR")
    static let destroyedKeys: Self = Self("Destroyed, newest first", "Détruites, récentes d'abord")
    static let files: Self = Self("The app's files", "Fichiers de l'app")
    static let bytesUnit: Self = Self("B", "o")
    static let textFile: Self = Self("text", "texte")
    static let nothingStored: Self = Self("None.", "Aucun.")
    static let keystore: Self = Self("Keystore", "Keystore")
    static let keychain: Self = Self("Keychain (names decrypted for you)", "Trousseau (noms déchiffrés pour vous)")
    static let keyDestroyed: Self = Self("key destroyed", "clé détruite")
    static let backupCopy: Self = Self("A backup", "Une sauvegarde")
    static let filesCopy: Self = Self("The app's files", "Les fichiers de l'app")
    static let fullCopy: Self = Self("The files and the keychain", "Les fichiers et le trousseau")
    static let armedFaults: Self = Self("Armed now", "Pannes programmées")
    static let noneOfThem: Self = Self("None.", "Aucune.")
    static let copiesTaken: Self = Self("Copies taken", "Copies faites")
    static let armFault: Self = Self("[ Arm a fault… ]", "[ Programmer une panne… ]")
    static let clearFaults: Self = Self("[ Clear all ]", "[ Tout annuler ]")
    static func waitingEvents(count: Int) -> Self {
        Self("Waiting on the phone: \(count)", "En attente sur le téléphone : \(count)")
    }
    static func nextTry(wait: Phrase) -> Self {
        Self("The next try is in \(wait).", "Prochain essai dans \(wait).")
    }
    static func signedEvents(count: Int) -> Self {
        Self("Signed by the HSM: \(count)", "Signés par le HSM : \(count)")
    }
    static func signingKey(id: String) -> Self { Self("Key \(id)", "Clé \(id)") }
    static func startsChain(id: String) -> Self { Self("starts chain \(id)", "ouvre la chaîne \(id)") }
    static func follows(hash: String) -> Self { Self("follows \(hash)", "suit \(hash)") }
    static func remoteBackend(address: String) -> Self {
        Self(
            "The backend is \(address), whose insides cannot be seen from here.",
            "Le serveur est \(address), dont l'intérieur est invisible d'ici.")
    }
    static func token(preview: String) -> Self { Self("token \(preview)", "jeton \(preview)") }
}
