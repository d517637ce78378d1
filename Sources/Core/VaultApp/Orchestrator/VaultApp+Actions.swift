import Text

extension VaultApp {
    package func obstacle(to action: UserAction) -> RefusalText? {
        guard promptOpenedAt == nil else { return .promptIsOpen }
        let needsOpenVault: RefusalText? = vault == nil ? .vaultIsClosed : nil
        switch action {
        case .dismissError: return nil
        case .choosePassword: return vault != nil ? .vaultIsOpen : state == .locked ? nil : .passwordFormIsShown
        case .askForBiometrics: return vault != nil ? .vaultIsOpen : nil
        case .enterAddress: return state == .requirePassword && store.signedInAccount == nil ? nil : .noSignInForm
        case .enterPassword: return state == .requirePassword || showsEnablingForm ? nil : .noPasswordForm
        case .enterCode: return awaitingCode == nil ? .noCodeForm : nil
        case .turnOn: return needsOpenVault ?? (lifecycle == .enabled ? .alreadyOn : nil)
        case .turnOff: return needsOpenVault ?? (lifecycle == .enabled ? nil : .alreadyOff)
        case .acceptOffer, .dismissOffer: return vault?.offersBiometrics == true ? nil : .noOffer
        case .cancelForm: return showsEnablingForm ? nil : .noEnablingForm
        case .show(.note(let index)):
            return needsOpenVault ?? (vault?.notes.indices.contains(index) == true ? nil : .noSuchNote)
        case .show, .lockVault, .signOut: return needsOpenVault
        }
    }

    mutating func perform(_ action: UserAction, _ services: inout some AppServices) {
        guard presence == .front, obstacle(to: action) == nil else { return }
        error = nil
        if vault != nil { store.record.lastActivity = services.now }
        switch action {
        case .enterPassword(let password): return submit(.password(password), &services)
        case .enterCode(let code):
            if let keys = awaitingCode { submit(.keys(keys, code: code), &services) }
            return
        case .dismissError where vault == nil: return
        default:
            showsEnablingForm = false
            awaitingCode = nil
        }
        switch action {
        case .enterPassword, .enterCode, .cancelForm, .dismissError: break
        case .choosePassword: requirePassword(.userChoice, &services)
        case .askForBiometrics: unlockWithBiometric(isAsked: true, &services)
        case .enterAddress(let typed): address = typed.asIdentity
        case .turnOn, .acceptOffer: askForConsent(&services)
        case .turnOff: disableBiometric(reason: "user", &services)
        case .dismissOffer: vault?.offersBiometrics = false
        case .show(let page): vault?.page = page
        case .lockVault: lock(&services)
        case .signOut: signOut(&services)
        }
    }

    private mutating func submit(_ proof: LoginClient.Proof, _ services: inout some AppServices) {
        if showsEnablingForm {
            enableBiometricWithPassword(proof, &services)
        } else {
            unlockWithPassword(proof, &services)
        }
    }
}
