import Judging
import Simulation

extension Script {
    private var setupCount: Int { lines.firstIndex { $0.step.map { !$0.action.isSetup } ?? false } ?? lines.count }

    /// The lines before the first that a branch counts as a step. Setup that was chosen under When is one.
    package var header: ArraySlice<Line> {
        lines.prefix { line in
            line.step.map { $0.action.isSetup && (line.source.role == .context || line.isImplied) } ?? true
        }
    }

    /// Everything but the leading setup steps.
    package var actionLines: [Line] { actionIndices.map { lines[$0] } }

    package var actionIndices: [Int] {
        let setupCount = setupCount
        return lines.indices.filter { $0 >= setupCount || lines[$0].step == nil }
    }

    /// Without its leading setup, and with no assertion.
    package var actionsOnly: Script { with(actionLines.filter { $0.step != nil }) }

    package var setupChanges: [SetupChange] {
        lines[..<setupCount].compactMap { if case .setUp(let change) = $0.step?.action { change } else { nil } }
    }

    /// The scenario's own setup wins.
    package func setup(over defaults: RunSetup) -> RunSetup { defaults.applying(lines[..<setupCount]) }

    /// Those of the command line's options that its own setup wins over.
    package func overriddenOptions(of defaults: RunSetup) -> [SetupOption] {
        let own = setup(over: defaults)
        return defaults.options.filter { option in
            switch option {
            case .device: own.model != defaults.model
            case .setting(let key): own.design.settings?[key]?.value != defaults.design.settings?[key]?.value
            case .profile: namesProfile && !own.hasSettings(of: defaults)
            }
        }
    }

    private var namesProfile: Bool { setupChanges.contains { if case .profile = $0 { true } else { false } } }

    package func headerSetup(over defaults: RunSetup) -> RunSetup { defaults.applying(header) }
}

extension RunSetup {
    /// Any other action leaves it as it is.
    package mutating func apply(_ action: Action) {
        if case .setUp(let change) = action { apply(change) }
        if case .setLanguage(let language) = action { speak(language) }
    }

    /// As it stands, or in its profile.
    fileprivate func hasSettings(of other: RunSetup) -> Bool {
        guard let settings = design.settings else { return true }
        let unchanged = applying([.profile(name: settings.profile.name)])
        return [settings.values, unchanged.design.settings?.values].contains(other.design.settings?.values)
    }

    fileprivate func applying(_ lines: ArraySlice<Script.Line>) -> RunSetup {
        var setup = self
        for action in lines.compactMap(\.step?.action) { setup.apply(action) }
        return setup
    }
}

extension Action {
    package var setsLanguage: Bool { if case .setLanguage = self { true } else { false } }
}
