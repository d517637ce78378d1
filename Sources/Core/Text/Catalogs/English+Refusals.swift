/// Why a step is not possible.
extension English {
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
        case .codeIsSpent: "The web asks for a two-factor code, and the present one was used. Let 30 seconds pass."
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
