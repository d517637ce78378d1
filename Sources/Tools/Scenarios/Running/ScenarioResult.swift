import PD107
import Simulation
import Text

/// How one scenario went.
package struct ScenarioResult: Sendable {
    package enum Verdict: String, Sendable {
        case passed, failed
        /// It has no steps, so nothing was judged.
        case empty
    }

    package struct Failure: Sendable {
        /// Into the script's lines. Nil if it has none.
        package let index: Int?
        package let expectation: Phrase
        package let observation: Phrase
        var reasons: [Phrase] = []

        package var expected: String { expectation.english }
        package var actual: String { observation.english }
        package var why: [String] { why(in: .english) }

        /// One for each line, since a guest's failure has several.
        package func why(in language: Language) -> [String] {
            reasons.flatMap { $0[language].split(separator: "\n").map(String.init) }
        }
    }

    package struct Finding: Sendable {
        package let index: Int
        package let invariant: Invariant
        package let text: Phrase
    }

    package struct Break: Sendable {
        package let index: Int
        package let guarantee: Guarantee
    }

    package let script: Script
    /// As it stood when the run ended.
    package internal(set) var setup: RunSetup = RunSetup()
    package internal(set) var failure: Failure?
    /// Each invariant's first violation.
    package internal(set) var findings: [Finding] = []
    /// Each guarantee's first. It fails only a scenario that says that it holds.
    package internal(set) var breaks: [Break] = []
    /// The last line that opened the app while it was in front already, and so did nothing.
    package internal(set) var idleOpening: Int?
    /// Empty unless the runner was asked to keep them.
    package internal(set) var frames: [Frame] = []
    /// How its settings differ from PD-107's, if they do.
    package internal(set) var departure: Phrase?
    /// Real time. Steps shared with other scenarios count in each.
    package internal(set) var duration: Duration = .zero

    package var verdict: Verdict {
        if failure != nil { return .failed }
        return script.lines.isEmpty ? .empty : .passed
    }

    package var passed: Bool { verdict == .passed }

    /// Each with its place.
    package var warnings: [Phrase] {
        let ofDescription = script.pickle.doubts.all.map { $0.phrase.at("\(script.file):\($0.line)") }
        let ofSteps = script.lines.compactMap { line in
            line.warning.map { script.placed($0, at: line) }
        }
        // A sentence that stands for several actions is warned of once.
        var seen: Set<Phrase> = []
        return ofDescription + ofSteps.filter { seen.insert($0).inserted } + script.undoneGivens
    }

    /// With a warning, or the want of steps, made a failure.
    package var strictly: ScenarioResult {
        var result = self
        if verdict == .empty {
            result.failure = Failure(index: nil, expectation: .result(.someSteps), observation: .result(.noSteps))
        } else if passed, let warning = warnings.first {
            let index = script.lines.firstIndex { $0.warning != nil } ?? 0
            result.failure = Failure(index: index, expectation: .result(.noWarning), observation: warning)
        }
        return result
    }
}

extension ScenarioResult.Failure {
    init(index: Int, refusal: Refusal) {
        self.init(
            index: index, expectation: refusal.isAppFailure ? .result(.guestAnswers) : .result(.stepIsPossible),
            observation: refusal.isAppFailure ? .result(.guestFailed) : .result(.stepIsImpossible),
            reasons: [refusal.phrase])
    }
}
