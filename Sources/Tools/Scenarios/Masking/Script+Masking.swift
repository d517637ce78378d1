import Gherkin
import PD107
import Simulation

extension Script {
    /// The same scenario with stand-ins for its passwords and PINs. It runs as this one does, unless the app knows one.
    package func masked(under setup: RunSetup) -> Script {
        mask().isEmpty ? self : Runner(setup: setup).finalWorld(of: self).result.script
    }

    func mask(sparing plainLines: Set<Int> = []) -> Mask { Mask(hiding: TypedSecrets.of(self, plainLines: plainLines)) }

    func masked(by mask: Mask) -> Script {
        Script(
            file: file, pickle: pickle.rewritten { mask($0) }, lines: lines.map { $0.masked(by: mask) },
            problems: problems.map { GherkinError(line: $0.line, phrase: mask($0.phrase)) })
    }
}

extension Mask {
    /// For a scenario that is only listed.
    package init(of pickle: Pickle, readBy reader: inout ScriptReader) {
        self.init(hiding: TypedSecrets.of(pickle, readBy: &reader))
    }
}

extension Script.Line {
    fileprivate func masked(by mask: Mask) -> Script.Line {
        let maskedSentence = mask.withinQuotes(sentence)
        var source = source.rewritten { mask($0) }
        var meaning = meaning
        if let reading = meaning.reading {
            meaning.reading = Meaning.Reading(english: maskedSentence, language: reading.language)
        } else {
            source.text = maskedSentence
        }
        if let step, step.action.typedText != nil {
            meaning.instruction = .step(step.masked(by: mask))
        } else if maskedSentence != sentence, let instruction = try? SentenceReader.exact(maskedSentence) {
            meaning.instruction = instruction.read(asCheck: assertion != nil)
        }
        return Script.Line(source: source, meaning: meaning, goesOn: goesOn, isImplied: isImplied)
    }
}

extension Step {
    func masked(by mask: Mask) -> Step {
        guard let typed = action.typedText else { return self }
        return Step(action.typing(mask.standIn(for: typed)), isByStranger: isByStranger)
    }
}
