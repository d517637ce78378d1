import AppInterface
import Basics
import Phone
import Simulation
import Text
import VaultApp
import Wire

/// What only PD-107's app can tell. The probes look into the phone even while that is locked.
extension JudgedWorld {
    /// Nil while it is not running.
    package var app: AppProbe? { vaultApp.map(AppProbe.init) }
    package var store: StoreProbe { StoreProbe(store: appStore) }
    package var state: AppState { vaultApp?.state ?? .locked }
    package var lifecycle: Lifecycle { store.lifecycle }
    package var recordedEvents: EventTally { monitors.journal.tally }

    /// The key is in memory, and decrypts the notes. For a guest, its latest view holds the secret.
    package var vaultIsOpen: Bool {
        if isGuest { return simulation.guarantees.vault.holdsContents }
        guard let key = vaultApp?.vault?.key else { return false }
        return Note.open(file(.notes), with: key, crypto: simulation.environment.crypto) != nil
    }

    /// What the app's state says. A guest has none, so its view is asked.
    package var isUnlocked: Bool { isGuest ? vaultIsOpen : state == .unlocked }

    /// The K_bio row, usable or not.
    package var bioKeyRow: ProtectedValue? { StoredSecrets(on: simulation.system).biometricKey }

    /// The id of the K_bio that the envelope names. Nil if there is no envelope, or it is damaged.
    package var envelopeKeyID: String? {
        let owner = KeyOwner(store: appStore)
        return EnvelopeKeeper.record(in: file(.envelope), for: owner, crypto: simulation.environment.crypto)?.keyID
    }

    /// Of the vault key, if the `plaintext` design has left it in a file.
    package var plainKeyFingerprint: String? { PlainKeeper.key(in: file(.preferences))?.fingerprint }

    /// How long the user must wait, where something makes them.
    package var imposedWait: Milliseconds? {
        let phone = simulation.phone
        if phone.isLocked, phone.lockScreen.wait > 0 { return phone.lockScreen.wait }
        if phone.sensor.pause > 0 { return phone.sensor.pause }
        let isInSettings = !phone.isLocked && simulation.host.place == .phoneSettings
        if isInSettings, let left = phone.securityDelay?.left, left > 0 { return left }
        guard simulation.appIsInFront else { return nil }
        let throttle = simulation.network.announcedThrottle
        guard let app else { return throttle > 0 ? throttle : nil }
        if app.state == .locked { return app.backoffLeft(at: now) }
        return throttle > 0 && app.asksForPassword ? throttle : nil
    }

    package var screen: Screen { screen(in: simulation.language) }

    package func screen(in language: Language) -> Screen { simulation.screen(in: language, tap: Tap.inVault) }

    /// As the app measures it.
    package func elapsed(since start: DeviceTime) -> Milliseconds {
        now.elapsed(since: start, on: settings.clock)
    }

    package func file(_ file: AppFile) -> Bytes? { simulation.phone.file(file) }

    var vaultApp: VaultApp? { simulation.host.app as? VaultApp }

    /// The app's own view once it has been in front, and otherwise what is stored.
    var appStore: AppStore {
        if let app = vaultApp, app.presence != .background { return app.store }
        var opened = simulation.system.opened
        return AppStore(reading: &opened)
    }
}

extension Phone {
    func file(_ file: AppFile) -> Bytes? { files[file.rawValue] }
}

extension Screen {
    package var errors: [AppError] { elements.compactMap(\.banner).compactMap { AppError(rawValue: $0.code) } }
}

extension Screen.Page {
    package static let notes: Screen.Page = .app(PageName.notes.rawValue)
    package static let security: Screen.Page = .app(PageName.security.rawValue)
}
