import PD107
import Simulation
import Text
import Vocabulary
import Wire

/// The checks of the events that the app recorded, and of those that reached the backend.
extension Assertions {
    static let audit: [Entry] = recorded + waiting + delivered

    private static let recorded: [Entry] = [
        Entry("the app recorded {int} {word}", as: "the app recorded 3 BIOMETRIC_AUTH_FAILURE") {
            let type = try AuditEventType.named($0[1])
            return try exactly($0, about: .event(type)) { $0.recordedEvents.count(of: type) }
        },
        Entry("the app recorded at least {int} {word}", as: "the app recorded at least 1 BIOMETRIC_ENABLED") {
            let type = try AuditEventType.named($0[1])
            return try atLeast($0, about: .event(type)) { $0.recordedEvents.count(of: type) }
        },
        Entry("the last {word} has reason {word}", as: "the last BIOMETRIC_DISABLED has reason user") { arguments in
            let type = try AuditEventType.named(arguments[0])
            let assertion = Assertion(Phrase(arguments[1])) { world in
                let tally = world.recordedEvents
                if let reason = tally.lastReason(of: type) { return Phrase(reason.lowercased()) }
                return tally.count(of: type) == 0 ? .observation(.noSuchEvent) : .observation(.noReason)
            }
            return assertion.about(.event(type))
        },
    ]

    private static let waiting: [Entry] = [
        Entry("{int} audit event(s) is/are waiting", as: "0 audit events are waiting") {
            let assertion = try count($0) { $0.store.waitingEvents.count }
            return try $0.integer(0) == 0 ? assertion.denying(.queue) : assertion.about(.queue)
        },
        Entry(
            "some audit events are waiting",
            Assertion(
                .observation(.aWaitingEvent), holds: { !$0.store.waitingEvents.isEmpty },
                else: { _ in .observation(.noneWaiting) }
            )
            .about(.queue)),
        Entry("the audit queue holds {word}", as: "the audit queue holds BIOMETRIC_AUTH_SUCCESS") {
            let type = try AuditEventType.named($0[0])
            let assertion = Assertion(Phrase(type.rawValue)) { world in
                world.store.waitingEvents.contains { $0.event.type == type }
            } else: { world in
                let names = world.store.waitingEvents.map(\.event.type.rawValue).uniqued
                return .observation(names.isEmpty ? .noneWaiting : .onlyThese(texts: names.joined(separator: ", ")))
            }
            return assertion.about(.queue)
        },
    ]

    private static let delivered: [Entry] = [
        Entry("the backend holds {int} {word}", as: "the backend holds 1 BIOMETRIC_ENABLED") {
            let type = try AuditEventType.named($0[1])
            return try exactly($0, about: .ledger) { $0.reviewedLedger.count(of: type) }
        },
        Entry("the backend holds {int} {word} for {person}", as: "the backend holds 1 SIGNED_OUT for the owner") {
            let type = try AuditEventType.named($0[1])
            let accounts = [("the owner", DemoAccount.owner), ("the partner", .partner)]
            let identity = try Choice.among(
                accounts, $0[2], Phrase("a person with an account", "une personne qui a un compte"), name: \.0
            ).1.identity
            return try exactly($0, about: .ledger) { $0.reviewedLedger.count(of: type, for: identity) }
        },
        Entry("the backend holds at least {int} {word}", as: "the backend holds at least 1 BIOMETRIC_ENABLED") {
            let type = try AuditEventType.named($0[1])
            return try atLeast($0, about: .ledger) { $0.reviewedLedger.count(of: type) }
        },
        Entry(
            "the backend holds some audit events",
            counting(1 ... .max, about: .ledger) { $0.reviewedLedger.phoneEventCount }),
        Entry("every audit event was delivered", Assertion(.observation(.allDelivered), \.delivery).about(.ledger)),
        Entry("the audit log verifies", Assertion(.observation(.logVerifies), \.auditLogVerdict).about(.ledger)),
    ]

    private typealias Counter = @Sendable (JudgedWorld) -> Int

    private static func exactly(_ arguments: Arguments, about topic: Claim.Topic, _ count: @escaping Counter)
        throws(InputError) -> Assertion
    {
        let wanted = try arguments.integer(0)
        return counting(wanted...wanted, about: topic, count)
    }

    private static func atLeast(_ arguments: Arguments, about topic: Claim.Topic, _ count: @escaping Counter)
        throws(InputError) -> Assertion
    {
        counting(try arguments.integer(0, in: 1...Int.max) ... .max, about: topic, count)
    }

    private static func counting(_ range: ClosedRange<Int>, about topic: Claim.Topic, _ count: @escaping Counter)
        -> Assertion
    {
        let least = range.lowerBound
        let expected = range.upperBound == least ? Phrase(String(least)) : .observation(.atLeast(count: least))
        var assertion = Assertion(expected, holds: { range.contains(count($0)) }, else: { Phrase(String(count($0))) })
        assertion.tally = Assertion.Tally(count: count, range: range)
        return least == 0 ? assertion.denying(topic) : assertion.about(topic)
    }
}

extension JudgedWorld {
    fileprivate var delivery: Phrase {
        let recorded = AuditEventType.ofPhone.map(recordedEvents.count)
        guard recorded.contains(where: { $0 > 0 }) else { return .observation(.nothingRecorded) }
        guard !backend.isRemote else { return .observation(.logNeedsExport) }
        let held = AuditEventType.ofPhone.map { reviewedLedger.count(of: $0) }
        let missing = zip(recorded, held).map { max(0, $0 - $1) }.reduce(0, +)
        return missing == 0 ? .observation(.allDelivered) : .observation(.backendLacks(count: missing))
    }

    fileprivate var auditLogVerdict: Phrase {
        guard let ledgerHead = backend.ledgerHead else { return .observation(.logNeedsExport) }
        return reviewedLedger.failure(endingIn: ledgerHead)?.phrase ?? .observation(.logVerifies)
    }
}

extension AuditEventType {
    fileprivate static func named(_ text: String) throws(InputError) -> AuditEventType {
        try Choice.among(ofPhone, text, Phrase("an audit event", "un événement d'audit"), name: \.rawValue)
    }
}
