import Basics
import Cryptography
import Wire

/// What the app keeps between launches. It is read once, since nothing else writes while the process lives.
///
/// Changes gather in a draft, and `commit` stores them so that a crash at any write loses none.
package struct AppStore: Sendable {
    package enum QueueCondition: Int, Sendable { case sound, outOfStep, lostEvents, unreadable }

    package let keys: DeviceKeys
    package private(set) var keysAreStored: Bool
    package private(set) var installID: Bytes?
    package private(set) var installIDsAgree: Bool
    package private(set) var recordIsReadable: Bool
    package private(set) var journal: Journal
    package internal(set) var queue: AuditQueue
    package private(set) var queueCondition: QueueCondition
    package var record: PolicyRecord { didSet { draft.record = record } }
    package internal(set) var biometric: BiometricRecord { didSet { draft.biometric = biometric } }
    package internal(set) var account: AccountRecord? {
        didSet {
            draft.changesAccount = true
            draft.account = account
        }
    }
    private var draft: Intent = Intent()

    /// Writes nothing.
    package init(reading services: inout some AppServices) {
        let crypto = services.crypto
        let seed = services.item(.deviceKeys).flatMap { Key<SigningKey>(bytes: $0) }
        let keys = DeviceKeys(seed: seed ?? Key(random: &services.random), crypto: crypto)
        self.keys = keys
        keysAreStored = seed != nil
        installID = services.item(.installID)
        installIDsAgree = installID == services.file(.installID)
        account = services.item(.account).flatMap(AccountRecord.init(packed:))
        biometric = services.item(.biometric).flatMap(BiometricRecord.init(packed:)) ?? BiometricRecord()
        journal = services.item(.journal).flatMap(Journal.init(packed:)) ?? Journal()
        let stored = services.file(.policyRecord).flatMap { crypto.open($0, with: keys.recordKey, context: "policy") }
            .flatMap(PolicyRecord.init(packed:))
        record = stored ?? PolicyRecord()
        recordIsReadable = stored != nil
        let file = services.file(.auditQueue)
        let found = file.flatMap { AuditQueue(file: $0, key: keys.queueKey, crypto: crypto) }
        queue = found ?? AuditQueue()
        queueCondition = file != nil && found == nil ? .unreadable : Self.condition(of: found, against: journal)
    }

    package var signedInAccount: AccountRecord? { account?.isSignedIn == true ? account : nil }

    /// Whether a check has nothing to mend.
    var isSettled: Bool { journal.intent == nil && queueCondition == .sound }

    var owesGap: Bool {
        (queueCondition == .lostEvents || queueCondition == .unreadable)
            && journal.intent?.events.contains { $0.type == .gap } != true
    }

    /// A signature does not make a record fresh: an old one has a generation below the anchor.
    /// With no passcode there is no anchor, and the journal, which needs none, stands in for it.
    package func recordIsSound(anchor: Int?) -> Bool {
        let oldestAllowed = anchor ?? journal.generation
        return recordIsReadable && record.generation >= oldestAllowed && record.generation <= journal.generation
    }

    mutating func log(_ event: AuditEvent) { draft.events.append(event) }

    mutating func forgetAccount() {
        guard let identity = account?.identity else { return }
        draft.forgottenIdentity = identity
        account = nil
    }

    mutating func renewInstallID(random: inout RandomSource) { draft.installID = Bytes(utf8: random.bytes(16).hex) }

    /// Stores the draft, and tells whether it held an event.
    mutating func commit(_ services: inout some AppServices) -> Bool {
        guard !draft.isEmpty else { return false }
        var intent = draft
        if intent.record != nil {
            // A random stride, so that a count rolled back by a restored backup never meets an earlier value again.
            journal.generation += 1 + services.random.integer(below: 1 << 20)
            intent.record?.generation = journal.generation
        }
        begin(intent, movesAnchor: true, &services)
        return !intent.events.isEmpty
    }

    /// Finishes what a crash left undone, and replaces a queue that cannot be trusted.
    /// A lost anchor stays lost, since that is how the check learns that the passcode was removed.
    mutating func recover(gap: AuditEvent?, anchorExists: Bool, _ services: inout some AppServices) {
        var intent = journal.intent ?? Intent()
        if journal.intent != nil { services.note(.finishedIntent) }
        if let gap { intent.events.append(gap) }
        let wasReadable = recordIsReadable
        begin(intent, movesAnchor: anchorExists, &services)
        // Writing the record again must not hide that someone removed it after the crash.
        if !wasReadable, biometric.lifecycle == .enabled, !record.latched.contains(.tampered) {
            recordIsReadable = false
        }
    }

    /// After receipts, or a new chain.
    mutating func saveQueue(_ services: inout some AppServices) {
        services.write(
            queue.file(key: keys.queueKey, crypto: services.crypto, random: &services.random), to: .auditQueue)
        noteQueue(&services)
    }

    private mutating func begin(_ intent: Intent, movesAnchor: Bool, _ services: inout some AppServices) {
        if !keysAreStored { keys.seed.secret.withBytes { services.setItem(.deviceKeys, to: $0) } }
        keysAreStored = true
        journal.intent = intent
        services.setItem(.journal, to: journal.packed)

        if intent.changesAccount { account = intent.account }
        enqueue(eventsOf: intent, &services)
        if let new = intent.record {
            record = new
            recordIsReadable = true
            let sealed = services.crypto.seal(
                new.packed, with: keys.recordKey, context: "policy", random: &services.random)
            services.write(sealed, to: .policyRecord)
            if movesAnchor { services.setItem(.anchor, to: Bytes(utf8: String(new.generation))) }
        }
        if let new = intent.biometric {
            biometric = new
            services.setItem(.biometric, to: new.packed)
        }
        if intent.changesAccount { services.setItem(.account, to: account?.packed ?? []) }
        if !intent.installID.isEmpty {
            installID = intent.installID
            installIDsAgree = true
            services.write(intent.installID, to: .installID)
            services.setItem(.installID, to: intent.installID)
        }
        draft = Intent()
        journal.intent = nil
        noteQueue(&services)
    }

    private mutating func enqueue(eventsOf intent: Intent, _ services: inout some AppServices) {
        let crypto = services.crypto
        let events = intent.events
        let userID = account?.identity ?? ""
        // A crash may have come after some of them were queued.
        let new = events.firstIndex { $0.id == queue.lastEventID }.map { Array(events[($0 + 1)...]) } ?? events
        let owner = intent.forgottenIdentity.isEmpty ? userID : intent.forgottenIdentity
        if queueCondition == .sound, queue.userID == userID, new.isEmpty || owner == userID {
            guard !new.isEmpty else { return }
            let frames = queue.append(new, key: keys.queueKey, crypto: crypto, random: &services.random)
            return services.append(frames, to: .auditQueue)
        }
        if queueCondition == .unreadable, let damaged = services.file(.auditQueue) {
            services.write(damaged, to: .damagedQueue)
            services.note(.queueSetAside)
        }
        let entries = new.map { AuditQueue.Entry(event: $0, userID: owner) }
        queue.startChain(for: userID, adding: entries, crypto: crypto, random: &services.random)
        services.write(queue.file(key: keys.queueKey, crypto: crypto, random: &services.random), to: .auditQueue)
        queueCondition = .sound
    }

    private mutating func noteQueue(_ services: inout some AppServices) {
        journal.chainHead = queue.head
        journal.lastEventID = queue.lastEventID
        journal.hasUnsentEvents = !queue.waiting.isEmpty
        services.setItem(.journal, to: journal.packed)
    }

    private static func condition(of queue: AuditQueue?, against journal: Journal) -> QueueCondition {
        guard let queue else { return journal.hasUnsentEvents ? .lostEvents : .outOfStep }
        if queue.head == journal.chainHead
            || journal.intent?.events.contains(where: { $0.id == queue.lastEventID }) == true
        {
            return .sound
        }
        // Events leave the queue in order, so a copy that has the newest has all that are unsent.
        return journal.hasUnsentEvents && queue.lastEventID != journal.lastEventID ? .lostEvents : .outOfStep
    }
}
