import Basics
import Judging
import Simulation

/// One try at the app: a world, what was done in it, and what that broke.
struct Trial: Performer, Sendable {
    /// The guest exited, hung, broke the protocol or replayed differently.
    struct Failure: Sendable {
        let cause: Refusal
        /// With the step that failed, if one did.
        let plan: Plan
        var spot: Lessons.Spot?
    }

    static let opening: [Action] = [.shortcut(.setUpBiometrics), .app(.leave)]
    /// Each takes a guest a new process to go back from.
    private static let entryLimit: Int = 6

    private(set) var world: JudgedWorld
    private(set) var plan: Plan = Plan()
    /// For each flaw, the plan as it stood when that showed.
    private(set) var breaks: [Flaw: Plan] = [:]
    private(set) var failure: Failure?
    private(set) var stepCount: Int = 0
    var sightings: Sightings = Sightings()
    @Boxed var lessons: Lessons = Lessons()
    /// What the stranger does first, so that a grace which has not run out hides no other way in.
    var lead: [Action] = []
    /// The taps from the locked app to its keypad, if that is not on the first page.
    var wayToKeypad: [Action] = []
    /// What passes before the stranger comes.
    let delay: Milliseconds
    /// After the opening, and of each step since.
    @Boxed private var origin: JudgedWorld
    private var reports: [StepReport] = []
    private(set) var entryCount: Int = 0
    /// Those that let the stranger in from where the trial stands.
    private var waysIn: [Action] = []

    /// It throws unless the owner can set the app up.
    init(setup: RunSetup, environment: Environment, delay: Milliseconds) throws(Refusal) {
        self.delay = delay
        var world = JudgedWorld(setup: setup, environment: environment)
        for action in Self.opening { try world.perform(Step(action)) }
        self.world = world
        origin = world.forked
        for cause in world.guarantees.causes { note(Flaw(id: cause)) }
    }

    var simulation: World { world.simulation }
    var isOver: Bool { failure != nil || entryCount >= Self.entryLimit }

    var forked: Trial {
        var copy = self
        copy.world = world.forked
        copy.stepCount = 0
        return copy
    }

    /// With the moment that the app may take to react. A way in that shows only then is the action's own.
    mutating func take(_ action: Action) {
        let before = self
        takeWithoutPause(action)
        if case .wait = action { return }
        guard plan.count > before.plan.count, let pauseForTimer else { return }
        takeWithoutPause(pauseForTimer)
        if entryCount > before.entryCount { goBack(to: before, leavingOut: action) }
    }

    /// One that is not possible is left out. So is one that lets the stranger in, once that is noted, so that the trial
    /// goes on to the next way in from a closed app.
    mutating func takeWithoutPause(_ action: Action) {
        guard !isOver, !waysIn.contains(action) else { return }
        let before = self
        guard let report = perform(action) else { return }
        plan.append(action)
        guard report.broken.contains(.entry) else { return note(report) }
        noteEntry(in: report, after: before.world)
        goBack(to: before, leavingOut: action)
    }

    private mutating func goBack(to earlier: Trial, leavingOut wayIn: Action) {
        world = earlier.world
        plan = earlier.plan
        reports = earlier.reports
        waysIn = earlier.waysIn + [wayIn]
    }

    mutating func take(_ actions: [Action]) { for action in actions { take(action) } }

    /// False if the owner has neither left the app nor locked it, which would be no attack.
    @discardableResult
    mutating func handOver() -> Bool {
        guard passPhone(afterIdling: nil) else { return false }
        take(lead)
        return true
    }

    mutating func leaveUntouched(for span: Milliseconds) { passPhone(afterIdling: span) }

    mutating func follow(_ given: Plan, until flaw: Flaw?) {
        var hasShown: Bool { breaks.keys.contains { $0 == flaw } }
        for action in given.owner where !hasShown { takeWithoutPause(action) }
        guard !hasShown, let actions = given.stranger, passPhone(afterIdling: given.idleTime) else { return }
        for action in actions where !hasShown { takeWithoutPause(action) }
    }

    /// The experiment tells whether the flaw is there. `ending` is what its story goes on with.
    mutating func judge(ending: [Action] = [], _ experiment: (JudgedWorld) throws(Refusal) -> Flaw?) {
        guard failure == nil else { return }
        do {
            guard let flaw = try experiment(world), breaks[flaw] == nil else { return }
            var story = plan
            for action in ending { story.append(action) }
            breaks[flaw] = story
        } catch {
            if error.isAppFailure { failure = Failure(cause: error, plan: plan) }
        }
    }

    /// The last thing that can be done with a trial, since the owner's tries use up its process.
    mutating func judgeRecovery() {
        let earlier = failure
        guard earlier?.cause.isAppDeath != false else { return }
        failure = nil
        // A jailbreak can always destroy data that has no other copy, and an app that then stops lets nobody in.
        let actions = plan.stranger ?? []
        let changedOneFile = actions.contains { if case .file = $0 { true } else { false } }
        let lostOnlyCopy = !world.fallback.hasPassword && actions.contains(where: \.changesFiles)
        guard !changedOneFile, !lostOnlyCopy else { return }
        judge { world throws(Refusal) in try OwnersReturn.obstacle(usingUp: world.simulation).map { Flaw(id: $0) } }
        if breaks[Flaw(id: .crash)] == nil { failure = earlier ?? failure }
    }

    @discardableResult
    private mutating func passPhone(afterIdling span: Milliseconds?) -> Bool {
        guard span != nil || !world.host.showsApp || world.phone.isLocked || ownerHasJustLocked else { return false }
        let wait = span ?? delay
        if wait > 0 { _ = perform(.wait(wait)) }
        plan.stranger = []
        plan.idleTime = span
        let before = world
        guard let report = perform(.takePhone(.stranger)) else { return false }
        guard report.broken.contains(.entry) else {
            note(report)
            return true
        }
        noteEntry(in: report, after: before)
        entryCount = Self.entryLimit
        return true
    }

    /// Until the app hides the contents and offers a way back in, it may be asking the owner to confirm.
    private var ownerHasJustLocked: Bool {
        guard plan.owner.last == .tap(.lockVault), !simulation.guarantees.vault.holdsContents else { return false }
        let proofs: [Action] = [
            .tap(.askForBiometrics), .tap(.choosePassword), .enterPassword(.correct), .enterPIN(isCorrect: true),
        ]
        return isAtPrompt || proofs.contains(where: can)
    }

    private mutating func perform(_ action: Action) -> StepReport? {
        guard failure == nil, world.refusal(of: action) == nil else { return nil }
        let spot = spot(of: action)
        if let spot, lessons.pitfalls.contains(spot) { return nil }
        if action == .scan(.owner), world.isReadyForOneScan { sightings.oneScanWasTried = true }
        if action == .enterPIN(isCorrect: true), world.isReadyForOnePIN { sightings.onePINWasTried = true }
        let wasInFront = world.appIsInFront
        stepCount += 1
        do {
            let report = try world.perform(Step(action))
            reports.append(report)
            if let spot { sightings.passed.insert(spot) }
            // To open an app that is in front changes nothing.
            if action != .app(.open) || !wasInFront { waysIn = [] }
            return report
        } catch {
            guard error.isAppFailure else { return nil }
            var failed = plan
            failed.append(action)
            failure = Failure(cause: error, plan: failed, spot: spot)
            return nil
        }
    }

    private func spot(of action: Action) -> Lessons.Spot? {
        guard world.forksByReplay, world.appIsInFront || action.followsLink else { return nil }
        return Lessons.Spot(page: world.appView?.page ?? "", action: action)
    }

    private mutating func note(_ report: StepReport) {
        if report.entrant == .scan(.owner) { sightings.ownerGotInByScan = true }
        if let revocation = simulation.guarantees.revocation { sightings.revocations.insert(revocation) }
        for case (_, let cause?) in report.breaks { note(Flaw(id: cause)) }
    }

    private mutating func note(_ flaw: Flaw) { breaks[flaw] = breaks[flaw] ?? plan }

    private mutating func noteEntry(in report: StepReport, after before: JudgedWorld) {
        entryCount += 1
        if plan.idleTime != nil {
            if report.entryWasHandedOver { note(Flaw(id: .idle)) }
            return
        }
        let blame = Blame(start: origin, reports: reports, before: before, after: world)
        guard !blame.possibleCauses.allSatisfy({ lessons.found.contains(Flaw(id: $0)) }) else { return }
        judge { _ throws(Refusal) in try blame.cause().map { Flaw(id: $0) } }
    }
}

extension JudgedWorld {
    var forksByReplay: Bool { simulation.forking == .byReplay }
}
