import Simulation
import Text
import VaultApp
import Vocabulary

/// All that is chosen before the first action: the world's setup, and the app's profile and settings.
@dynamicMemberLookup
package struct RunSetup: Sendable, Hashable {
    package var world: WorldSetup = WorldSetup()
    package private(set) var profile: Profile = .pd107
    package private(set) var settings: UnlockSettings = UnlockSettings()
    private(set) var branding: Branding = Branding()
    /// The invariants are judged by the profile's numbers, and not by PD-107's.
    package private(set) var hasOwnLimits: Bool = false
    /// With one, the profile and the settings have no effect.
    package var guest: GuestChoice?
    /// It changes no step, only what a break does to a verdict.
    package var accepted: AcceptedRisks = AcceptedRisks()

    package var options: [SetupOption] = []

    /// The defaults, with these changes in order.
    package init(_ changes: SetupChange...) { for change in changes { apply(change) } }

    package subscript<Value>(dynamicMember path: KeyPath<WorldSetup, Value>) -> Value { world[keyPath: path] }

    package var limits: InvariantLimits { limits(for: settings) }

    /// An update may install other settings.
    package func limits(for installed: UnlockSettings) -> InvariantLimits {
        hasOwnLimits ? InvariantLimits(of: installed) : .pd107
    }

    /// PD-107's app under this branding.
    func program(with installed: UnlockSettings, keeper: (any KeyKeeper)?) -> VaultProgram {
        VaultProgram(settings: installed, name: branding.name, color: branding.color, keeper: keeper)
    }

    /// For a scenario that writes its whole setup out: only what no sentence can say.
    package var beyondSentences: RunSetup {
        var setup = RunSetup()
        setup.guest = guest
        setup.accepted = accepted
        return setup
    }

    /// Why its guest cannot run in it.
    package var misfit: Refusal? { guest == nil ? nil : steps.lazy.compactMap(\.action.misfitForGuests).first }

    /// What a command line needs in order to have the same app, with a space before it.
    package var appOption: String { guest.map { " --app " + $0.command.shellWord } ?? "" }

    /// The steps that give this setup, whatever the command line's defaults.
    package var steps: [Step] {
        var changes: [SetupChange] = [.device(world.model)]
        if world.promptsAllowRetries { changes.append(.realPrompts) }
        if world.invalidatedItemsReadAsMissing { changes.append(.missingItems) }
        if world.hasTheftProtection { changes.append(.theftProtection) }
        changes.append(guest == nil ? .profile(profile) : .guest)
        if guest == nil {
            changes += settings.differences(from: profile.settings).map { .setting($0.setting, $0.value) }
            changes += branding.changes
        }
        if hasOwnLimits { changes.append(.ownLimits) }
        if world.hasTwoFactor { changes.append(.twoFactor) }
        changes.append(.seed(world.seed))
        let speech: Action = world.languageIsOnlyShown ? .setUp(.screens(world.language)) : .setLanguage(world.language)
        return (changes.map(Action.setUp) + [speech]).map { Step($0) }
    }

    /// A profile's name and a setting's value were checked when the change was made.
    package mutating func apply(_ change: SetupChange) {
        switch change {
        case .profile(let name):
            profile = Profile(rawValue: name) ?? profile
            settings = profile.settings
        case .setting(let name, let value):
            try? Setting(rawValue: name)?.assign(value, in: &settings)
            if let key = Branding.Key(rawValue: name) { try? branding.assign(value, to: key) }
        case .ownLimits: hasOwnLimits = true
        default: world.apply(change)
        }
    }

    /// For the screens and for the texts that are looked for on them.
    package mutating func speak(_ language: Language) { world.speak(language) }
}

extension SetupChange {
    package static func profile(_ profile: Profile) -> SetupChange { .profile(name: profile.rawValue) }

    /// The value is as `Setting.value(in:)` writes it.
    package static func setting(_ setting: Setting, _ value: String) -> SetupChange {
        .setting(name: setting.rawValue, value: value)
    }

    /// From what someone typed.
    package static func setting(named name: String, value: String) throws(InputError) -> SetupChange {
        let keys = Setting.allCases.map(\.rawValue) + Branding.Key.allCases.map(\.rawValue)
        let key = try Choice.among(keys, name, Phrase("a setting", "un réglage")) { $0 }
        if let brandingKey = Branding.Key(rawValue: key) {
            var branding = Branding()
            try branding.assign(value, to: brandingKey)
            return branding.changes[0]
        }
        let setting: Setting = try Choice.named(key, Phrase("a setting", "un réglage"))
        return .setting(setting, try setting.value(reading: value))
    }
}
