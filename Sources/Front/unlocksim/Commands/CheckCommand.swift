import Explorer
import Foundation
import PD107
import Sentences
import Storage
import Text

extension Command {
    static let check: Command = Command(
        name: "check", group: .review, summary: "Search the engine's states for a violated invariant.",
        options: [
            .choice("focus", FocusPlan.Name.allCases.map(\.rawValue), "Search only this. It can be repeated."),
            Option(name: "from", value: "FILE[:LINE]", help: "Start each focus at the end of this scenario."),
            Option(
                name: "depth", value: "N",
                help:
                    "Bound the named focus, or else the whole vocabulary, whose default is \(FocusPlan.vocabularyDepth)."
            ),
            Option(name: "output", value: "DIR", help: "Where counterexamples go. The default is a new folder here."),
            Option(name: "json", help: "As JSON."),
            Option(name: "threads", value: "N", help: "The default is one for each core."),
            Option(name: "memory", value: "MIB", help: "Stop when this much memory is in use. The default is 1800."),
            .words,
        ] + Option.world
    ) { invocation in
        let start = try SearchStart(invocation)
        let named = invocation.all("focus").uniqued
        if let absent = named.first(where: { !start.focusNames.contains($0) }) {
            throw InputError(.check(.noSuchFeature(focus: absent)))
        }
        let depth = try invocation.integer("depth", in: 1...1000)
        let options = Search.Options(
            threads: try invocation.integer("threads", in: 1...1024) ?? ProcessInfo.processInfo.activeProcessorCount)
        let watch = SearchWatch(memoryLimit: try invocation.integer("memory", in: 1...1_000_000) ?? 1800)
        if let folder = invocation["output"] { try FolderUpdate.requirePossible(in: folder) }

        var searches: [SearchResult] = []
        for name in named.nonEmpty ?? start.focusNames {
            guard var focus = start.focus(named: name) else { continue }
            if let depth, !named.isEmpty || name == FocusPlan.Name.vocabulary.rawValue { focus.depthLimit = depth }
            searches.append(Search(focus, options: options).run { watch.look(at: $0) })
            if case .halted = searches.last?.ending { break }
        }

        let result = CheckResult(searches: searches, isWhole: named.isEmpty && start.scenario == nil)
        var report = CheckReport(result: result, start: start)
        do { report.files = try write(result.counterexamples, to: invocation["output"]) } catch {
            Console.tell(error.message)
        }
        if invocation.has("json") {
            try Console.print(report.json.printableText + "\n")
        } else {
            try Console.print(
                start.world.design.worded(report.lines(in: Console.language).map { $0.printable + "\n" }.joined()))
        }
        if result.failed { return .failure }
        return if result.halt == nil { .success } else { .unusable }
    }

    private static func write(_ counterexamples: [Counterexample], to named: String?) throws -> [String] {
        guard !counterexamples.isEmpty else {
            if let named { try Files.makeFolder(named) }
            return []
        }
        let folder = if let named { named } else { try Files.claim("./counterexamples", asFolder: true) }
        let names = counterexamples.map { $0.property.id + ".feature" }
        try OutputFolder(path: folder, checksumsName: ".counterexamples.sha256", kind: .collection).write { draft in
            for (counterexample, name) in zip(counterexamples, names) {
                try Files.write(counterexample.feature, to: Files.join(draft, name))
            }
        }
        return names.map { Files.join(folder, $0) }
    }
}

/// Shows progress on a terminal, and halts a search on Ctrl-C or at the memory limit.
private struct SearchWatch {
    let memoryLimit: Int
    let stop: StopRequest = StopRequest()

    func look(at progress: SearchResult) -> SearchResult.Halt? {
        let text = Phrase.check(
            .progress(
                focus: progress.focus.name, depth: progress.depth, states: progress.states,
                transitions: progress.transitions))
        StatusLine.show(text[Console.language])
        if stop.wasMade { return .interrupt }
        guard peakMebibytes > memoryLimit else { return nil }
        return .memory(mebibytes: memoryLimit)
    }

    private var peakMebibytes: Int {
        var usage = rusage()
        getrusage(0, &usage)
        #if os(Linux)
            return usage.ru_maxrss >> 10
        #else
            return usage.ru_maxrss >> 20
        #endif
    }
}
