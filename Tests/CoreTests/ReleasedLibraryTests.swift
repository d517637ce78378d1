import Testing
import UnlockCore

/// Every public name of `UnlockCore`, used as another package uses it.
struct ReleasedLibraryTests {
    private func world(after sentences: String...) throws -> World {
        var world = World()
        for sentence in sentences { try world.apply(Step(sentence)) }
        return world
    }

    @Test func aWorldTellsItsStatesAndItsScreen() throws {
        let fresh = World()
        #expect(fresh.appState == .locked)
        #expect(fresh.biometricUnlock == .disabled)
        #expect(fresh.passwordReason == nil)

        let open = try world(after: "biometric unlock is set up")
        #expect(open.appState == .unlocked)
        #expect(open.biometricUnlock == .enabled)
        #expect(open.vaultIsOpen)
        #expect(open.screenLines.contains("Passport"))
        #expect(!open.screenLines.contains(""))

        let shut = try world(
            after: "biometric unlock is set up", "the user leaves the app and comes back",
            "the stranger is scanned 3 times")
        #expect(shut.appState == .requirePassword)
        #expect(shut.passwordReason == "lockout")
        #expect(!shut.vaultIsOpen)
        #expect(shut.failureCount == 3)
        #expect(shut.violatedInvariants == [])
    }

    @Test func theOtherStatesKeepTheirNames() {
        let names: [World.StateName] = [.promptBiometric, .enabling, .revoked]
        #expect(names.map(\.description) == ["PROMPT_BIOMETRIC", "ENABLING", "REVOKED"])
    }

    @Test func aViolationIsNamedByItsID() throws {
        let weak = try world(after: "the plaintext profile", "biometric unlock is set up")
        #expect(weak.violatedInvariants == ["INV-107-05"])
    }

    @Test func aStepIsItsMeaningAndItsUsualSpelling() throws {
        #expect(try Step("The prompt is cancelled.").description == "the prompt is canceled")
        #expect(try Set([Step("31m pass"), Step("31 minutes pass"), Step("32 minutes pass")]).count == 2)
    }

    @Test func whatCannotBeReadOrDoneThrowsItsOwnType() {
        let unknown = #expect(throws: InputError.self) { try Step("the user sneezes") }
        let refused = #expect(throws: Refusal.self) { try world(after: "the user leaves the app") }
        #expect(unknown?.description.hasPrefix("Unknown step") == true)
        #expect(refused?.description.contains("front") == true)
    }
}
