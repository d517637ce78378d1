/// What is wrong with a sentence, a value or a setting that someone wrote.
extension French {
    func text(for key: InputText) -> String {
        switch key {
        case .about(let subject, let remark): "\(subject) : \(remark)"
        case .kind(let english): Self.kinds[english] ?? english
        case .valueOf(let name): "une valeur de \(name)"
        case .nearestStep(let sentence): " La phrase connue la plus proche est : \(sentence)"
        case .unknownStep(let text): "Étape inconnue : « \(text) »."
        case .didYouMean(let name): " Vouliez-vous dire \(name) ?"
        case .notAChoice(let text, let kind, let hint, let choices):
            "« \(text) » n'est pas \(kind).\(hint) Choix possibles : \(choices)."
        case .notADuration(let text):
            "« \(text) » n'est pas une durée. Écrivez par exemple « 30 minutes 1 ms », « 31m » ou « 1.5 heure »."
        case .notWholeMilliseconds(let text):
            "« \(text) » n'est pas un nombre entier de millisecondes. Arrondissez cette durée."
        case .durationTooLong(let text): "« \(text) » est une durée trop longue. Le maximum est de 36500 jours."
        case .notAWholeNumber(let text, let least, let most):
            "« \(text) » n'est pas un nombre entier compris entre \(least) et \(most)."
        case .noConstraint: "Indiquez une contrainte, par exemple biometryAny."
        case .notATime(let text): "« \(text) » n'est pas une heure. Écrivez par exemple 12:30, entre 00:00 et 23:59."
        case .addressLength: "Une adresse compte de 1 à 100 octets."
        case .notAnAction(let cause): "Seule une action du vocabulaire peut être possible ou impossible. \(cause)"
        case .notACount(let text, let key):
            "« \(text) » n'est pas une valeur de \(key). Indiquez un nombre de 1 à 1000, ou « non »."
        case .takesDuration(let key, let cause): "\(key) attend une durée, ou « non ». \(cause)"
        case .zeroDuration(let key): "\(key) doit être supérieur à zéro. Pour le désactiver, écrivez « non »."
        case .nameLength(let limit):
            "app-name attend un nom de 1 à \(limit) lettres, par exemple : app-name = Banque Acme"
        case .notAColor(let text): "« \(text) » n'est pas une couleur. Écrivez par exemple : app-color = #7a1fa2"
        case .emptyProfile:
            "Ce profil ne règle rien. Ajoutez une ligne comme max-failures = 5, ou profile = pd107 pour les règles de PD-107."
        case .setTwice(let key, let line):
            "\(key) est déjà défini à la ligne \(line). Ne gardez qu'une des deux lignes."
        case .lineTooLong(let bytes): "Cette ligne dépasse \(bytes) octets. Raccourcissez-la."
        case .notASetting(let text): "« \(text) » n'est pas un réglage. Écrivez par exemple : max-failures = 3"
        case .nameIsANote(let name):
            "« \(name) » est le titre d'une note du coffre de démonstration : l'app ne peut pas porter ce nom. Ajoutez un mot, par exemple « \(name) App »."
        }
    }

    private static let kinds: [String: String] = [
        "a device": "un appareil",
        "a story": "une histoire",
        "a file, a folder or a story": "un fichier, un dossier ou une histoire",
        "a page": "une page",
        "a focus": "un thème de recherche",
        "a severity": "un niveau de gravité",
        "a command": "une commande",
        "a language": "une langue",
        "a built-in profile or a file": "un profil intégré ou un fichier",
        "a profile": "un profil",
        "a setting": "un réglage",
        "a person": "une personne",
        "a person with an account": "une personne qui a un compte",
        "an accessibility class": "une classe d'accessibilité",
        "an access control": "un contrôle d'accès",
        "an error": "une erreur",
        "an error of a prompt": "une erreur de la demande d'authentification",
        "a reason": "un motif",
        "an app state": "un état de l'app",
        "a state of biometric unlock": "un état de la biométrie",
        "an audit event": "un événement d'audit",
        "an answer of preflight": "une réponse du contrôle préalable",
        "a keychain status": "un statut du trousseau",
        "an invariant": "un invariant",
        "a guarantee": "une garantie",
        "a guarantee or an attacker": "une garantie ou un attaquant",
    ]
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
