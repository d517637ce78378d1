import Gherkin
import Scenarios
import Wire

extension Command {
    static let list: Command = Command(
        name: "list", group: .test, operands: "[PATH…]", operandCount: 0...Int.max,
        summary: "List scenarios, expanded, without running them.",
        options: [
            .tags, Option(name: "readings", help: "Show what each sentence is read as."), .words,
            Option(name: "json", help: "As JSON."),
        ]
    ) { invocation in
        var readers = WordsFiles(named: invocation.all("words"))
        var all: [Listed] = []
        for selection in try ScenarioFiles.selections(at: invocation.operands, tags: invocation["tags"], for: .listing)
        {
            guard invocation.has("readings") else {
                all += selection.pickles.map { Listed(file: selection.file, pickle: $0) }
                continue
            }
            try readers.withReader(for: selection) { reader in
                for pickle in selection.pickles {
                    let readings = pickle.steps.map { StepReading(of: $0, by: &reader) }
                    all.append(Listed(file: selection.file, pickle: pickle, readings: readings))
                }
            }
        }
        guard !invocation.has("json") else {
            try Console.print(JSON.list(all.map(\.json)).printableText + "\n")
            return .success
        }
        if all.isEmpty { Console.tell("There is no scenario.") }
        let readings = all.flatMap { $0.readings ?? [] }
        let total = "\(readings.count { $0.problem == nil }) of \(readings.count) sentences are understood."
        try Console.print(lines: all.flatMap(\.lines) + (invocation.has("readings") ? ["", total] : []))
        return .success
    }
}

private struct Listed {
    let file: String
    let pickle: Pickle
    var readings: [StepReading]?

    var lines: [String] {
        let steps = zip(pickle.steps, readings ?? []).flatMap { step, reading in
            let parts = reading.parts.map { ($0.isCheck ? "checks  " : "does    ") + $0.sentence }
            return ["  " + step.keyword + step.text]
                + (reading.problem.map { ["✕ " + $0] } ?? parts).map { "      " + $0 }
        }
        return [(["\(file):\(pickle.line) ", pickle.name] + pickle.tags).joined(separator: " ")] + steps
    }

    var json: JSON {
        let read = readings?.map { reading in
            let parts = reading.parts.map { JSON(["kind": $0.isCheck ? "check" : "action", "sentence": $0.sentence]) }
            return JSON(["understood": reading.problem == nil, "as": JSON.list(parts), "problem": reading.problem])
        }
        return JSON([
            "name": pickle.name, "line": pickle.line, "tags": JSON.list(pickle.tags),
            "steps": JSON.list(pickle.steps.map(\.text)), "readings": read.map { JSON.list($0) },
        ])
    }
}
