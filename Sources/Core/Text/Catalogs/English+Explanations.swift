/// Why the app did what it did, and the requirements behind it.
extension English {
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
        case .wrongCode:
            "The backend refused the two-factor code. A code works once, and a new one comes every 30 seconds."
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
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
