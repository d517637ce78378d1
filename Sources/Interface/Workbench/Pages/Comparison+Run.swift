import PD107
import Scenarios

extension Comparison {
    /// The run so far under each built-in profile. A guest comes first, and its own profile keeps its changed settings.
    init(ofProfilesOn history: History) {
        var variants = Profile.allCases.map { profile in
            var setup = history.world.setup
            setup.guest = nil
            if profile != setup.profile { setup.apply(.profile(profile)) }
            return Variant(label: JudgedWorld(setup: setup).profileLabel, setup: setup)
        }
        if history.world.isGuest {
            variants.insert(Variant(label: history.world.profileLabel, setup: history.world.setup), at: 0)
        }
        self.init(history, variants: variants)
    }

    /// The run so far as it is, and with each of these changes to a setting.
    init(varying changes: [(setting: Setting, value: String)], on history: History) {
        let own = Variant(label: JudgedWorld(setup: history.world.setup).profileLabel, setup: history.world.setup)
        let others = changes.map { setting, value in
            var setup = own.setup
            setup.apply(.setting(setting, value))
            return Variant(label: .term(.assignment(key: setting.rawValue, value: setting.shown(value))), setup: setup)
        }
        self.init(history, variants: [own] + others)
    }

    private init(_ history: History, variants: [Variant]) {
        let recorded = history.line[...history.depth].compactMap { history.nodes[$0].recorded }
        self.init(steps: recorded.filter { !$0.action.isSetup }, variants: variants)
    }
}

extension Comparison.TextLine.Role {
    var style: Style {
        switch self {
        case .differingStep: .warning
        case .badVerdict: .bad
        case .heading: .key
        case .title, .verdict: .bold
        case .body: .plain
        }
    }
}
