import Dispatch
import PD107
import Simulation
import Synchronization
import Text

/// Runs scripts. Those that begin with the same steps share that beginning, and the rest is spread over the cores.
package struct Runner: Sendable {
    package var setup: RunSetup
    package var environment: Environment
    package var keepsFrames: Bool

    package init(setup: RunSetup = RunSetup(), environment: Environment = Environment(), keepsFrames: Bool = false) {
        self.setup = setup
        self.environment = environment
        self.keepsFrames = keepsFrames
    }

    /// In the scripts' order.
    package func run(_ scripts: [Script]) -> [ScenarioResult] {
        let forking = JudgedWorld(setup: setup, environment: environment).forking
        guard forking != .never else { return runInTurn(scripts) }
        let runs = scripts.enumerated().map { Run(order: $0, result: ScenarioResult(script: $1)) }
        var finished: [Run] = []
        // To share a guest's beginning would be to replay it, which saves nothing.
        var large = forking == .byValue ? [cohort(of: runs)] : []
        var small = forking == .byValue ? [] : runs.map { cohort(of: [$0]) }
        while let cohort = large.popLast() {
            if cohort.runs.count <= max(1, scripts.count / 16) {
                small.append(cohort)
            } else {
                large += advance(cohort, finished: &finished)
            }
        }
        let results = Mutex(finished)
        DispatchQueue.concurrentPerform(iterations: small.count) { [small] index in
            let done = finish(small[index])
            results.withLock { $0 += done }
        }
        return results.withLock { $0.sorted { $0.order < $1.order }.map(\.result) }
    }

    /// The world at the script's end, or at its failure.
    package func finalWorld(of script: Script) -> (result: ScenarioResult, world: JudgedWorld) {
        var current = cohort(of: [Run(order: 0, result: ScenarioResult(script: script))])
        var finished: [Run] = []
        while let next = advance(current, finished: &finished).first { current = next }
        return (finished[0].result, current.world)
    }

    /// For a world that cannot fork. Scenarios then share a real server's one state. What the last one did stays, for other terminals to see.
    private func runInTurn(_ scripts: [Script]) -> [ScenarioResult] {
        var previous: JudgedWorld?
        return scripts.map { script in
            previous?.restoreDemoAccount()
            let (result, world) = finalWorld(of: script)
            previous = world
            return result
        }
    }

    private struct Run: Sendable {
        let order: Int
        var result: ScenarioResult
        var next: Int = 0
        /// The world before each step so far. It is kept only for a script that asks about `recovery`.
        var past: [JudgedWorld]?

        init(order: Int, result: ScenarioResult) {
            self.order = order
            self.result = result
            past = result.script.asksForRecovery ? [] : nil
        }
    }

    /// Runs that have taken the same steps so far.
    private struct Cohort: Sendable {
        var world: JudgedWorld
        /// The last step that had anything to explain.
        var lastTelling: StepReport?
        var runs: [Run]
    }

    private func cohort(of runs: [Run]) -> Cohort {
        Cohort(world: JudgedWorld(setup: setup, environment: environment), runs: runs)
    }

    private func finish(_ start: Cohort) -> [Run] {
        var finished: [Run] = []
        var pending = [start]
        while let cohort = pending.popLast() { pending += advance(cohort, finished: &finished) }
        return finished
    }

    /// Judges each run's assertions, then takes each distinct next step once.
    private func advance(_ cohort: consuming Cohort, finished: inout [Run]) -> [Cohort] {
        var groups: [(step: Step, runs: [Run])] = []
        var places: [Step: Int] = [:]
        while var run = cohort.runs.popLast() {
            guard let step = judgeAssertions(&run, in: &cohort.world, lastTelling: cohort.lastTelling) else {
                finished.append(conclude(run, in: cohort.world))
                continue
            }
            if places[step] == nil {
                places[step] = groups.count
                groups.append((step, []))
            }
            groups[places[step] ?? 0].runs.append(run)
        }
        var successors: [Cohort] = []
        while let (step, runs) = groups.popLast() {
            var next = Cohort(world: cohort.world, lastTelling: cohort.lastTelling, runs: consume runs)
            if take(step, in: &next) {
                successors.append(next)
            } else {
                finished += next.runs.map { conclude($0, in: next.world) }
            }
        }
        return successors
    }

    /// The next step, or nil if the run has ended.
    private func judgeAssertions(_ run: inout Run, in world: inout JudgedWorld, lastTelling: StepReport?) -> Step? {
        let lines = run.result.script.lines
        while run.next < lines.count {
            guard let assertion = lines[run.next].assertion else { return lines[run.next].step }
            if let mismatch = assertion.judge(&world, after: run.past ?? []) {
                let why = lastTelling?.explanations(in: world).suffix(3).map(\.phrase) ?? []
                run.result.failure = .init(
                    index: run.next, expectation: mismatch.expectation, observation: mismatch.observation, reasons: why)
                return nil
            }
            run.next += 1
        }
        return nil
    }

    private func take(_ step: Step, in cohort: inout Cohort) -> Bool {
        let start = ContinuousClock.now
        for index in cohort.runs.indices where cohort.runs[index].past != nil {
            cohort.runs[index].past?.append(cohort.world.forked)
        }
        let isIdleOpening = step.action == .app(.open) && cohort.world.simulation.appIsInFront
        let report: StepReport
        do { report = try cohort.world.perform(step) } catch {
            for index in cohort.runs.indices {
                cohort.runs[index].result.failure = .init(index: cohort.runs[index].next, refusal: error)
            }
            return false
        }
        let duration = ContinuousClock.now - start
        if report.entries.contains(where: \.hasExplanation) || !report.calls.isEmpty { cohort.lastTelling = report }
        for index in cohort.runs.indices {
            let line = cohort.runs[index].next
            cohort.runs[index].next += 1
            if step.action == .app(.open) { cohort.runs[index].result.idleOpening = isIdleOpening ? line : nil }
            cohort.runs[index].result.duration += duration
            if keepsFrames {
                cohort.runs[index].result.frames.append(Frame(index: line, report: report, world: cohort.world))
            }
            for guarantee in report.broken
            where !cohort.runs[index].result.breaks.contains(where: { $0.guarantee == guarantee }) {
                cohort.runs[index].result.breaks.append(.init(index: line, guarantee: guarantee))
            }
            for case .violated(let invariant, let text) in report.entries
            where !cohort.runs[index].result.findings.contains(where: { $0.invariant == invariant }) {
                cohort.runs[index].result.findings.append(.init(index: line, invariant: invariant, text: text))
            }
        }
        return true
    }

    /// A violation of unchanged PD-107, or of a team's own limits, fails the scenario unless the scenario asserts it.
    private func conclude(_ run: Run, in world: JudgedWorld) -> Run {
        var run = run
        run.result.setup = world.setup
        run.result.departure =
            world.departure
            ?? (world.followsPD107 ? nil : .result(.beganOtherwise(profile: world.setup.profile.label)))
        let binding = run.result.findings.filter {
            world.followsPD107 || (world.setup.hasOwnLimits && InvariantLimits.invariants.contains($0.invariant))
        }
        guard run.result.passed, !binding.isEmpty else { return run }
        let claimed = run.result.script.lines.compactMap { $0.assertion?.claimedViolation }
        if let finding = binding.first(where: { !claimed.contains($0.invariant) }) {
            let id = finding.invariant.id
            run.result.failure = .init(
                index: finding.index,
                expectation: .result(
                    .invariantHolds(id: id, meaning: world.setup.limits.meaning(of: finding.invariant))),
                observation: .result(.invariantIsViolated(id: id)),
                reasons: [finding.text, .result(.assertTheViolation(id: id))])
        }
        return run
    }
}
