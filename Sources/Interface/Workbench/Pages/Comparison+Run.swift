import PD107
import Scenarios

extension Comparison {
    /// The run so far under each built-in profile. A guest, or a profile with changed settings, comes before them.
    init(ofProfilesOn history: History) {
        let own = history.world.setup
        var setups = Profile.allCases.map { profile in
            var setup = own
            setup.guest = nil
            setup.apply(.profile(profile))
            return setup
        }
        if !setups.contains(own) { setups.insert(own, at: 0) }
        let variants = setups.map { Variant(label: JudgedWorld(setup: $0).profileLabel, setup: $0) }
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
