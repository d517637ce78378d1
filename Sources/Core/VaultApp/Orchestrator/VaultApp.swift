import AppInterface
import Basics
import Wire

/// PD-107 section 4.1. The prompt is asynchronous, so unlocking and enabling end in a later event.
protocol UnlockOrchestrator {
    mutating func enableBiometricWithPassword(_ proof: LoginClient.Proof, _ services: inout some AppServices)
    mutating func disableBiometric(reason: String, _ services: inout some AppServices)
    func evaluateUnlockPolicy(_ reasons: Reasons) -> UnlockDecision
    mutating func unlockWithBiometric(isAsked: Bool, _ services: inout some AppServices)
    mutating func unlockWithPassword(_ proof: LoginClient.Proof, _ services: inout some AppServices)
}

/// The app under test, for the life of one process. An event goes in, and it acts through its services.
package struct VaultApp: Sendable, UnlockOrchestrator {
    package enum Presence: Int, Sendable { case background, switcher, front }

    package static let usualAddress: String = "owner@example.com"

    package let settings: UnlockSettings
    let keeper: any KeyKeeper
    package var store: AppStore
    /// Storage that cannot be read is not storage that is empty.
    private var storeWasReadable: Bool
    package internal(set) var presence: Presence = .background
    private var access: Access = .locked
    package internal(set) var promptOpenedAt: Milliseconds?
    package internal(set) var leftFrontAt: DeviceTime?
    package internal(set) var address: String = usualAddress
    package internal(set) var showsEnablingForm: Bool = false
    /// Held from the password to the two-factor code.
    package internal(set) var awaitingCode: PasswordKeys?
    package internal(set) var error: AppError?
    /// Why biometrics were last found unavailable.
    package internal(set) var unavailability: Unavailability?
    package internal(set) var capability: BiometricCapability
    package internal(set) var isSwitchedOff: Bool = false
    /// Until a purge has succeeded, a key may be left over from an earlier process.
    package internal(set) var mayHaveLeftoverKey: Bool = true
    /// Set while events wait after a failed send.
    package internal(set) var retry: RetryTimer?
    var shouldSendQueue: Bool = false

    package init(settings: UnlockSettings, keeper: any KeyKeeper, _ services: inout some AppServices) {
        self.settings = settings
        self.keeper = keeper
        storeWasReadable = services.keychainIsReadable
        store = AppStore(reading: &services)
        capability = services.getCapability()
    }

    package var state: AppState { access.state }
    package var isOpen: Bool { state == .unlocked }

    /// Why the password is demanded, if it is.
    package var reason: PasswordReason? {
        guard case .needsPassword(let reason) = access else { return nil }
        return reason
    }

    package var vault: OpenVault? {
        guard case .open(let vault) = access else { return nil }
        return vault
    }

    package var lifecycle: Lifecycle { store.biometric.lifecycle }
    package var policy: UnlockPolicy { UnlockPolicy(settings: settings) }
    /// The account that a password would be tried for.
    package var identity: String { store.signedInAccount?.identity ?? address }

    package mutating func handle(_ event: AppEvent, _ services: inout some AppServices) {
        if !storeWasReadable {
            guard services.keychainIsReadable else { return }
            store = AppStore(reading: &services)
            storeWasReadable = true
        }
        switch event {
        case .launchedInBackground, .networkReturned: shouldSendQueue = true
        case .cameToFront: comeToFront(&services)
        case .enteredSwitcher: presence = .switcher
        case .leftFront: leaveFront(&services)
        case .phoneLocked: lock(&services)
        case .worldChanged: tighten(&services)
        case .promptMissed: hearMiss(&services)
        case .promptEnded(let result): hear(result, &services)
        case .user(let action): perform(action, &services)
        case .retryTimerFired(let time):
            sendQueue(&services)
            retry?.fail(through: time)
        }
        commit(&services)
        if shouldSendQueue { sendQueue(&services) }
    }

    // MARK: The two machines

    mutating func move(to next: Access, _ services: inout some AppServices) {
        let wasOpen = isOpen
        let isListed = trace(from: .app(state), to: .app(next.state), &services)
        // Anything unclassified ends in the password (PD-107, annex).
        access = isListed ? next : .needsPassword(.error)
        guard wasOpen, !isOpen else { return }
        closeForms()
        leftFrontAt = nil
        services.note(.keyWiped)
    }

    /// Does nothing while the vault is closed, so it can neither open nor close one.
    mutating func changeVault(_ change: (inout OpenVault) -> Void) {
        guard case .open(var vault) = access else { return }
        change(&vault)
        access = .open(vault)
    }

    mutating func closeForms() {
        showsEnablingForm = false
        awaitingCode = nil
    }

    mutating func moveLifecycle(to next: Lifecycle, _ services: inout some AppServices) {
        let isListed = trace(from: .biometric(lifecycle), to: .biometric(next), &services)
        store.biometric.lifecycle = isListed ? next : .disabled
    }

    private func trace(from: MachineState, to: MachineState, _ services: inout some AppServices) -> Bool {
        let transition = Transition.between(from, and: to)
        services.note(transition.map(AppNote.moved) ?? .unlistedMove(from, to))
        return transition != nil
    }

    mutating func show(_ new: AppError?, _ services: inout some AppServices) {
        guard let new else { return }
        error = new
        services.note(.showed(new))
    }
}
