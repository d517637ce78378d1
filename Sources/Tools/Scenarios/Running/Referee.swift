import Judging
import Simulation
import Text

/// Follows one script through its run: it judges the checks, notes what each step broke, and gives the result.
struct Referee: Sendable {
    /// To tell whether a break is accepted, the scenario is replayed up to it.
    private static let mostReplayedBreaks: Int = 50

    private(set) var result: ScenarioResult
    /// Into the script's lines.
    private var next: Int = 0
    /// Of those that are no setup.
    private var stepCount: Int = 0
    private var watches: [Int: Watch]
    /// The lines of the watches that wait for each step, so that a step costs nothing for the others.
    private var watchers: [Int: [Int]] = [:]
    private var lastSentence: [StepReport] = []
    /// The first. A check that is false says more, so this counts only if none is.
    private var fault: ScenarioResult.Failure?
    private var secrets: TypedSecrets
    private var replayedBreakCount: Int = 0
    /// Why later breaks were not judged. The steps go on, since a plan needs their frames.
    private var excessOfBreaks: Phrase?

    init(of script: Script, under defaults: RunSetup) {
        result = ScenarioResult(of: script, under: defaults)
        result.overriddenOptions = script.overriddenOptions(of: defaults)
        result.missing = script.misfits(for: defaults.design)
        watches = script.watches
        secrets = TypedSecrets(of: script, and: defaults.design.typedTexts)
        for (index, watch) in watches { watchers[watch.nextNeededStep(after: 0), default: []].append(index) }
    }

    private var script: Script { result.script }

    /// Whether a later check must see inside the next step.
    var needsMoments: Bool { watchers[stepCount + 1]?.contains { watches[$0] != nil } == true }

    /// Judges the checks up to the next step. Nil if the run has ended.
    mutating func nextStep(in world: inout JudgedWorld) -> Step? {
        guard script.problems.isEmpty, result.missing.isEmpty, result.failure == nil else { return nil }
        secrets.look(at: world)
        while next < script.lines.count {
            guard let assertion = script.lines[next].assertion else {
                let step = script.lines[next].step
                if let step { secrets.note(step, at: next, in: world) }
                return step
            }
            if let mismatch = assertion.judge(&world, with: watches.removeValue(forKey: next)) {
                let reasons = assertion.claim.reasons(for: mismatch, after: lastSentence, in: world)
                if !assertion.claim.isOfAccess { result.idleOpening = nil }
                result.failure = .init(index: next, mismatch: mismatch, reasons: reasons)
                return nil
            }
            next += 1
        }
        return nil
    }

    mutating func note(_ refusal: Refusal) {
        guard !refusal.isServerTrouble else { return note(serverTrouble: refusal.reason) }
        result.failure = .init(index: next, refusal: refusal)
    }

    /// `world` is as the step left it.
    mutating func note(_ whole: StepReport, in world: JudgedWorld, taking duration: Duration, frame: Frame?) {
        if let trouble = whole.serverTrouble { return note(serverTrouble: trouble) }
        var report = whole
        report.moments = []
        if !report.step.action.isSetup {
            stepCount += 1
            for index in watchers.removeValue(forKey: stepCount) ?? [] {
                watches[index]?.see(whole.moments, ofStep: stepCount)
                guard let wanted = watches[index]?.nextNeededStep(after: stepCount) else { continue }
                watchers[wanted, default: []].append(index)
            }
            if next == 0 || !script.lines[next - 1].goesOn { lastSentence = [] }
            lastSentence.append(report)
        }
        noteFaults(in: report, in: world)
        if result.lostLink == nil, report.entries.contains(.phone(.linkWasNotTaken)) { result.lostLink = next }
        if report.wasLeftOut { result.leftOut.append(next) }
        if var frame {
            frame.index = next
            result.frames.append(frame)
        }
        result.duration += duration
        next += 1
    }

    mutating func noteOpening(wasIdle: Bool) { result.idleOpening = wasIdle ? next : nil }

    func concluded(in world: JudgedWorld) -> ScenarioResult {
        var result = result
        result.failure = result.failure ?? fault
        if let excessOfBreaks { result.missing.append(excessOfBreaks) }
        result.setup = world.setup
        result.departure = world.design.specification.reservation
        if result.departure == nil, world.departedEarlier, let first = world.setup.design.settings?.profile {
            result.departure = .result(.beganOtherwise(profile: first.label))
        }
        return result.masked(by: secrets.mask)
    }

    private mutating func note(serverTrouble trouble: Phrase) {
        result.missing.append(trouble.at("\(script.file):\(script.lines[next].source.line)"))
    }

    private mutating func noteFaults(in report: StepReport, in world: JudgedWorld) {
        let breaks = if excessOfBreaks == nil { script.breaks(in: report, at: next, in: world) } else { [Break]() }
        replayedBreakCount += breaks.count(where: \.wasReplayed)
        if replayedBreakCount > Self.mostReplayedBreaks, excessOfBreaks == nil {
            excessOfBreaks = script.placed(
                .result(.tooManyBreaks(limit: Self.mostReplayedBreaks)), at: script.lines[next])
        }
        fault = fault ?? script.fault(in: report, breaking: breaks, at: next, in: world)
        // What follows a Given that is not so would fail for no cause of its own.
        if script.unmetGiven(in: report, at: next, in: world) != nil { result.failure = fault }
        for new in breaks
        where !result.breaks.contains(where: {
            $0.guarantee == new.guarantee && $0.id == new.id && $0.standing == new.standing
        }) {
            result.breaks.append(new)
        }
        for case .violated(let invariant, let text) in report.entries
        where !result.findings.contains(where: { $0.invariant == invariant }) {
            result.findings.append(.init(index: next, invariant: invariant, text: text))
        }
    }
}
