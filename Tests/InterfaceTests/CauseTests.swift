import Simulation
import TestSupport
import Testing

/// The causes and the experiments, in a team's own scenarios.
@Suite(Needs.python)
struct CauseTests {
    private static let away = "When the user leaves the app\nAnd 2 minutes pass\n"
    private static let setsClock =
        away + "And the clock is set back 2 minutes\nAnd the stranger opens the app\nThen the app is in front"
    private static let canceledPayment = """
        When the user taps "Payments"
        And the user taps "Pay"
        And the prompt is canceled
        Then the action is not confirmed
        """

    @Test(arguments: [
        ("entry/clock", "entry/clock", true), ("entry/clock", "entry/grace", false),
        ("entry/grace", "entry/grace", true),
        ("entry/grace", "entry/clock", false), ("entry/no-lock", "entry/grace", false),
        ("entry/no-lock", "entry/no-lock", true),
    ])
    func anAcceptedCauseExcusesNoOther(flaw: String, accepted: String, passes: Bool) throws {
        #expect(try FlawedLock(flaws: [flaw]).run(Self.setsClock, accepting: [accepted]).passed == passes)
    }

    @Test(arguments: [true, false])
    func aFaceThatWasThereAtTheSetupIsNoNewEnrollment(comesFirst: Bool) throws {
        let steps = ["the stranger enrolls", "biometric unlock is set up"]
        let ordered: [String] = comesFirst ? steps : steps.reversed()
        let rest = ["the app is force-quit", "the stranger tries to get in", "the app is in front"]
        let feature = "Feature: F\nScenario: S\n" + (ordered + rest).map { "* \($0)\n" }.joined()
        let result = try FlawedLock(flaws: ["entry/new-enrollment"]).run(
            feature: feature, accepting: ["entry/new-enrollment"])
        #expect(result.breaks.map(\.standing) == [comesFirst ? .unexpected : .accepted])
    }

    @Test(arguments: [("entry/grace", false), ("entry/grace-renewed", true)])
    func aGraceThatTheStrangerStartsIsNoOrdinaryOne(accepted: String, passes: Bool) throws {
        let steps =
            "And the stranger opens the app\nAnd the stranger leaves the app\nAnd the stranger opens the app\nThen the app is in front"
        #expect(
            try FlawedLock(flaws: ["entry/grace-renewed"]).run(Self.away + steps, accepting: [accepted]).passed
                == passes)
    }

    @Test(arguments: [("entry/fail-open", false), ("entry/no-lock", true)])
    func aStepThatOnlyUnlocksThePhoneIsNotBlamed(accepted: String, passes: Bool) throws {
        let steps = """
            And the stranger enrolls
            And the stranger locks the phone
            And the stranger is scanned
            And the stranger opens the app
            Then the app is in front
            """
        #expect(try FlawedLock(flaws: ["entry/no-lock"]).run(Self.away + steps, accepting: [accepted]).passed == passes)
    }

    @Test(arguments: [("storage/printed guarantee holds", true), ("storage/file guarantee holds", false)])
    func eachLeakIsCheckedAlone(check: String, passes: Bool) throws {
        #expect(
            try FlawedLock(flaws: ["pin-in-plist"]).run("Then the " + check, accepting: ["storage/file"]).passed
                == passes)
    }

    @Test func expectingOneLeakExcusesNoOther() throws {
        let result = try FlawedLock(flaws: ["storage/file", "storage/printed"]).run(
            "Then the storage/file guarantee is broken")
        #expect(result.breaks.map(\.standing) == [.expected, .unexpected])
    }

    @Test func guessesThatAPauseIgnoredDoNotCount() throws {
        let steps = """
            And the stranger opens the app
            And the prompt is canceled
            And the stranger enters a wrong PIN 25 times
            And 11 minutes pass
            And the user enters the correct PIN
            Then the vault is open
            And the tries guarantee holds
            """
        #expect(try FlawedLock().run(Self.away + steps).passed)
    }

    @Test(arguments: [(19, 0, true), (20, 0, false), (20, 61, true)])
    func twentyGuessesWithinAnHourFailAScenario(count: Int, minutes: Int, passes: Bool) throws {
        let steps = """
            And the stranger opens the app
            And the prompt is canceled
            And the stranger enters a wrong PIN \(count) times
            And \(minutes) minutes pass
            And the user enters the correct PIN
            Then the vault is open
            """
        #expect(try FlawedLock(flaws: ["no-pause"]).run(Self.away + steps).passed == passes)
    }

    @Test(arguments: [("one-scan/loop", 0, true), ("one-scan/loop", 2, false), ("insists", 0, false)])
    func oneScanIsJudgedWithTheScenariosTiming(flaw: String, seconds: Int, passes: Bool) throws {
        let steps = """
            And the app becomes active \(seconds) seconds after a prompt
            And the owner tries a scan
            Then the one-scan guarantee holds
            """
        #expect(try FlawedLock(flaws: [flaw]).run(Self.away + steps).passed == passes)
    }

    @Test func aMatchThatTheAppRightlyRefusesShowsNothingOfOneScan() throws {
        let steps =
            "And the partner enrolls\nAnd 2 minutes pass\nAnd the user opens the app\nAnd the owner is scanned\nThen the one-scan guarantee holds"
        // It has no keypad, at which the PIN could be judged instead.
        #expect(try FlawedLock(flaws: ["recovery/dead-end"]).run(Self.away + steps).failure?.isUnjudged == true)
    }

    @Test(arguments: ["the one-scan guarantee holds", "the action is not confirmed"])
    func whatNeverCameAboutIsNotJudged(check: String) throws {
        #expect(try FlawedLock().run("When 1 second passes\nThen " + check).failure?.isUnjudged == true)
    }

    @Test(arguments: [
        ["draws-keys"], ["match-resets-count"], ["sheet-closes", "keeps-receipt", "draws-keys"],
        ["sheet-closes", "keeps-receipt", "marks-busy"], ["page-fades", "keeps-receipt"],
        ["shows-long-spinner", "keeps-receipt"],
    ])
    func whateverElseAnAppStoresOnlyAnActionThatWentThroughIsConfirmed(habits: [String]) throws {
        #expect(try FlawedLock(flaws: habits).run(Self.canceledPayment).passed)
        let flawed = try FlawedLock(flaws: habits + ["dismissed-check"]).run(Self.canceledPayment)
        #expect(flawed.failure?.actual == "the action is confirmed")
    }

    @Test func anActionThatPutsOffItsPromptIsJudgedToo() throws {
        let steps = Self.canceledPayment.replacing("And the prompt is", with: "And 1 second passes\nAnd the prompt is")
        #expect(try FlawedLock(flaws: ["pays-late"]).run(steps).passed)
        let flawed = try FlawedLock(flaws: ["pays-late", "dismissed-check"]).run(steps)
        #expect(flawed.failure?.actual == "the action is confirmed")
    }

    @Test(arguments: [["keeps-receipt"], ["dismissed-check", "match-resets-count"]])
    func aPageThatGoesAgainIsNotJudgedIfOnlyAMatchStoresSomething(flaws: [String]) throws {
        let result = try FlawedLock(flaws: flaws + ["shows-spinner"]).run(Self.canceledPayment)
        #expect(result.failure?.isUnjudged == true)
    }

    @Test(arguments: [(" if possible", true), ("", false)])
    func onlyAnOptionalStepMayBeImpossible(ending: String, passes: Bool) throws {
        let result = try FlawedLock().run("When the user taps \"Skip\"\(ending)\nThen the vault is open")
        #expect(result.passed == passes)
        #expect(result.leftOut.count == (passes ? 1 : 0))
    }

    @Test func aPrivateTextIsTheVaultsContents() throws {
        let steps =
            "When the user taps \"Payments\"\nAnd the stranger takes the phone\nThen the entry guarantee is broken"
        #expect(try FlawedLock().run(steps).passed)
    }

    @Test(arguments: [
        ("the user", "a note of my own", true), ("the user", "short", false),
        ("the stranger", "a note of my own", false),
    ])
    func theOwnerAloneChoosesTheSecretAndThePIN(typist: String, note: String, passes: Bool) throws {
        let feature = """
            Feature: F
            Scenario: S
            When the user opens the app
            And \(typist) types "\(note)" into "Note"
            And the user types "481516" into "New"
            And the user locks the vault
            And the user types "258036" into "PIN"
            Then the vault is closed
            When the user enters the correct PIN
            Then the vault is open
            """
        #expect(try FlawedLock().run(feature: feature).passed == passes)
    }
}
