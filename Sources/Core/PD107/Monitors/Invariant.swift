import Basics
import Text

/// PD-107's ten, in its order.
package enum Invariant: Int, Sendable, CaseIterable {
    case passwordAfterStrongEvents = 1
    case keyComesFromEnvelope, entryNeedsMatchOrPassword, noSessionWithoutProof, noSecretInTheClear
    case noTemplateData, enrollmentChangeRevokes, threeFailures, thirtyMinutes, everyEventIsSigned

    /// PD-107's own numbers, by which a profile is judged unless its own are asked for.
    package static let idleLimit: Milliseconds = .minutes(30)
    package static let failureLimit: Int = 3

    /// Two are about the envelope and the audit queue of PD-107's app. For a guest the other two are the phone's doing.
    package static let notJudgedForGuests: [Invariant] = [
        .keyComesFromEnvelope, .noSessionWithoutProof, .noTemplateData, .everyEventIsSigned,
    ]

    package var id: String { "INV-107-" + rawValue.padded(to: 2) }

    package var meaning: Phrase {
        switch self {
        case .passwordAfterStrongEvents: .requirement(.passwordAfterStrongEvents)
        case .keyComesFromEnvelope: .requirement(.keyComesFromEnvelope)
        case .entryNeedsMatchOrPassword: .requirement(.entryNeedsMatchOrPassword)
        case .noSessionWithoutProof: .requirement(.noSessionWithoutProof)
        case .noSecretInTheClear: .requirement(.noSecretInTheClear)
        case .noTemplateData: .requirement(.noTemplateData)
        case .enrollmentChangeRevokes: .requirement(.enrollmentChangeRevokes)
        case .threeFailures: .requirement(.threeFailures)
        case .thirtyMinutes: .requirement(.thirtyMinutes)
        case .everyEventIsSigned: .requirement(.everyEventIsSigned)
        }
    }
}

/// A set of invariants that iterates in their order.
package struct Invariants: Sendable, Hashable {
    package var bits: Int = 0

    package init(bits: Int = 0) {
        self.bits = bits
    }

    package var all: [Invariant] { Invariant.allCases.filter(contains) }

    package func contains(_ invariant: Invariant) -> Bool { bits & 1 << invariant.rawValue != 0 }

    package mutating func add(_ invariant: Invariant, if holds: Bool = true) {
        if holds { bits |= 1 << invariant.rawValue }
    }
}
