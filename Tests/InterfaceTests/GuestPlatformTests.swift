import History
import Judging
import Simulation
import TestSupport
import Testing

@Suite(Needs.swiftGuests)
struct GuestPlatformTests {
    private static let cancelable = ["Timer", "selector", "Timer.publish", "work item", "sleep(for:)"]
    private static let clocks =
        cancelable + [
            "Date", "time", "mach time", "nsec_np", "moved Timer", "Date.now", "timeIntervalSinceNow", "CFAbsoluteTime",
            "systemUptime", "DispatchTime",
            "CACurrentMediaTime", "ContinuousClock", "SuspendingClock", "ticking Timer", "RunLoop.add", "asyncAfter",
            "global queue", "sleep(nanoseconds:)", "sleep(until:)", "any Clock", "sleep in a loop",
            "DispatchSourceTimer",
            "DispatchWallTime", "Thread.sleep", "semaphore",
        ]

    private func started(_ name: String? = nil) throws -> History {
        var run = History(setup: try guestSetup("TestGuest platform"))
        try run.take("the user opens the app")
        if let name { try run.take("the user types \"\(name)\" into \"Start\"") }
        return run
    }

    @Test(arguments: clocks) func aGraceEndsOnThePhonesTime(clock: String) throws {
        var run = try started(clock)
        try run.take("59999 ms pass", "the user taps \"Clear\"")
        #expect(run.line("ended") == "false")
        try run.take("1 ms passes", "the user taps \"Clear\"")
        #expect(run.line("ended") == "true")
    }

    @Test(arguments: cancelable) func aCanceledWaitNeverEnds(clock: String) throws {
        var run = try started(clock)
        try run.take("the user taps \"Cancel\"", "31 days pass", "the user taps \"Clear\"")
        #expect(run.line("ended") == "false")
    }

    @Test(arguments: [("Date", "false"), ("ContinuousClock", "true"), ("asyncAfter", "true"), ("Timer", "true")])
    func onlyTheWallClockCanBeSetBack(clock: String, hasEnded: String) throws {
        var run = try started(clock)
        try run.take(
            "the user leaves the app", "2 minutes pass", "the clock is set back 2 minutes", "the user opens the app")
        #expect(run.line("ended") == hasEnded)
    }

    @Test(arguments: ["group", "condition"]) func aWaitThatCannotFollowIsNotJudged(wait: String) throws {
        let refusal = #expect(throws: Refusal.self) { try started(wait) }
        #expect(refusal?.description.contains("cannot be judged: it waits with a timeout") == true)
        #expect(refusal?.isAppFailure == true)
        // A death could become a finding.
        #expect(refusal?.isAppDeath == false)
    }

    @Test func notificationsComeInTheOrderOfIOS() throws {
        var run = try started()
        #expect(run.line("heard") == "launch(background) foreground(background) active(active)")
        try run.take("the user taps \"Clear\"", "the user locks the phone", "the user enters the passcode")
        #expect(
            run.line("heard")
                == "resign(active) background(background) unavailable(background) available(background) "
                + "foreground(background) active(active)")
    }

    @Test(arguments: [("55 seconds pass", true), ("54 seconds pass", false)])
    func aTimerFiresForFiveSecondsAfterTheAppHasLeft(wait: String, fires: Bool) throws {
        var world = try started("leave a file").world
        for step in [wait, "the user leaves the app"] { try world.perform(Step(step)) }
        try world.perform(Step("1 minute passes"))
        #expect(world.phone.files.keys.contains("ended") == fires)
    }

    @Test func aSuspendedAppHearsNothingOfTheLock() throws {
        var run = try started()
        try run.take("the user taps \"Clear\"", "the user leaves the app", "6 seconds pass", "the user locks the phone")
        try run.take("the user enters the passcode", "the user opens the app")
        #expect(run.line("heard") == "resign(active) background(background) foreground(background) active(active)")
    }

    @Test func anAppThatIsLaunchedOnALockedPhoneHasNoProtectedData() throws {
        var run = History(setup: try guestSetup("TestGuest platform"))
        try run.take(
            "the user locks the phone", "the app is launched in the background", "the user enters the passcode")
        try run.take("the user opens the app")
        #expect(
            run.line("heard") == "launch(background,locked) available(background) foreground(background) active(active)"
        )
    }

    @Test(arguments: [("the phone restarts", true), ("the user locks the phone", false)])
    func filesAreSealedUntilTheFirstUnlock(step: String, areSealed: Bool) throws {
        let everyWay = "defaults listed Data String FileHandle fopen write atomic"
        var run = try started("store")
        try run.take("the app is force-quit", step, "the app is launched in the background")
        try run.take("the user enters the passcode", "the user opens the app")
        #expect(run.line("result") == (areSealed ? "listed" : everyWay))
        try run.take("the user types \"read\" into \"Start\"")
        #expect(run.line("result") == everyWay)
    }

    @Test(arguments: ["the user leaves the app", "the app is force-quit"])
    func theTimeZoneIsThePhones(step: String) throws {
        var run = try started("hour")
        #expect(run.line("result") == "[8, 8] 8")
        try run.take(step, "the time zone changes by 9 hours", "the user opens the app")
        try run.take("the user types \"hour\" into \"Start\"")
        #expect(run.line("result") == "[17, 17] 17")
    }

    @Test func aTimeZoneThatDoesNotExistIsNotJudged() throws {
        var run = try started()
        let refusal = #expect(throws: Refusal.self) {
            try run.take("the time zone changes by 15 hours", "the user opens the app")
        }
        #expect(refusal?.description.contains("cannot be judged: Foundation has no such time zone") == true)
    }

    @Test(arguments: [("the app is force-quit", "2 2"), ("the app is reinstalled", "1 1")])
    func anAppGroupIsPartOfTheContainer(step: String, counts: String) throws {
        var run = try started("app group")
        try run.take(step, "the user opens the app", "the user types \"app group\" into \"Start\"")
        #expect(run.line("result") == counts)
    }

    @Test(arguments: [("the app is force-quit", true), ("the app is reinstalled", false)])
    func theOwnersDataGoesWithTheApp(step: String, remains: Bool) throws {
        var run = try started()
        try run.take("the user enters the secret", step, "the user opens the app")
        #expect(run.world.vaultIsOpen == remains)
    }

    @Test func anOverdueTimerFiresAfterTheAppHasEnteredTheForeground() throws {
        var run = try started("asyncAfter")
        try run.take("the user locks the phone", "2 minutes pass", "the user enters the passcode")
        #expect(run.line("heard")?.contains("ended") == false)
        #expect(run.line("ended") == "true")
    }

    @Test func theUsualFoldersAreInTheContainer() throws { #expect(try started("folders").line("result") == "3") }

    @Test func observersComeInTheSameOrderAtEachLaunch() throws {
        let order = try #require(try started("observers").line("result"))
        #expect(order.split(separator: " ").count == 12)
        #expect(try started("observers").line("result") == order)
    }

    @Test func blockedWorkersDoNotHoldOtherWorkUp() throws {
        #expect(try started("many blocked").line("ended") == "true")
    }

    @Test(arguments: [("log", false), ("log in public", true)])
    func aLoggersLinesAreTheAppsOutput(form: String, leaks: Bool) throws {
        var run = try started(form)
        try run.take("the user enters the secret")
        #expect(run.world.guarantees.causes.contains(.printed) == leaks)
    }

    @Test func anOverrideOfAContextRunsOnceAndReachesThePhone() throws {
        #expect(try started("subclass").line("result") == "true 1")
    }

    @Test func eachCallCarriesItsFileAndLine() throws {
        var world = try started().world
        let report = try world.perform(Step("the user types \"calls\" into \"Start\""))
        let text = try #require(world.screen.texts.first { $0.hasPrefix("result: ") })
        let first = try #require(Int(text.dropFirst("result: ".count)))
        let sites = report.calls.compactMap(\.site)
        #expect(sites.map(\.line) == [first, first + 1, first + 2])
        #expect(sites.allSatisfy { $0.file.hasSuffix("/PlatformPage.swift") })
    }
}
