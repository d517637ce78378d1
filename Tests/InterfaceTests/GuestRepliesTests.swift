import AppInterface
import Judging
import Simulation
import TestSupport
import Testing

@Suite(Needs.swiftGuests)
struct GuestRepliesTests {
    private let environment: Environment = {
        var environment = Environment(cache: testCache)
        environment.guestReplies = GuestReplies()
        return environment
    }()
    private let count = "the user taps \"Count\""
    private let showProcessID = "the user taps \"Process id\""

    private func world(after steps: String...) throws -> JudgedWorld {
        var world = JudgedWorld(setup: try guestSetup("TestGuest"), environment: environment)
        for step in ["the user opens the app"] + steps { try world.perform(Step(step)) }
        return world
    }

    private func result(in world: JudgedWorld) -> String? { world.screen.texts.first { $0.hasPrefix("result: ") } }

    @Test func whatWasRepliedBeforeTakesNoProcess() throws {
        let first = try world(after: count)
        let second = try world(after: "the phone goes offline", count)
        #expect(first.host.app?.hasLiveProcess == true)
        #expect(second.host.app?.hasLiveProcess == false)
        #expect(result(in: second) == "result: count 1")
        #expect(second.phone.files == first.phone.files)
    }

    @Test func aNewStepGoesOnInAProcess() throws {
        _ = try world(after: count)
        #expect(result(in: try world(after: count, count)) == "result: count 2")
    }

    @Test func aLaunchWithOtherFilesIsNotAnsweredFor() throws {
        let relaunched = try world(after: count, "the app is force-quit", "the user opens the app", count)
        #expect(result(in: relaunched) == "result: count 2")
    }

    @Test func aGuestThatRepliesOtherwiseIsNeverAnsweredForAgain() throws {
        let first = try world(after: showProcessID)
        let refusal = #expect(throws: Refusal.self) { try world(after: showProcessID, count) }
        #expect(refusal?.description.contains("when the same steps were replayed") == true)
        for _ in 0..<2 {
            let later = try world(after: showProcessID)
            #expect(later.host.app?.hasLiveProcess == true)
            #expect(result(in: later) != result(in: first))
        }
    }
}
