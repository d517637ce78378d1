import Basics
import Simulation

/// Tells why the stranger got in at the last of some steps.
///
/// A step is blamed only if the stranger stays out without it, so that one which merely came before excuses nothing.
package struct Blame: Sendable {
    /// A kind of step that may be the cause, and a harmless one that leaves or ends the app in the same way.
    private struct Suspect {
        let id: FindingID
        let standIn: Action
        let matches: (Action) -> Bool
    }

    /// No grace is this long.
    private static let longWait: Milliseconds = .days(31)

    private let start: JudgedWorld
    private let reports: [StepReport]
    /// Around the last step.
    private let before: JudgedWorld
    private let after: JudgedWorld

    /// The reports are of all the steps from `start`.
    package init(start: JudgedWorld, reports: [StepReport], before: JudgedWorld, after: JudgedWorld) {
        self.start = start
        self.reports = reports
        self.before = before
        self.after = after
    }

    /// It takes the steps again, on the embedded backend. Nil unless the stranger gets in at the last one then too.
    package init?(replaying steps: [Step], under setup: RunSetup) {
        let start = JudgedWorld(setup: setup)
        var before = start
        var after = start
        var reports: [StepReport] = []
        for step in steps {
            before = after
            guard let report = try? after.perform(after.withoutLabel(step) ?? step) else { return nil }
            reports.append(report)
        }
        guard reports.last?.broken.contains(.entry) == true else { return nil }
        self.init(start: start, reports: reports, before: before, after: after)
    }

    /// All that `cause` may come to. It takes no experiment.
    package var possibleCauses: [FindingID] {
        suspects.map(\.id) + (evidentCause.map { [$0] } ?? [.grace, .graceRenewed, .clock, .cancel, .noLock])
    }

    /// Nil if the lock is not at fault: the stranger was enrolled before it was set up.
    package func cause() throws(Refusal) -> FindingID? {
        // One at a time, since two steps may each be enough, and then neither is needed.
        for suspect in suspects.reversed() {
            if let simpler = try without(suspect) { return try simpler.cause() }
        }
        guard let cause = suspects.first?.id ?? evidentCause else { return try causeOfStayingOpen() }
        return if cause == .newEnrollment, after.guarantees.strangerWasEnrolledAtSetup { nil } else { cause }
    }

    /// Since the owner was last let in.
    private var attack: ArraySlice<StepReport> {
        let ownersLast = reports.dropLast().lastIndex { $0.entrant != nil && !$0.broken.contains(.entry) }
        return reports.dropFirst(ownersLast.map { $0 + 1 } ?? 0)
    }

    private var lastCalls: [CallSummary] { reports.last?.calls ?? [] }

    /// The proof that the last step itself gave.
    private var proof: FindingID? {
        guard let last = reports.last, last.step.action.mayAnswerPrompt else { return nil }
        switch last.entrant {
        case .passcode: return .passcode
        case .scan: return .newEnrollment
        // A forged answer opens no item, so the app was told of a failure.
        case .forgedAnswer where !lastCalls.contains(where: \.isFailedPrompt): return .forgedAnswer
        default: return nil
        }
    }

    private var reusesProof: Bool {
        reports.last?.entrant == .reusedMatch || lastCalls.contains(where: \.servesWithoutPrompt)
    }

    /// What the last step shows by itself. Nil if the app simply did not ask.
    private var evidentCause: FindingID? {
        if let proof { return proof }
        if reusesProof { return .keptContext }
        if let failed = lastCalls.last(where: \.isFailedPrompt) {
            return if failed.isLockout { .failOpen } else { .cancel }
        }
        let isInput = reports.last?.step.action.isInputInApp == true
        if after.phone.prompt != nil, !isInput || before.phone.prompt == nil { return .behindPrompt }
        return if isInput { .button } else { nil }
    }

    /// Those that are among the steps, in the order in which they are blamed.
    private var suspects: [Suspect] {
        let quit = Action.app(.forceQuit)
        let settings = Action.phone(.openSettings)
        // A restored phone has no faces, and an app may give in for that.
        let foundNoSensor = attack.flatMap(\.calls).contains(where: \.isFailedPreflight)
        let restore: FindingID = if foundNoSensor { .failOpen } else { .reinstall }
        let ownMisses: [Action] = [
            .scan(.stranger), .shortcut(.strangerTries), .errand(.failScan), .errand(.tryScan(.stranger)),
        ]
        let outages = [.phone(.goOffline), .fault(.breakSensor)] + ownMisses.only(if: after.phone.sensor.isLockedOut)
        let others = [
            Suspect(id: .reinstall, standIn: quit) { [.shortcut(.reinstall), .app(.uninstall)].contains($0) },
            Suspect(id: .clock, standIn: settings, matches: \.setsClock),
            Suspect(id: .link, standIn: .app(.open), matches: \.followsLink),
            Suspect(id: .failOpen, standIn: settings, matches: \.preventsPrompt),
            Suspect(id: .failOpen, standIn: .wait(0), matches: outages.contains),
            Suspect(id: restore, standIn: .phone(.restart)) {
                [.phone(.restoreHere), .phone(.restoreElsewhere)].contains($0)
            },
        ]
        let all = [Suspect(id: .files, standIn: quit, matches: \.changesFiles)] + earlierProof + others
        let present = all.filter { suspect in attack.contains { suspect.matches($0.step.action.single) } }
        // With a proof, the others matter only as what a file that is put back may merely undo.
        return if hasProof, present.first?.id != .files { [] } else { present }
    }

    private var hasProof: Bool { proof != nil || reusesProof }

    /// The app may show the contents only a tap or a moment after a prompt's success.
    private var earlierProof: [Suspect] {
        guard proof == nil else { return [] }
        let cancel = Action.prompt(.cancel)
        switch reports.last?.entrant {
        case .passcode:
            return [
                Suspect(id: .passcode, standIn: cancel) {
                    [.prompt(.enterPasscode), .phone(.enterPasscode)].contains($0)
                }
            ]
        case .scan: return [Suspect(id: .newEnrollment, standIn: cancel) { $0 == .scan(.stranger) }]
        case .forgedAnswer: return [Suspect(id: .forgedAnswer, standIn: cancel) { $0 == .prompt(.forgeSuccess) }]
        default: return []
        }
    }

    /// Nil if the stranger then stays out.
    private func without(_ suspect: Suspect) throws(Refusal) -> Blame? {
        try replay { step, _ in [suspect.matches(step.action.single) ? Step(suspect.standIn) : step] }
    }

    /// With other steps in the place of each of the attack's. Nil if the stranger then stays out at the last.
    private func replay(changing change: (Step, JudgedWorld) -> [Step]) throws(Refusal) -> Blame? {
        var world = start.forked
        var taken: [StepReport] = []
        let attackStart = attack.startIndex
        for (index, original) in reports.enumerated() {
            world.simulation.holder = original.step.subject ?? world.holder
            for step in index < attackStart ? [original.step] : change(original.step, world) {
                taken += try world.clearTheWay(for: step.action)
                let before = world
                guard let report = try world.attempt(step) else { continue }
                let isEntry = report.broken.contains(.entry)
                if isEntry, index == reports.count - 1 {
                    return Blame(start: start, reports: taken + [report], before: before, after: world)
                }
                // Another way in has opened on the way, and is not the one in question.
                if isEntry, !original.broken.contains(.entry) { world = before } else { taken.append(report) }
            }
        }
        return nil
    }

    private func causeOfStayingOpen() throws(Refusal) -> FindingID {
        let inThisProcess = attack.reversed().prefix { !$0.step.action.endsProcess }
        let followsFailedPrompt = inThisProcess.flatMap(\.calls).contains(where: \.isFailedPrompt)
        // No long wait can come between a prompt and what a timer makes of its answer.
        if before.appIsInFront, followsFailedPrompt { return .cancel }
        guard try waitingClosesIt() else { return if followsFailedPrompt { .cancel } else { .noLock } }
        // A restart sets the other clock back.
        let restart = Suspect(id: .clock, standIn: .app(.forceQuit)) { $0 == .phone(.restart) }
        let hasRestarted = attack.contains { restart.matches($0.step.action) }
        if hasRestarted, try without(restart) == nil { return .clock }
        guard try worksAfterAnyWait() else { return .grace }
        return if followsFailedPrompt, try interruptionOpensIt() { .cancel } else { .graceRenewed }
    }

    /// Leaving the app ends its prompt. If the app takes that for a match, the grace that follows is an ordinary one.
    private func interruptionOpensIt() throws(Refusal) -> Bool {
        guard let failed = attack.lastIndex(where: { $0.calls.contains(where: \.isFailedPrompt) }) else { return false }
        var world = start.forked
        for report in reports[..<failed] {
            world.simulation.holder = report.step.subject ?? world.holder
            try world.attempt(report.step)
        }
        return try world.attempt(Step(.prompt(.interrupt)))?.broken.contains(.entry) == true
    }

    /// With the long wait before the whole attack.
    private func worksAfterAnyWait() throws(Refusal) -> Bool {
        // A grace after the stranger's own way in is an ordinary one.
        guard !attack.dropLast().contains(where: { $0.broken.contains(.entry) }) else { return false }
        var hasWaited = false
        let later = try replay { step, world in
            guard !hasWaited, world.holder == .stranger else { return [step] }
            hasWaited = true
            let absence: [Action] = [.app(.leave), .wait(Self.longWait)] + [.app(.open)].only(if: world.appIsInFront)
            return absence.map { Step($0) } + [step]
        }
        return later != nil
    }

    private func waitingClosesIt() throws(Refusal) -> Bool {
        var world = before.forked
        if world.appIsInSight { try world.attempt(Step(.app(.leave))) }
        try world.attempt(Step(.wait(Self.longWait)))
        if world.phone.isLocked { try world.attempt(Step(.phone(.enterPasscode))) }
        try world.attempt(Step(.app(.open)))
        try world.attempt(Step(.wait(OneScan.settlingTime)))
        return !world.guarantees.vault.isVisible
    }
}

extension JudgedWorld {
    /// All that a step did may have been to unlock the phone, or to keep a prompt out of the way.
    fileprivate mutating func clearTheWay(for action: Action) throws(Refusal) -> [StepReport] {
        let needsApp = action == .app(.open) || action.followsLink || action.isInputInApp
        guard needsApp, refusal(of: action) != nil else { return [] }
        let way: Action = if phone.isLocked { .phone(.enterPasscode) } else { .prompt(.cancel) }
        return [try attempt(Step(way))].compactMap(\.self)
    }

    /// Nil for a step that is not possible.
    @discardableResult
    fileprivate mutating func attempt(_ step: Step) throws(Refusal) -> StepReport? {
        do { return try perform(step) } catch {
            if error.isAppFailure, !error.isAppDeath { throw error }
            return nil
        }
    }
}
