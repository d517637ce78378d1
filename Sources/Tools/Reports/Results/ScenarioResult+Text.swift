import PD107
import Scenarios
import Simulation
import Text
import Vocabulary

/// What every report says of a result, in the same words.
extension ScenarioResult {
    /// What was not judged, the departure from PD-107, the broken guarantees, the violations and the warnings.
    var notes: [Phrase] {
        let violations = findings.map {
            Phrase.result(.finding(id: $0.invariant.id, line: script.lines[$0.index].source.line, text: $0.text))
        }
        let guarantees = breaks.map {
            Phrase.result(
                .brokenGuarantee(
                    name: $0.guarantee.label, line: script.lines[$0.index].source.line, breach: $0.guarantee.breach))
        }
        let left = script.lines.compactMap { line in
            line.leftToPerson.map { Phrase.result(.leftToPerson(line: line.source.line, check: $0)) }
        }
        return [unjudged, departure].compactMap(\.self) + left + guarantees + violations
            + warnings.map { Phrase.result(.warning(text: $0)) }
    }

    private var unjudged: Phrase? {
        if verdict == .empty { return .result(.isEmpty(place: script.location)) }
        guard passed, !script.assertsAnything else { return nil }
        return .result(.assertsNothing)
    }

    package var failureLines: [String] { failureLines(in: .english) }

    package func failureLines(in language: Language) -> [String] {
        guard let failure else { return [] }
        func say(_ text: ResultText) -> String { Phrase.result(text)[language] }
        let line = failure.index.map { script.lines[$0] }
        var place = line.map { "\(script.file):\($0.source.line): \($0.text)" } ?? script.location
        if script.pickle.line != script.pickle.scenarioLine { place += "  " + say(.example(line: script.pickle.line)) }

        var rows: [(label: String, text: String)] = []
        if let reading = line?.otherWords(in: language) { rows.append((say(.readAs), reading)) }
        rows.append((say(.expected), failure.expectation[language]))
        rows.append((say(.actual), failure.observation[language]))
        let reasons = failure.why(in: language) + hints(on: failure).map(say)
        rows += reasons.enumerated().map { ($0 == 0 ? say(.why) : "", $1) }
        let width = [.readAs, .expected, .actual, .why].map { say($0).width }.max() ?? 0
        return [place] + rows.map { "  \($0.label.padded(to: width)) \($0.text)" }
    }

    /// What its writer may have meant.
    private func hints(on failure: Failure) -> [ResultText] {
        var hints: [ResultText] = []
        if let deed = failure.index.flatMap({ script.lines[$0].deed }) {
            hints.append(.alwaysACheck(deed: Translation.phrase(deed)))
        }
        if failure.expected == Lifecycle.revoked.rawValue { hints.append(.revokedIsMomentary) }
        if let idleOpening { hints.append(.idleOpening(line: script.lines[idleOpening].source.line)) }
        return hints
    }

    enum LineStatus: String { case passed, failed, skipped }

    func status(ofLine index: Int) -> LineStatus {
        guard let failed = failure?.index, index >= failed else { return .passed }
        return index == failed ? .failed : .skipped
    }
}

extension [ScenarioResult] {
    package func count(of verdict: ScenarioResult.Verdict) -> Int { count { $0.verdict == verdict } }

    /// A line that several scenarios share is warned of once.
    package var warnings: [Phrase] {
        var seen: Set<Phrase> = []
        return flatMap(\.warnings).filter { seen.insert($0).inserted }
    }

    /// Runs of neighbors from one file. None is empty.
    var byFile: [[ScenarioResult]] {
        reduce(into: []) { groups, result in
            if groups.last?.last?.script.file == result.script.file {
                groups[groups.count - 1].append(result)
            } else {
                groups.append([result])
            }
        }
    }
}

extension Script {
    /// Its title, then its place.
    func citation(in language: Language) -> String { "\(title(in: language)) (\(location))" }
}
