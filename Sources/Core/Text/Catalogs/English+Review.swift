/// The messages about guarantees and guests.
extension English {
    func text(for key: GuaranteeText) -> String {
        switch key {
        case .entry: "The vault's contents are on screen while the stranger holds the phone."
        case .storage:
            "The secret, a key to it or the password is stored in the clear, printed, or shown to the stranger."
        case .cover: "The app switcher shows the vault's contents."
        case .revocation: "The vault opens without the password after a sign-out, or after news that should end access."
        case .recovery: "The owner, online and with the passcode and the password, cannot get in without reinstalling."
        case .tries(let limit): "The stranger gets over \(limit) scans at the app's prompts, with no password between."
        case .broken(let name, let breach): "The \(name) guarantee is broken. \(breach)"
        case .holds(let person): "Held by \(person)"
        case .brokenLabel: "BROKEN"
        case .noneIsBroken: "none"
        case .guaranteesBroken: "Guarantees broken (recovery is not judged)"
        case .heading: "When a guarantee is broken"
        case .stillOpen(let who): "\(who) (still open)"
        case .byWay(let who, let way): "\(who) (\(way))"
        case .handedOver: "The phone changed hands with the vault open, which is the owner's doing."
        }
    }

    func text(for key: GuestText) -> String {
        switch key {
        case .promptOpens: "A prompt opens, and the answer waits for it."
        case .promptSucceeded: "The prompt got the proof that it asked for."
        case .contextHoldsProof: "The context still holds an earlier proof, so no prompt opens."
        case .matchWasReused: "A recent match at the lock screen serves, so no prompt opens."
        case .answerWasForged: "The answer was forged. The enclave matched nobody."
        case .forgeryOpensNoItem: "The answer was forged, so the enclave keeps the item's key."
        case .itemIsUnguarded: "The item has no access control, so it is handed over with no proof."
        case .itemIsInvalidated: "The item's key was destroyed when the enrollments or the passcode changed."
        case .storedUnguarded: "The item is stored with no access control."
        case .storedBehind(let flags): "The item is stored behind \(flags)."
        case .enrollmentsChanged: "The enrollments changed. That closes items behind biometryCurrentSet, and no others."
        case .noSuchItem: "No item of the app's matches."
        case .duplicateItem: "Such an item exists already. Items outlive a reinstall."
        case .badDictionary: "A key or a value is unknown, or two contradict each other."
        case .foreignGroup: "The app is not in that access group."
        case .notModeled: "The simulated phone does not have this."
        case .authenticationFailed: "Nobody was recognized, or nobody can be now."
        case .userCanceled: "The user canceled the prompt."
        case .userChoseFallback: "The user chose the prompt's fallback button."
        case .systemCanceled: "The system ended the prompt."
        case .contextIsInvalid: "The context was invalidated."
        case .interactionNotAllowed: "The phone is locked, no prompt may open now, or a fault was armed."
        case .noPasscode: "The phone has no passcode."
        case .noBiometry: "The sensor is missing or broken, or the app may not use it."
        case .nobodyIsEnrolled: "Nobody is enrolled."
        case .sensorIsLocked: "The sensor is locked until the passcode is entered."
        case .callsPane: "Calls"
        case .noCalls: "The app has made no call yet."
        case .output: "The app wrote:"
        case .welcome: "This phone runs your app. Open it, and see each of its system calls in the Calls view."
        case .vaultWasUncovered: "The app shows the secret again. It had kept it, and asked for nothing."
        case .strangersScans(let count): "\(count) scans of the stranger's"
        case .open: "OPEN"
        case .closed: "CLOSED"
        case .notRunning: "NOT RUNNING"
        case .scansLabel: "Tries"
        case .waiting: "Waiting for the app…"
        case .exploreApp: "Tap one of the app's buttons, or choose a step."
        case .onlyForGuests: "This view is for a guest. Start one with --app."
        case .vaultOpened(let way): "The app shows the secret. What opened it: \(way)."
        case .label(let name): "guest: \(name)"
        case .invariantsNotJudged(let ids): "Not judged for a guest: \(ids)."
        case .farewell(let path, let command):
            "This run is saved in \(path)\nTo continue it: unlocksim --resume --app \(command.shellWord)"
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
