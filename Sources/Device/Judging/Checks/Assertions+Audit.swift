import AppInterface
import Phone
import Sentences
import Text
import Wire

/// The checks of the events that the app recorded, and of those that reached the backend.
extension Assertions {
    private typealias Count = @Sendable (JudgedWorld) -> Int

    var audit: [Entry] { (recorded + waiting + delivered).map { $0.map { check, _ in check.needing(.probe) } } }

    private var recorded: [Entry] {
        [
            check(
                Sentence(
                    "the app recorded {int} {word}", "l'app a enregistré {int} {word}", Phrase(3),
                    Phrase("BIOMETRIC_AUTH_FAILURE"))
            ) {
                let type = try AuditEventType.named($0[1])
                return try Self.exactly($0, about: .event(type)) { $0.recordedEvents.count(of: type) }
            },
            check(
                Sentence(
                    "the app recorded at least {int} {word}", "l'app a enregistré au moins {int} {word}", Phrase(1),
                    Phrase("BIOMETRIC_ENABLED"))
            ) {
                let type = try AuditEventType.named($0[1])
                return try Self.atLeast($0, about: .event(type)) { $0.recordedEvents.count(of: type) }
            },
            check(
                Sentence(
                    "the last {word} has reason {word}", "le dernier {word} a pour motif {word}",
                    Phrase("BIOMETRIC_DISABLED"), Phrase("user"))
            ) { arguments in
                let type = try AuditEventType.named(arguments[0])
                let assertion = Assertion(Phrase(arguments[1])) { world in
                    let tally = world.recordedEvents
                    guard tally.count(of: type) > 0 else { return .differs(.observation(.noSuchEvent)) }
                    guard let reason = tally.lastReason(of: type)?.lowercased() else {
                        return .differs(.observation(.noReason))
                    }
                    return if reason == arguments[1] { .holds } else { .differs(Phrase(reason)) }
                }
                return assertion.about(.event(type))
            },
        ]
    }

    private var waiting: [Entry] {
        [
            check(
                Sentence(
                    "{int} audit event(s) is/are waiting", "{int} événement(s) d'audit est/sont en attente", Phrase(0))
            ) {
                try Self.count($0, \.waitingEvents.count).claiming(Claim(.queue, holds: $0.integer(0) > 0))
            },
            check(
                Sentence("some audit events are waiting", "des événements d'audit sont en attente"),
                Assertion(
                    .observation(.aWaitingEvent), holds: { !$0.waitingEvents.isEmpty },
                    else: { _ in .observation(.noneWaiting) }
                ).about(.queue)),
            check(
                Sentence(
                    "the audit queue holds {word}", "la file d'audit contient {word}", Phrase("BIOMETRIC_AUTH_SUCCESS"))
            ) {
                let type = try AuditEventType.named($0[0])
                let assertion = Assertion(Phrase(type.rawValue)) {
                    $0.waitingEvents.contains(type)
                } else: { world in
                    let names = world.waitingEvents.map(\.rawValue).uniqued
                    if names.isEmpty { return .observation(.noneWaiting) }
                    return .observation(.onlyThese(texts: names.joined(separator: ", ")))
                }
                return assertion.about(.queue)
            },
        ]
    }

    private var delivered: [Entry] {
        [
            check(
                Sentence(
                    "the backend holds {int} {word}", "le serveur détient {int} {word}", Phrase(1),
                    Phrase("BIOMETRIC_ENABLED"))
            ) {
                let type = try AuditEventType.named($0[1])
                return try Self.exactly($0, about: .ledger) { $0.reviewedLedger.count(of: type) }
            },
            check(
                Sentence(
                    "the backend holds {int} {word} for {person}", "le serveur détient {int} {word} pour {person}",
                    Phrase(1), Phrase("SIGNED_OUT"), Person.owner.label)
            ) {
                let type = try AuditEventType.named($0[1])
                let accounts = [(Person.owner, DemoAddress.owner), (.partner, DemoAddress.partner)]
                let identity = try Choice.among(
                    accounts, $0[2], Phrase("a person with an account", "une personne qui a un compte"),
                    name: \.0.label.english
                ).1
                return try Self.exactly($0, about: .ledger) { $0.reviewedLedger.count(of: type, for: identity) }
            },
            check(
                Sentence(
                    "the backend holds at least {int} {word}", "le serveur détient au moins {int} {word}", Phrase(1),
                    Phrase("BIOMETRIC_ENABLED"))
            ) {
                let type = try AuditEventType.named($0[1])
                return try Self.atLeast($0, about: .ledger) { $0.reviewedLedger.count(of: type) }
            },
            check(
                Sentence("the backend holds some audit events", "le serveur détient des événements d'audit"),
                Self.counting(1 ... .max, about: .ledger) { $0.reviewedLedger.phoneEventCount }),
            check(
                Sentence("every audit event was delivered", "tous les événements d'audit ont été remis"),
                Assertion(.observation(.allDelivered), finding: \.delivery).about(.ledger)),
            check(
                Sentence("the audit log verifies", "le journal d'audit est intègre"),
                Assertion(.observation(.logVerifies), finding: \.verification).about(.ledger)),
        ]
    }

    private static func exactly(_ arguments: Arguments, about topic: Claim.Topic, _ count: @escaping Count)
        throws(InputError) -> Assertion
    {
        let wanted = try arguments.integer(0)
        return counting(wanted...wanted, about: topic, count)
    }

    private static func atLeast(_ arguments: Arguments, about topic: Claim.Topic, _ count: @escaping Count)
        throws(InputError) -> Assertion
    {
        counting(try arguments.integer(0, in: 1...Int.max) ... .max, about: topic, count)
    }

    private static func counting(_ range: ClosedRange<Int>, about topic: Claim.Topic, _ count: @escaping Count)
        -> Assertion
    {
        let least = range.lowerBound
        let expected = range.upperBound == least ? Phrase(least) : .observation(.atLeast(count: least))
        var assertion = Assertion(expected, holds: { range.contains(count($0)) }, else: { Phrase(count($0)) })
        assertion.tally = Assertion.Tally(count: count, range: range)
        return assertion.claiming(Claim(topic, holds: least > 0))
    }
}

extension JudgedWorld {
    fileprivate var recordedEvents: EventTally { probe?.recordedEvents ?? EventTally() }
    fileprivate var waitingEvents: [AuditEventType] { probe?.auditQueue.waiting.map(\.event.type) ?? [] }

    fileprivate var delivery: Assertion.Finding {
        let recorded = AuditEventType.ofPhone.map(recordedEvents.count)
        guard recorded.contains(where: { $0 > 0 }) else { return .differs(.observation(.nothingRecorded)) }
        guard !backend.isRemote else { return .unjudged(.logNeedsExport) }
        let held = AuditEventType.ofPhone.map { reviewedLedger.count(of: $0) }
        let missing = zip(recorded, held).map { max(0, $0 - $1) }.reduce(0, +)
        if missing > 0 { return .differs(.observation(.backendLacks(count: missing))) }
        return if waitingEvents.isEmpty { .holds } else { .differs(.observation(.receiptIsOwed)) }
    }

    fileprivate var verification: Assertion.Finding {
        guard let ledgerHead = backend.ledgerHead else { return .unjudged(.logNeedsExport) }
        return reviewedLedger.failure(endingIn: ledgerHead).map { .differs($0.phrase) } ?? .holds
    }
}

extension AuditEventType {
    fileprivate static func named(_ text: String) throws(InputError) -> AuditEventType {
        try Choice.among(ofPhone, text, Phrase("an audit event", "un événement d'audit"), name: \.rawValue)
    }
}
