import Reports
import Scenarios
import Sentences
import Stories
import Text

extension Command {
    static let share: Command = Command(
        name: "share", group: .present, operands: "[STORY|FILE…]", operandCount: 0...Int.max,
        summary:
            "Write stories as one HTML file that plays in any browser. With none named, the shipped ones, or those of your own design.",
        options: [
            Option(name: "output", value: "FILE.html", help: "The file to write.", isRequired: true), .tags, .words,
            .accept,
        ]
            + Option.world
    ) { invocation in
        let setup = try invocation.setup()
        var paths = invocation.operands
        if paths.isEmpty, !setup.design.isOwnBaseline { paths = [try ShippedStories.folder()] }
        let all = try ScenarioFiles.scripts(
            at: paths, tags: invocation["tags"], words: invocation.all("words"), under: setup)
        let scripts = all.filter(\.problems.isEmpty)
        guard !scripts.isEmpty else { return .unusable }
        try setup.refuseMisfits(in: scripts)
        try refuseUnshareable(scripts)

        let tours = scripts.map(onThreads: .max) { Tour($0, under: setup) }

        let page = SharedPage(of: tours, in: setup.language).text {
            StatusLine.show(Phrase.share(.computing(number: $0, count: tours.count))[setup.language])
        }

        try invocation.deliver(page)

        let results = tours.map(\.result)
        let failures = results.filter { !$0.failureLines.isEmpty }
        for failure in failures { Console.tell(failure.failureLines(in: setup.language).joined(separator: "\n")) }
        if !failures.isEmpty { Console.tell(.share(.pageHasFailures(count: failures.count))) }
        Console.tell(troublesOf: results, under: setup)
        guard scripts.count == all.count else {
            Console.tell(.share(.leftOut(count: all.count - scripts.count)))
            return .unusable
        }
        return results.exitStatus
    }

    /// Every step has hundreds of what-ifs, which take time to compute and room in a mailbox.
    private static let sharedStepLimit: Int = 500

    private static func refuseUnshareable(_ scripts: [Script]) throws(InputError) {
        if let empty = scripts.first(where: \.lines.isEmpty) {
            throw InputError(.share(.emptyStory(place: empty.location)))
        }
        let count = scripts.reduce(0) { $0 + $1.steps.count + 1 }
        guard count <= sharedStepLimit else {
            throw InputError(.share(.tooManySteps(count: count, limit: sharedStepLimit)))
        }
    }
}
