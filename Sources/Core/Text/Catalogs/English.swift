/// Every message in English.
struct English: Catalog {
    fileprivate static let language: Language = .english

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

    func text(for key: RefusalText) -> String {
        switch key {
        case .phoneIsLocked: "The phone is locked. Unlock it first."
        case .notOnScreen: "The app does not offer that now."
        case .contentsNeverShown:
            "The app never showed the secret after the correct password. Its view must hold the text that account.signIn gives."
        case .delayIsAnothers(let person):
            "The second match must be of \(person), who started the delay. Hand the phone back."
        case .needsGuest: "This run is of a guest. Name its command with --app."
        case .builtInOnly: "This is about the insides of PD-107's app, which a guest does not have."
        case .guestOnAndroid: "A guest calls Apple's interfaces, so it runs only on an iPhone. Choose an iPhone."
        case .noRouteToPassword:
            "No field with the role password is on screen, and no use-password button leads to one."
        case .processIsLost: "The guest's process has ended, and a real server cannot be replayed. Force-quit the app."
        case .guestReplaysDifferently:
            "The guest made other calls or showed another view when the same steps were replayed, so the run stays where it is. Let it depend only on its events, its answers and its container."
        case .noSuchButton(let label, let offered): "No button on screen says \"\(label)\". The buttons are: \(offered)"
        case .noSuchField(let label, let offered): "No field on screen says \"\(label)\". The fields are: \(offered)"
        case .notJudgedForGuests(let id):
            "\(id) is not judged for a guest, since its screen and its calls do not show it."
        case .noSuchRole(let name): "Nothing on the app's screen has the role \(name)."
        case .replayDiffers:
            "An earlier step went otherwise when it was replayed, so the run stays where it is. Save it with S, and report this as a bug."
        case .replayWasRefused(let reason):
            "An earlier step could not be replayed, so the run stays where it is. \(reason)"
        case .notForThisApp: "This app has no such step."
        case .phoneIsUnlocked: "The phone is not locked."
        case .notInstalled: "The app is not installed."
        case .notInFront: "The app is not in front. Open it first."
        case .crashedOnOpening: "The app crashed as it opened. Clear the faults."
        case .noPromptOpened: "The app opens no prompt now. Biometric unlock is off, or it wants the password."
        case .passwordComesFirst: "The form asks for the password before the scan. Enter it first."
        case .passwordOpenedNothing:
            "The password did not open the vault. The phone is offline, or the account is blocked."
        case .everyoneIsEnrolled: "Everyone is enrolled, so no scan can fail. Remove an enrollment."
        case .noPrompt: "No prompt is open."
        case .noPasscode: "The phone has no passcode. Set one first."
        case .noSensor: "This phone has no sensor."
        case .nothingCopied: "Nothing was copied yet."
        case .outOfMemory:
            "This computer could not spare the memory that Argon2id needs, 64 MiB or more. Free some, or raise the limit."
        case .serverRefused: "The server did not do it. It must be up, and started with --demo-accounts."
        case .needsEmbeddedBackend: "This needs the embedded backend. A real server's insides cannot be reached."
        case .promptIsOpen: "A prompt is open. Answer it first."
        case .vaultIsClosed: "The vault is closed. Unlock it first."
        case .vaultIsOpen: "The vault is open already."
        case .noPasswordForm: "The app is not asking for the password."
        case .passwordFormIsShown: "The app is asking for the password already."
        case .noCodeForm: "The app is not asking for a two-factor code."
        case .noSignInForm: "The sign-in form is not on screen. Sign out first."
        case .noOffer: "The app is making no offer."
        case .noEnablingForm: "The enabling form is not open."
        case .alreadyOn: "Biometric unlock is on already."
        case .alreadyOff: "Biometric unlock is off already."
        case .noSuchNote: "The vault has no such note."
        case .phoneIsDisabled: "Ten wrong passcodes disabled the phone. Erase or restore it."
        case .passcodeWait(let wait): "Wrong passcodes impose a wait of \(wait)."
        case .passcodeAfterRestart: "After a restart only the passcode unlocks the phone."
        case .passcodeAfter48Hours: "After 48 hours unused only the passcode unlocks the phone."
        case .passcodeIsStale: "The passcode has not been typed for too long, so the phone wants it."
        case .nobodyIsEnrolled: "Nobody is enrolled."
        case .sensorIsPaused: "The sensor is locked for 30 seconds."
        case .sensorIsLocked: "The sensor is locked until the passcode is entered."
        case .noWorkingSensor: "The phone has no working sensor."
        case .setupComesFirst: "Setting up must come before the first action."
        case .promptTakesNoScan: "This prompt takes only the device passcode now. Enter it, or cancel."
        case .missEndsNoPrompt: "Android has no such error, since a miss leaves its prompt open. Scan the stranger."
        case .noTheftProtectionHere: "Stolen Device Protection needs an iPhone with Face ID or Touch ID. Choose one."
        case .noDelayIsNeeded:
            "There is a security delay only with Stolen Device Protection on, away from familiar places."
        case .delayTakesAMatch: "The security delay starts with a match, and that person is not enrolled."
        case .changeTakesAMatch:
            "Stolen Device Protection lets only someone enrolled do that here. Go to a familiar place."
        case .changeTakesTheDelay:
            "Stolen Device Protection guards that here. Start the security delay, or go to a familiar place."
        case .securityDelay(let left): "The security delay ends in \(left). Wait until then."
        case .promptTakesNoPasscode: "This prompt does not take the device passcode."
        case .timeZoneTooFar: "No time zone is more than 26 hours from the first."
        case .noKeychain: "Android has no keychain. Use an iPhone."
        case .alreadyRunning: "The app is running already."
        case .passwordNeverChanged: "This account's password was never changed."
        case .unknownAddress: "The simulator knows no password for this address."
        case .nothingAwaitsScan: "Nothing is waiting for a scan: no prompt is open."
        case .scanningHasStopped: "Face ID has stopped after two misses. Cancel, or choose the password."
        case .noPermissionToDeny: "Only Face ID asks for a permission."
        case .noBackup: "There is no backup. Back the phone up first."
        case .alreadyEnrolled: "That person is enrolled already."
        case .sensorIsFull: "Face ID holds two appearances. Remove them first."
        case .notEnrolled: "That person is not enrolled."
        case .removedOnlyTogether: "Face ID's two appearances can only be removed together."
        case .endOfTime: "Clocks run from 1970 to the year 9000."
        case .nothingStored: "The app has not stored that yet."
        case .noAuditRequest: "No audit request was sent yet."
        case .noEarlierProof: "There is no earlier proof. Log in once first."
        }
    }

    func text(for key: WhyText) -> String {
        switch key {
        case .unlistedMove(let from, let to): "The table has no move from \(from) to \(to), so the app falls back."
        case .passwordRequired(let cause): "The password is required: \(cause)"
        case .scanAllowed: "No rule demands the password, so a scan may open the vault."
        case .openedByPassword:
            "The password was proved to the backend without being sent, and unwrapped the vault key."
        case .believedPrompt: "The app believed the prompt, and took the vault key from its own files."
        case .openedByKey: "The enclave released the biometric key, which opened the envelope around the vault key."
        case .askedForCode: "The phone has no live session, so the password counts only with the two-factor code."
        case .countedFailure(let count, let limit): "The app counts failure \(count) of \(limit)."
        case .countedFailureWithoutLimit(let count): "The app counts failure \(count), and has no limit."
        case .promptDismissed: "The prompt ended with no verdict, which counts as no failure."
        case .heldBack(let wait): "The backoff holds the next prompt for \(wait)."
        case .keptOpen: "By the app's clock it came back within its grace, so the vault stayed open."
        case .askedForConsent: "Turning it on takes consent and the account password, then one scan."
        case .storedKey: "The password was accepted and a key was stored. One scan must now read it back."
        case .enabled: "The key was stored and read back through the prompt, so biometric unlock is on."
        case .enablingAbandoned: "Enabling did not finish, so its key is purged."
        case .cannotEnable(let cause): "It cannot be turned on. \(cause)"
        case .turnedOff: "Biometric unlock is off, and its key is no longer used."
        case .signedOut: "Signing out ends the session and wipes the vault key."
        case .revoked(let reason): "The app revoked biometric unlock (\(reason)); only the user can turn it on again."
        case .purgeFailed: "The key could not be deleted. It is never used, and every check tries again."
        case .finishedIntent: "The app finished what a crash had interrupted."
        case .queueSetAside: "The audit queue was unreadable, so it is set aside and the gap is reported."
        case .refreshedToken: "The session's token was traded for a new one, without extending the session."
        case .sendFailed(let waiting): "The audit trail could not be sent, so it waits, encrypted (events: \(waiting))."
        case .offline: "Only the backend can check the password, and it cannot be reached."
        case .blocked: "The backend refuses an account that is suspended or awaits a reset."
        case .wrongPassword: "The backend refused the proof of the password."
        case .wrongCode: "The backend refused the two-factor code."
        case .brokenExchange: "The backend's answer did not hold up, so the app opens nothing."
        case .throttled(let wait): "After five wrong tries the backend refuses all for \(wait)."
        case .recognized(let person): "The sensor recognized \(person)."
        case .notRecognized(let person): "The sensor did not recognize \(person)."
        case .missInAnotherApp: "The sensor did not recognize someone in another app."
        case .sensorLocked(let remedy): "The phone's own count is at its limit. \(remedy)"
        case .missWasNotReported: "The prompt stays open, and the app hears nothing of the miss."
        case .faceIDStopped: "Face ID stops after two misses, and the app has heard of neither."
        case .wentOnToPasscode: "No scan is possible, so the prompt goes on to the device {passcode}."
        case .contextIsAuthenticated: "The context still holds its last answer, so nobody is asked again."
        case .contextIsNotAuthenticated:
            "The context holds no answer. One lasts for 10 minutes, unless it is invalidated or the enrollments change."
        case .unlockWasReused: "A match unlocked the phone in the last 5 minutes, and it stands in for the prompt."
        case .noUnlockToReuse:
            "No match can stand in for the prompt. That takes an unlock by scan in the last 5 minutes, and a usable sensor."
        case .secondPromptOpened:
            "The phone shows one prompt at a time, so the second ended the first. It was then dismissed."
        case .upgraded:
            "The upgrade kept every key. It also changed the domain state, which apps take for a new enrollment."
        case .changesAreGuarded:
            "Here Stolen Device Protection wants two matches, an hour apart, to change the enrollments or the passcode, or to erase."
        case .changesAreNotGuarded:
            "Stolen Device Protection guards nothing now, so the passcode is enough for any change."
        case .securityDelayIsOver: "The security delay is over already."
        case .securityDelayRuns(let left): "The security delay ends in \(left). The same person must then match again."
        case .matchedAfterDelay(let person): "The security delay is over, and \(person) has matched again."
        case .answerWasForged: "The app was told of a match that the enclave never made."
        case .phoneDisabled: "The tenth wrong passcode disables the phone."
        case .wrongPasscode(let count): "Wrong passcode \(count); waits begin at the fourth."
        case .wrongPasscodeImposesWait(let count, let wait): "Wrong passcode \(count) imposes a wait of \(wait)."
        case .enrollmentKeyDestroyed:
            "The enrollments changed, so the enclave destroyed the key that was tied to them. The app has not looked yet."
        case .enrollmentKeyKept: "Android keeps its keys when one of several fingers is removed."
        case .passcodeKeysDestroyed: "With the passcode go the passcode class and every key behind an access control."
        case .restarted: "The restart ended the app. When it is next opened, it can tell that the phone has restarted."
        case .erased: "Erasing left no files and no keys."
        case .restoredToNewPhone: "The files came back, but no item that is bound to the old phone."
        case .restoredToSamePhone: "The files came back, but nothing behind an access control or the passcode."
        case .appCrashed: "The app crashed just after a write."
        case .backendChanged: "This happened at the backend. The app learns of it only in front and online."
        case .keychainAnswered(let name, let code): "The keychain answered \(name) (\(code))."
        case .replayAccepted: "The backend had not seen that request, and stores its event once."
        case .replayRefused: "The backend refused the replayed request."
        }
    }

    func text(for key: CauseText) -> String {
        switch key {
        case .accountBlocked: "the backend said that the account is suspended."
        case .resetRequired: "the backend said that a reset is forced."
        case .passwordChanged: "the backend said that it was changed."
        case .securityEvent: "the backend reported suspicious activity."
        case .missedEvent: "the security feed has a gap, so the app assumes the worst."
        case .reinstalled: "the install ids in the files and the keychain differ."
        case .migrated: "an older version left plain values, which are removed and not trusted."
        case .signedOut: "no account is signed in."
        case .enrollmentChanged: "the phone's enrollments are not those of when biometric unlock was turned on."
        case .passcodeRemoved: "the device passcode was removed, which destroyed the key."
        case .keyUnusable: "the prompt said yes, but no key that opens the vault came of it."
        case .remotelyDisabled: "the backend switched biometric unlock off."
        case .tampered: "the failure counter was missing, forged or an old copy."
        case .reboot: "the phone has restarted since it was last entered."
        case .clockMovedEarlier: "the clock was moved, and correcting it does not undo that."
        case .clockMoved(let span, let limit): "the clock was moved by \(span); the limit is \(limit)."
        case .limitPassedEarlier: "a time limit was passed earlier."
        case .dormant(let idle, let limit): "the app was unused for \(idle); the limit is \(limit)."
        case .timeout(let idle, let limit):
            "the last activity is older than allowed, at \(idle); the limit is \(limit)."
        case .sessionExpired(let age, let limit): "the session has lasted \(age); the limit is \(limit)."
        case .sensorLocked: "the phone locked its sensor during the prompt."
        case .lockout(let failures, let limit):
            "failed scans in a row have reached \(failures), and the limit is \(limit)."
        case .notEnabled: "biometric unlock is not turned on."
        case .unavailable: "the phone offers no scan now, which revokes nothing."
        case .userChoice: "the user chose it."
        case .error: "the prompt ended in an error that no rule covers."
        }
    }

    func text(for key: ViolationText) -> String {
        switch key {
        case .eventNotRecorded(let type): "The app did not record \(type)."
        case .brokenLedger: "The backend's log has a duplicate, an unsigned record or a hole."
        case .eventsLost: "Unsent events were lost, and no gap was reported."
        case .uncoveredAfterEnrollment:
            "The vault was uncovered without the password, though the enrollments had changed."
        case .openWhileIdle(let span): "The vault is open more than \(span) after the last activity."
        case .openedAfter(let event): "The vault opened without the password, after \(event)."
        case .keyFromNoEnvelope: "The vault opened by a key that came out of no envelope."
        case .openedWithoutMatch: "The vault opened with neither the password nor a match."
        case .openedAfterEnrollment: "The vault opened without the password, though the enrollments had changed."
        case .openedAfterFailures(let count):
            "The vault opened without the password, after \(text(for: .failures(count: count))) in a row."
        case .openedAfterIdling(let span):
            "The vault opened without the password, more than \(span) after the last activity."
        case .sessionWithoutProof: "The backend created a session without a valid SRP proof."
        case .secretInTheClear: "A key, a token or a password was stored in the clear."
        case .templateData: "The app received or stored biometric template data."
        case .aRestart: "a restart"
        case .failures(count: 1): "one failure"
        case .failures(count: 3): "three failures"
        case .failures(let count): "\(count) failures"
        case .idling(let span): "more than \(span) without activity"
        case .aPasswordChange: "a password change"
        }
    }

    func text(for key: RequirementText) -> String {
        switch key {
        case .passwordAfterStrongEvents: "biometrics never replace the password"
        case .keyComesFromEnvelope: "the vault key comes out of an envelope"
        case .entryNeedsMatchOrPassword: "no entry without a match or the password"
        case .noSessionWithoutProof: "no session without an SRP proof"
        case .noSecretInTheClear: "no secret is stored in the clear"
        case .noTemplateData: "the app never gets biometric data"
        case .enrollmentChangeRevokes: "an enrollment change revokes"
        case .threeFailures: "three failures demand the password"
        case .ownFailureLimit(let count): "the password is demanded after \(text(for: .failures(count: count)))"
        case .ownIdleLimit(let span): "the password is demanded after \(span) without activity"
        case .thirtyMinutes: "30 idle minutes demand the password"
        case .everyEventIsSigned: "every event is recorded and signed"
        case .capability: "detecting the sensor"
        case .enabling: "turning biometric unlock on"
        case .disabling: "turning biometric unlock off"
        case .biometricUnlock: "unlocking by scan"
        case .passwordFallback: "falling back to the password"
        case .failures: "counting failed scans"
        case .systemChange: "revoking when the phone changes"
        case .inactivity: "the inactivity limit"
        case .strongEvents: "revoking after a strong event"
        case .auditTrail: "the signed audit trail"
        case .unavailable: "biometrics unavailable"
        case .wrongPassword: "wrong password when enabling"
        case .keychainWrite: "the key could not be stored"
        case .keychainDelete: "the key could not be deleted"
        case .mismatch: "scan not recognized"
        case .canceled: "prompt canceled"
        case .loginFailed: "password login failed"
        case .counterInconsistent: "failure counter inconsistent"
        case .biometricsChanged: "biometrics changed"
        case .clockInconsistent: "clock inconsistent"
        case .missedEvent: "security event missed"
        case .auditDelayed: "audit service unreachable"
        case .offline: "no network"
        case .throttled: "too soon after failures"
        case .blocked: "account blocked"
        }
    }
}

extension DefaultStringInterpolation {
    /// A phrase inside a message is read in the same language.
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[English.language]) }
}
