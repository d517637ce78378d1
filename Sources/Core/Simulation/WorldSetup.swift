import Phone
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
    package var readingLanguages: [Language] { languageIsOnlyShown ? [language, .english] : [language] }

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
