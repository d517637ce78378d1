import Explorer
import PD107
import Scenarios
import Simulation
import Text
import Vocabulary

/// Where `check` begins: on a fresh phone, or at the end of the scenario that `--from` names.
struct SearchStart {
    let world: JudgedWorld
    /// Its file and line.
    private(set) var scenario: String?
    private var steps: [Step] = []

    init(_ invocation: Invocation) throws {
        let defaults = try invocation.setup()
        guard let argument = invocation["from"] else {
            world = JudgedWorld(setup: defaults)
            return
        }
        let script = try ScenarioFiles.script(at: argument, words: invocation.all("words"))
        try defaults.refuseMisfits(in: [script])
        // A scenario that fails does not end where its writer thinks.
        let result = Runner(setup: defaults).finalWorld(of: script).result
        guard result.ranThrough else {
            Console.tell(result.failureLines(in: Console.language).joined(separator: "\n"))
            throw InputError(.check(.startFails(scenario: script.location)))
        }
        scenario = script.location
        steps = result.script.actionsOnly.steps
        do throws(Refusal) { world = try Search.world(after: steps, setup: script.setup(over: defaults)) } catch {
            throw InputError(.check(.startDiffers(scenario: script.location, reason: error.reason)))
        }
    }

    func focus(_ name: Focus.Name) -> Focus {
        scenario == nil ? Focus(name, setup: world.setup) : Focus(name, after: steps, in: world)
    }
}
