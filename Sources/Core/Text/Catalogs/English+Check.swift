/// What the search of states tried, and what it found.
extension English {
    func text(for key: CheckText) -> String {
        switch key {
        case .waitingEvents(let count): Self.count(count, "waiting audit event")
        case .wrongPasswords(let count): "\(Self.count(count, "wrong password")) in a row"
        case .unreadNews(let count): Self.count(count, "unread security event")
        case .failedScans(let count): "\(Self.count(count, "failed scan")) in a row"
        case .misses(let count): "\(Self.count(count, "sensor miss", "sensor misses")) in a row"
        case .latches(let count): "\(Self.count(count, "reason")) latched at once"
        case .clockShift(let span): "a clock \(span) off"
        case .waiting(let span): "\(span) of waiting"
        case .recovery: "the password can always open the vault again"
        case .nothingYet: "nothing has happened yet"
        case .biometricsAreOff: "it is off"
        case .idleLimit: "PD-107's 30 minutes"
        case .limitRuns(let name): "\(name) has not run out"
        case .backoffRuns(let failure): "the backoff after failure \(failure) runs"
        case .resetIsForced: "a reset is forced"
        case .backendThrottles: "the backend throttles"
        case .retryIsDue: "the first retry is due and nothing has waited yet"
        case .appInFront: "the app is in front"
        case .noCrashArmed: "the app is in front and no crash is armed"
        case .cryptography:
            "The search runs the real engine with cheap stand-in cryptography. Counterexamples run with the real one."
        case .omission(let steps): "Left out, since it takes a jailbreak: \(steps)."
        case .heading(let profile, let device): "Checking \(profile) on \(device)."
        case .size(let states, let capped, let transitions, let depth):
            "  \(Self.count(states, "state")) (\(capped) past a cap), \(Self.count(transitions, "transition")), depth \(depth)"
        case .after(let steps): "After: \(steps)"
        case .withRetries: "With: prompts allow retries as on a real phone"
        case .steps(let list): "Steps: \(list)"
        case .caps(let list): "At most: \(list)"
        case .violatedBy(let id): "\(id) is violated by:"
        case .toWatch(let file): "  To watch it: unlocksim play \(file.shellWord)"
        case .onlyWhile(let condition): " (while \(condition))"
        case .violated: "VIOLATED"
        case .notJudged: "not judged"
        case .notReached: "not reached"
        case .noViolation: "no violation"
        case .onlySampled: "only sampled"
        case .searchedCompletelyIn(let focuses): "Searched completely, within the caps: \(focuses)"
        case .sampledIn(let focuses): "Only sampled: \(focuses)"
        case .neverReachedIn(let focuses): "Never reached: \(focuses)"
        case .stepsOnlySampled(let list): "These steps were only sampled: \(list)."
        case .stepsNeverTaken(let list): "These steps were never possible, and so were not judged: \(list)."
        case .noProof: "This is no proof of the whole design, since each focus has only its own steps and caps."
        case .guaranteesNotJudged:
            "Not judged here: the six guarantees, such as the limit on a stranger's tries. `unlocksim review` judges them."
        case .noWayBack: "Every step of the recovery that was possible has been taken, and the vault is still closed."
        case .seed(let number): "The seed is \(number)."
        case .foundIn(let focuses): "Found in: \(focuses)"
        case .notSearched(let focuses): "Not searched: \(focuses)."
        case .idsOnlySampled(let ids): "Only samples speak for \(ids)."
        case .sampled(let walks): "sampled by \(Self.count(walks, "random walk"))"
        case .walkLength(let steps): "\(Self.count(steps, "step")) on one path"
        case .wrongPasscodes(let count): "\(Self.count(count, "wrong passcode")) in a row"
        case .eachWalk(let setups): "In some walks: \(setups)"
        case .startingAfter(let scenario):
            "Every search starts at the end of \(scenario), and says nothing of other starts."
        case .startFails(let scenario):
            "Nothing was searched, since the scenario at \(scenario) fails. Mend it, or give --from another."
        case .startDiffers(let scenario, let reason):
            "The scenario at \(scenario) does not reach its end under the search's stand-in cryptography. Give --from another. \(reason)"
        case .complete: "complete"
        case .depthLimit(let depth): "bounded at depth \(depth)"
        case .stateLimit(let states): "bounded at \(states) states"
        case .afterViolation: "bounded, stopped after its violations"
        case .interrupted: "partial, interrupted"
        case .outOfMemory: "partial, at the memory limit"
        case .memoryLimit(let mebibytes):
            "Stopped at the memory limit of \(mebibytes) MiB. Raise --memory, or lower --depth."
        case .isPartial: "This result is partial."
        case .violations(let ids): "Violated: \(ids)."
        case .noneWithinCaps(let focuses):
            "There is no violation in any state that these focuses reach within their caps: \(focuses)."
        case .noneSoFar(let focuses):
            "Nothing was found on the paths that these focuses took, which says nothing of other paths: \(focuses)."
        case .neverArose(let ids): "Nothing is shown for \(ids), whose situation never arose."
        case .progress(let focus, let depth, let states, let transitions):
            "\(focus): depth \(depth), \(states) states, \(transitions) transitions"
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
