import Basics
import Phone
import Text
import VaultApp
import Wire

/// What the simulator can see. It looks into the phone even while that is locked.
extension World {
    package var phone: Phone { surroundings.phone }
    package var language: Language { setup.language }
    package var appIsInFront: Bool { app != nil && place == .app && !surroundings.phone.isLocked }
    package var state: AppState { app?.state ?? .locked }
    package var lifecycle: Lifecycle { store.biometric.lifecycle }

    /// The app's own view once it has been in front, and otherwise what is stored.
    package var store: AppStore {
        if let app, app.presence != .background { return app.store }
        var probe = openedSurroundings
        return AppStore(reading: &probe)
    }

    /// A copy whose storage can be read whatever the lock state.
    package var openedSurroundings: Surroundings {
        var probe = surroundings
        probe.phone = phone.opened
        return probe
    }

    /// The key is in memory, and decrypts the notes.
    public var vaultIsOpen: Bool {
        app?.vault.flatMap { Note.open(surroundings.file(.notes), with: $0.key, crypto: workshop.crypto) } != nil
    }

    /// Nil if there is none, or it is damaged.
    package var envelope: KeychainSecretRecord? {
        EnvelopeKeeper.record(in: surroundings.file(.envelope), for: KeyOwner(store: store), crypto: workshop.crypto)
    }

    /// The app's count of failed scans.
    public var failureCount: Int { store.record.failureCount }

    /// With a real server, only what it has acknowledged to this phone.
    package var ledger: AnyRandomAccessCollection<AuditRecord> {
        surroundings.web.backend.map { AnyRandomAccessCollection($0.store.ledger) }
            ?? AnyRandomAccessCollection(surroundings.receipts)
    }

    /// The exported form of the embedded backend's ledger: one line for each record, then the signed head.
    package var auditLog: [Bytes]? { ledgerHead.map { ledger.map(\.json.serialized) + [$0] } }

    /// Nil with a real server.
    package var ledgerHead: Bytes? {
        guard let backend = surroundings.web.backend else { return nil }
        let ledger = backend.store.ledger
        let head = try? backend.signer.head(count: ledger.count, lastHash: ledger.last?.hash, using: workshop.crypto)
        return head?.json.serialized
    }

    /// Every byte of the files, the keychain table and the backup.
    package var storedBytes: [Bytes] {
        Array(phone.files.values) + phone.keychain.rows.map(\.packed) + phone.keystore.entries.values.map(\.packed)
            + [keepsakes.backup?.bytes ?? []]
    }

    /// The faults that are armed now, as the steps that armed them.
    package var armedFaults: [Action] {
        let faults = surroundings.faults
        let flags: [(Bool, Fault)] = [
            (phone.sensor.isBroken, .breakSensor), (faults.failsNextKeyWrite, .failNextKeyWrite),
            (faults.deletesFail, .failDeletes),
            (faults.auditIsDown, .stopAuditService), (faults.losesNextReceipt, .loseReceipt),
            (surroundings.web.backend?.store.losesNextEvent == true, .loseSecurityEvent),
        ]
        return flags.filter(\.0).map { .fault($0.1) }
            + [faults.nextLogin.map(Action.fault), faults.writesUntilCrash.map(Action.crash)].compactMap(\.self)
    }

    /// How long the user must wait, where something makes them.
    package var imposedWait: Milliseconds? {
        if phone.isLocked, phone.lockScreen.wait > 0 { return phone.lockScreen.wait }
        if phone.sensor.pause > 0 { return phone.sensor.pause }
        guard appIsInFront, let app else { return nil }
        if app.state == .locked, let wait = app.policy.backoffLeft(for: app.store.record, at: surroundings.now) {
            return wait
        }
        let wait = surroundings.throttledUntil - surroundings.web.time
        return wait > 0 && (app.state == .requirePassword || app.showsEnablingForm) ? wait : nil
    }

    /// The profile's name, marked if it is weak or was changed.
    package var profileLabel: Phrase {
        settings == profile.settings ? profile.label : .setup(.changedProfile(name: profile.label))
    }

    /// The profile and its changed settings, unless they amount to PD-107.
    package var departure: Phrase? {
        guard settings != Profile.pd107.settings else { return nil }
        let changes = settings.writtenDifferences(from: profile.settings).map { ", " + $0 }
        return .setup(.departure(profile: profile.label + Phrase(changes.joined())))
    }
}
