import Foundation
import Graces
import Testing
import UnlockTesting

@MainActor @Suite(.simulatedPhone(alone: true))
struct ClockTests {
    private let phone = SimulatedPhone.current

    @Test(arguments: Grace.readings + Grace.timers + Grace.sleeps)
    func aGraceEndsOnThePhonesTime(clock: String) async throws {
        let grace = Grace(on: clock)
        defer { grace.cancel() }
        try await phone.applyAndWait("59999 ms pass")
        #expect(!grace.hasEnded)
        try await phone.applyAndWait("1 ms passes")
        #expect(grace.hasEnded)
    }

    @Test(arguments: ["Date", "ContinuousClock", "ticking Timer", "asyncAfter"])
    func aStepOnTheMainActorRunsWhatIsDue(clock: String) throws {
        let grace = Grace(on: clock)
        defer { grace.cancel() }
        try phone.apply("1 minute passes")
        #expect(grace.hasEnded)
    }

    @Test(arguments: ["Timer", "selector", "Timer.publish", "work item", "sleep(for:)"])
    func aCanceledWaitNeverEnds(clock: String) async throws {
        let grace = Grace(on: clock)
        try await phone.applyAndWait("1 second passes")
        grace.cancel()
        try await phone.applyAndWait("31 days pass")
        #expect(!grace.hasEnded)
    }

    @Test func theTimeZoneMovesWithThePhonesAndEndsWithIt() throws {
        let own = TimeZone.current.secondsFromGMT()
        try phone.apply("the time zone changes by -1 hour")
        #expect(abs(Calendar.current.timeZone.secondsFromGMT() - (own - 3600)) <= 1800)
        SimulatedPhone.install()
        #expect(Calendar.current.timeZone.secondsFromGMT() == own)
    }

    @Test(arguments: [(TimeZone(secondsFromGMT: 20_700), false), (.current, false), (.autoupdatingCurrent, true)])
    func aDefaultTimeZoneThatTheTeamHasFixedStays(chosen: TimeZone?, moves: Bool) throws {
        func noon() -> String {
            let formatter = DateFormatter()
            formatter.dateFormat = "HH:mm"
            return formatter.string(from: Date(timeIntervalSince1970: 43_200))
        }
        defer { NSTimeZone.default = .autoupdatingCurrent }
        NSTimeZone.default = try #require(chosen)
        let before = noon()
        try phone.apply("the time zone changes by -3 hours")
        #expect((noon() != before) == moves)
    }

    @Test func aTimeZoneThatDoesNotExistIsRefused() {
        let error = #expect(throws: PhoneError.self) { try phone.apply("the time zone changes by -26 hours") }
        #expect(error?.description.contains("no such time zone") == true)
    }

    @Test func aSuspendedAppsTimerFiresWhenItIsBack() async throws {
        let grace = Grace(on: "asyncAfter")
        for step in ["the user leaves the app", "2 minutes pass"] { try await phone.applyAndWait(step) }
        #expect(!grace.hasEnded)
        try await phone.applyAndWait("the user opens the app")
        #expect(grace.hasEnded)
    }

    @Test(arguments: [("Date", false), ("systemUptime", true)])
    func onlyTheWallClockCanBeSetBack(clock: String, hasEnded: Bool) throws {
        let grace = Grace(on: clock)
        for step in ["2 minutes pass", "the clock is set back 2 minutes"] { try phone.apply(step) }
        #expect(grace.hasEnded == hasEnded)
    }

    @Test func theTestsOwnWaitsEndInRealTime() async throws {
        let start = phone.now
        try await Task.sleep(for: .milliseconds(5))
        #expect(phone.now == start)
    }

    /// It never gives way to other tests, which could keep it waiting until its own clock runs on.
    @Test func theTestsOwnDateIsThePhones() throws {
        try phone.apply("1 minute passes")
        #expect(Date() == phone.now)
    }

    @Test(arguments: StrayClocks.names) func aClockThatCannotFollowIsNotJudged(name: String) throws {
        StrayClocks.use(name)
        try phone.apply("the stranger enrolls")
        let error = #expect(throws: PhoneError.self) { try phone.apply("1 minute passes") }
        #expect(error?.description.contains("cannot be judged, since the code has used") == true)
        #expect(error?.description.contains(name) == true)
    }
}

@MainActor
struct MachineClockTests {
    @Test(.simulatedPhone) func timeCannotPassForCodeThatHasTheMachinesClock() throws {
        try SimulatedPhone.current.apply("1 minute passes")
        let grace = Grace(on: "Date")
        let error = #expect(throws: PhoneError.self) { try SimulatedPhone.current.apply("1 minute passes") }
        #expect(error?.description.contains("alone: true") == true)
        #expect(!grace.hasEnded)
    }
}
