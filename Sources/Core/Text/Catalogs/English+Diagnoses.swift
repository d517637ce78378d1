/// Why a review's attack worked, and what to change. A text that follows another begins with its space.
extension English {
    func text(for key: DiagnosisText) -> String {
        switch key {
        case .answered(let call, let answer): "\(call) answered \(answer)"
        case .filesAreReachable: "The app's files go into every backup, and a jailbreak reads them directly."
        case .inFile(let thing, let name, let reach):
            "The app wrote \(thing) to its file \"\(name)\", as it is or in hex or base64. \(reach)"
        case .inBackup(let thing):
            "A decrypted backup holds \(thing), in a keychain item with no access control whose class lets it travel."
        case .backupSuffices:
            "The keychain items with which the app opens the vault have no access control, and their class lets them travel. A decrypted backup holds them all."
        case .filesSuffice(let reach):
            "A new process of the app opened the vault with no password, and with nothing from the keychain that its files do not hold. So the secret is in them, however it is scrambled. \(reach)"
        case .storeOnlyInKeychain:
            "Keep the secret, or the key that it is encrypted with, only in a keychain item with biometryCurrentSet and a ThisDeviceOnly class. Never store the password."
        case .uncovered:
            "The view that the app left when it went to the background still held the contents. The system takes its picture for the app switcher from that view."
        case .coverOnLeaving:
            "Cover the contents when the app resigns being active, and keep them covered in the background."
        case .signOutLeftKey: "Signing out left what opens the vault on the phone, so it opened again with no password."
        case .deleteAtSignOut: "At sign-out, delete the keychain item, and drop the secret from memory."
        case .newsIgnored:
            "The app was told that the account had changed or was blocked, and afterwards opened the vault with no password."
        case .deleteOnNews:
            "On such news, delete the keychain item at once, so that neither a relaunch nor going offline brings it back."
        case .afterFailure(let failure): "After \(failure), the"
        case .afterSteps: "After these steps the"
        case .shutOut(let lead):
            "\(lead) owner found no way in: not by the password, a scan or any button, and not after a relaunch, mended settings and a month's wait."
        case .alwaysOfferPassword:
            "Offer the password in every closed state. When the key cannot be read, delete it and turn biometric unlock off."
        case .passcodeClearsCount: "The device passcode clears the sensor's count."
        case .lockoutDoesNotEndIt: "The sensor's lockout does not end it."
        case .countRolledBack: "Putting back the files and the keychain together resets any count that the app keeps."
        case .countAtServer: "No count on the phone withstands a jailbreak. Count at the server, or accept the risk."
        case .limitExpires: "The app's limit on tries ends when time passes, or seems to."
        case .onlyPasswordLifts: "After a few prompts in a row, ask for the password, and let nothing else lift that."
        case .countIsForgotten: "The app's count of tries does not outlast a relaunch or a reinstall."
        case .endlessPrompts:
            "The app kept opening prompts. One that is interrupted or canceled tells an app of no miss."
        case .countEachPrompt:
            "Count each prompt before it opens, in the keychain, and ask for the password after a few in a row."
        case .secret: "the secret"
        case .key: "the vault's key"
        case .password: "the password"
        case .bindToEnrollments:
            "Keep the secret in a keychain item whose access control is biometryCurrentSet alone, and let reading it raise the prompt."
        case .askEachTime: "Drop the secret on leaving, and read it from its guarded item again on every return."
        case .keepNoCopy:
            "Keep no copy of the secret in a file, or in memory once the vault closes. Read it from its guarded item for each unlock."
        case .unguardedItem: "a keychain item with no access control"
        case .unguardedPlace: "a place that the enclave does not guard"
        case .trustsAnswer(let place):
            "The app believes the answer of evaluatePolicy, and keeps the secret in \(place)."
        case .forgeryServes: " So a forged answer is as good as a match."
        case .policyTakesPasscode: "The prompt's policy is deviceOwnerAuthentication, which takes the device passcode. "
        case .fallBackToPassword: " Fall back to the account's password, never to the passcode."
        case .controlTakesPasscode(let flags):
            "The item's access control is \(flags), which the device passcode satisfies."
        case .useCurrentSetAndPassword:
            "Use biometryCurrentSet alone. Fall back to the account's password, never to the passcode."
        case .anyoneEnrolledServes:
            " The answer is yes for anyone who is enrolled, also for someone who has just enrolled."
        case .storedAgain:
            "The item has biometryCurrentSet, but the app stored it again after the enrollments had changed, with no password. So it is bound to the stranger too."
        case .storeAfterPassword: "When the item stops opening, delete it, and store a new one only after the password."
        case .keySurvives(let flags): "The item's access control is \(flags), whose key survives a new enrollment."
        case .useCurrentSet: "Use biometryCurrentSet alone, so that enrolling destroys the key."
        case .matchReused:
            "The app's context has a reuse duration, so a recent match at the lock screen served, and no prompt opened."
        case .reuseNothing: "Leave touchIDAuthenticationAllowableReuseDuration at zero."
        case .contextKept:
            "The app keeps an LAContext that has authenticated once. Its proof serves again, so no prompt opens."
        case .newContext: "Make a new LAContext for each unlock, and invalidate it afterwards."
        case .openedDespite(let failure):
            "The app opened the vault although \(failure). Nothing that the enclave guards stood in the way."
        case .endErrorsInPassword: "End every error in the password. "
        case .whatItKept: "what it had kept"
        case .shownUnasked(let source): "The app showed the contents with no match and no password, from \(source)."
        case .keychainOutlivesApp: " The keychain outlives a reinstall, and the app's files do not."
        case .openedByInput(let step):
            "When \(step), the app showed the contents with no match and no password. Nothing that the enclave guards stood in the way."
        case .shownBehindPrompt: "The app kept the contents in memory, and shows them behind its prompt."
        case .shownDespite(let failure):
            "The app kept the contents in memory, and showed them again although \(failure)."
        case .unlockedAfterTap(let label):
            "After the owner had tapped \"\(label)\", the app did not lock on leaving, and showed the contents again with no prompt."
        case .lockEachTime:
            "Lock on every leaving. If the team accepts an exception, let it end by itself, and review again with --after and its length."
        case .keptWhileAway:
            "The app kept the contents in memory while it was away, and showed them again with no prompt."
        case .useMonotonicClock:
            "Measure time on the monotonic clock, and ask for the password when the two clocks disagree."
        case .giveWholeGrace:
            " If the team accepts a grace, give --after its whole length, and count it only from leaving an open vault."
        case .reviewWithGrace: " If the team accepts a grace, review again with --after and its length."
        case .usesWallClock: " It measures time on the wall clock, which anyone can set."
        case .shown(let thing): "The app shows \(thing) on screen while the stranger holds the phone."
        case .printed(let thing):
            "The app prints \(thing), and a phone's logs can be collected. The workbench's Calls view shows where."
        case .clearFromScreen: "Clear a password once it has been submitted, and show no secret outside the open vault."
        case .neverLogSecrets: "Never print a password, a key or a token, not even in a debug build."
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
