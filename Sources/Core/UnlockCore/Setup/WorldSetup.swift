import Phone
import Text
import VaultApp

/// What is chosen before the first action.
package struct WorldSetup: Sendable, Hashable {
    package var model: PhoneModel = .faceID
    package var promptsAllowRetries: Bool = false
    package var profile: Profile = .pd107
    package var settings: UnlockSettings = UnlockSettings()
    package var hasTwoFactor: Bool = false
    package var seed: Int = 107
    package private(set) var language: Language = .english
    /// The screens were switched from outside the scenario, whose own texts may therefore still be in English.
    package private(set) var languageIsOnlyShown: Bool = false

    package init(
        model: PhoneModel = .faceID, promptsAllowRetries: Bool = false, profile: Profile = .pd107,
        settings: UnlockSettings = UnlockSettings(), hasTwoFactor: Bool = false, seed: Int = 107,
        language: Language = .english
    ) {
        self.model = model
        self.promptsAllowRetries = promptsAllowRetries
        self.profile = profile
        self.settings = settings
        self.hasTwoFactor = hasTwoFactor
        self.seed = seed
        self.language = language
    }

    package mutating func apply(_ change: SetupChange) {
        switch change {
        case .device(let new): model = new
        case .realPrompts: promptsAllowRetries = true
        case .profile(let new):
            profile = new
            settings = new.settings
        case .setting(let setting, let value): try? setting.assign(value, in: &settings)
        case .twoFactor: hasTwoFactor = true
        case .seed(let new): seed = new
        case .screens(let shown):
            language = shown
            languageIsOnlyShown = shown != .english
        }
    }

    /// Those in which a scenario's texts are looked for.
    package var readingLanguages: [Language] { languageIsOnlyShown ? [language, .english] : [language] }

    /// For the screens and for the texts that are looked for on them.
    package mutating func speak(_ new: Language) {
        language = new
        languageIsOnlyShown = false
    }

    /// The steps that give this setup, whatever the command line's defaults.
    package var steps: [Step] {
        let changes: [SetupChange?] =
            [.device(model), promptsAllowRetries ? .realPrompts : nil, .profile(profile)]
            + settings.differences(from: profile.settings).map(SetupChange.setting)
            + [hasTwoFactor ? .twoFactor : nil, .seed(seed)]
        let speech: Action = languageIsOnlyShown ? .setUp(.screens(language)) : .setLanguage(language)
        return changes.compactMap { $0.map { Step(.setUp($0)) } } + [Step(speech)]
    }
}

package enum SetupChange: Sendable, Hashable {
    case device(PhoneModel)
    case realPrompts, twoFactor
    case profile(Profile)
    /// The value has been checked.
    case setting(Setting, String)
    case seed(Int)
    /// What `--lang` does.
    case screens(Language)

    package static func setting(named name: String, value: String) throws(InputError) -> SetupChange {
        let setting: Setting = try Choice.named(name, "a setting")
        var settings = UnlockSettings()
        try setting.assign(value, in: &settings)
        return .setting(setting, setting.value(in: settings))
    }
}
