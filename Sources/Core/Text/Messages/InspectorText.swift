/// The views that look inside the phone and the backend.
package struct InspectorText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func inspector(_ text: InspectorText) -> Phrase { text.phrase }
}

extension InspectorText {
    package static let nothingSent: Self = Self(
        "Nothing has crossed the network yet.", "Rien n'a encore traversé le réseau.")
    package static let noAnswer: Self = Self("no answer", "sans réponse")
    package static let unsent: Self = Self("unsent", "à envoyer")
    package static let queueIsUnreadable: Self = Self(
        "The queue's file is unreadable.", "Le fichier de la file est illisible.")
    package static let trueTime: Self = Self("True time", "Heure réelle")
    package static let noAccountYet: Self = Self(
        "An account appears here when it is first used.", "Un compte apparaît ici à son premier usage.")
    package static let suspended: Self = Self("suspended", "suspendu")
    package static let resetForced: Self = Self("reset forced", "à réinitialiser")
    package static let biometricsOff: Self = Self("biometrics off", "biométrie désactivée")
    package static let throttled: Self = Self("throttled", "essais limités")
    package static let accountState: Self = Self("State", "État")
    package static let active: Self = Self("active", "actif")
    package static let srpSalt: Self = Self("SRP salt", "Sel SRP")
    package static let srpVerifier: Self = Self("SRP verifier", "Vérificateur SRP")
    package static let argonSalt: Self = Self("Argon2id salt", "Sel Argon2id")
    package static let wrappedKey: Self = Self("Wrapped vault key", "Clé du coffre chiffrée")
    package static let wrongPasswords: Self = Self("Wrong passwords in a row", "Mots de passe incorrects de suite")
    package static let twoFactorCode: Self = Self("Two-factor code now", "Code à usage unique")
    package static let liveSessions: Self = Self("Live sessions", "Sessions en cours")
    package static let unreadNews: Self = Self("News that the phone has not read", "Avis non lus par le téléphone")
    package static let newsWasLost: Self = Self("  One or more were lost.", "  Certains sont perdus.")
    package static let screenLockKey: Self = Self("screen lock key", "clé du verrouillage")
    package static let masterKey: Self = Self("Keystore master key", "clé maîtresse du Keystore")
    package static let unlockedDeviceKey: Self = Self("unlocked-device key", "clé de l'appareil ouvert")
    package static let destroyed: Self = Self("destroyed", "détruite")
    package static let locked: Self = Self("locked", "verrouillée")
    package static let noKey: Self = Self("none", "aucune")
    package static let inMemory: Self = Self("In the app's memory now", "Dans la mémoire de l'app")
    package static let vaultKey: Self = Self("K_encryption, the vault key", "K_encryption, clé du coffre")
    package static let wiped: Self = Self("wiped", "effacée")
    package static let keyTree: Self = Self("Each key wraps those below it", "Chaque clé protège les suivantes")
    package static let hardwareKey: Self = Self("Hardware key + device passcode", "Clé matérielle + code de l'appareil")
    package static let cannotBeOpened: Self = Self("cannot be opened", "inutilisable")
    package static let inEnvelope: Self = Self("in the envelope", "dans l'enveloppe")
    package static let damaged: Self = Self("damaged", "endommagée")
    package static let recordKey: Self = Self("policy record key", "clé du compteur")
    package static let queueKey: Self = Self("audit queue key", "clé de la file d'audit")
    package static let anchor: Self = Self("generation anchor", "ancre de génération")
    package static let passwordDerivation: Self = Self(
        "Account password → Argon2id → HKDF", "Mot de passe → Argon2id → HKDF")
    package static let wrappedAtBackend: Self = Self("wrapped, at the backend", "chiffrée, sur le serveur")
    package static let keyInPlainFile: Self = Self("K_encryption, IN A PLAIN FILE", "K_encryption, EN CLAIR")
    package static let destroyedKeys: Self = Self("Destroyed, newest first", "Détruites, récentes d'abord")
    package static let files: Self = Self("The app's files", "Fichiers de l'app")
    package static let bytesUnit: Self = Self("B", "o")
    package static let textFile: Self = Self("text", "texte")
    package static let nothingStored: Self = Self("None.", "Aucun.")
    package static let keystore: Self = Self("Keystore", "Keystore")
    package static let keychain: Self = Self(
        "Keychain (names decrypted for you)", "Trousseau (noms déchiffrés pour vous)")
    package static let keyDestroyed: Self = Self("key destroyed", "clé détruite")
    package static let backupCopy: Self = Self("A backup", "Une sauvegarde")
    package static let filesCopy: Self = Self("The app's files", "Les fichiers de l'app")
    package static let fullCopy: Self = Self("The files and the keychain", "Les fichiers et le trousseau")
    package static let armedFaults: Self = Self("Armed now", "Pannes programmées")
    package static let noneOfThem: Self = Self("None.", "Aucune.")
    package static let copiesTaken: Self = Self("Copies taken", "Copies faites")
    package static let armFault: Self = Self("[ Arm a fault… ]", "[ Programmer une panne… ]")
    package static let clearFaults: Self = Self("[ Clear all ]", "[ Tout annuler ]")

    package static func waitingEvents(count: Int) -> Self {
        Self("Waiting on the phone: \(count)", "En attente sur le téléphone : \(count)")
    }
    package static func nextTry(wait: Phrase) -> Self {
        Self("The next try is in \(wait).", "Prochain essai dans \(wait).")
    }
    package static func signedEvents(count: Int) -> Self {
        Self("Signed by the HSM: \(count)", "Signés par le HSM : \(count)")
    }
    package static func signingKey(id: String) -> Self { Self("Key \(id)", "Clé \(id)") }
    package static func startsChain(id: String) -> Self { Self("starts chain \(id)", "ouvre la chaîne \(id)") }
    package static func follows(hash: String) -> Self { Self("follows \(hash)", "suit \(hash)") }
    package static func remoteBackend(address: String) -> Self {
        Self(
            "The backend is \(address), whose insides cannot be seen from here.",
            "Le serveur est \(address), dont l'intérieur est invisible d'ici.")
    }
    package static func token(preview: String) -> Self { Self("token \(preview)", "jeton \(preview)") }
}
