import PD107
import Scenarios
import Simulation

/// What every report says of a result, in the same words.
extension ScenarioResult {
    /// What was not judged, the departure from PD-107, the broken guarantees, the violations and the warnings.
    var notes: [String] {
        let violations = findings.map {
            "Finding: \($0.invariant.id) at line \(script.lines[$0.index].source.line). \($0.text)"
        }
        let guarantees = breaks.map {
            "Broken guarantee: \($0.guarantee.rawValue) at line \(script.lines[$0.index].source.line). \($0.guarantee.breach.english)"
        }
        let left = script.lines.compactMap { line in
            line.leftToPerson.map { "Not judged, and left to a person at line \(line.source.line): \($0.english)" }
        }
        return [unjudged, departure].compactMap(\.self) + left + guarantees + violations
            + warnings.map { "Warning: " + $0 }
    }

    private var unjudged: String? {
        if verdict == .empty { return "\(script.location): This scenario is empty, so nothing was checked." }
        guard passed, !script.assertsAnything else { return nil }
        return "It asserts nothing: only its steps' being possible and the invariants were judged."
    }

    package var failureLines: [String] {
        guard let failure else { return [] }
        let line = failure.index.map { script.lines[$0] }
        let place = line.map { "\(script.file):\($0.source.line): \($0.text)" } ?? script.location
        let example =
            script.pickle.line == script.pickle.scenarioLine ? "" : "  (example at line \(script.pickle.line))"
        let reading = line?.otherWords.map { "  read as:  " + $0 }
        let deed = line?.deed.map { "This sentence is a check under any keyword. To bring it about, write: " + $0 }
        let isMomentary = failure.expected == Lifecycle.revoked.rawValue
        let revoked = isMomentary ? "REVOKED lasts only a moment. Write: biometric unlock was revoked" : nil
        let opening = idleOpening.map {
            "Line \(script.lines[$0].source.line) did nothing, since the app was in front. To start from a locked app, put before it: the app is locked"
        }
        return [place + example] + [reading].compactMap(\.self)
            + ["  expected: " + failure.expected, "  actual:   " + failure.actual]
            + (failure.why + [deed, revoked, opening].compactMap(\.self)).enumerated().map {
                ($0 == 0 ? "  why:      " : "            ") + $1
            }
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
    package var warnings: [String] {
        var seen: Set<String> = []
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

extension Int {
    func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}
