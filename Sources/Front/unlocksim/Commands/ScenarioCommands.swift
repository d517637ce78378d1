import Dispatch
import Reports
import Scenarios
import Sentences
import Simulation
import Storage
import Text

extension Option {
    static func format(_ choices: [String]) -> Option { .choice("format", choices, "The default is \(choices[0]).") }
    static let tags: Option = Option(
        name: "tags", value: "EXPR", help: "Only scenarios whose tags match, as in \"@F-107-06 and not @android\".")
    static let outputFile: Option = Option(name: "output", value: "FILE", help: "Write to this file instead of stdout.")
}

extension Command {
    static let run: Command = Command(
        name: "run", group: .test, operands: "[PATH…]", operandCount: 0...Int.max,
        summary: "Run scenarios. With no path, the shipped ones, or the stories of your own design.",
        options: [
            .tags, .format(["pretty", "json", "junit", "html"]), .outputFile, .app, .nextApp, .words, .server, .accept,
            Option(name: "strict", help: "Also fail a warning, a low finding and a scenario that is left to a person."),
        ] + Option.world
    ) { invocation in
        let format = invocation["format"] ?? "pretty"
        var runner = try Runner(
            setup: invocation.setupWithApp(), environment: invocation.environment(isPatient: true),
            keepsFrames: format == "html")
        runner.announceWait = { Console.tell(ServerText.waitingForOtherRun) }
        guard !invocation.has("app") || !invocation.operands.isEmpty else {
            throw InputError(CommandText.shippedAreNotForGuests)
        }
        // Reading takes one core, and Argon2id can have another meanwhile.
        let warming = DispatchGroup()
        DispatchQueue.global().async(group: warming) { [runner] in runner.warmUp() }
        defer { warming.wait() }
        let scripts = try ScenarioFiles.scripts(
            at: invocation.operands, tags: invocation["tags"], words: invocation.all("words"), under: runner.setup)
        try runner.setup.refuseOptions(overriddenByAll: scripts)
        var results = runner.runShowingProgress(scripts)
        if invocation.has("strict") { results = results.map(\.strictly) }
        let report =
            switch format {
            case "json": CucumberReport.text(of: results)
            case "junit": JUnitReport.text(of: results, link: Files.pathInRepository)
            case "html": runner.setup.design.worded(Storyboard.page(of: results, in: Console.language))
            default: PrettyReport.text(of: results, in: Console.language)
            }
        try invocation.deliver(report)
        if format != "pretty" || invocation.has("output") {
            for warning in results.warnings { Console.tell(.result(.warning(text: warning))) }
        }
        if invocation.has("server"), results.contains(where: \.passed) { Console.tell(ServerText.invariantsNotJudged) }
        Console.tell(troublesOf: results, under: runner.setup)
        if invocation.has("output") { Console.tell(PrettyReport.summary(of: results)) }
        return results.exitStatus
    }

    static let steps: Command = Command(
        name: "steps", group: .test, summary: "Show every sentence of the vocabulary, with examples.",
        options: [.choice("lang", Language.allCases.map(\.rawValue), "The language of the sentences.")]
    ) { invocation in
        try Console.print(VocabularyReport.text(of: .pd107, in: invocation.setup().language))
        return .success
    }
}
