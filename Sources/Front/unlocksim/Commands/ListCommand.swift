import Gherkin
import Scenarios
import Text
import Wire

extension Command {
    static let list: Command = Command(
        name: "list", group: .test, operands: "[PATH…]", operandCount: 0...Int.max,
        summary: "List scenarios, expanded, without running them.",
        options: [
            .tags, Option(name: "readings", help: "Show what each sentence is read as."), .words,
            Option(name: "json", help: "As JSON."), .language,
        ]
    ) { invocation in
        var readers = WordsFiles(named: invocation.all("words"))
        var all: [Listed] = []
        let purpose: GherkinParser.Purpose = if invocation.has("readings") { .reading } else { .listing }
        for selection in try ScenarioFiles.selections(at: invocation.operands, tags: invocation["tags"], for: purpose) {
            guard invocation.has("readings") || invocation.has("json") else {
                all += selection.pickles.map { Listed(file: selection.file, pickle: $0) }
                continue
            }
            try readers.withReader(for: selection) { reader in
                let ofFile = invocation.has("json") ? Mask(ofFile: selection.all, readBy: &reader) : nil
                for pickle in selection.pickles {
                    var listed = Listed(file: selection.file, pickle: pickle)
                    if invocation.has("readings") {
                        listed.readings = pickle.steps.map { StepReading(of: $0, by: &reader) }
                    }
                    if let ofFile {
                        listed.mask = Mask(of: pickle, readBy: &reader).borrowing(from: ofFile)
                    }
                    all.append(listed)
                }
            }
        }
        guard !invocation.has("json") else {
            try Console.print(JSON.list(all.map(\.json)).printableText + "\n")
            return .success
        }
        if all.isEmpty { Console.tell(CommandText.noScenario) }
        let readings = all.flatMap { $0.readings ?? [] }
        let total = CommandText.understood(count: readings.count { $0.problem == nil }, total: readings.count)
        let language = Console.language
        try Console.print(
            lines: all.flatMap { $0.lines(in: language) } + (invocation.has("readings") ? ["", total[language]] : []))
        return .success
    }
}

private struct Listed {
    let file: String
    let pickle: Pickle
    var readings: [StepReading]?
    var mask: Mask = Mask()

    func lines(in language: Language) -> [String] {
        let steps = zip(pickle.steps, readings ?? []).flatMap { step, reading in
            let parts = reading.parts.map { part in
                let sentence = part.sentence[language]
                let line: Phrase =
                    part.isCheck ? CommandText.checks(sentence: sentence) : CommandText.does(sentence: sentence)
                return line[language]
            }
            let meaning = reading.problem.map { ["✕ " + $0[language]] } ?? parts
            return ["  " + step.keyword + step.text] + meaning.map { "      " + $0 }
        }
        return [(["\(file):\(pickle.line) ", pickle.title(in: language)] + pickle.tags).joined(separator: " ")] + steps
    }

    var json: JSON {
        let read = readings?.map { reading in
            let parts = reading.parts.map {
                JSON(["kind": $0.isCheck ? "check" : "action", "sentence": mask.ofTyping($0.sentence.english)])
            }
            return JSON([
                "understood": reading.problem == nil, "as": JSON.list(parts),
                "problem": reading.problem.map { mask.ofTyping($0.english) },
            ])
        }
        let shown = pickle.rewritten(by: mask.ofTyping)
        return JSON([
            "name": shown.name, "line": shown.line, "tags": JSON.list(shown.tags),
            "steps": JSON.list(shown.steps.map(\.text)), "readings": read.map { JSON.list($0) },
        ])
    }
}
