/// When a message is shown, for the list of messages.
package enum TriggerText: Sendable, Hashable {
    case label, unavailable, wrongPassword, keychainWrite, keychainDelete, mismatch, canceled, loginFailed
    case counterInconsistent, biometricsChanged, clockMoved, missedEvent, auditDelayed, offline, throttled, blocked
    case noSensor, sensorBroken, notEnrolled, lockedOut, lockedBriefly, noPasscode, permissionDenied, switchedOff
    case lastMismatch, appName, signInForm, signInFormAndSettings, passwordFields, passwordForm
    case closedWithBiometrics, closed, lockedState, codeForm, afterSignIn, offer, offerAndEnablingForm, enablingForm
    case enablingFormAndPrompt, openVault, openVaultAndHome, securitySettings, mendable, notInstalled, outsideTheApp
    case switcher, anotherApp, phoneSettings, lockScreenAndSettings, lockScreenWithFace, lockScreenWithFinger
    case lockScreen, lockScreenWithoutScan, passcodeWait, tenWrongPasscodes, prompt, facePrompt, fingerPrompt
    case missAtPrompt, faceIDStops, passcodePrompt, guardedSettings
    case passwordRequired(reason: Phrase)
}
