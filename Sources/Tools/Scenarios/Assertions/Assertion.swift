import PD107
import Simulation
import Text
import Vocabulary

/// A sentence that looks at a world and changes nothing.
package struct Assertion: Sendable {
    package struct Mismatch: Sendable, Equatable {
        package let expectation: Phrase
        package let observation: Phrase
        /// What explains it, where that is not the last step.
        var cause: [TraceEntry]?

        package var expected: String { expectation.english }
        package var actual: String { observation.english }

        /// What it takes to judge the check was missing, so it is neither true nor false.
        var isUnjudged: Bool {
            let causes: [ObservationText] = [
                .trialNeedsServer, .notJudgedAtPrompt, .logNeedsExport, .serverIsOpaque, .lookNotJudgedOnServer,
            ]
            return causes.map(\.phrase).contains(observation)
                || actual.hasPrefix(Phrase.observation(.notJudged(cause: Phrase(""))).english)
        }
    }

    /// For a check of how many events there are, which a window counts from its start.
    struct Tally: Sendable {
        let count: @Sendable (JudgedWorld) -> Int
        let range: ClosedRange<Int>
    }

    private(set) var claim: Claim = Claim(.surroundings)
    /// Nil if it holds now, whatever its qualifiers say.
    package let mismatch: @Sendable (JudgedWorld) -> Mismatch?
    /// Why it can never be judged of a guest. Most sentences are about the insides of PD-107's app.
    package private(set) var misfitForGuests: Refusal? = Refusal(.builtInOnly)
    /// What brings it about, if it reads as a state.
    private(set) var deed: Action?
    private(set) var qualifiers: [Qualifier] = []
    /// With its qualifiers. It is empty if it has none.
    private(set) var qualifiedSentence: String = ""
    var tally: Tally?
    private(set) var password: String?

    /// Holds when what is observed is what is expected.
    init(_ expected: Phrase, _ observe: @escaping @Sendable (JudgedWorld) -> Phrase) {
        mismatch = { world in
            let actual = observe(world)
            return actual == expected ? nil : Mismatch(expectation: expected, observation: actual)
        }
    }

    /// Nothing is put into words unless it fails, since translating a sentence is slow.
    init(
        _ expected: @autoclosure @escaping @Sendable () -> Phrase, holds: @escaping @Sendable (JudgedWorld) -> Bool,
        else describe: @escaping @Sendable (JudgedWorld) -> Phrase
    ) {
        mismatch = { holds($0) ? nil : Mismatch(expectation: expected(), observation: describe($0)) }
    }

    func about(_ topic: Claim.Topic) -> Assertion { claiming(Claim(topic)) }

    func denying(_ topic: Claim.Topic) -> Assertion { claiming(.not(topic)) }

    func claiming(_ claim: Claim) -> Assertion {
        var assertion = self
        assertion.claim = claim
        return assertion
    }

    func forAnyApp(unless misfit: Refusal? = nil) -> Assertion {
        var assertion = self
        assertion.misfitForGuests = misfit
        return assertion
    }

    func naming(password: String?) -> Assertion {
        var assertion = self
        assertion.password = password
        return assertion
    }

    func broughtAbout(by action: Action?) -> Assertion {
        var assertion = self
        assertion.deed = action
        return assertion
    }

    /// `sentence` says the check with those qualifiers.
    func qualified(by qualifiers: [Qualifier], as sentence: String) -> Assertion {
        var assertion = broughtAbout(by: nil)
        assertion.qualifiers = qualifiers
        assertion.qualifiedSentence = sentence
        return assertion
    }

    /// `recovery` takes an experiment on each step so far, so no world remembers it.
    var isOfRecovery: Bool { claim.topic == .guarantee(.recovery) }

    /// `watch` has followed the steps before it, if it looks back. A run of many assertions reads the ledger only once.
    func judge(_ world: inout JudgedWorld, with watch: Watch?) -> Mismatch? {
        if world.isGuest, let misfitForGuests {
            return Mismatch(
                expectation: .observation(.judgeableOfGuest),
                observation: .observation(.notJudged(cause: misfitForGuests.phrase)))
        }
        if claim.topic == .ledger { world.keepLedgerReview() }
        let own = if let watch { watch.mismatch(in: world) } else { mismatch(world) }
        if let own { return awaitsLook(in: world, with: watch) ? failure(.awaitsLook(now: own.observation)) : own }
        if qualifiers.contains(.inSight), !world.simulation.appIsInSight { return failure(.appIsOutOfSight, cause: []) }
        return qualifiers.contains(.onceLooked) ? mismatch(onceOpened: world, with: watch) : nil
    }

    func failure(_ observation: ObservationText, cause: [TraceEntry]? = nil) -> Mismatch {
        // Where sight or the app's look is the trouble, the observation says so.
        let told = qualifiers.filter { $0 != .inSight && $0 != .onceLooked }
        let sentence = Qualifier.adding(told, to: Qualifier.split(qualifiedSentence).check)
        return Mismatch(expectation: Translation.phrase(sentence), observation: .observation(observation), cause: cause)
    }

    /// It is false only because the app has not looked yet.
    private func awaitsLook(in world: JudgedWorld, with watch: Watch?) -> Bool {
        guard qualifiers.contains(.onceLooked), watch == nil, !world.simulation.appIsInSight, world.forking != .never,
            let opened = try? world.withAppOpened()
        else { return false }
        return mismatch(opened) == nil
    }

    private func mismatch(onceOpened world: JudgedWorld, with watch: Watch?) -> Mismatch? {
        if claim == .isOff, world.awaitsConsent { return failure(.enablingIsUnfinished) }
        guard !world.simulation.appIsInSight else { return nil }
        guard world.forking != .never else { return failure(.lookNotJudgedOnServer) }
        let opened: JudgedWorld
        do { opened = try world.withAppOpened() } catch {
            // An app that nobody can open will learn nothing more.
            return error.isAppFailure ? failure(.notJudged(cause: error.message)) : nil
        }
        let later = if let watch { watch.mismatch(ofPresent: opened) } else { mismatch(opened) }
        return later.map { failure(.appHasNotLooked(then: $0.observation)) }
    }
}
