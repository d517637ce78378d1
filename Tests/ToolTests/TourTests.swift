import PD107
import Scenarios
import TestSupport
import Testing
import Text

struct TourTests {
    private func tour(under changes: RunSetup) throws -> Tour {
        let text = """
            Feature: F
            # finding: A thief is kept out.
            Scenario: S
            Given biometric unlock is set up
            When the app is force-quit
            And the stranger enrolls
            And the stranger tries to get in
            And the stranger enters a wrong password
            """
        return Tour(try scripts(text)[0], under: changes)
    }

    @Test func aFindingIsRepeatedOnlyWhereTheStoryGoesAsItWasWritten() throws {
        #expect(try tour(under: RunSetup()).finding?.english == "A thief is kept out.")
        let harmless = try tour(under: RunSetup(.setting(.sessionLifetime, "300 days")))
        #expect(harmless.finding?.english.hasPrefix("A thief is kept out. (This was written for another") == true)
        let weak = try tour(under: RunSetup(.profile(.biometryAny)))
        #expect(weak.finding == .share(.toldOtherwise) && weak.faults.contains(.guarantee(.entry)))
        #expect(weak.stops.map { $0.warning != nil } == [false, false, false, false, true, true])
    }

    @Test func whatBreaksAfterAFailedCheckIsStillFound() throws {
        let failing = try script("the plaintext profile", "the vault is open", "biometric unlock is set up")
        let tour = Tour(failing, under: RunSetup())
        #expect(tour.failure != nil && tour.faults.contains(.guarantee(.storage)))
    }
}
