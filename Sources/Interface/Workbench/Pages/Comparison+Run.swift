import PD107
import Scenarios

extension Comparison {
    /// The run so far under each built-in profile. Its own keeps its changed settings.
    init(ofProfilesOn history: History) {
        let variants = Profile.allCases.map { profile in
            var setup = history.world.setup
            if profile != setup.profile { setup.apply(.profile(profile)) }
            return Variant(label: JudgedWorld(setup: setup).profileLabel, setup: setup)
        }
        let recorded = history.line[...history.depth].compactMap { history.nodes[$0].recorded }
        self.init(steps: recorded.filter { !$0.action.isSetup }, variants: variants)
    }
}

extension Comparison.TextLine.Role {
    var style: Style {
        switch self {
        case .differingStep: .warning
        case .title: .bold
        case .body: .plain
        }
    }
}
