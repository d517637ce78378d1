import AppInterface
import Wire

extension VaultApp {
    /// Why an action is not on offer.
    func obstacle(to action: UserAction) -> RefusalText? {
        guard promptOpenedAt == nil else { return .promptIsOpen }
        switch action {
        case .dismissError: return nil
        case .choosePassword where isOpen, .askForBiometrics where isOpen: return .vaultIsOpen
        case .choosePassword: return if state == .locked { nil } else { .passwordFormIsShown }
        case .askForBiometrics: return nil
        case .enterAddress: return if showsSignInForm { nil } else { .noSignInForm }
        case .enterPassword: return if state == .requirePassword || showsEnablingForm { nil } else { .noPasswordForm }
        case .enterCode: return if awaitingCode == nil { .noCodeForm } else { nil }
        case .acceptOffer, .dismissOffer: return if vault?.offersBiometrics == true { nil } else { .noOffer }
        case .cancelForm: return if showsEnablingForm { nil } else { .noEnablingForm }
        case .turnOn, .turnOff, .show, .lockVault, .signOut:
            guard let vault else { return .vaultIsClosed }
            return obstacle(to: action, in: vault)
        }
    }

    private var showsSignInForm: Bool { state == .requirePassword && store.signedInAccount == nil }

    private func obstacle(to action: UserAction, in vault: OpenVault) -> RefusalText? {
        switch action {
        case .turnOn where lifecycle == .enabled: .alreadyOn
        case .turnOff where lifecycle != .enabled: .alreadyOff
        case .show(.note(let index)) where !vault.notes.indices.contains(index): .noSuchNote
        default: nil
        }
    }

    mutating func perform(_ action: UserAction, _ system: inout some System) {
        guard presence == .front, obstacle(to: action) == nil else { return }
        error = nil
        if isOpen { store.record.lastActivity = system.now }
        switch action {
        case .enterPassword(let password): return submit(.password(password), &system)
        case .enterCode(let code):
            if let keys = awaitingCode { submit(.keys(keys, code: code), &system) }
            return
        case .dismissError where !isOpen: return
        default:
            closeForms()
        }
        switch action {
        case .enterPassword, .enterCode, .cancelForm, .dismissError: break
        case .choosePassword: requirePassword(.userChoice, &system)
        case .askForBiometrics: unlockWithBiometric(isAsked: true, &system)
        case .enterAddress(let typed): address = typed.asIdentity
        case .turnOn, .acceptOffer: askForConsent(&system)
        case .turnOff: disableBiometric(reason: "user", &system)
        case .dismissOffer: changeVault { $0.offersBiometrics = false }
        case .show(let page): changeVault { $0.page = page }
        case .lockVault: lock(&system)
        case .signOut: signOut(&system)
        }
    }

    private mutating func submit(_ proof: LoginClient.Proof, _ system: inout some System) {
        if showsEnablingForm {
            enableBiometricWithPassword(proof, &system)
        } else {
            unlockWithPassword(proof, &system)
        }
    }
}
