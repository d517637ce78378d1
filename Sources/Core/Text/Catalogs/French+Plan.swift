/// The messages of a test plan for real phones.
extension French {
    func text(for key: PlanText) -> String {
        switch key {
        case .title: "Plan de test sur appareils réels"
        case .introduction:
            "Prenez un téléphone et un compte de test, dont vous êtes le propriétaire. Effectuez chaque étape, et cochez-la si vous obtenez le résultat attendu."
        case .blanks: "Appareil et système : ____________  Version de l'app : ____________  Date : ____________"
        case .summary(let byHand, let others):
            "Cas à faire à la main : \(byHand). Scénarios impossibles à la main : \(others)."
        case .needsRealPassword:
            "Il se déroule autrement si son mot de passe est remplacé, et un plan ne contient jamais le vrai."
        case .columnID: "Identifiant"
        case .columnTitle: "Titre"
        case .columnType: "Type de test"
        case .columnCase: "Cas"
        case .columnTags: "Étiquettes"
        case .columnPrecondition: "Précondition"
        case .columnAction: "Action"
        case .columnExpected: "Résultat attendu"
        case .columnDone: "Conforme"
        case .notByHand: "Scénarios impossibles à la main"
        case .why: "Pourquoi"
        case .phone(let model): "Prenez ce téléphone : \(model)."
        case .sensorIsReady: "Il a un code, et seul le propriétaire y a enregistré son visage ou son empreinte."
        case .appIsNew: "L'app vient d'y être installée pour la première fois, et personne ne s'y est connecté."
        case .otherPeople: "Le partenaire et l'inconnu sont deux autres personnes. Le partenaire a aussi un compte."
        case .noAutoLock: "Le verrouillage automatique du téléphone est désactivé."
        case .twoFactor: "La double authentification est activée sur le compte."
        case .theftProtection: "La protection en cas de vol est activée."
        case .build(let profile): "Cette version de l'app utilise le profil \(profile)."
        case .setting(let key, let value):
            "Dans cette version de l'app, « \(text(for: TermText.setting(key: key))) » est réglé sur « \(value) »."
        case .demoData(let password, let passcode, let notes):
            "Les textes cités supposent le mot de passe « \(password) », le code \(passcode) et ces notes : \(notes)."
        case .phoneSpeaks(.english): "Le téléphone est en anglais."
        case .phoneSpeaks(.french): "Le téléphone est en français."
        case .hiddenChecks(let count):
            "Vérifications invisibles sur un téléphone, et laissées au simulateur : \(count)."
        case .failsInSimulator(let line):
            "Ce scénario échoue dans le simulateur à la ligne \(line) : ce qu'il attend est douteux."
        case .realPromptsDiffer:
            "Sur un vrai téléphone, la demande d'authentification permet plusieurs essais avant que l'app n'apprenne l'échec : la suite peut différer. Notez ce que vous voyez."
        case .isEmpty: "Il n'a aucune étape."
        case .nothingToDo: "Il ne comporte aucune action."
        case .nothingToSee: "Rien de ce qu'il vérifie ne se voit à l'écran."
        case .tooFine:
            "Quelques secondes de plus entre ses étapes changent le résultat : un testeur ne peut pas être aussi précis."
        case .impossible(let line): "Son étape de la ligne \(line) est impossible dans le simulateur."
        case .tooLong(let days): "Il impose \(days) jours d'attente."
        case .needsTampering(let step):
            "« \(step) » demande une version de débogage, un proxy ou un appareil de test jailbreaké."
        case .needsTestApp(let step): "« \(step) » demande une petite app de test."
        case .systemDecides(let step): "« \(step) » n'arrive que si le système le décide."
        }
    }

    func text(for key: SightText) -> String {
        switch key {
        case .lockScreen: "Le téléphone affiche son écran de verrouillage."
        case .homeScreen: "Le téléphone affiche son écran d'accueil."
        case .switcher: "Le téléphone affiche le sélecteur d'apps."
        case .phoneSettings: "Le téléphone affiche ses réglages."
        case .anotherApp: "Le téléphone affiche l'autre app."
        case .phoneIsUnlocked: "Le téléphone est déverrouillé."
        case .appInFront: "L'app est à l'écran."
        case .appNotInFront: "L'app n'est pas à l'écran."
        case .vaultIsOpen: "Le coffre est ouvert, et son contenu est lisible."
        case .vaultIsClosed: "Rien du contenu du coffre n'est lisible."
        case .lockedPage: "L'app indique que le coffre est verrouillé."
        case .consentForm: "L'app demande le consentement et le mot de passe."
        case .note: "L'app affiche la note."
        case .prompt: "La demande d'authentification est à l'écran."
        case .noPrompt: "Aucune demande d'authentification n'est à l'écran."
        case .password: "L'app demande le mot de passe."
        case .noPassword: "L'app ne demande pas le mot de passe."
        case .code: "L'app demande un code à usage unique."
        case .noCode: "L'app ne demande aucun code à usage unique."
        case .authentication: "L'app demande un scan ou le mot de passe."
        case .noAuthentication: "L'app ne demande ni scan ni mot de passe."
        case .offer: "L'app propose d'activer la biométrie."
        case .noOffer: "L'app ne propose pas d'activer la biométrie."
        case .securityPage: "L'app affiche ses réglages de sécurité."
        case .noSecurityPage: "L'app n'affiche pas ses réglages de sécurité."
        case .error: "L'app affiche une erreur."
        case .noError: "L'app n'affiche aucune erreur."
        case .scanOffered: "Quand le coffre est verrouillé, l'app propose un scan."
        case .noScanOffered: "Quand le coffre est verrouillé, l'app ne propose aucun scan."
        case .passwordOffered: "Quand le coffre est verrouillé, l'app propose le mot de passe."
        case .signedOut: "L'app demande de se connecter."
        case .switchIs(let isOn):
            "Dans les réglages de l'app, l'interrupteur de la biométrie est \(isOn ? "activé" : "désactivé")."
        case .switchAfterSignInIs(let isOn):
            "Une fois l'app déverrouillée, l'interrupteur de la biométrie est \(isOn ? "activé" : "désactivé") dans ses réglages."
        case .scanOpens: "Une fois le coffre verrouillé, un scan du propriétaire l'ouvre."
        case .scanOpensNothing: "Une fois le coffre verrouillé, aucun scan ne l'ouvre."
        case .shows(let text): "L'écran affiche : « \(text) »"
        case .lacks(let text): "L'écran n'affiche pas : « \(text) »"
        case .offered(let step): "L'écran propose ceci, qu'il ne faut pas encore faire : \(step)"
        case .notOffered(let step): "Le téléphone ne vous laisse pas faire ceci : \(step)"
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
