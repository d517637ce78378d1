/// The frame of a test plan for real phones, and its preconditions.
package struct PlanText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func plan(_ text: PlanText) -> Phrase { text.phrase }
}

extension PlanText {
    package static let title: Self = Self("Test plan for real devices", "Plan de test sur appareils réels")
    package static let introduction: Self = Self(
        "Use a test phone and a test account. You are its owner. Do each step, and tick it if you see what is expected.",
        "Prenez un téléphone et un compte de test, dont vous êtes le propriétaire. Effectuez chaque étape, et cochez-la si vous obtenez le résultat attendu."
    )
    package static let blanks: Self = Self(
        "Device and system: ____________  App build: ____________  Date: ____________",
        "Appareil et système : ____________  Version de l'app : ____________  Date : ____________")
    package static let needsRealPassword: Self = Self(
        "It goes otherwise with a stand-in for its password, and a plan never holds the real one.",
        "Il se déroule autrement si son mot de passe est remplacé, et un plan ne contient jamais le vrai.")
    package static let columnID: Self = Self("Test ID", "Identifiant")
    package static let columnTitle: Self = Self("Title", "Titre")
    package static let columnType: Self = Self("Test Type", "Type de test")
    package static let columnCase: Self = Self("Case", "Cas")
    package static let columnTags: Self = Self("Tags", "Étiquettes")
    package static let columnPrecondition: Self = Self("Precondition", "Précondition")
    package static let columnAction: Self = Self("Action", "Action")
    package static let columnExpected: Self = Self("Expected result", "Résultat attendu")
    package static let columnDone: Self = Self("Seen", "Conforme")
    package static let notByHand: Self = Self(
        "Scenarios that cannot be done by hand", "Scénarios impossibles à la main")
    package static let why: Self = Self("Why", "Pourquoi")
    package static let sensorIsReady: Self = Self(
        "It has a passcode, and only the owner is enrolled.",
        "Il a un code, et seul le propriétaire y a enregistré son visage ou son empreinte.")
    package static let appIsNew: Self = Self(
        "The app has just been installed for the first time, and nobody has signed in.",
        "L'app vient d'y être installée pour la première fois, et personne ne s'y est connecté.")
    package static let otherPeople: Self = Self(
        "The partner and the stranger are two other people. The partner has an account too.",
        "Le partenaire et l'inconnu sont deux autres personnes. Le partenaire a aussi un compte.")
    package static let noAutoLock: Self = Self(
        "The phone is set never to lock by itself.", "Le verrouillage automatique du téléphone est désactivé.")
    package static let twoFactor: Self = Self(
        "The account has two-factor on.", "La double authentification est activée sur le compte.")
    package static let theftProtection: Self = Self(
        "Stolen Device Protection is on.", "La protection en cas de vol est activée.")
    package static let realPromptsDiffer: Self = Self(
        "A real prompt allows retries before the app hears of a failure, so this may go otherwise. Note what you see.",
        "Sur un vrai téléphone, la demande d'authentification permet plusieurs essais avant que l'app n'apprenne l'échec : la suite peut différer. Notez ce que vous voyez."
    )
    package static let isEmpty: Self = Self("It has no steps.", "Il n'a aucune étape.")
    package static let nothingToDo: Self = Self("It asks for nothing to be done.", "Il ne comporte aucune action.")
    package static let nothingToSee: Self = Self(
        "Nothing that it checks can be seen on the screen.", "Rien de ce qu'il vérifie ne se voit à l'écran.")
    package static let tooFine: Self = Self(
        "A few seconds more between its steps change the result, and a hand is not that exact.",
        "Quelques secondes de plus entre ses étapes changent le résultat : un testeur ne peut pas être aussi précis.")

    package static func summary(byHand: Int, others: Int) -> Self {
        Self(
            "Cases to do by hand: \(byHand). Scenarios that cannot be done by hand: \(others).",
            "Cas à faire à la main : \(byHand). Scénarios impossibles à la main : \(others).")
    }
    package static func phone(model: Phrase) -> Self {
        Self("Take this phone: \(model).", "Prenez ce téléphone : \(model).")
    }
    package static func build(profile: String) -> Self {
        Self("The app is built with the \(profile) profile.", "Cette version de l'app utilise le profil \(profile).")
    }
    package static func setting(key: String, label: Phrase, value: Phrase) -> Self {
        Self(
            "The app is built with \(key) set to \(value).",
            "Dans cette version de l'app, « \(label) » est réglé sur « \(value) ».")
    }
    package static func demoData(password: String, passcode: String, notes: String) -> Self {
        Self(
            "Quoted texts assume the password “\(password)”, the passcode \(passcode) and these notes: \(notes).",
            "Les textes cités supposent le mot de passe « \(password) », le code \(passcode) et ces notes : \(notes).")
    }
    package static func phoneSpeaks(_ language: Language) -> Self {
        switch language {
        case .english: Self("The phone is in English.", "Le téléphone est en anglais.")
        case .french: Self("The phone is in French.", "Le téléphone est en français.")
        }
    }

    package static func hiddenChecks(count: Int) -> Self {
        Self(
            "Checks that cannot be seen on a phone, and are left to the simulator: \(count).",
            "Vérifications invisibles sur un téléphone, et laissées au simulateur : \(count).")
    }
    package static func failsInSimulator(line: Int) -> Self {
        Self(
            "This scenario fails in the simulator at line \(line), so what it expects is in doubt.",
            "Ce scénario échoue dans le simulateur à la ligne \(line) : ce qu'il attend est douteux.")
    }
    package static func impossible(line: Int) -> Self {
        Self(
            "Its step at line \(line) is not possible in the simulator.",
            "Son étape de la ligne \(line) est impossible dans le simulateur.")
    }
    package static func tooLong(days: Int) -> Self {
        Self("It waits for \(days) days.", "Il impose \(days) jours d'attente.")
    }
    package static func needsTampering(step: String) -> Self {
        Self(
            "“\(step)” takes a debug build, a proxy or a jailbroken test device.",
            "« \(step) » demande une version de débogage, un proxy ou un appareil de test jailbreaké.")
    }
    package static func needsTestApp(step: String) -> Self {
        Self("“\(step)” takes a small test app of your own.", "« \(step) » demande une petite app de test.")
    }
    package static func systemDecides(step: String) -> Self {
        Self("“\(step)” happens only when the system decides.", "« \(step) » n'arrive que si le système le décide.")
    }
}
