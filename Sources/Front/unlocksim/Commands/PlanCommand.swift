import Planning
import Reports
import Text

extension Command {
    static let plan: Command = Command(
        name: "plan", group: .test, operands: "[PATH…]", operandCount: 0...Int.max,
        summary: "Write a manual test plan for real devices, in the language of --lang.",
        options: [.tags, .format(["markdown", "csv"]), .outputFile, .words] + Option.world
    ) { invocation in
        let setup = try invocation.setup()
        let scripts = try ScenarioFiles.scripts(
            at: invocation.operands, tags: invocation["tags"], words: invocation.all("words"), under: setup)

        try setup.refuseMisfits(in: scripts)
        let plan = TestPlan(of: scripts, under: setup, in: invocation.has("lang") ? setup.language : nil) {
            StatusLine.show(CommandText.scenario(number: $0, count: scripts.count)[Console.language])
        }
        let report = PlanReport(in: plan.language, naming: setup.design.program.contentsName)
        let isCSV = invocation["format"] == "csv"
        try invocation.deliver(isCSV ? report.csv(of: plan) : report.markdown(of: plan))
        let doubts = plan.cases.filter(\.failsInSimulator).map {
            CommandText.failsInSimulator(place: $0.script.location)
        }
        let messages =
            (isCSV ? report.omissions(from: plan) : []) + doubts.map { $0[Console.language] } + [
                report.summary(of: plan)
            ]
        Console.tell(messages.joined(separator: "\n"))
        return if scripts.allSatisfy(\.problems.isEmpty) { .success } else { .unusable }
    }
}
