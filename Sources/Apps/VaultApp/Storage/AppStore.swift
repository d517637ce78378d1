import AppInterface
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
    init(reading system: inout some System) {
        self.init(
            crypto: system.crypto, item: { system.item($0) }, file: { system.file($0) },
            newSeed: { Key(random: &system.random) })
    }

    package init(
        crypto: any CryptoSuite, item: (KeychainItem) -> Bytes?, file: (AppFile) -> Bytes?,
        newSeed: () -> Key<SigningKey>
    ) {
        let seed = item(.deviceKeys).flatMap { Key<SigningKey>(bytes: $0) }
        let keys = DeviceKeys(seed: seed ?? newSeed(), crypto: crypto)
        self.keys = keys
        keysAreStored = seed != nil
        installID = item(.installID)
        installIDsAgree = installID == file(.installID)
        account = item(.account).flatMap(AccountRecord.init(packed:))
        biometric = item(.biometric).flatMap(BiometricRecord.init(packed:)) ?? BiometricRecord()
        journal = item(.journal).flatMap(Journal.init(packed:)) ?? Journal()
        let stored = Self.record(in: file(.policyRecord), key: keys.recordKey, crypto: crypto)
        record = stored ?? PolicyRecord()
        recordIsReadable = stored != nil
        let queueFile = file(.auditQueue)
        let found = queueFile.flatMap { AuditQueue(file: $0, key: keys.queueKey, crypto: crypto) }
        queue = found ?? AuditQueue()
        queueCondition = queueFile != nil && found == nil ? .unreadable : Self.condition(of: found, against: journal)
    }

    package static func record(in file: Bytes?, key: StorageKey, crypto: any CryptoSuite) -> PolicyRecord? {
        file.flatMap { crypto.open($0, with: key, context: "policy") }.flatMap(PolicyRecord.init(packed:))
    }

    package var signedInAccount: AccountRecord? { if account?.isSignedIn == true { account } else { nil } }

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
    mutating func commit(_ system: inout some System) -> Bool {
        guard !draft.isEmpty else { return false }
        var intent = draft
        if intent.record != nil {
            // A random stride, so that a count rolled back by a restored backup never meets an earlier value again.
            journal.generation += 1 + system.random.integer(below: 1 << 20)
            intent.record?.generation = journal.generation
        }
        begin(intent, movesAnchor: true, &system)
        return !intent.events.isEmpty
    }

    /// Finishes what a crash left undone, and replaces a queue that cannot be trusted.
    /// A lost anchor stays lost, since that is how the check learns that the passcode was removed.
    mutating func recover(gap: AuditEvent?, anchorExists: Bool, _ system: inout some System) {
        var intent = journal.intent ?? Intent()
        if journal.intent != nil { system.note(.finishedIntent) }
        if let gap { intent.events.append(gap) }
        let wasReadable = recordIsReadable
        begin(intent, movesAnchor: anchorExists, &system)
        // Writing the record again must not hide that someone removed it after the crash.
        if !wasReadable, biometric.lifecycle == .enabled, !record.latched.contains(.tampered) {
            recordIsReadable = false
        }
    }

    /// After receipts, or a new chain.
    mutating func saveQueue(_ system: inout some System) {
        system.write(queue.file(key: keys.queueKey, crypto: system.crypto, random: &system.random), to: .auditQueue)
        noteQueue(&system)
    }

    private mutating func begin(_ intent: Intent, movesAnchor: Bool, _ system: inout some System) {
        if !keysAreStored { keys.seed.secret.withBytes { system.setItem(.deviceKeys, to: $0) } }
        keysAreStored = true
        journal.intent = intent
        system.setItem(.journal, to: journal.packed)

        if intent.changesAccount { account = intent.account }
        enqueue(eventsOf: intent, &system)
        if let new = intent.record {
            record = new
            recordIsReadable = true
            let sealed = system.crypto.seal(new.packed, with: keys.recordKey, context: "policy", random: &system.random)
            system.write(sealed, to: .policyRecord)
            if movesAnchor { system.setItem(.anchor, to: Bytes(utf8: String(new.generation))) }
        }
        if let new = intent.biometric {
            biometric = new
            system.setItem(.biometric, to: new.packed)
        }
        if intent.changesAccount { system.setItem(.account, to: account?.packed ?? []) }
        if !intent.installID.isEmpty {
            installID = intent.installID
            installIDsAgree = true
            system.write(intent.installID, to: .installID)
            system.setItem(.installID, to: intent.installID)
        }
        draft = Intent()
        journal.intent = nil
        noteQueue(&system)
    }

    private mutating func enqueue(eventsOf intent: Intent, _ system: inout some System) {
        let crypto = system.crypto
        let events = intent.events
        let userID = account?.identity ?? ""
        // A crash may have come after some of them were queued.
        let new = events.firstIndex { $0.id == queue.lastEventID }.map { Array(events[($0 + 1)...]) } ?? events
        let owner = if intent.forgottenIdentity.isEmpty { userID } else { intent.forgottenIdentity }
        if queueCondition == .sound, queue.userID == userID, new.isEmpty || owner == userID {
            guard !new.isEmpty else { return }
            let frames = queue.append(new, key: keys.queueKey, crypto: crypto, random: &system.random)
            return system.append(frames, to: .auditQueue)
        }
        if queueCondition == .unreadable, let damaged = system.file(.auditQueue) {
            system.write(damaged, to: .damagedQueue)
            system.note(.queueSetAside)
        }
        let entries = new.map { AuditQueue.Entry(event: $0, userID: owner) }
        queue.startChain(for: userID, adding: entries, crypto: crypto, random: &system.random)
        system.write(queue.file(key: keys.queueKey, crypto: crypto, random: &system.random), to: .auditQueue)
        queueCondition = .sound
    }

    private mutating func noteQueue(_ system: inout some System) {
        journal.chainHead = queue.head
        journal.lastEventID = queue.lastEventID
        journal.hasUnsentEvents = !queue.waiting.isEmpty
        system.setItem(.journal, to: journal.packed)
    }

    private static func condition(of queue: AuditQueue?, against journal: Journal) -> QueueCondition {
        guard let queue else { return journal.hasUnsentEvents ? .lostEvents : .outOfStep }
        if queue.head == journal.chainHead
            || journal.intent?.events.contains(where: { $0.id == queue.lastEventID }) == true
        {
            return .sound
        }
        // Events leave the queue in order, so a copy that has the newest has all that are unsent.
        if journal.hasUnsentEvents && queue.lastEventID != journal.lastEventID { return .lostEvents }
        return .outOfStep
    }
}
