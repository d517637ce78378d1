import Judging
import PD107
import Scenarios
import Simulation
import TestSupport
import Testing
import VaultApp
import Wire

/// The rules that are easiest to leave out of a backend that only serves scenarios.
struct OneBackendTests {
    private func verdict(_ sentences: String...) throws -> ScenarioResult.Verdict {
        let text = "Feature: F\nScenario: S\n" + sentences.joined(separator: "\n")
        return try Runner().run(scripts(text))[0].verdict
    }

    @Test(arguments: [("a wrong", "ERR-107-040"), ("the correct", "blocked")])
    func onlyAValidProofLearnsOfABlock(password: String, error: String) throws {
        let result = try verdict(
            "Given the account is suspended", "When the user opens the app", "And the user enters \(password) password",
            "Then \(error) is shown")
        #expect(result == .passed)
    }

    @Test func aDeviceThatIsOutHearsOfNoLaterSuspension() throws {
        let world = try JudgedWorld(
            "biometric unlock is set up", "the password is changed on the web", "the account is suspended",
            "the user leaves the app and comes back")
        #expect(world.app?.reason == .passwordChanged)
    }

    @Test(arguments: [("29 seconds 999 ms", false), ("30 seconds", true)])
    func aTwoFactorCodeWorksOnce(wait: String, opens: Bool) throws {
        var world = try JudgedWorld(
            "the account has two-factor on", "the user is signed in", "the user signs out", wait + " pass")
        #expect((world.refusal(of: .changePassword(to: nil)) == nil) == opens)
        try world.take("the user enters the correct password", "the user enters the correct two-factor code")
        #expect(world.vaultIsOpen == opens)
    }

    @Test func itSignsItsOwnEventsIntoTheLedger() throws {
        let world = try JudgedWorld("the user opens the app", "the user enters a wrong password")
        #expect(world.backend.ledger.map(\.chained.event.type) == [.accountCreated, .loginFailed])
    }

    @Test func itsOwnEventsDoNotPassForTheApps() throws {
        let result = try verdict(
            "Given the audit service goes down", "And the user is signed in", "Then the backend holds some audit events"
        )
        #expect(result == .failed)
    }
}
