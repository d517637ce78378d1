/// Every message in English. Here are the phone's texts and the setup's, and its extensions have the others.
struct English: Catalog {
    let ownName: String = "English"

    func text(for key: LabelText) -> String {
        switch key {
        case .appName: "Vault"
        case .signIn: "Sign In"
        case .account: "Account"
        case .password: "Account password"
        case .unlock: "Unlock"
        case .useBiometrics: "Sign in with {sensor}"
        case .usePassword: "Use Password Instead"
        case .vaultIsLocked: "Your vault is locked."
        case .codeTitle: "Two-Factor"
        case .codeHelp: "Enter the code from your authenticator."
        case .code: "Two-factor code"
        case .verify: "Verify"
        case .offer: "Unlock faster with {sensor}?"
        case .acceptOffer: "Turn On"
        case .dismissOffer: "Not Now"
        case .consentTitle: "Turn On {Sensor}"
        case .consent: "Anyone enrolled on this phone will be able to open your vault."
        case .checkEnrollments: "First check who is enrolled, in the phone's Settings."
        case .agree: "Agree and Turn On"
        case .cancel: "Cancel"
        case .notes: "Notes"
        case .settings: "Settings"
        case .security: "Settings > Security"
        case .toggle: "Biometric Sign-In"
        case .roles: "Role: {value}"
        case .deviceSettings: "Open Device Settings"
        case .lockVault: "Lock"
        case .signOut: "Sign Out"
        case .install: "Install {app}"
        case .home: "Home"
        case .switcherCover: "Content hidden"
        case .closeApp: "Force-Quit"
        case .anotherApp: "Another App"
        case .anotherAppMissed: "Its prompt did not recognize the scan."
        case .settingsTitle: "Phone Settings"
        case .enrolled: "Enrolled for {sensor}"
        case .owner: "Owner"
        case .partner: "Partner"
        case .stranger: "Stranger"
        case .theftProtection: "Stolen Device Protection"
        case .startDelay: "{value}: Start Delay"
        case .delayLeft: "Security delay: {value} left"
        case .delayIsOver: "The security delay is over"
        case .removeAll: "Remove All"
        case .passcode: "Device {passcode}"
        case .changePasscode: "Change {Passcode}"
        case .permission: "Face ID for {app}"
        case .lookToUnlock: "Look at the phone to unlock"
        case .touchToUnlock: "Touch the sensor to unlock"
        case .passcodeAfterRestart: "Your {passcode} is required after a restart"
        case .passcodeIsNeeded: "Your {passcode} is required"
        case .wrongPasscode: "Wrong {passcode} ({value} of 10)"
        case .tryAgainIn: "Try again in {value}"
        case .disabled: "This phone is disabled. Erase or restore it."
        case .promptTitle: "{Sensor}"
        case .lookAtPhone: "Look at the phone"
        case .touchSensor: "Touch the sensor"
        case .notRecognized: "Not recognized. Try again."
        case .stoppedScanning: "Face not recognized"
        case .usePasscode: "Enter Device {Passcode}"
        }
    }

    func text(for key: AlertText) -> String {
        switch key {
        case .unavailable: "{sensors} is not available on this device."
        case .wrongPassword: "Incorrect password."
        case .keychainWrite: "Biometric unlock could not be turned on."
        case .keychainDelete: "Turning off is incomplete and will be retried."
        case .mismatch: "Authentication failed. Please try again."
        case .canceled: "Authentication canceled."
        case .loginFailed: "We could not sign you in."
        case .counterInconsistent: "A security check is required."
        case .biometricsChanged: "Your biometric data has changed. Turn biometric unlock on again."
        case .clockInconsistent: "Session expired. Password required."
        case .missedEvent: "A security check is required."
        case .auditDelayed: "Limited connection. Action saved locally."
        case .offline: "You are offline. The password needs a connection."
        case .throttled: "Too many tries. Wait, then try again."
        case .blocked: "This account is blocked. Reset the password on the web, or contact support."
        case .lastMismatch: "Authentication failed."
        case .becauseAccountBlocked: "Your account was suspended."
        case .becauseResetRequired: "Your password must be reset on the web."
        case .becausePasswordChanged: "Your password was changed. Enter the new one."
        case .becauseSecurityEvent: "We saw unusual activity on your account."
        case .becauseMissedEvent: "A security notice did not arrive."
        case .becauseReinstalled: "The app was reinstalled. Sign in again."
        case .becauseMigrated: "The app's security was upgraded. Sign in again."
        case .becauseSignedOut: "Sign in to open your vault."
        case .becauseEnrollmentChanged: "Biometric sign-in disabled. Please log in with password."
        case .becausePasscodeRemoved: "The device passcode was turned off."
        case .becauseKeyUnusable: "The biometric key no longer works."
        case .becauseRemotelyDisabled: "Biometric unlock was switched off for your account."
        case .becauseTampered: "The app's data was changed from outside."
        case .becauseDormant: "You have been away for a long time."
        case .becauseReboot: "The phone was restarted."
        case .becauseClock: "The phone's clock was changed."
        case .becauseLockout: "Too many attempts. Enter your password."
        case .becauseTimeout: "The vault was left idle for too long."
        case .becauseSessionExpired: "Your session has ended."
        case .becauseNotEnabled: "Biometric unlock is off."
        case .becauseUnavailable: "Use your password for now."
        case .becauseUserChoice: "You chose the password."
        case .becauseError: "Something went wrong with biometric unlock."
        case .noSensor: "Not available on this device"
        case .sensorBroken: "The sensor is not working. Have it repaired."
        case .notEnrolled: "Please set up {sensors} in your device settings first"
        case .lockedOut: "The sensor is locked. Lock the phone, then enter its {passcode}."
        case .lockedBriefly: "The sensor is locked for 30 seconds."
        case .noPasscode: "Set a device {passcode} in the phone's settings."
        case .permissionDenied: "Allow Face ID for {app} in the phone's settings."
        case .switchedOff: "It is switched off for your account. Ask support."
        }
    }

    func text(for key: DeviceText) -> String {
        switch key {
        case .faceID: "Face ID"
        case .touchID: "Touch ID"
        case .faceIDOrTouchID: "Face ID/Touch ID"
        case .biometrics: "biometrics"
        case .fingerprint: "fingerprint"
        case .fingerprintTitle: "Fingerprint"
        case .fingerprintUnlock: "fingerprint unlock"
        case .passcode: "passcode"
        case .pin: "PIN"
        }
    }

    func text(for key: CalendarText) -> String {
        switch key {
        case .days(let count): count == 1 ? "1 day" : "\(count) days"
        case .hours(let count): count == 1 ? "1 hour" : "\(count) hours"
        case .minutes(let count): count == 1 ? "1 minute" : "\(count) minutes"
        case .seconds(let count): count == 1 ? "1 second" : "\(count) seconds"
        case .milliseconds(let count): "\(count) ms"
        case .weekday(let index): ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"][index]
        case .month(let number):
            [
                "January", "February", "March", "April", "May", "June", "July", "August", "September", "October",
                "November", "December",
            ][number - 1]
        case .date(let weekday, let day, let month): "\(weekday) \(day) \(month)"
        }
    }

    func text(for key: PersonText) -> String {
        switch key {
        case .owner: "the owner"
        case .partner: "the partner"
        case .stranger: "the stranger"
        case .password: "the password"
        case .passcode: "the device passcode"
        case .reusedMatch: "a reused match"
        case .nothing: "no proof"
        case .forgedAnswer: "a forged answer"
        case .scan(let person): "a scan of \(person)"
        }
    }

    func text(for key: SetupText) -> String {
        switch key {
        case .weakProfile(let name): "\(name) (weak)"
        case .noSensor: "no sensor"
        case .changedProfile(let name): "\(name) (changed)"
        case .ownLimits: "; judged by its own limits"
        case .unjudgedForWantOfLimit(let ids): "; not judged, for want of a limit: \(ids)"
        case .departure(let profile): "Departs from PD-107: profile \(profile)"
        }
    }

    /// The step's own sentence is its label.
    func label(for step: StepText) -> String? { nil }
}

extension DefaultStringInterpolation {
    /// A phrase inside a message is read in the same language.
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
