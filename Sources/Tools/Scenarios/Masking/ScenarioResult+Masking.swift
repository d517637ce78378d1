import AppInterface

extension ScenarioResult {
    /// Every report is written from a result, so none leaves the runner with a typed password or PIN in it.
    func masked(by mask: Mask) -> ScenarioResult {
        var result = self
        result.script = script.masked(by: mask)
        guard !mask.isEmpty else { return result }
        result.hasStandIns = true
        result.missing = missing.map { mask($0) }
        result.failure = failure.map { failure in
            let tellsOfTyping = script.lines[failure.index].meaning.instruction.typedText != nil
            return failure.rewritten { tellsOfTyping ? mask.ofTyping($0) : mask($0) }
        }
        result.findings = findings.map { Finding(index: $0.index, invariant: $0.invariant, text: mask($0.text)) }
        result.frames = frames.map { $0.masked(by: mask) }
        return result
    }
}

extension ScenarioResult.Failure {
    fileprivate func rewritten(by change: (String) -> String) -> Self {
        Self(
            index: index, expectation: expectation.rewritten(by: change),
            observation: observation.rewritten(by: change),
            reasons: reasons.map { $0.rewritten(by: change) }, check: check, isUnjudged: isUnjudged,
            isRefusal: isRefusal)
    }
}

extension Frame {
    /// A guest may show, print or name a file after what was typed.
    fileprivate func masked(by mask: Mask) -> Frame {
        var frame = self
        frame.step = step.masked(by: mask)
        frame.screen.title = mask(screen.title)
        frame.screen.elements = screen.elements.map { $0.masked(by: mask) }
        frame.screen.sheet = screen.sheet.map { $0.masked(by: mask) }
        for index in explanations.indices { frame.explanations[index].text = mask(explanations[index].text) }
        frame.trace = trace.map { mask($0) }
        return frame
    }
}

extension ScreenElement {
    fileprivate func masked(by mask: Mask) -> Self {
        func masked(_ button: Button) -> Button {
            var masked = button
            masked.label = mask(button.label)
            masked.detail = mask(button.detail)
            return masked
        }
        switch self {
        case .clock, .picture, .keypad: return self
        case .notification(let button): return .notification(masked(button))
        case .text(let text): return .text(mask(text))
        case .caption(let text): return .caption(mask(text))
        case .error(let banner, let dismissal):
            return .error(
                Banner(code: banner.code, text: mask(banner.text), isMild: banner.isMild), dismissal: dismissal)
        case .field(let field, let label, let submit):
            return .field(field, label: mask(label), submit: submit.map { mask($0) })
        case .buttons(let buttons): return .buttons(buttons.map(masked))
        case .row(let button): return .row(masked(button))
        case .icons(let buttons): return .icons(buttons.map(masked))
        case .toggle(let button, let isOn, let isEnabled):
            return .toggle(masked(button), isOn: isOn, isEnabled: isEnabled)
        }
    }
}
