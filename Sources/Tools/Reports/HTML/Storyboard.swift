import Judging
import Scenarios
import Stories
import Text

/// Results for someone who has never seen a terminal: the phone after each step, with what happened and why.
package struct Storyboard {
    private let language: Language

    package static func page(of results: [ScenarioResult], in language: Language = .english) -> String {
        Storyboard(language: language).page(of: results)
    }

    private func page(of results: [ScenarioResult]) -> String {
        let introduction = say(.introduction)
        let failures = results.filter(\.verdict.isRed).map {
            let verdict = say($0.verdict.badge)
            return HTMLPage.tag("p", "failure", text: Phrase($0.script.title(in: language)).about(verdict)[language])
        }
        var body =
            [
                HTMLPage.tag("p", "", html: HTMLPage.tag("b", "", text: PrettyReport.summary(of: results)[language])),
                HTMLPage.tag("p", "quiet", text: introduction),
            ] + failures
        for group in results.byFile {
            body.append(HTMLPage.tag("h2", "", text: group[0].script.pickle.featureTitle(in: language)))
            body += group.map { scenario($0, isOpen: !$0.passed || results.count <= 20) }
        }
        let walked = Set(results.flatMap(\.frames).flatMap(\.report.transitions))
        if let design = results.first?.setup.design, !walked.isEmpty {
            body += StateDrawing.section(.diagram(.walkedByScenarios), marking: walked, of: design, in: language)
        }
        return HTMLPage.text(title: say(.title), body: body.joined(separator: "\n"), language: language)
    }

    private func scenario(_ result: ScenarioResult, isOpen: Bool) -> String {
        let badge = HTMLPage.tag("span", "badge " + result.verdict.style, text: say(result.verdict.badge))
        let setup = result.frames.filter(\.isSetup).map {
            $0.step.phrase[language].startingWithCapital + "."
        }
        let shown = result.frames.filter { !$0.isSetup || $0.index == result.frames.last?.index }
        let captions = Captions(of: result)
        let told = captions.introduction(of: result.script).map {
            HTMLPage.tag("p", "", text: $0[captionLanguage(on: result.setup.language)])
        }
        var parts = [
            HTMLPage.tag("summary", "", html: badge + result.script.title(in: language).markupEscaped), told ?? "",
        ]
        parts.append(
            HTMLPage.tag(
                "p", "quiet",
                text: (setup + [result.script.location] + result.script.pickle.tags).joined(separator: " ")))
        parts += result.notes.map { HTMLPage.tag("p", "note", text: $0[language]) }
        parts += result.obstacles.map { HTMLPage.tag("p", "failure", text: $0[language]) }
        if let failure = result.failure, result.obstacles.isEmpty {
            let failed = result.script.lines[failure.index]
            let place = [say(.line(number: failed.source.line, text: failed.text))]
            let values = [say(.expectedValue(text: failure.expectation)), say(.actualValue(text: failure.observation))]
            let lines = place + values + failure.why(in: language)
            parts.append(HTMLPage.tag("p", "failure", html: lines.map(\.markupEscaped).joined(separator: "<br>")))
        }
        parts.append(checks(of: result, in: 0..<(shown.first?.index ?? result.script.lines.count)))
        let figures = shown.enumerated().map { number, frame in
            let end = if number + 1 < shown.count { shown[number + 1].index } else { result.script.lines.count }
            return HTMLPage.tag(
                "figure", "",
                html: frame.phoneHTML + caption(frame, number: number + 1, of: result, captions, until: end))
        }
        return "<details\(" open".only(if: isOpen))>" + parts.joined()
            + HTMLPage.tag("div", "board", html: figures.joined()) + "</details>"
    }

    private func caption(
        _ frame: Frame, number: Int, of result: ScenarioResult, _ captions: Captions, until end: Int
    ) -> String {
        let line = result.script.lines[frame.index]
        let spoken = captionLanguage(on: frame.language)
        let title = if spoken == .english { line.sentence.startingWithCapital } else { frame.step.label[spoken] }
        let told = captions.caption(of: result.script.lines[frame.index]).map { [$0[spoken]] }
        let why = told ?? frame.explanations.filter { !$0.isViolation }.suffix(2).map { $0.text[spoken] }
        let violations = frame.explanations.filter(\.isViolation).map {
            HTMLPage.tag("p", "failed", text: $0.line(in: spoken))
        }
        let parts =
            [HTMLPage.tag("b", "", text: "\(number). \(title)"), frame.holderHTML(in: spoken)]
            + why.map { HTMLPage.tag("p", "", text: $0) }
            + violations
        return HTMLPage.tag("figcaption", "", html: parts.joined() + checks(of: result, in: frame.index..<end))
    }

    /// One for each written sentence, however many checks it stands for.
    private func checks(of result: ScenarioResult, in range: Range<Int>) -> String {
        var sentences: [[Int]] = []
        for index in range where result.script.lines[index].assertion != nil {
            if sentences.last?.last == index - 1, result.script.lines[index - 1].goesOn {
                sentences[sentences.count - 1].append(index)
            } else {
                sentences.append([index])
            }
        }
        return sentences.map { check(at: $0, of: result) }.joined()
    }

    private func check(at indices: [Int], of result: ScenarioResult) -> String {
        let lines = indices.map { result.script.lines[$0] }
        let status = indices.map(result.status).first { $0 != .passed } ?? .passed
        let lead: ResultText =
            switch status {
            case .passed: .checked
            case .failed: .doesNotHold
            case .skipped: .notChecked
            }
        let line = lines[0]
        let sentence = if line.meaning.readFrom == nil { line.phrase[language] } else { line.source.text }
        let html = HTMLPage.tag("p", status.rawValue, text: say(lead) + sentence)
        let readings = lines.compactMap { $0.otherWords(in: language) }
        guard !readings.isEmpty else { return html }
        let reading = say(.readAs).startingWithCapital + " " + readings.joined(separator: "; ")
        return html + HTMLPage.tag("p", "quiet", text: reading)
    }

    /// On an English page, a scenario that runs on French screens is still told in French.
    private func captionLanguage(on screens: Language) -> Language { language == .english ? screens : language }

    private func say(_ text: ResultText) -> String { Phrase.result(text)[language] }
}

extension ScenarioResult.Verdict {
    fileprivate var badge: ResultText {
        switch self {
        case .passed: .badgePassed
        case .failed: .badgeFailed
        case .unchecked: .badgeUnchecked
        case .byHand: .badgeByHand
        case .undefined: .badgeUndefined
        case .notJudged: .badgeNotJudged
        }
    }

    fileprivate var style: String {
        if isRed { return "failed" }
        return if self == .passed { "passed" } else { "" }
    }
}
