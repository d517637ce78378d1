import Cryptography
import Simulation
import Text

/// All that is chosen before the first action: the world's setup, and the app.
@dynamicMemberLookup
package struct RunSetup: Sendable, Equatable {
    package var world: WorldSetup = WorldSetup()
    package var design: any AppDesign
    /// By the command line. It changes no step, only what a break does to a verdict.
    package var acceptedByCommand: AcceptedRisks = AcceptedRisks()
    package var options: [SetupOption] = []
    /// The command's own, which every world of the command shares. It changes no result.
    package let cache: CryptoCache?

    package init(design: any AppDesign, cache: CryptoCache? = nil) {
        self.design = design
        self.cache = cache
    }

    package subscript<Value>(dynamicMember path: KeyPath<WorldSetup, Value>) -> Value { world[keyPath: path] }

    package var accepted: AcceptedRisks { acceptedByCommand + design.accepted }

    /// With real cryptography and the embedded backend.
    package var environment: Environment { Environment(cache: cache) }

    /// What a scenario gets where the command line chooses nothing.
    package var baseline: RunSetup { RunSetup(design: design.baseline, cache: cache) }

    /// For a scenario that writes its whole setup out: only what no sentence can say.
    package var beyondSentences: RunSetup {
        var setup = baseline
        if design.command != nil { setup.design = design }
        setup.acceptedByCommand = acceptedByCommand
        return setup
    }

    /// Why its app cannot run in it.
    package var misfit: Refusal? { steps.lazy.compactMap { design.misfit(of: $0.action) }.first }

    /// The steps that give this setup, whatever the command line's defaults.
    package var steps: [Step] {
        var changes: [SetupChange] = [.device(world.model)]
        if world.promptsAllowRetries { changes.append(.realPrompts) }
        if world.invalidatedItemsReadAsMissing { changes.append(.missingItems) }
        if world.hasTheftProtection { changes.append(.theftProtection) }
        changes += world.habits + design.changes
        if world.hasTwoFactor { changes.append(.twoFactor) }
        changes.append(.seed(world.seed))
        let speech: Action =
            if world.languageIsOnlyShown { .setUp(.screens(world.language)) } else { .setLanguage(world.language) }
        return (changes.map(Action.setUp) + [speech]).map { Step($0) }
    }

    /// A profile's name and a setting's value were checked when the change was made.
    package mutating func apply(_ change: SetupChange) {
        world.apply(change)
        design.apply(change)
    }

    package func applying(_ changes: [SetupChange]) -> RunSetup {
        var setup = self
        for change in changes { setup.apply(change) }
        return setup
    }

    /// An app with no profiles gives way to the one that has.
    package func under(_ profile: Settings.Profile) -> RunSetup {
        var setup = self
        if design.settings == nil { setup.design = design.baseline }
        setup.apply(.profile(name: profile.name))
        return setup
    }

    /// For the screens and for the texts that are looked for on them.
    package mutating func speak(_ language: Language) { world.speak(language) }

    package static func == (left: RunSetup, right: RunSetup) -> Bool {
        let isSameApp = left.design.command == right.design.command && left.design.changes == right.design.changes
        return isSameApp && left.world == right.world && left.accepted == right.accepted
            && left.options == right.options
    }
}
