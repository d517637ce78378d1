import AppInterface
import Basics
import Explorer
import Judging
import Simulation

/// Looks for who gets in: each attacker in turn, by known strategies, short sequences and seeded walks.
package struct Review {
    /// How much is tried for each attacker. An app that forks by replay takes a process for most trials, and so gets far fewer.
    private struct Budget {
        var sequenceSteps: Int
        let walks: Int
        let walkLength: Int
        /// Trials between two looks at what was found. It is the same on any number of threads, and so is the result.
        let batch: Int

        static let byValue: Budget = Budget(sequenceSteps: 8000, walks: 60, walkLength: 60, batch: 128)
        static let byReplay: Budget = Budget(sequenceSteps: 20, walks: 6, walkLength: 200, batch: 8)
    }

    private let start: Trial
    private let threads: Int
    private let budget: Budget
    /// Is told of the progress, and returns false to stop.
    private let watch: (ReviewResult) -> Bool
    private var result: ReviewResult
    private var candidates: Candidates = Candidates()
    private var lessons: Lessons = Lessons()
    /// Ways in whose cause may be another's. They are told only if no other is.
    private var doubtful: [Finding] = []

    /// It throws if the owner cannot set the lock up, since there is then nothing to review.
    package init(
        setup given: RunSetup, delay: Milliseconds, idleTime: Milliseconds? = nil, threads: Int,
        sequenceLimit: Int = .max,
        watch: @escaping (ReviewResult) -> Bool
    ) throws(Refusal) {
        var setup = given
        setup.apply(.realPrompts)
        if !setup.design.isSeenFromInside { try SetupCheck.run(setup: setup, environment: Search.environment) }
        var environment = Search.environment
        environment.guestReplies = GuestReplies()
        let start = try Trial(setup: setup, environment: environment, delay: delay).forked
        if let refusal = start.world.refusal(of: .wait(delay + (idleTime ?? 0) + .days(10_000))) { throw refusal }
        self.start = start
        self.threads = threads
        self.watch = watch
        var budget: Budget = if start.world.forksByReplay { .byReplay } else { .byValue }
        budget.sequenceSteps = min(budget.sequenceSteps, sequenceLimit)
        self.budget = budget
        result = ReviewResult(setup: setup, delay: delay, idleTime: idleTime, fallback: start.world.fallback)
    }

    package mutating func run() -> ReviewResult {
        var glance = start.forked
        glance.letOwnerIn()
        glance.take(.app(.showSwitcher))
        result.ownerSeesContentsInSwitcher = glance.breaks[Flaw(id: .snapshot)] != nil
        let versions = surveys()

        for trial in versions.flatMap(\.trials) { note(trial) }
        for attacker in Attacker.allCases where goesOn() {
            result.efforts.append(ReviewResult.Effort(attacker: attacker))
            for app in versions {
                tryStrategies(of: attacker, against: app)
                trySequences(of: attacker, from: app.start)
                tryWalks(of: attacker, from: app.start)
            }
            if result.ending == .complete { current.isComplete = true }
            cutDownCandidates()
        }
        cutDownCandidates()
        // An accepted way in must not hide one that nobody has accepted.
        let told = result.findings.filter { $0.guarantee == .entry }
        if told.allSatisfy(\.isAccepted) {
            result.findings += doubtful.filter { told.isEmpty || !$0.isAccepted }.prefix(1)
        }
        result.findings.sort { $0.isListed(before: $1) }
        return result
    }

    /// Of the app, and of its update once the owner has used that.
    private func surveys() -> [Survey] {
        guard result.coversUpdate else { return [Survey(from: start)] }
        var updated = start.forked
        updated.take(.app(.update))
        updated.letOwnerIn()
        updated.take(.app(.leave))
        return [Survey(from: start), Survey(from: updated.forked)]
    }

    private var current: ReviewResult.Effort {
        get { result.efforts[result.efforts.count - 1] }
        set { result.efforts[result.efforts.count - 1] = newValue }
    }

    private mutating func goesOn() -> Bool {
        if result.ending == .complete, !watch(result) { result.ending = .interrupted }
        return result.ending == .complete
    }

    private mutating func tryStrategies(of attacker: Attacker, against app: Survey) {
        var count = run(Strategy.all(of: attacker, against: app, idleTime: result.idleTime), from: app.start)
        if result.coversUpdate, app.start.plan.owner.isEmpty {
            // The stranger may be the first to open the update.
            var updated = app.start.forked
            updated.take(.app(.update))
            count += run(Strategy.onChangedPhone(by: attacker, against: app), from: updated)
        }
        current.strategies += count
    }

    private mutating func tryWalks(of attacker: Attacker, from start: Trial) {
        let walks = (0..<budget.walks).map { [seed = result.setup.seed, length = budget.walkLength] number in
            Strategy.stranger { $0.walk(as: attacker, steps: length, seed: seed &+ number) }
        }
        let count = run(walks, from: start)
        current.walks += count
    }

    /// Returns how many were run.
    private mutating func run(_ strategies: [Strategy], from start: Trial) -> Int {
        var rest = strategies[...]
        var count = 0
        while !rest.isEmpty, goesOn() {
            let batch = rest.prefix(budget.batch).filter { $0.aim.map(lessons.found.contains) != true }
            rest = rest.dropFirst(budget.batch)
            count += batch.count
            let trials = batch.map(onThreads: threads) { [lessons] strategy in
                var trial = start.forked
                trial.lessons = lessons
                strategy.run(&trial)
                let steps = trial.stepCount
                trial.judgeRecovery()
                return (trial.forked, steps)
            }
            for (trial, steps) in trials {
                current.steps += steps
                note(trial)
            }
        }
        return count
    }

    private mutating func trySequences(of attacker: Attacker, from start: Trial) {
        guard goesOn() else { return }
        let isCostly = start.world.forksByReplay
        var root = start.forked
        root.handOver()
        // Sequences that go by the screen stay inside the app, where a thief has most to gain once enrolled.
        if !result.tellsStatesApart, attacker == .thief { root.take(.enroll(.stranger)) }
        var sequences = Sequences(from: root, as: attacker, stepLimit: budget.sequenceSteps)
        while goesOn(), case let edges = sequences.nextEdges(budget.batch), !edges.isEmpty {
            let arrivals = edges.map(onThreads: threads) { [lessons] in $0.follow(knowing: lessons) }
            current.steps += arrivals.count
            let fresh = sequences.admit(arrivals)
            // A guest's death is judged, to tell whether it dies at every launch.
            let toJudge = if isCostly { arrivals.map(\.trial).filter { $0.failure != nil } } else { fresh }
            for trial in arrivals.map(\.trial) where !isCostly || trial.failure == nil { note(trial) }
            for trial in toJudge.map(onThreads: threads, Self.withRecoveryJudged) { note(trial) }
        }
        current.depth = sequences.depth
        current.states += sequences.stateCount
    }

    @Sendable private static func withRecoveryJudged(_ trial: Trial) -> Trial {
        var judged = trial
        judged.judgeRecovery()
        return judged
    }

    private mutating func note(_ trial: Trial) {
        result.sightings.add(trial.sightings)
        lessons.learn(from: trial)
        if let failure = trial.failure {
            result.failures.append(
                ReviewResult.Failure(steps: result.steps(of: failure.plan), cause: failure.cause.phrase))
        }
        for (flaw, plan) in trial.breaks {
            let findings = result.findings.filter { $0.flaw == flaw }
            if findings.isEmpty {
                lessons.found.insert(flaw)
            } else {
                guard let accepted = acceptedAttacker(of: flaw), plan.attacker > accepted else { continue }
            }
            candidates.add(plan, showing: flaw)
        }
    }

    /// The strongest so far, if each finding of the flaw is accepted for its attacker alone.
    private func acceptedAttacker(of flaw: Flaw) -> Attacker? {
        let findings = result.findings.filter { $0.flaw == flaw }
        let accepted = result.setup.accepted
        let isAcceptedWhole = accepted.ids.contains(flaw.id) || accepted.guarantees.contains(flaw.id.guarantee)
        guard findings.allSatisfy(\.isAccepted), !isAcceptedWhole else { return nil }
        return findings.map(\.attacker).max()
    }

    private mutating func cutDownCandidates() {
        for flaw in candidates.flaws {
            if let finding = finding(of: flaw) { result.findings.append(finding) }
            // To accept a finder's way in is not to accept a thief's, so the search for that goes on.
            let isSettled = result.findings.contains { $0.flaw == flaw } && acceptedAttacker(of: flaw) == nil
            if isSettled { lessons.found.insert(flaw) } else { lessons.found.remove(flaw) }
        }
        candidates = Candidates()
    }

    /// From the shortest candidate that stands up to being cut down.
    private mutating func finding(of flaw: Flaw) -> Finding? {
        let accepted = acceptedAttacker(of: flaw)
        let shownPart: @Sendable (Plan) -> Plan? = { [start] plan in
            if let accepted, start.part(of: plan.keepingMoves(of: accepted), showing: flaw) != nil { return nil }
            return start.part(of: plan, showing: flaw)
        }
        for candidate in candidates[flaw] {
            if accepted != nil, !goesOn() || shownPart(candidate) == nil { continue }
            var cut = (plan: candidate, isShortest: true)
            if flaw.needsCutting { cut = Cutter(threads: threads, failingPart: shownPart).cut(candidate) { goesOn() } }
            let finding = Finding(flaw, plan: cut.plan, isCutDown: cut.isShortest, in: result)
            guard flaw.id.guarantee == .entry, cut.isShortest, !start.needsEveryStep(of: cut.plan) else {
                return finding
            }
            doubtful.append(finding)
        }
        return nil
    }
}
