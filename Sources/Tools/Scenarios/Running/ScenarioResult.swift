import Judging
import Sentences
import Simulation
import Text

/// How one scenario went.
package struct ScenarioResult: Sendable {
    package enum Verdict: String, Sendable, CaseIterable {
        /// It has a check, every check held, and nothing broke that it did not expect.
        case passed
        case failed
        /// It has no steps or no check, or it ends with an action under Then.
        case unchecked
        /// Its only checks are left to a person.
        case byHand = "by hand"
        /// One of its sentences is not understood.
        case undefined
        /// What it needs is missing.
        case notJudged = "not judged"

        /// Someone must look at it before signing.
        package var isRed: Bool { self != .passed && self != .byHand }
    }

    package struct Failure: Sendable {
        /// Into the script's lines.
        package let index: Int
        package let expectation: Phrase
        package let observation: Phrase
        var reasons: [Phrase] = []
        /// A check that is false here for the same cause, where the scenario has none.
        package var check: Sentence?
        package var isUnjudged: Bool = false
        /// Its step could not be taken.
        package var isRefusal: Bool = false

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

    /// With stand-ins for the passwords and PINs that it typed, as is every text below.
    package internal(set) var script: Script
    package internal(set) var hasStandIns: Bool = false
    /// What it needs and did not have, such as a server or another kind of app.
    package internal(set) var missing: [Phrase] = []
    /// As it stood when the run ended.
    package internal(set) var setup: RunSetup
    package internal(set) var overriddenOptions: [SetupOption] = []
    package internal(set) var failure: Failure?
    /// Each invariant's first violation.
    package internal(set) var findings: [Finding] = []
    /// Each guarantee's first of each standing.
    package internal(set) var breaks: [Break] = []
    /// The last line that opened the app while it was in front already, and so did nothing.
    package internal(set) var idleOpening: Int?
    /// The lines with "if possible" that were not, or not to their end.
    package internal(set) var leftOut: [Int] = []
    /// The first line that opened a link which the app was not handed.
    var lostLink: Int?
    /// Empty unless the runner was asked to keep them.
    package internal(set) var frames: [Frame] = []
    /// How its design departs from its specification, or what was not judged of it.
    package internal(set) var departure: Phrase?
    /// Real time. Steps shared with other scenarios count in each.
    package internal(set) var duration: Duration = .zero

    /// Before it has run.
    package init(of script: Script, under setup: RunSetup) {
        self.script = script
        self.setup = setup
    }

    package var verdict: Verdict {
        if !script.problems.isEmpty { return .undefined }
        if !missing.isEmpty { return .notJudged }
        if let failure { return failure.isUnjudged ? .notJudged : .failed }
        if script.gap != nil { return .unchecked }
        return if script.hasCheck { .passed } else { .byHand }
    }

    package var passed: Bool { verdict == .passed }

    /// It ran to its end as it was written. That is all that `play` and `--from` ask, which need no check.
    package var ranThrough: Bool { [.passed, .unchecked, .byHand].contains(verdict) }

    /// Why it did not pass, where no step or check is at fault. Each has its place.
    package var obstacles: [Phrase] {
        switch verdict {
        case .undefined: script.problems.map { $0.phrase.at("\(script.file):\($0.line)") }
        case .notJudged: missing
        case .unchecked: [script.gap].compactMap(\.self)
        case .passed, .failed, .byHand: []
        }
    }

    /// Each with its place.
    package var warnings: [Phrase] {
        let ofDescription = script.pickle.doubts.all.map { $0.phrase.at("\(script.file):\($0.line)") }
        // A scenario that ends with an action is unchecked, which says more.
        let closing = script.lines.last.flatMap { $0.isActionUnderThen ? $0.source.line : nil }
        let ofSteps = script.lines.filter { $0.source.line != closing }.compactMap { line in
            line.warning.map { script.placed($0, at: line) }
        }
        let ofLink = lostLink.map { [script.placed(.result(.lostLink), at: script.lines[$0])] } ?? []
        // A sentence that stands for several actions is warned of once.
        return ofDescription + ofSteps.uniqued + script.undoneGivens + ofLink
    }

    /// With a warning, a low finding or the want of a check that the simulator can make, turned into a failure.
    package var strictly: ScenarioResult {
        guard verdict == .passed || verdict == .byHand else { return self }
        var result = self
        if let low = breaks.first(where: { $0.standing == .unexpected }) {
            result.failure = low.failure
        } else if let warning = warnings.first {
            let index = script.lines.firstIndex { $0.warning != nil } ?? lostLink ?? 0
            result.failure = Failure(index: index, expectation: .result(.noWarning), observation: warning)
        } else if verdict == .byHand {
            let index = script.lines.firstIndex { $0.leftToPerson != nil } ?? 0
            result.failure = Failure(index: index, expectation: .result(.ownCheck), observation: .result(.onlyByHand))
        }
        return result
    }
}

extension ScenarioResult.Failure {
    init(index: Int, refusal: Refusal) {
        self.init(
            index: index, expectation: refusal.isAppFailure ? .result(.guestAnswers) : .result(.stepIsPossible),
            observation: refusal.isAppFailure ? .result(.guestFailed) : .result(.stepIsImpossible),
            reasons: [refusal.phrase], isRefusal: true)
    }

    init(index: Int, mismatch: Assertion.Mismatch, reasons: [Phrase]) {
        self.init(
            index: index, expectation: mismatch.expectation, observation: mismatch.observation, reasons: reasons,
            isUnjudged: mismatch.isUnjudged)
    }
}
