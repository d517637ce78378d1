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
    package var trigger: TriggerText {
        switch self {
        case .appName: .appName
        case .signIn: .signInForm
        case .account: .signInFormAndSettings
        case .password: .passwordFields
        case .unlock: .passwordForm
        case .useBiometrics: .closedWithBiometrics
        case .usePassword: .closed
        case .vaultIsLocked: .lockedState
        case .codeTitle, .codeHelp, .code, .verify: .codeForm
        case .offer: .afterSignIn
        case .acceptOffer, .dismissOffer: .offer
        case .checkEnrollments: .offerAndEnablingForm
        case .consentTitle, .consent, .agree: .enablingForm
        case .cancel: .enablingFormAndPrompt
        case .notes, .lockVault: .openVault
        case .settings: .openVaultAndHome
        case .security, .toggle, .roles, .signOut: .securitySettings
        case .deviceSettings: .mendable
        case .install: .notInstalled
        case .home: .outsideTheApp
        case .switcherCover, .closeApp: .switcher
        case .anotherApp, .anotherAppMissed: .anotherApp
        case .settingsTitle, .enrolled, .owner, .partner, .stranger, .removeAll, .changePasscode, .permission:
            .phoneSettings
        case .passcode: .lockScreenAndSettings
        case .lookToUnlock: .lockScreenWithFace
        case .touchToUnlock: .lockScreenWithFinger
        case .passcodeAfterRestart, .wrongPasscode: .lockScreen
        case .passcodeIsNeeded: .lockScreenWithoutScan
        case .tryAgainIn: .passcodeWait
        case .disabled: .tenWrongPasscodes
        case .promptTitle: .prompt
        case .lookAtPhone: .facePrompt
        case .touchSensor: .fingerPrompt
        case .notRecognized: .missAtPrompt
        case .stoppedScanning: .faceIDStops
        case .usePasscode: .passcodePrompt
        case .theftProtection, .startDelay, .delayLeft, .delayIsOver:
            .guardedSettings
        }
    }
}
