import AppInterface
import Basics
import Phone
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

    mutating func add(_ witness: Witness, exchanges: [Exchange], verdict: Verdict) {
        entries += witness.entries + verdict.entries
        self.exchanges += exchanges
        tested.bits |= verdict.tested.bits
        createdSession = createdSession || verdict.createdSession
    }
}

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

package enum PhoneNote: Sendable, Equatable {
    /// Nil is someone at another app's prompt.
    case scanned(Person?, matched: Bool)
    case sensorLocked(briefly: Bool)
    case missWasNotReported, faceIDStopped, answerWasForged
    case promptEnded(PlatformError)
    case wrongPasscode(count: Int, wait: Milliseconds)
    case enrollmentKeyDestroyed, enrollmentKeyKept, passcodeKeysDestroyed
    case restarted, erased, appCrashed, backendChanged
    case restored(toNewPhone: Bool)
    case keychainAnswered(KeychainStatus)
    case replayAnswered(status: Int?)
}

/// A request and its answer, as they crossed the network.
package struct Exchange: Sendable {
    package enum Sender: String, Sendable { case phone, web, eavesdropper }

    package let sender: Sender
    package var request: Request
    package var response: Response?
    /// The fault that changed or dropped one of the two.
    package var fault: Fault?
}
