import AppInterface
import Simulation
import VaultApp

/// A world in coarse facts, such as "offline" or "two failures counted", by which the walks tell what is new.
///
/// It only steers them, so unlike a fingerprint it may leave anything out.
package struct Outline: Sendable, Hashable {
    /// Reads outlines. It keeps what it decrypted, since the next world is seldom stored differently.
    package struct Reader: Sendable {
        private var stored: StoredState?
        private var copied: StoredState?

        package init() {}

        package mutating func read(_ world: JudgedWorld) -> Outline {
            let system = world.simulation.system
            let present = StoredState.reading(system.phone.files, on: system, after: stored)
            stored = present
            copied = world.simulation.copies.files.map { StoredState.reading($0, on: system, after: copied) }
            return Outline(of: world, stored: present, copied: copied)
        }
    }

    /// No fact has more values.
    package static let valueCount: Int = 32

    /// Nothing that is stored stands between the owner's scan and the vault. Most invariants are at stake only then.
    package let scanCouldOpen: Bool
    /// One value for each fact, always in the same order.
    package private(set) var facts: [UInt8] = []

    private init(of world: borrowing JudgedWorld, stored: StoredState, copied: StoredState?) {
        let records = stored.records
        let hasKey = stored.envelopeGivesVaultKey && records.store.biometric.lifecycle == .enabled
        let hasNoObjection = records.soundRecord?.latched.isEmpty == true
        let canScan = world.phone.sensor.canScan
        let mayScan = world.phone.faceIDIsPermitted
        scanCouldOpen = hasKey && hasNoObjection && canScan && mayScan

        facts.reserveCapacity(80)
        add(phoneOf: world.simulation)
        add(faultsOf: world.simulation.system)
        add(backend: world.backend, account: records.store.signedInAccount)
        add(app: world.vaultApp)
        add(stored.bioKeyIsUsable, stored.envelopeGivesVaultKey)
        add(stored: records, now: world.now)
        add(stored: copied?.records, now: world.now)
        add(monitors: world.monitors)
    }

    private mutating func add(phoneOf world: World) {
        let phone = world.phone
        add(world.setup.hasTwoFactor, phone.promptsAllowRetries, phone.keychain.invalidatedItemsReadAsMissing)
        add(phone.isLocked, phone.passcode == nil, phone.sensor.isLockedOut, !phone.faceIDIsPermitted)
        add(phone.guardsChanges, world.isInstalled, world.appIsInFront, world.copies.backup != nil)
        add(world.lastWipe == .restoreHere)
        add(count: phone.sensor.enrolled.count)
        add(count: (phone.clocks.wall - world.backend.time).signum() + 1)
    }

    private mutating func add(faultsOf system: PhoneSystem) {
        let network = system.network.faults
        add(system.phone.sensor.isBroken, system.faults.failsNextKeyWrite, system.faults.deletesFail)
        add(system.faults.writesUntilCrash != nil, system.network.isOnline, network.auditIsDown)
        add(network.losesNextReceipt, network.nextLogin != nil)
    }

    private mutating func add(backend: BackendHost, account: AccountRecord?) {
        let status = backend.ownerStatus
        let store = backend.store
        let hasUnreadNews = account.map { store?.account($0.identity)?.feedPosition != $0.feedPosition } ?? false
        add(status.isSuspended, status.mustReset, status.biometricsAreOff, backend.longestThrottle > 0)
        add(store?.losesNextEvent == true, hasUnreadNews, account?.identity == DemoAddress.partner)
    }

    private mutating func add(app: VaultApp?) {
        add(count: app.flatMap { AppState.allCases.firstIndex(of: $0.state) })
        add(app?.awaitingCode != nil, app?.showsEnablingForm == true, app?.retry != nil)
    }

    private mutating func add(stored records: StoredState.Records?, now: DeviceTime) {
        let store = records?.store
        let record = records?.soundRecord
        let idle = record?.lastActivity.map { now.elapsed(since: $0, on: .monotonic) }
        add(count: store.flatMap { Lifecycle.allCases.firstIndex(of: $0.biometric.lifecycle) })
        add(count: store?.queueCondition.rawValue)
        add(count: record?.latched.first?.rawValue)
        add(count: record.map { min($0.failureCount, Invariant.failureLimit + 1) })
        add(record?.passwordWasTried == true, idle ?? 0 > Invariant.idleLimit)
        add(store?.signedInAccount != nil, store?.journal.intent != nil, store?.queue.waiting.isEmpty == false)
    }

    private mutating func add(monitors: Monitors) {
        let entry = monitors.entry
        let suspicions = entry.suspicions
        add(suspicions.restarted, suspicions.wentIdle, suspicions.heardOfPasswordChange)
        add(entry.enrollmentsChanged, entry.passwordChangeIsUnheard)
        add(monitors.audit.passwordWasTried, monitors.audit.faultWasRecorded, monitors.audit.unsentIDs.isEmpty)
        add(count: entry.failureStreak)
    }

    private mutating func add(_ truths: Bool...) { for truth in truths { facts.append(truth ? 1 : 0) } }

    /// Nil is a value of its own.
    private mutating func add(count: Int?) {
        facts.append(UInt8(count.map { min($0 + 1, Self.valueCount - 1) } ?? 0))
    }
}
