import Simulation
import Text
import VaultApp

/// Judges PD-107's invariants after every action, whatever the profile does.
package struct Monitors: Sendable {
    /// At any step so far.
    package private(set) var violated: Invariants = Invariants()
    package private(set) var entry: EntryMonitor = EntryMonitor()
    private(set) var sessions: SessionMonitor = SessionMonitor()
    private(set) var audit: AuditMonitor = AuditMonitor()
    private(set) var journal: JournalReader = JournalReader()
    private var secrets: SecretMonitor = SecretMonitor()

    package var limits: InvariantLimits {
        get { entry.limits }
        set { entry.limits = newValue }
    }

    /// `app` and `world` are as the action left them.
    mutating func judge(_ action: Action, log: CallLog, before: Standing, app: VaultApp?, in world: World) -> Verdict {
        var verdict = Verdict()
        let recording = journal.read(
            log, lifecycleBefore: { before.storedLifecycle(on: world.phone) }, tracing: &verdict.entries)
        let login = LoginSummary(of: log)
        let facts = log.facts
        sessions.absorb(facts)
        let proofWasValid = sessions.proofWasValid(in: login, backend: world.backend)
        let outcome = Outcome(
            action: action, before: before, app: app, facts: facts, prompt: PromptSummary(of: log, before: before),
            login: login, recording: recording, passwordWasAccepted: login.completed && proofWasValid)

        entry.judge(EntryEvidence(outcome, in: world), &verdict)
        sessions.judge(outcome, proofWasValid: proofWasValid, backend: world.backend, &verdict)
        secrets.judge(outcome, log: log, in: world, &verdict)
        audit.judge(outcome, in: world, &verdict)
        conclude(&verdict, facts: facts)
        return verdict
    }

    /// Those that can be judged from a guest's screen and calls. `wasClosed` is of the vault before the action.
    mutating func judge(guest log: CallLog, wasClosed: Bool, in world: World) -> Verdict {
        var verdict = Verdict()
        for case .phone(let note) in log.entries { verdict.entries.append(.phone(note)) }
        let evidence = EntryEvidence(ofGuest: log, wasClosed: wasClosed, hasEnabled: entry.hasEnabled, in: world)
        if evidence.facts.contains(.vaultWasUncovered) { verdict.entries.append(.uncovered) }
        entry.judge(evidence, &verdict)
        let hasJustLeaked = world.guarantees.storage.leak != nil && !violated.contains(.noSecretInTheClear)
        verdict.require(.noSecretInTheClear, !hasJustLeaked, else: .secretInTheClear)
        verdict.createdSession = LoginSummary(of: log).createdSession
        conclude(&verdict, facts: evidence.facts)
        return verdict
    }

    private mutating func conclude(_ verdict: inout Verdict, facts: [Fact]) {
        for case .violated(let invariant, _) in verdict.entries { violated.add(invariant) }
        for case .guaranteeBroke(let guarantee) in facts { verdict.entries.append(.broke(guarantee)) }
        if facts.contains(.contentsWereHandedOver) { verdict.entries.append(.handedOver) }
    }
}

/// The trace of one action, and the monitors' answer.
struct Verdict {
    var entries: [TraceEntry] = []
    /// The invariants whose situation arose.
    var tested: Invariants = Invariants()
    var createdSession: Bool = false

    mutating func require(_ invariant: Invariant, _ holds: Bool, else violation: @autoclosure () -> ViolationText) {
        if !holds { entries.append(.violated(invariant, .violation(violation()))) }
    }
}
