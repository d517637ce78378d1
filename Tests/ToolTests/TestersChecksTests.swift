import Gherkin
import Scenarios
import Simulation
import TestSupport
import Testing

/// Each check in a tester's words, after steps that make it true and after steps that only nearly do.
struct TestersChecksTests {
    struct Case: Sendable, CustomTestStringConvertible {
        let check: String
        let trueAfter: String
        let falseAfter: String

        var testDescription: String { check }
    }

    private static let enabled = "Given Face ID is enabled\n"
    private static let locked = enabled + "And the app is locked\n"
    private static let prompted = locked + "When I open the app\n"

    private static let cases: [Case] = [
        Case(
            check: "the app stays unlocked", trueAfter: enabled + "When I wait 10 minutes",
            falseAfter: enabled + "When I leave the app for 2 minutes\nAnd I open the app\nAnd I look at the phone"),
        Case(
            check: "le coffre reste déverrouillé", trueAfter: enabled + "When j'attends 10 minutes",
            falseAfter: enabled + "When j'attends 31 minutes\nAnd je saisis mon mot de passe"),
        Case(
            check: "I was not asked for my password",
            trueAfter: enabled + "When I leave the app for 2 minutes\nAnd I unlock the app",
            falseAfter: enabled + "When I leave the app for 2 hours\nAnd I unlock the app"),
        Case(
            check: "I cannot access the app", trueAfter: locked + "When Face ID fails 3 times",
            falseAfter: locked + "When Face ID fails once"),
        Case(
            check: "I should not see \"Passport\"", trueAfter: prompted, falseAfter: locked),
        Case(
            check: "the Face ID prompt appears automatically", trueAfter: prompted,
            falseAfter: prompted + "And I cancel the prompt\nAnd the user asks for biometric unlock"),
        Case(
            check: "I see the error \"Incorrect password\"",
            trueAfter: "Given I am logged in\nWhen I enable Face ID with a wrong password",
            falseAfter: "Given I am logged in"),
        Case(
            check: "I should not see \"incorrect  password\"", trueAfter: "Given I am logged in",
            falseAfter: "Given I am logged in\nWhen I enable Face ID with a wrong password"),
        Case(check: "the screen does not show \"Wi‑Fi\"", trueAfter: prompted, falseAfter: enabled),
        Case(
            check: "Face ID remains enabled", trueAfter: enabled + "When I reboot the phone",
            falseAfter: enabled + "When a new face is added"),
        Case(
            check: "Face ID should no longer work",
            trueAfter: enabled + "When a new face is added\nAnd I open the app",
            falseAfter: "Given I am logged in\nWhen a new face is added\nAnd I open the app"),
        Case(
            check: "a BIOMETRIC_AUTH_SUCCESS event is logged", trueAfter: locked + "When I sign in with Face ID",
            falseAfter: locked + "And I sign in with Face ID\nAnd the app is locked\nWhen Face ID fails once"),
        Case(
            check: "a BIOMETRIC_AUTH_FAILURE event is logged again",
            trueAfter: locked + "And Face ID fails once\nWhen Face ID fails once",
            falseAfter: locked + "When Face ID fails once"),
        Case(
            check: "I should be able to try again",
            trueAfter: "Given the signin profile\n" + locked + "When Face ID fails once",
            falseAfter: "Given the signin profile\n" + locked + "When Face ID fails 3 times"),
        Case(
            check: "I should see an error message",
            trueAfter: "Given my phone has no Face ID set up\nAnd I am logged in\nWhen I try to turn on Face ID",
            falseAfter: "Given I am logged in\nWhen I try to turn on Face ID"),
        Case(
            check: "no password entry is required",
            trueAfter: enabled + "When Close the app\nAnd Reopen the app\nAnd taps \"Cancel\" button",
            falseAfter: enabled + "When Close the app\nAnd Wait 31 minutes\nAnd Reopen the app"),
        Case(
            check: "I am logged in with Face ID", trueAfter: prompted + "And I look at the phone",
            falseAfter: "Given the biometry-any profile\n" + enabled
                + "And the app is force-quit\nWhen I open the app\nAnd the passcode is entered at the prompt"),
        Case(
            check: "I am logged in with my password", trueAfter: locked + "When I sign in with my password",
            falseAfter: "Given the biometry-any profile\n" + enabled
                + "And the app is force-quit\nWhen I open the app\nAnd the passcode is entered at the prompt"),
        Case(check: "I see the button \"Lock\"", trueAfter: enabled, falseAfter: prompted),
        Case(check: "I see the button \"Use Password\"", trueAfter: prompted, falseAfter: enabled),
        Case(
            check: "je ne vois pas « Securite »", trueAfter: enabled, falseAfter: enabled + "When I open the settings"),
        Case(
            check: "I was not asked for my password again",
            trueAfter: enabled + "When I leave the app for 2 minutes\nAnd I unlock the app",
            falseAfter: enabled + "When I leave the app for 2 hours\nAnd I unlock the app"),
        Case(
            check: "I am not asked for my password again",
            trueAfter: enabled + "When I leave the app for 2 minutes\nAnd I unlock the app",
            falseAfter: enabled + "When I leave the app for 2 hours\nAnd I unlock the app"),
        Case(
            check: "the app did not lock again", trueAfter: enabled + "When I wait 1 minute",
            falseAfter: enabled + "When I leave the app for 2 minutes\nAnd I unlock the app"),
        Case(
            check: "the app does not get locked", trueAfter: enabled + "When I wait 1 minute",
            falseAfter: enabled + "When I leave the app for 2 minutes\nAnd I unlock the app"),
        Case(
            check: "the vault opens", trueAfter: enabled + "When I leave the app for 2 minutes\nAnd I unlock the app",
            falseAfter: enabled + "When I wait 1 minute"),
        Case(
            check: "the app gets unlocked",
            trueAfter: enabled + "When I leave the app for 2 minutes\nAnd I unlock the app",
            falseAfter: enabled + "When I wait 1 minute"),
        Case(
            check: "I am logged back in",
            trueAfter: enabled + "When I leave the app for 2 minutes\nAnd I unlock the app",
            falseAfter: enabled + "When I wait 1 minute"),
        Case(
            check: "le coffre se verrouille", trueAfter: enabled + "When j'attends 31 minutes",
            falseAfter: locked + "When j'attends 1 minute"),
        Case(
            check: "Face ID did not fail", trueAfter: locked + "When I sign in with Face ID",
            falseAfter: locked + "When Face ID fails\nAnd I sign in with Face ID"),
        Case(
            check: "Face ID is revoked immediately",
            trueAfter: enabled + "When I change my password on the web\nAnd I reopen the app",
            falseAfter: locked + "When I change my password on the web\nAnd I wait 2 hours\nAnd I reopen the app"),
        Case(
            check: "the password form is not shown", trueAfter: prompted,
            falseAfter: enabled + "When I leave the app for 2 hours"),
        Case(
            check: "biometric unlock was not revoked", trueAfter: enabled + "When I wait 1 minute",
            falseAfter: enabled + "When a new face is added"),
        Case(
            check: "I cannot log in", trueAfter: locked + "When the account is suspended",
            falseAfter: locked + "When Face ID fails 3 times"),
        Case(check: "the app is in front", trueAfter: locked + "When I come back", falseAfter: locked),
        Case(check: "I do not see \"ERR-107-030\"", trueAfter: prompted, falseAfter: locked + "When Face ID fails"),
        Case(
            check: "THE VAULT IS OPEN", trueAfter: "GIVEN BIOMETRIC UNLOCK IS ENABLED",
            falseAfter: "GIVEN THE APP IS LOCKED"),
    ]

    @Test(arguments: cases)
    func aCheckPassesWhereItIsTrue(pair: Case) throws {
        let result = try scenario(pair.trueAfter + "\nThen " + pair.check).run()
        #expect(result.passed, "\(String(describing: result.failure?.actual))")
    }

    @Test(arguments: cases)
    func aCheckFailsAtItsOwnLineWhereItIsFalse(pair: Case) throws {
        let result = try scenario(pair.falseAfter + "\nThen " + pair.check).run()
        #expect(result.failedLine == result.script.lines.last?.source.line)
    }

    @Test(arguments: [
        ("my phone has Face ID", "Touch ID", false), ("my phone has Face ID", "fingerprint", false),
        ("an Android phone", "Face ID", false), ("an Android phone", "fingerprint", true),
        ("my phone has Touch ID", "fingerprint", true),
    ])
    func aCheckOfAnotherSensorIsRefused(phone: String, sensor: String, isRead: Bool) {
        #expect(((try? scenario("Given \(phone)\nThen the \(sensor) prompt appears")) != nil) == isRead)
    }

    @Test(arguments: ["Face ID is enabled", "Face ID is disabled"])
    func aCheckBeforeTheAppHasLookedFailsAndSaysToOpenIt(check: String) throws {
        let result = try scenario(Self.enabled + "When a new face is added\nThen " + check).run()
        #expect(result.failure?.actual.hasSuffix("Open it first: the user opens the app") == true)
    }

    @Test(arguments: ["the partner signs in", "the stranger tries to get in"], ["I am logged in", "I see my notes"])
    func whatSomeoneElseOpenedIsNotMine(step: String, check: String) {
        #expect(throws: ScriptErrors.self) { try scenario("When \(step)\nThen \(check)") }
    }

    @Test func aPieceOfAWordIsNoButton() throws {
        #expect(try scenario(Self.enabled + "Then I see the button \"Set\"").run().verdict == .failed)
    }

    @Test func anEnglishTextIsNotAbsentMerelyBecauseAnotherSentenceIsFrench() {
        let steps = "When j'attends 1 minute\nThen I do not see \"Passport\""
        #expect(throws: ScriptErrors.self) { try scenario(Self.enabled + steps) }
    }

    @Test func whatTookAPasswordSomeStepsAgoIsNotAutomatic() throws {
        let steps = "Given I am logged in\nWhen I turn on Face ID\nAnd I enter my password\nAnd the owner is scanned\n"
        #expect(try scenario(steps + "Then Face ID is enabled").run().passed)
        #expect(try scenario(steps + "Then Face ID is enabled automatically").run().verdict == .failed)
    }

    @Test(arguments: [("a second time", true), ("a third time", false)])
    func anOrdinalIsCounted(ordinal: String, passes: Bool) throws {
        let steps = "When Face ID fails\nAnd Face ID fails \(ordinal)\nThen the vault is closed"
        let result = try scenario(Self.locked + steps).run()
        #expect(result.failure?.actual == (passes ? nil : "number 2 in a row"))
    }

    @Test(arguments: [("an Android phone", true), ("an iPhone with Face ID", false)])
    func aPINIsTheDevicesOnlyOnAndroid(phone: String, passes: Bool) throws {
        let steps = "When I lock my phone\nAnd I enter a wrong PIN\nThen the phone is locked"
        #expect(try scenario("Given \(phone)\n" + steps).run().passed == passes)
    }

    @Test(arguments: [
        ("j'attends une heure et demie", "90 minutes"), ("j'attends un quart d'heure", "15 minutes"),
        ("j'attends trois quarts d'heure", "45 minutes"), ("j'attends une demi-heure", "30 minutes"),
        ("j'attends 1 800 secondes", "30 minutes"), ("1\u{202f}800 secondes s'écoulent", "30 minutes"),
        ("j'attends trente et une minutes", "31 minutes"), ("I wait 1,800 seconds", "30 minutes"),
        ("I wait an hour and a half", "90 minutes"), ("I wait a quarter of an hour", "15 minutes"),
        ("I wait thirty-one minutes", "31 minutes"),
    ])
    func aSpanIsReadAsPeopleWriteIt(sentence: String, span: String) throws {
        #expect(try scenario("When " + sentence).steps.last == Step("\(span) pass"))
    }
}
