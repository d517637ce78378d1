/// What the phone and the app show as titles, fields and buttons. `Wording` fills in `{sensor}` and the like.
package enum LabelText: Sendable, Hashable, CaseIterable {
    case appName, signIn, account, password, unlock, useBiometrics, usePassword, vaultIsLocked, codeTitle
    case codeHelp, code, verify, offer, acceptOffer, dismissOffer, consentTitle, consent, agree, cancel, notes
    case settings, security, toggle, roles, deviceSettings, lockVault, signOut, install, home, switcherCover
    case closeApp, anotherApp, anotherAppMissed, settingsTitle, enrolled, owner, partner, stranger, removeAll
    case passcode, changePasscode, permission, lookToUnlock, touchToUnlock, passcodeAfterRestart, passcodeIsNeeded
    case wrongPasscode, tryAgainIn, disabled, promptTitle, lookAtPhone, touchSensor, notRecognized
    case stoppedScanning, checkEnrollments, usePasscode, theftProtection, startDelay, delayLeft, delayIsOver

    /// When it is shown, for the list of messages.
    package var trigger: String {
        switch self {
        case .appName: "the app's name"
        case .signIn: "the sign-in form"
        case .account: "the sign-in form and the settings"
        case .password: "every password field"
        case .unlock: "the password form"
        case .useBiometrics: "the vault is closed and biometric unlock is on"
        case .usePassword: "the vault is closed"
        case .vaultIsLocked: "LOCKED"
        case .codeTitle, .codeHelp, .code, .verify: "the two-factor form"
        case .offer: "after a sign-in or a revocation"
        case .acceptOffer, .dismissOffer: "the offer"
        case .checkEnrollments: "the offer and the enabling form"
        case .consentTitle, .consent, .agree: "the enabling form"
        case .cancel: "the enabling form and the prompt"
        case .notes, .lockVault: "the open vault"
        case .settings: "the open vault and the home screen"
        case .security, .toggle, .roles, .signOut: "the app's security settings"
        case .deviceSettings: "the phone's settings can mend the cause"
        case .install: "the app is not installed"
        case .home: "the switcher, the phone's settings and other apps"
        case .switcherCover, .closeApp: "the app switcher"
        case .anotherApp, .anotherAppMissed: "another app's prompt"
        case .settingsTitle, .enrolled, .owner, .partner, .stranger, .removeAll, .changePasscode, .permission:
            "the phone's settings"
        case .passcode: "the lock screen and the phone's settings"
        case .lookToUnlock: "the lock screen takes Face ID"
        case .touchToUnlock: "the lock screen takes a finger"
        case .passcodeAfterRestart, .wrongPasscode: "the lock screen"
        case .passcodeIsNeeded: "the lock screen takes no scan"
        case .tryAgainIn: "wrong passcodes impose a wait"
        case .disabled: "ten wrong passcodes"
        case .promptTitle: "the system prompt"
        case .lookAtPhone: "the Face ID prompt"
        case .touchSensor: "a fingerprint prompt"
        case .notRecognized: "a miss that leaves the prompt open"
        case .stoppedScanning: "Face ID stops after two misses"
        case .usePasscode: "a prompt that takes the passcode"
        case .theftProtection, .startDelay, .delayLeft, .delayIsOver:
            "the phone's settings, while Stolen Device Protection guards them"
        }
    }
}
