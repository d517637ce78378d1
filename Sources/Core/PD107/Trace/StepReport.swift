import Phone
import Simulation
import Text
import VaultApp
import Wire

/// What one step caused, and why.
package struct StepReport: Sendable {
    package let step: Step
    /// Decisions, states and events. Two runs are the same if these are.
    package private(set) var entries: [TraceEntry] = []
    /// Kept beside the trace, and no part of it.
    package private(set) var exchanges: [Exchange] = []
    /// The invariants whose situation arose, whether they held or not.
    package private(set) var tested: Invariants = Invariants()
    package private(set) var createdSession: Bool = false

    init(step: Step) { self.step = step }

    package var transitions: [Transition] {
        entries.compactMap { if case .app(.moved(let transition)) = $0 { transition } else { nil } }
    }

    package var violated: [Invariant] {
        entries.compactMap { if case .violated(let invariant, _) = $0 { invariant } else { nil } }
    }

    mutating func add(_ verdict: Verdict, exchanges: [Exchange]) {
        entries += verdict.entries
        self.exchanges += exchanges
        tested.bits |= verdict.tested.bits
        createdSession = createdSession || verdict.createdSession
    }
}

/// One thing that happened during a step.
package enum TraceEntry: Sendable, Equatable {
    case app(AppNote)
    case phone(PhoneNote)
    case recorded(AuditEventType, reason: String?)
    case opened(by: Entrant)
    case violated(Invariant, Phrase)
}

/// What really opened the vault.
package enum Entrant: Sendable, Equatable {
    case password, passcode, forgedAnswer
    case scan(Person)
}
