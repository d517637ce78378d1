import Coverage
import Diagram
import PD107
import Reports
import Scenarios
import Text

extension Command {
    static let messages: Command = Command(
        name: "messages", group: .test, summary: "Show every message in every language, with its code and trigger.",
        options: [.format(["text", "csv"]), .device, .language]
    ) { invocation in
        let model = try invocation.setup().model
        let report = if invocation["format"] == "csv" { MessageReport.csv } else { MessageReport.text }
        try Console.print(report(MessageList.all, model, Console.language))
        return .success
    }

    static let coverage: Command = Command(
        name: "coverage", group: .test, operands: "[PATH…]", operandCount: 0...Int.max,
        summary: "Hold requirements and transitions against scenarios.",
        options: [.requirements, .tags, .format(["text", "csv", "html"]), .outputFile, .words, .accept] + Option.world
    ) { invocation in
        let runner = Runner(setup: try invocation.setup(), keepsFrames: true)
        let requirements = try invocation["requirements"].map { try RequirementList(Inputs.read($0), file: $0) }
        let scripts = try ScenarioFiles.scripts(
            at: invocation.operands, tags: invocation["tags"], words: invocation.all("words"), under: runner.setup)
        try runner.setup.refuseOptions(overriddenByAll: scripts)
        let results = runner.runShowingProgress(scripts)
        let coverage = Coverage(results, under: runner.setup, against: requirements)
        let report =
            switch invocation["format"] {
            case "csv": CoverageReport.csv(of: coverage, in: Console.language)
            case "html":
                CoverageReport.html(of: coverage, stories: (try? ShippedStories.all()) ?? [], in: Console.language)
            default: CoverageReport.text(of: coverage, in: Console.language)
            }
        try invocation.deliver(report)
        if invocation.has("output") || (requirements != nil && invocation["format"] == "csv") {
            Console.tell(CoverageReport.summary(of: coverage, in: Console.language).joined(separator: "\n"))
        }
        Console.tell(troublesOf: results, under: runner.setup)
        guard results.exitStatus == .success else { return results.exitStatus }
        return if coverage.isGreen { .success } else { .failure }
    }

    static let states: Command = Command(
        name: "states", group: .review, summary: "Export both state machines as a diagram.",
        options: [.format(["mermaid", "dot", "svg"]), .outputFile, .language]
            + Option.world.filter { ["profile", "set"].contains($0.name) }
    ) { invocation in
        let setup = try invocation.setup()
        let machines = StateDiagram(of: setup.design) ?? VaultDesign().diagram
        let diagram =
            switch invocation["format"] {
            case "dot": StateDiagrams(of: machines, in: setup.language).dot
            case "svg": StateDrawing(of: machines, in: setup.language).file
            default: StateDiagrams(of: machines, in: setup.language).mermaid
            }
        try invocation.deliver(diagram)
        return .success
    }

    static let export: Command = Command(
        name: "export", group: .review, operands: "FILE[:LINE]", operandCount: 1...1,
        summary: "Write a scenario's evidence folder.",
        options: [.outputFolder, .app, .nextApp, .words, .accept] + Option.world
    ) { invocation in
        let folder = invocation["output"] ?? ""
        let setup = try invocation.setupWithApp()
        let script = try ScenarioFiles.script(at: invocation.operands[0], words: invocation.all("words"), under: setup)
        try setup.refuseMisfits(in: [script])
        let result = try EvidenceFolder.write(script, setup: setup, to: folder)
        let lines: [Phrase] = [CommandText.wroteEvidence(folder: folder), CommandText.keysFromSeed]
        try Console.print(lines: lines.map { $0[Console.language] })
        if !result.passed {
            Console.tell(CommandText.scenarioFails)
            let summary = PrettyReport.summary(of: [result])[Console.language]
            Console.tell((result.failureLines(in: Console.language) + [summary]).joined(separator: "\n"))
        }
        Console.tell(troublesOf: [result], under: setup)
        return [result].exitStatus
    }
}

extension Option {
    static let requirements: Option = Option(
        name: "requirements", value: "FILE",
        help: "Your own list, with an id and a title on each line. The matrix then has only those rows.")
    static let outputFolder: Option = Option(
        name: "output", value: "DIR", help: "The folder to write.", isRequired: true)
}
