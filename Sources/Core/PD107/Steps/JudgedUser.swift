import Simulation

/// Takes the actions of one compound step, each of which is judged alone.
struct JudgedUser: Performer {
    var world: JudgedWorld
    var report: StepReport

    var simulation: World { world.simulation }

    static func act(
        in world: inout JudgedWorld, into report: inout StepReport,
        _ actions: (inout JudgedUser) throws(Refusal) -> Void
    ) throws(Refusal) {
        var user = JudgedUser(world: world, report: report)
        try actions(&user)
        world = user.world
        report = user.report
    }

    mutating func take(_ action: Action) throws(Refusal) { try world.run(action, into: &report) }
}
