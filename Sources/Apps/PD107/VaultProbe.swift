import AppInterface
import Basics
import Cryptography
import Judging
import Phone
import Simulation
import Text
import VaultApp
import Wire

/// A run of PD-107's app, seen from inside. Whatever it does not answer itself is read from the simulation.
@dynamicMemberLookup
struct VaultProbe: Sendable {
    var run: JudgedWorld
    let model: VaultModel

    subscript<Value>(dynamicMember path: KeyPath<World, Value>) -> Value { run.simulation[keyPath: path] }

    /// These lend their part, since a plain getter would copy all of it.
    var simulation: World { _read { yield run.simulation } }
    var phone: Phone { _read { yield run.simulation.phone } }
    var backend: BackendHost { _read { yield run.simulation.backend } }
    var monitors: Monitors { _read { yield model.monitors } }
    var settings: UnlockSettings { model.design.values }
    var trueTime: Milliseconds { run.trueTime }
    /// The phone's clocks.
    var now: DeviceTime { run.simulation.system.now }
    var vaultApp: VaultApp? { run.simulation.vaultApp }

    /// The app's own view once it has been in front, and otherwise what is stored.
    var store: AppStore {
        if let appsStore { return appsStore }
        return InspectedItems(of: StoredSecrets(on: simulation.system), on: phone).store(
            with: phone.files, on: simulation.system)
    }

    /// Every frame shows these two parts of the store, so each is read by itself.
    private var record: PolicyRecord {
        if let appsStore { return appsStore.record }
        guard let seed = stored(.deviceKeys).flatMap({ Key<SigningKey>(bytes: $0) }) else { return PolicyRecord() }
        let key = DeviceKeys.recordKey(from: seed, crypto: crypto)
        return AppStore.record(in: phone.file(.policyRecord), key: key, crypto: crypto) ?? PolicyRecord()
    }

    private var biometric: BiometricRecord {
        appsStore?.biometric ?? stored(.biometric).flatMap(BiometricRecord.init(packed:)) ?? BiometricRecord()
    }

    private var appsStore: AppStore? { if let app = vaultApp, app.presence != .background { app.store } else { nil } }

    private func stored(_ item: KeychainItem) -> Bytes? {
        let value = StoredSecrets(on: simulation.system).value(service: VaultKeychain.service, account: item.rawValue)
        return value.flatMap { phone.opened.enclave.inspect($0) }
    }

    private var crypto: any CryptoSuite { simulation.environment.crypto }

    private var envelopeKey: String? {
        EnvelopeKeeper.record(in: phone.file(.envelope), for: KeyOwner(store: store), crypto: crypto)?.keyID
    }
}

extension VaultProbe {
    /// A run of another app reads as one of this app that was never launched.
    init(of run: consuming JudgedWorld) {
        model = run.model as? VaultModel ?? VaultModel(of: VaultDesign())
        self.run = run
    }
}

extension VaultProbe: AppProbe {
    var state: MachineState { .app(vaultApp?.state ?? .locked) }
    var lifecycle: MachineState { .biometric(biometric.lifecycle) }
    var roles: [String]? { vaultApp?.vault?.session?.roles }
    var demand: PasswordDemand? { vaultApp?.reason?.demand }
    var asksForPassword: Bool {
        vaultApp?.state == .requirePassword || vaultApp?.showsEnablingForm == true || vaultApp?.form?.means == .password
    }
    var asksForCode: Bool { vaultApp?.awaitingCode != nil }
    var actionWasConfirmed: Bool? { settings.confirm.map { _ in monitors.confirmation.lastActionWentThrough } }
    var errors: [String] { vaultApp?.useAppUnlock().errors.map(\.rawValue) ?? [] }
    var offer: Tap? { if vaultApp?.vault?.offersBiometrics == true { .acceptOffer } else { nil } }
    var canEnableBiometrics: Bool { vaultApp?.obstacleToEnabling == nil }
    var failures: Counter { Counter(count: record.failureCount, limit: settings.maxFailures) }
    var backoffLeft: Milliseconds? { vaultApp.flatMap { $0.policy.backoffLeft(for: $0.store.record, at: now) } }
    var staysOpenInBackground: Bool { vaultApp?.staysOpenInBackground == true }
    var isMisledByClock: Bool { settings.clock == .wall && record.lastActivity.map(now.drift) ?? 0 < 0 }
    var autoLock: Phrase? { UnlockPolicy(settings: settings).autoLock(in: record)?.phrase }
    var dataIsWiped: Bool { filesAreWiped && simulation.accountKeys.isEmpty }
    var filesAreWiped: Bool { monitors.pin.hadData && simulation.accountFiles.isEmpty }
    var wrongPINs: Counter? {
        let record = record
        return record.pin.map { _ in Counter(count: record.wrongPINs, limit: settings.pinTries) }
    }
    var hasRevokingReason: Bool { record.latched.overlaps(.revoking) }
    var revocationIsDue: Bool { monitors.entry.enrollmentsChanged && biometric.lifecycle == .enabled }
    var biometricKey: ProtectedValue? { StoredSecrets(on: simulation.system).biometricKey }
    var recordedEvents: EventTally { monitors.journal.tally }

    var vaultIsOpen: Bool {
        guard let key = vaultApp?.vault?.key else { return false }
        return Note.open(phone.file(.notes), with: key, crypto: crypto) != nil
    }

    /// The keychain keeps the account through an uninstall, but the app no longer has it then.
    var account: AccountStanding {
        let store = store
        guard simulation.isInstalled, store.installIDsAgree, store.signedInAccount != nil else { return .none }
        guard let reason = store.record.latched.among(.endingSession).first else { return .signedIn }
        return .sessionEnded(reason: reason.label)
    }

    var loginObstacle: SignInError? {
        switch vaultApp?.error {
        case .offline: .offline
        case .blocked: .blocked
        case .throttled: .throttled
        default: nil
        }
    }

    var idleTime: (elapsed: Milliseconds, limit: Milliseconds?)? {
        record.lastActivity.map { (now.elapsed(since: $0, on: settings.clock), settings.inactivityTimeout) }
    }

    var waitsWithinLimits: [(limit: Phrase, wait: Milliseconds)] {
        func left(of limit: Milliseconds?, since start: DeviceTime?) -> Milliseconds? {
            limit.map { max(1, $0 - (start.map { now.elapsed(since: $0, on: settings.clock) } ?? 0)) }
        }
        let record = record
        // The inactivity timeout strikes after its limit, and the others at theirs.
        let waits: [String: Milliseconds?] = [
            "inactivity-timeout": left(of: settings.inactivityTimeout, since: record.lastActivity),
            "background-grace": left(of: settings.grace, since: vaultApp?.leftFrontAt).map { $0 - 1 },
            "auto-lock": vaultApp?.timeToAutoLock(at: now).map { $0 - 1 },
            "retry-backoff": settings.retryBackoff.map { (backoffLeft ?? $0) - 1 },
            "dormancy": left(of: settings.dormancy, since: record.lastActivity).map { $0 - 1 },
            "session-lifetime": left(of: settings.sessionLifetime, since: record.lastPassword).map { $0 - 1 },
        ]
        return UnlockSettings.fields.compactMap { field in
            (waits[field.setting.key] ?? nil).map { (field.setting.label, $0) }
        }
    }

    var keys: KeyRing {
        let store = store
        var keys = KeyRing()
        keys.vaultKey = vaultApp?.vault?.key.fingerprint
        keys.plainCopy = phone.file(.preferences).map {
            (AppFile.preferences.rawValue, PlainKeeper.key(in: $0)?.fingerprint)
        }
        keys.hasEnvelope = phone.file(.envelope) != nil
        keys.envelopeKey = envelopeKey
        guard store.keysAreStored else { return keys }
        keys.recordKey = store.keys.recordKey.fingerprint
        keys.queueKey = store.keys.queueKey.fingerprint
        return keys
    }

    var auditQueue: QueueContents {
        let store = store
        return QueueContents(
            waiting: store.queue.waiting, isReadable: store.queueCondition != .unreadable,
            nextUpload: vaultApp?.retry?.due)
    }

    func canRead(file: String) -> Bool {
        switch AppFile(rawValue: file) {
        case .policyRecord: store.recordIsReadable
        case .envelope: envelopeKey != nil
        case .auditQueue: auditQueue.isReadable
        default: true
        }
    }

    func feedPosition(of identity: String) -> Int? {
        guard let account = store.signedInAccount, account.identity == identity else { return nil }
        return account.feedPosition
    }
}
