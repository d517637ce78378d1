import Phone
import Sentences
import Text

/// What is chosen of the phone and the account before the first action.
package struct WorldSetup: Sendable, Hashable {
    package var model: PhoneModel = .faceID
    package var promptsAllowRetries: Bool = false
    package var invalidatedItemsReadAsMissing: Bool = false
    package var hasTheftProtection: Bool = false
    package var hasTwoFactor: Bool = false
    package var seed: Int = 107
    package private(set) var language: Language = .english
    /// The screens were switched from outside the scenario, whose own texts may therefore still be in English.
    package private(set) var languageIsOnlyShown: Bool = false

    package init() {}

    /// Those in which a scenario's texts are looked for.
    package var readingLanguages: [Language] { if languageIsOnlyShown { [language, .english] } else { [language] } }

    /// A profile or a setting is the app's affair, and changes nothing here.
    package mutating func apply(_ change: SetupChange) {
        switch change {
        case .device(let new):
            model = new
            if !new.traits.offersTheftProtection { hasTheftProtection = false }
        case .missingItems: invalidatedItemsReadAsMissing = true
        case .theftProtection: hasTheftProtection = true
        case .realPrompts: promptsAllowRetries = true
        case .twoFactor: hasTwoFactor = true
        case .seed(let new): seed = new
        case .screens(let shown):
            language = shown
            languageIsOnlyShown = shown != .english
        case .profile, .setting, .ownLimits, .guest: break
        }
    }

    /// For the screens and for the texts that are looked for on them.
    package mutating func speak(_ new: Language) {
        language = new
        languageIsOnlyShown = false
    }
}

/// One choice that comes before the first action.
package enum SetupChange: Sendable, Hashable {
    case device(PhoneModel)
    case realPrompts, missingItems, theftProtection, twoFactor
    /// What `--limits profile` does.
    case ownLimits
    case seed(Int)
    /// Changes nothing. It keeps a run of a guest from being taken for one of the built-in app.
    case guest
    /// What `--lang` does.
    case screens(Language)
    /// These two are for an app that comes in several forms. Whoever makes one has checked its names and its value.
    case profile(name: String)
    case setting(name: String, value: String)
}

extension SetupChange {
    var sentence: Sentence {
        switch self {
        case .device(let model): Sentence(form: model.traits.names.sentence)
        case .realPrompts:
            Sentence(
                "prompts allow retries as on a real phone",
                "les demandes d'authentification permettent plusieurs essais comme sur un vrai téléphone")
        case .missingItems:
            Sentence("invalidated items read as missing", "les éléments invalidés sont lus comme absents")
        case .theftProtection: Sentence("Stolen Device Protection is on", "la protection en cas de vol est activée")
        case .ownLimits: Sentence("the limits are the profile's", "les limites sont celles du profil")
        case .guest: Sentence("the app is a guest", "l'app est une app invitée")
        case .twoFactor: Sentence("the account has two-factor on", "le compte a la double authentification")
        case .profile(let name): Sentence("the {word} profile", "le profil {word}", Phrase(name))
        case .setting(let name, let value):
            Sentence("the setting {word} is {string}", "le réglage {word} vaut {string}", Phrase(name), Phrase(value))
        case .screens(.english): Sentence("the screens are shown in English", "les écrans sont affichés en anglais")
        case .screens(.french): Sentence("the screens are shown in French", "les écrans sont affichés en français")
        case .seed(let seed): Sentence("the random seed is {int}", "la graine aléatoire vaut {int}", Phrase(seed))
        }
    }
}
