import Phone
import VaultApp

/// What is chosen before the first action.
package struct WorldSetup: Sendable, Hashable {
    package var model: PhoneModel = .faceID
    package var promptsAllowRetries: Bool = false
    package var profile: Profile = .pd107
    package var settings: UnlockSettings = UnlockSettings()
    package var hasTwoFactor: Bool = false
    package var seed: Int = 107
    package var language: Language = .english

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
        case .profile(let new): (profile, settings) = (new, new.settings)
        case .setting(let setting, let value): try? setting.assign(value, in: &settings)
        case .twoFactor: hasTwoFactor = true
        case .seed(let new): seed = new
        }
    }

    /// The steps that give this setup, whatever the command line's defaults.
    package var steps: [Step] {
        let changes: [SetupChange?] =
            [.device(model), promptsAllowRetries ? .realPrompts : nil, .profile(profile)]
            + settings.differences(from: profile.settings).map(SetupChange.setting)
            + [hasTwoFactor ? .twoFactor : nil, .seed(seed)]
        return changes.compactMap { $0.map { Step(.setUp($0)) } } + [Step(.setLanguage(language))]
    }
}

package enum SetupChange: Sendable, Hashable {
    case device(PhoneModel)
    case realPrompts, twoFactor
    case profile(Profile)
    /// The value has been checked.
    case setting(Setting, String)
    case seed(Int)

    package static func setting(named name: String, value: String) throws(InputError) -> SetupChange {
        let setting: Setting = try Choice.named(name, "a setting")
        var settings = UnlockSettings()
        try setting.assign(value, in: &settings)
        return .setting(setting, setting.value(in: settings))
    }
}

extension PhoneModel {
    package var label: Phrase {
        switch self {
        case .faceID: Phrase("iPhone · Face ID")
        case .touchID: Phrase("iPhone · Touch ID")
        case .noSensor: Phrase("iPhone · no sensor", "iPhone · sans capteur")
        case .android: Phrase("Android")
        }
    }
}
