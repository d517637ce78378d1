import Scenarios
import Synchronization
import Text

extension Runner {
    func runShowingProgress(_ scripts: [Script]) -> [ScenarioResult] {
        let ended = Atomic(0)
        var runner = self
        runner.announceEnd = { [count = scripts.count] in
            let number = ended.add(1, ordering: .relaxed).newValue
            StatusLine.show(CommandText.scenario(number: number, count: count)[Console.language])
        }
        defer { StatusLine.show("") }
        return runner.run(scripts)
    }
}
