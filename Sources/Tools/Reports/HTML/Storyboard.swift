import Scenarios

/// Results for someone who has never seen a terminal: the phone after each step, with what happened and why.
package enum Storyboard {
    package static func page(of results: [ScenarioResult]) -> String {
        let introduction =
            "Each scenario is a short story, played on a simulated phone. Open one to see the phone after each step, why it behaved so, and what was checked."
        let failures = results.filter { $0.verdict == .failed }.map {
            HTMLPage.tag("p", "failure", text: "Failed: " + $0.script.name)
        }
        var body =
            [
                HTMLPage.tag("p", "", html: HTMLPage.tag("b", "", text: PrettyReport.summary(of: results))),
                HTMLPage.tag("p", "quiet", text: introduction),
            ] + failures
        for group in results.byFile {
            body.append(HTMLPage.tag("h2", "", text: group[0].script.pickle.feature.name))
            body += group.map { scenario($0, isOpen: !$0.passed || results.count <= 20) }
        }
        return HTMLPage.text(title: "Biometric unlock: scenario results", body: body.joined(separator: "\n"))
    }

    private static func scenario(_ result: ScenarioResult, isOpen: Bool) -> String {
        let badge = HTMLPage.tag("span", "badge " + result.verdict.rawValue, text: result.verdict.badge)
        let setup = result.frames.filter(\.isSetup).map { $0.report.step.description.startingWithCapital + "." }
        let shown = result.frames.filter { !$0.isSetup || $0.index == result.frames.last?.index }
        let captions = Captions(of: result)
        let told = captions.introduction(of: result.script).map {
            HTMLPage.tag("p", "", text: $0[result.setup.language])
        }
        var parts = [HTMLPage.tag("summary", "", html: badge + result.script.name.markupEscaped), told ?? ""]
        parts.append(
            HTMLPage.tag(
                "p", "quiet",
                text: (setup + [result.script.location] + result.script.pickle.tags).joined(separator: " ")))
        parts += result.notes.map { HTMLPage.tag("p", "note", text: $0) }
        if let failure = result.failure {
            let place =
                failure.index.map { result.script.lines[$0] }.map { ["Line \($0.source.line): \($0.text)"] } ?? []
            let lines = place + ["Expected: " + failure.expected, "Actual: " + failure.actual] + failure.why
            parts.append(HTMLPage.tag("p", "failure", html: lines.map(\.markupEscaped).joined(separator: "<br>")))
        }
        parts.append(checks(of: result, in: 0..<(shown.first?.index ?? result.script.lines.count)))
        let figures = shown.enumerated().map { number, frame in
            let end = number + 1 < shown.count ? shown[number + 1].index : result.script.lines.count
            return HTMLPage.tag(
                "figure", "",
                html: frame.screen.html + caption(frame, number: number + 1, of: result, captions, until: end))
        }
        return "<details\(isOpen ? " open" : "")>" + parts.joined()
            + HTMLPage.tag("div", "board", html: figures.joined()) + "</details>"
    }

    private static func caption(
        _ frame: Frame, number: Int, of result: ScenarioResult, _ captions: Captions, until end: Int
    ) -> String {
        let line = result.script.lines[frame.index]
        let title =
            frame.language == .english ? line.sentence.startingWithCapital : frame.report.step.label[frame.language]
        let told = captions.caption(of: result.script.lines[frame.index]).map { [$0[frame.language]] }
        let why = told ?? frame.explanations.filter { !$0.isViolation }.suffix(2).map { $0.text[frame.language] }
        let violations = frame.explanations.filter(\.isViolation).map {
            HTMLPage.tag("p", "failed", text: $0.line(in: frame.language))
        }
        let parts =
            [HTMLPage.tag("b", "", text: "\(number). \(title)"), frame.holderHTML]
            + why.map { HTMLPage.tag("p", "", text: $0) }
            + violations
        return HTMLPage.tag("figcaption", "", html: parts.joined() + checks(of: result, in: frame.index..<end))
    }

    private static func checks(of result: ScenarioResult, in range: Range<Int>) -> String {
        range.filter { result.script.lines[$0].assertion != nil }.map { index in
            let line = result.script.lines[index]
            let reading = line.otherWords
            let status = result.status(ofLine: index)
            let lead =
                switch status {
                case .passed: "✓ Checked: "
                case .failed: "✕ Does not hold: "
                case .skipped: "Not checked: "
                }
            return HTMLPage.tag(
                "p", status.rawValue, text: lead + line.source.text + (reading.map { " (\($0))" } ?? ""))
        }.joined()
    }
}

extension ScenarioResult.Verdict {
    fileprivate var badge: String {
        switch self {
        case .passed: "✓ Passed"
        case .failed: "✕ Failed"
        case .empty: "○ Empty"
        }
    }
}
