import Foundation
import Judging
import Reports
import Scenarios
import TestSupport
import Testing

struct KeywordTests {
    private func run(_ body: String) throws -> ScenarioResult {
        Runner(keepsFrames: true).run(try scripts("Feature: F\nScenario: S\n" + body))[0]
    }

    /// Each state, with steps after which it is false. Bringing it about then makes it true.
    private static let states: [(state: String, before: [String])] =
        [
            "an Android phone", "prompts allow retries as on a real phone", "the account has two-factor on",
            "the signin profile", "the setting max-failures is \"4\"", "the random seed is 7", "the language is French",
            "the user is signed in", "the app is uninstalled", "the app is launched in the background",
            "the app is updated to the pd107 profile", "all enrollments are removed",
            "the owner's enrollment is removed",
            "the passcode is removed", "the passcode is changed", "Face ID permission is denied",
            "the phone is backed up",
            "the phone is erased", "the clock is set back 1 hour", "the account is suspended",
            "a password reset is forced",
            "suspicious activity is reported", "biometric unlock is switched off remotely",
            "the password is changed on the web", "keychain deletes fail", "the app's files are copied",
            "the files and keychain are copied", "keychain item \"x\" is stored as Always",
            "invalidated items read as missing", "Stolen Device Protection is on", "the system is upgraded",
            "the phone is away from familiar places",
        ].map { ($0, []) }
        + [
            "the app is force-quit", "the failure counter is edited", "the failure counter is deleted",
            "the key envelope is corrupted", "the audit queue is damaged",
        ].map { ($0, ["biometric unlock is set up"]) } + [
            ("the user is signed in", ["biometric unlock is set up", "the user signs out"]),
            ("the user is signed in", ["biometric unlock is set up", "the app is reinstalled"]),
            ("the user is signed in", ["biometric unlock is set up", "the password is changed on the web"]),
            ("biometric unlock is set up", ["the user is signed in"]),
            ("the app is installed", ["the app is uninstalled"]), ("a passcode is set", ["the passcode is removed"]),
            ("Face ID permission is allowed", ["Face ID permission is denied"]),
            ("the backup is restored to a new phone", ["the phone is backed up", "the phone is erased"]),
            ("the account is reinstated", ["the account is suspended"]),
            ("biometric unlock is switched on remotely", ["biometric unlock is switched off remotely"]),
            ("the password is changed on the web to \"b\"", ["the password is changed on the web to \"a\""]),
            ("the sensor is repaired", ["the sensor breaks"]), ("all faults are cleared", ["the sensor breaks"]),
            ("the phone is at a familiar place", ["the phone is away from familiar places"]),
            ("keychain deletes work again", ["keychain deletes fail"]),
            ("keychain item \"x\" is deleted", ["keychain item \"x\" is stored as Always"]),
            ("keychain item \"x\" is stored in the shared access group", ["keychain item \"x\" is stored as Always"]),
        ]

    @Test(arguments: states)
    func aStateUnderThenIsCheckedAndNeverBroughtAbout(state: String, before: [String]) throws {
        let start = before.map { "Given \($0)\n" }.joined()
        let claimed = try run(start + "Then \(state)")
        #expect(claimed.failure?.index == before.count)
        #expect(claimed.frames.count == before.count)
        let made = try run(start + "When \(state)\nThen \(state)")
        #expect(made.passed, "\(made.failureLines)")
        #expect(made.warnings.isEmpty, "\(made.failureLines)")
    }

    @Test(arguments: ["And", "But"])
    func whatContinuesThenIsCheckedToo(keyword: String) throws {
        #expect(try run("Then the vault is closed\n\(keyword) the user is signed in").verdict == .failed)
        #expect(try run("Given the vault is closed\n\(keyword) the user is signed in\nThen the vault is open").passed)
    }

    @Test func anAsteriskAfterThenIsCheckedAsAndIs() throws {
        let result = try run("Given the user is signed in\nThen the vault is open\n* the app is force-quit")
        #expect(result.failure?.index == 2)
    }

    @Test func theOwnersSignInIsNotTheStrangers() throws {
        #expect(try run("Given the user is signed in\nThen the stranger is signed in").verdict == .failed)
    }

    @Test func frenchKeywordsAndBackgroundsHaveRolesToo() throws {
        let text = "Fonctionnalité: F\nContexte:\nAlors the vault is closed\nScénario: S\nEt the user is signed in"
        #expect(Runner().run(try scripts(text)).map(\.verdict) == [.failed])
    }

    @Test(arguments: [
        "Then the user opens the app\nAnd the password is required",
        "Then the screen does not show 'Note <note.title>'",
    ])
    func aDoubtfulLineRunsWithAWarningThatStrictMakesAFailure(body: String) throws {
        let result = try run(body)
        #expect(result.passed)
        #expect(result.strictly.failure?.index == 0)
        let reports = [
            PrettyReport.text(of: [result]), JUnitReport.text(of: [result]), CucumberReport.text(of: [result]),
            Storyboard.page(of: [result]),
        ]
        for report in reports {
            #expect(report.contains("Warning: test.feature:3: Then the"))
        }
    }

    @Test func aMomentaryStateCountsOnlyInTheLastAction() throws {
        var world = try JudgedWorld(
            "biometric unlock is set up", "the user leaves the app and comes back", "the stranger is scanned")
        try world.take("the language is French")
        #expect(try world.holds("the app went through BIOMETRIC_FAILED"))
        #expect(try !world.holds("the app went through UNLOCKED"))
        try world.take("the app is force-quit")
        #expect(try !world.holds("the app went through BIOMETRIC_FAILED"))
        #expect(try world.holds("the app went through LOCKED"))
    }

    @Test func aChangeOfLanguageHidesNoSession() throws {
        let world = try JudgedWorld("the user is signed in", "the language is French")
        #expect(try !world.holds("the last step created no backend session"))
    }
}
