import AppInterface
import History
import Judging
import PD107
import Scenarios
import Simulation
import TestSupport
import Testing
import Text

struct BrandingTests {
    private func setup(_ profile: String) throws -> RunSetup {
        var setup = RunSetup()
        for change in try ProfileFile.changes(in: profile, file: "p", terms: Vocabulary.pd107.terms) {
            setup.apply(change)
        }
        return setup
    }

    @Test(arguments: [
        ("app-name = iBank # ours\napp-color = #7A1FA2 # purple", "iBank", "#7a1fa2"),
        ("App-Name = “Bank #1 {value}”\r\napp-color=\"#f80\"", "Bank #1 {value}", "#ff8800"),
        ("app-name = 'A #1' # it's ours\napp-color = '#f80'", "A #1", "#ff8800"),
        ("app-name = L'Épargne\napp-color = 7a1fa2", "L'Épargne", "#7a1fa2"),
    ])
    func aProfileNamesAndColorsTheAppAndASavedRunKeepsBoth(profile: String, name: String, color: String) throws {
        var history = History(setup: try setup(profile))
        try history.apply(.init(.shortcut(.signIn)))
        for world in [history.world, try History(resuming: history.feature(language: .french)).world] {
            #expect(world.screen.title == name)
            #expect(world.screen.appColor?.hex == color)
            #expect(world.design.specification.departure == nil)
        }
    }

    @Test(arguments: [
        ("app-color = purple", "not a color"), ("app-name = #add later", "1 to 20"),
        ("app-colour = #fff", "app-color?"),
    ])
    func aBadNameOrColorIsRefused(line: String, message: String) {
        #expect { try setup(line) } throws: { "\($0)".contains(message) }
    }

    /// The name is on the locked screen too, where it is no content of the vault.
    @Test func anAppMayBeNamedLikeANote() throws {
        let named = "Given the setting app-name is \"Passport\"\nAnd biometric unlock is set up\n"
        let locked = try scenario(
            named
                + "When the user locks the vault\nAnd the stranger takes the phone\nThen the screen shows \"Passport\""
        ).run()
        #expect(locked.passed)
        #expect(locked.breaks.isEmpty)
    }

    @Test func lookingForThatNameDoesNotExcuseABreak() throws {
        let result = try scenario(
            """
            Given the biometry-any profile
            And the setting app-name is "Passport"
            And biometric unlock is set up
            When the user locks the vault
            And the stranger enrolls
            And the stranger tries a scan
            Then the screen shows "Passport"
            """
        ).run()
        #expect(result.verdict == .failed)
        #expect(result.breaks.map(\.guarantee) == [.entry])
    }

    @Test func onlyAColorThatIsTooLightIsDarkened() throws {
        #expect(AppColor(hex: "#7a1fa2")?.readable.hex == "#7a1fa2")
        #expect(try #require(AppColor(hex: "#fff")).readable.channels.allSatisfy { (100...110).contains($0) })
    }
}
