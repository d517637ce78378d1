import Cryptography
import Judging
import Simulation

/// Looks through one focus for a violated invariant, or a state with no way back. It runs the real engine on cheap cryptography.
package struct Search {
    package struct Options: Sendable {
        package var threads: Int
        package var stateLimit: Int
        /// How many the `walks` focus takes.
        package var walks: Int

        package init(threads: Int = 1, stateLimit: Int = 250_000, walks: Int = 16_000) {
            self.threads = threads
            self.stateLimit = stateLimit
            self.walks = walks
        }
    }

    /// It is called now and then with the counts so far, and can halt the search.
    package typealias Watch = (SearchResult) -> SearchResult.Halt?

    private let focus: Focus
    private let options: Options

    package static var environment: Environment {
        var environment = Environment()
        environment.crypto = CheapCrypto()
        return environment
    }

    package init(_ focus: Focus, options: Options = Options()) {
        self.focus = focus
        self.options = options
    }

    /// The world that these steps lead to, for a focus that starts after them.
    package static func world(after steps: [Step], setup: RunSetup) throws(Refusal) -> JudgedWorld {
        var world = freshWorld(setup)
        for step in steps { try world.perform(step) }
        return world
    }

    package func run(watch: Watch = { _ in nil }) -> SearchResult {
        var result = SearchResult(focus: focus)
        let start = open(&result)
        if focus.isSampled {
            var sampling = Sampling(from: start, options: options, result: result)
            return sampling.run(watch: watch)
        }
        var sweep = Sweep(from: start, options: options, result: result)
        return sweep.run(watch: watch)
    }

    private static func freshWorld(_ setup: RunSetup) -> JudgedWorld {
        var environment = environment
        environment.judgesGuarantees = false
        return JudgedWorld(setup: setup, environment: environment)
    }

    /// The world after the focus's opening steps, which are judged like any others.
    private func open(_ result: inout SearchResult) -> JudgedWorld {
        var world = Self.freshWorld(focus.setup)
        for step in focus.opening {
            // A phone with no sensor refuses to set up biometric unlock, and is then searched from its start.
            guard let report = try? world.perform(step) else { continue }
            result.opening.append(report.step)
            for invariant in report.violated where !result.refutes(.invariant(invariant)) {
                result.note(.invariant(invariant), after: [], violated: world.violated)
            }
        }
        return world
    }
}
