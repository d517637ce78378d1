import Foundation
import Judging
import PD107
import Reports
import Review
import Scenarios
import Sentences
import Simulation
import Storage
import Text

extension Command {
    static let review: Command = Command(
        name: "review", group: .review, summary: "Say who gets into an app, how, and what to change.",
        options: [
            .app, .nextApp, .accept,
            Option(
                name: "after", value: "DURATION",
                help: "Let this pass before the stranger takes the phone, for a team that accepts a grace."),
            Option(
                name: "idle", value: "DURATION", help: "The app claims to lock after this long untouched. Try that too."
            ),
            Option(name: "name", value: "TEXT", help: "The app's name in the report."),
            Option(
                name: "words", value: "FILE",
                help: "A team's own \"biometric unlock is set up\", for a setup that the roles cannot express."),
            .choice(
                "fail-on", Severity.allCases.map(\.rawValue),
                "Exit with 1 for a finding this severe. The default is medium."),
            Option(
                name: "output", value: "DIR",
                help: "Where the report and the scenarios go. The default, if anything is found, is a new folder here."),
            Option(name: "json", help: "As JSON."),
        ] + Option.world
    ) { invocation in
        var setup = try invocation.setupToReview()
        // What is tried and found must not depend on who reads the report.
        setup.speak(.english)
        let delay = try invocation["after"].map(Span.parse) ?? 0
        let idleTime = try invocation["idle"].map(Span.parse)
        guard idleTime != 0 else { throw InputError(CommandText.idleTakesTime) }
        let threshold: Severity = try Choice.named(
            invocation["fail-on"] ?? "medium", Phrase("a severity", "un niveau de gravité"))
        // Before the search, so that none is made for a folder that cannot be.
        if let folder = invocation["output"] { try FolderUpdate.requirePossible(in: folder) }

        let result = try search(setup, delay: delay, idleTime: idleTime)
        let imprint = ReviewReport.Imprint(
            appName: invocation["name"]?.printable.nonEmpty, version: Unlocksim.version, time: SystemClock.milliseconds,
            workingFolder: FileManager.default.currentDirectoryPath)
        let report = ReviewReport(result, imprint: imprint, language: Console.language)
        var folder: String?
        var isWritten = true
        do {
            if invocation.has("output") || !result.findings.isEmpty {
                folder = try write(report, to: invocation["output"])
            }
        } catch {
            Console.tell(error.message)
            isWritten = false
        }
        if invocation.has("json") {
            try Console.print(report.json(writtenTo: folder).printableText + "\n")
        } else {
            try Console.print(setup.design.worded(report.lines(writtenTo: folder).map { $0.printable + "\n" }.joined()))
        }
        Console.tell(unused: setup.accepted, by: result.findings.map(\.risk))
        if result.findings.contains(where: { $0.severity >= threshold && !$0.isAccepted }) { return .failure }
        return if result.isWhole && isWritten { .success } else { .unusable }
    }

    private static func search(_ setup: RunSetup, delay: Int, idleTime: Int?) throws(InputError) -> ReviewResult {
        let stop = StopRequest()
        defer { StatusLine.show("") }
        var announced: Attacker?
        func watch(_ result: ReviewResult) -> Bool {
            if let effort = result.efforts.last {
                let lead = Phrase.review(
                    .attackerNumber(
                        number: result.efforts.count, count: Attacker.allCases.count, name: effort.attacker.label))
                let line = Phrase.review(.progress(lead: lead, steps: effort.steps, findings: result.findings.count))
                StatusLine.show(line[Console.language])
                if !StatusLine.isOnTerminal, announced != effort.attacker { Console.tell(lead + Phrase("…")) }
                announced = effort.attacker
            }
            return !stop.wasMade
        }
        do {
            let threads = min(8, ProcessInfo.processInfo.activeProcessorCount)
            var review = try Review(setup: setup, delay: delay, idleTime: idleTime, threads: threads, watch: watch)
            return review.run()
        } catch {
            let mask = Mask(hiding: setup.design.typedTexts)
            throw InputError(.review(.nothingReviewed(cause: mask(error.message))))
        }
    }

    private static func write(_ report: ReviewReport, to named: String?) throws -> String {
        let folder = if let named { named } else { try Files.claim("./review", asFolder: true) }
        try OutputFolder(path: folder, checksumsName: ".review.sha256").write { draft in
            for (name, text) in report.files { try Files.write(text, to: Files.join(draft, name)) }
        }
        return folder
    }
}

extension Invocation {
    /// With the team's own way to set its guest up, if `--words` gives one.
    fileprivate func setupToReview() throws -> RunSetup {
        var setup = try setupWithApp()
        let files = all("words")
        guard !files.isEmpty else { return setup }
        guard var guest = setup.design as? GuestDesign else { throw InputError(CommandText.needsApp(option: "words")) }
        let usual = Step(.shortcut(.setUpBiometrics))
        let reader = SentenceReader(vocabulary: guest.vocabulary, words: try WordsFiles.read(files))
        let meanings = try reader.meanings(of: usual.description, under: .given) ?? []
        let steps = meanings.compactMap(\.instruction.step)
        if steps.count < meanings.count { Console.tell(CommandText.setupHasCheck) }
        guard steps != [usual] else { throw InputError(CommandText.wordsLackSetup(sentence: usual.description)) }
        guest.ownSetup = (steps, files)
        setup.design = guest
        return setup
    }
}
