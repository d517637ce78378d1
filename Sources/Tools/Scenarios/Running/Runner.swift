import AppInterface
import Basics
import Judging
import Simulation
import Text

/// Runs scripts. Those that begin with the same steps share that beginning, and the rest is spread over the cores.
package struct Runner: Sendable {
    package var setup: RunSetup
    package var environment: Environment
    package var keepsFrames: Bool
    package var explainsFrames: Bool = true
    /// Called when a scenario begins to wait for another run on the same server.
    package var announceWait: @Sendable () -> Void = {}

    /// Called from any thread as each scenario ends.
    package var announceEnd: @Sendable () -> Void = {}

    package init(setup: RunSetup, environment: Environment? = nil, keepsFrames: Bool = false) {
        self.setup = setup
        self.environment = environment ?? setup.environment
        self.keepsFrames = keepsFrames
    }

    /// In the scripts' order.
    package func run(_ scripts: [Script]) -> [ScenarioResult] {
        if let server = environment.server { return run(scripts, inTurnOn: server) }
        let forking = JudgedWorld(setup: setup, environment: environment).forking
        let runs = Array(scripts.indices).map(onThreads: .max) {
            Run(order: $0, referee: Referee(of: scripts[$0], under: setup))
        }
        var finished: [Finished] = []
        // To share a guest's beginning would be to replay it, which saves nothing.
        var large = [cohort(of: runs)].only(if: forking == .byValue)
        var small = runs.only(if: forking != .byValue).map { cohort(of: [$0]) }
        let fewRuns = max(1, scripts.count / 16)
        while !large.isEmpty {
            let outcomes = large.map(onThreads: .max) { waiting in
                var cohort = waiting
                var ended: [Finished] = []
                let successors = advance(&cohort, finished: &ended)
                return (successors: successors, ended: ended)
            }
            finished += outcomes.flatMap(\.ended)
            let successors = outcomes.flatMap(\.successors)
            large = successors.filter { $0.runs.count > fewRuns }
            small += successors.filter { $0.runs.count <= fewRuns }
        }
        finished += small.map(onThreads: .max, finish).joined()
        let orders = finished.map { $0.order }
        return orders.indices.sorted { orders[$0] < orders[$1] }.map { finished[$0].result }
    }

    /// Leaves the Argon2id of the owner's password in the cache. Nearly every scenario of a built-in app waits for it.
    package func warmUp() {
        guard environment.server == nil, setup.design.isSeenFromInside else { return }
        var world = JudgedWorld(setup: setup, environment: environment)
        try? world.simulation.provideAccount(DemoAddress.owner)
    }

    /// The world at the script's end, or at its failure.
    package func finalWorld(of script: Script) -> (result: ScenarioResult, world: JudgedWorld) {
        var current = cohort(of: [Run(order: 0, referee: Referee(of: script, under: setup))])
        var finished: [Finished] = []
        _ = advance(&current, finished: &finished)
        return (finished[0].result, current.world)
    }

    /// What the last scenario did stays, for other terminals to see.
    private func run(_ scripts: [Script], inTurnOn server: any RemoteBackend) -> [ScenarioResult] {
        // Once a turn is refused, the others would each wait for the same answer.
        var obstacle: Phrase?
        return scripts.map { script in
            guard script.problems.isEmpty else { return finalWorld(of: script).result }
            if let obstacle { return result(of: script, lacking: obstacle) }
            do throws(Refusal) {
                let turn = try ServerTurn(on: server) { waited in
                    if waited == 0 { announceWait() }
                    return waited < Self.longestWaitInSeconds
                }
                var result = finalWorld(of: script).result
                if let loss = turn.end(), result.missing.isEmpty { result.missing = [loss] }
                return result
            } catch {
                obstacle = error.reason
                return result(of: script, lacking: error.reason)
            }
        }
    }

    private func result(of script: Script, lacking missing: Phrase) -> ScenarioResult {
        var result = ScenarioResult(of: script, under: setup)
        result.missing = [missing]
        return result.masked(by: TypedSecrets(of: script).mask)
    }

    private static let longestWaitInSeconds: Double = 600

    private struct Run: Sendable {
        let order: Int
        @Boxed var referee: Referee
    }

    private typealias Finished = (order: Int, result: ScenarioResult)

    /// Runs that have taken the same steps so far.
    private struct Cohort: Sendable {
        var world: JudgedWorld
        var runs: [Run]
        /// What all of them take next. Nil before their first checks.
        var next: Step?
    }

    private func cohort(of runs: [Run]) -> Cohort {
        Cohort(world: JudgedWorld(setup: setup, environment: environment), runs: runs)
    }

    @Sendable private func finish(_ start: Cohort) -> [Finished] {
        var finished: [Finished] = []
        var pending = [start]
        while var cohort = pending.popLast() { pending += advance(&cohort, finished: &finished) }
        return finished
    }

    /// Goes on until the cohort's runs part or end, and returns the cohorts that they part into.
    private func advance(_ cohort: inout Cohort, finished: inout [Finished]) -> [Cohort] {
        while true {
            if let step = cohort.next, !take(step, in: &cohort) {
                finished += cohort.runs.map { end($0, in: cohort.world) }
                return []
            }
            let groups = regroup(&cohort, finished: &finished)
            guard groups.count == 1 else {
                return groups.map { Cohort(world: cohort.world, runs: $0.runs, next: $0.step) }
            }
            cohort.next = groups[0].step
            cohort.runs = groups[0].runs
        }
    }

    /// Judges each run's checks, and takes the runs out of the cohort, grouped by their next step.
    private func regroup(_ cohort: inout Cohort, finished: inout [Finished]) -> [(step: Step, runs: [Run])] {
        var groups: [(step: Step, runs: [Run])] = []
        var places: [Step: Int] = [:]
        while var run = cohort.runs.popLast() {
            guard let step = run.referee.nextStep(in: &cohort.world) else {
                finished.append(end(run, in: cohort.world))
                continue
            }
            if places[step] == nil {
                places[step] = groups.count
                groups.append((step, []))
            }
            groups[places[step] ?? 0].runs.append(run)
        }
        return groups
    }

    private func end(_ run: Run, in world: JudgedWorld) -> Finished {
        announceEnd()
        return (run.order, run.referee.concluded(in: world))
    }

    private func take(_ step: Step, in cohort: inout Cohort) -> Bool {
        let start = ContinuousClock.now
        let wasInFront = cohort.world.simulation.appIsInFront
        let keepsMoments = (keepsFrames && explainsFrames) || cohort.runs.contains { $0.referee.needsMoments }
        let report: StepReport
        do { report = try cohort.world.perform(step, keepingMoments: keepsMoments) } catch {
            for index in cohort.runs.indices { cohort.runs[index].referee.note(error) }
            return false
        }
        let duration = ContinuousClock.now - start
        let frame = frame(of: report, in: cohort.world)
        for index in cohort.runs.indices {
            if step.action == .app(.open) { cohort.runs[index].referee.noteOpening(wasIdle: wasInFront) }
            cohort.runs[index].referee.note(report, in: cohort.world, taking: duration, frame: frame)
        }
        return true
    }

    /// Each run of the cohort gives it its own index.
    private func frame(of whole: StepReport, in world: JudgedWorld) -> Frame? {
        guard keepsFrames else { return nil }
        var report = whole
        report.moments = []
        let actions = whole.moments.compactMap(\.action)
        return Frame(index: 0, report: report, actions: actions, world: world, explains: explainsFrames)
    }
}
