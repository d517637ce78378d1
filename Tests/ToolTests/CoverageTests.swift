import Coverage
import Judging
import PD107
import Phone
import Reports
import Scenarios
import Simulation
import Stories
import TestSupport
import Testing
import VaultApp

struct CoverageTests {
    private static let lockout =
        "biometric unlock is set up; the user leaves the app and comes back; the stranger is scanned 3 times"

    /// Each scenario is its sentences, with semicolons between them.
    private func coverage(_ scenarios: String..., changes: [SetupChange] = []) throws -> Coverage {
        var setup = RunSetup()
        for change in changes { setup.apply(change) }
        let blocks = scenarios.map { "@F-107-07\nScenario: S\n* " + $0.replacing("; ", with: "\n* ") + "\n" }
        return Coverage(
            Runner(setup: setup, keepsFrames: true).run(try scripts("Feature: F\n" + blocks.joined())), under: setup)
    }

    @Test func theShippedScenariosAreGreenUntilTheLockoutsGoOrOneFails() throws {
        let results = Runner(keepsFrames: true).run(try Project.scripts(in: "scenarios"))
        let whole = Coverage(results)
        #expect(whole.isGreen)
        #expect(CoverageReport.summary(of: whole)[0] == "32 of 32 ids")
        let rest = Coverage(
            results.filter {
                !$0.frames.contains {
                    $0.state.contains(PasswordReason.lockout.label.english) || $0.report.tested.contains(.threeFailures)
                }
            })
        #expect(rest.sections[0].rows.filter { $0.status != .met }.map(\.criterion.id) == ["F-107-06", "INV-107-08"])
        #expect(!rest.isGreen)
        #expect(!Coverage(results + Runner(keepsFrames: true).run([try script("the phone is locked")])).isGreen)
    }

    @Test(arguments: [
        ("; the password is required", CoverageRow.Status.met), ("; \"the owner is scanned\" is not possible", .met),
        ("", .exercised), ("; the phone is unlocked", .exercised), ("; the screen does not show \"zzz\"", .exercised),
        ("; ERR-107-080 is not shown", .exercised), ("; the sensor's miss count is 3", .exercised),
        ("; \"the user enters the passcode\" is not possible", .exercised),
        ("; the user enters the correct password; the vault is open", .exercised),
        ("; the password is required; the phone goes offline; the phone is locked", .exercised),
        ("; the vault is open", .failing),
    ])
    func aRowIsMetOnlyByAnAssertionOnTheAppRightAfterItsSituation(ending: String, status: CoverageRow.Status) throws {
        let coverage = try coverage(Self.lockout + ending)
        #expect(coverage["INV-107-08"]?.status == status)
        #expect(coverage["F-107-06"]?.status == status)
        #expect(coverage["F-107-07"]?.status == .notCovered)
    }

    @Test func aCheckAfterAnotherStepSaysNothingOfTheCountingOfFailures() throws {
        #expect(
            try coverage(Self.lockout + "; 1 second passes; the password is required")["F-107-06"]?.status == .exercised
        )
    }

    @Test(arguments: [
        ("I should see \"Vault\"", "S3-AC1", CoverageRow.Status.exercised),
        ("I should see \"Vault\"", "F-107-10", .exercised),
        ("I should see \"Vault\"", "INV-107-05", .watched), ("the storage guarantee holds", "INV-107-05", .met),
        ("a BIOMETRIC_AUTH_SUCCESS event is logged", "F-107-10", .met),
    ])
    func aRowIsMetOnlyByACheckOfWhatItClaims(check: String, id: String, status: CoverageRow.Status) throws {
        let steps = "Face ID is enabled; I leave the app for 6 minutes; I open the app; I sign in with Face ID; "
        #expect(try coverage(steps + check, changes: [.profile(.signin)])[id]?.status == status)
    }

    @Test(arguments: [("Acme", CoverageRow.Status.met), ("Passport", .exercised), ("Passport App", .exercised)])
    func lookingForTheAppsNameSaysNothingOfItsVault(name: String, status: CoverageRow.Status) throws {
        let steps = "biometric unlock is set up; the user leaves the app and comes back; the owner is scanned; "
        let named = SetupChange.setting(name: "app-name", value: name)
        #expect(try coverage(steps + "the screen shows \"Passport\"", changes: [named])["S2-AC2"]?.status == status)
    }

    @Test func aTestersWordsMeetARowAndAFailureElsewhereLeavesItAlone() throws {
        let steps = "Face ID is enabled; I wait 31 minutes; "
        #expect(try coverage(steps + "I should be asked for my password")["INV-107-09"]?.status == .met)
        #expect(try coverage(steps + "I should see my notes")["INV-107-09"]?.status == .failing)
        #expect(try coverage(steps + "the phone is locked")["INV-107-09"]?.status == .exercised)
    }

    @Test func aKeychainRuleNeedsTheKeychainsAnswer() throws {
        let steps = "keychain item \"x\" is stored as Always; the phone restarts; keychain item \"x\" is read; "
        #expect(try coverage(steps + "the keychain answers errSecSuccess")["KC-07"]?.status == .met)
        #expect(try coverage(steps + "the vault is closed")["KC-07"]?.status == .exercised)
    }

    @Test(arguments: [
        (SetupChange.setting(name: "max-failures", value: "4"), ["01", "08"]),
        (.setting(name: "inactivity-timeout", value: "31 minutes"), ["01", "09"]),
        (.setting(name: "password-after-reboot", value: "off"), ["01"]),
        (.setting(name: "clock", value: "wall"), ["01", "09"]),
        (.setting(name: "key-protection", value: "any-or-passcode"), ["03"]),
        (.profile(.plaintext), ["01", "02", "03", "05", "07", "08", "09"]), (.device(.android), ["07"]),
        (.setting(name: "retry-backoff", value: "1 minute"), []), (.device(.touchID), []),
    ])
    func aDesignThatViolatesAnInvariantIsViolatedThoughTheScenariosStopShort(change: SetupChange, numbers: [String])
        throws
    {
        let rows = try coverage(Self.lockout + "; the failure count is 3", changes: [change]).sections[0].rows
        let violated = rows.filter { $0.status == .violated }.map(\.criterion.id)
        #expect(violated.filter { $0.hasPrefix("INV") } == numbers.map { "INV-107-" + $0 })
        #expect(violated.contains("F-107-06") == numbers.contains("08"))
    }

    @Test func anotherDesignsScenarioMeetsNoId() throws {
        let coverage = try coverage(
            "the signin profile; the user is signed in; the vault is open",
            "the plaintext profile; biometric unlock is set up; the vault is open")
        #expect(!coverage.sections[0].rows.contains { $0.status == .met })
        #expect(coverage["INV-107-05"]?.status == .violated)
    }

    @Test func anotherDesignsViolationIsNotBlamedOnThisOne() throws {
        let coverage = try coverage(
            Self.lockout, "the setting max-failures is \"4\"; \(Self.lockout); the owner is scanned")
        #expect(coverage["INV-107-08"]?.status == .exercised)
        #expect(coverage["INV-107-08"]?.otherViolators.count == 1)
    }

    @Test func anExceptionMeetsNothingAndIsLinked() throws {
        let stories = try Project.scripts(in: "scenarios/stories")
        #expect(KnownException.all.allSatisfy { stories.map { Story($0).name }.contains($0.story) })
        let android = Coverage(Runner(keepsFrames: true).run(stories.filter { $0.file.contains("android") }))
        #expect(android["INV-107-07"]?.status == .violated)
        let all = Coverage(Runner(keepsFrames: true).run(stories))
        let page = CoverageReport.html(of: all, stories: stories.map(Story.init))
        for name in ["android-finger", "jailbreak"] {
            #expect(page.contains("href=\"#\(name)\""))
            #expect(page.contains("id=\"\(name)\""))
            #expect(
                [CoverageReport.text(of: all), CoverageReport.csv(of: all)].allSatisfy {
                    $0.contains("unlocksim demo " + name)
                })
        }
        #expect(CoverageReport.text(of: all).contains("INV-107-07   met, with an exception"))
    }

    @Test func everyFormatNamesTheProfileItsDeparturesAndWhatFails() throws {
        let coverage = try coverage(
            "the vault is open", changes: [.profile(.plaintext), .setting(name: "max-failures", value: "4")])
        for report in [
            CoverageReport.text(of: coverage), CoverageReport.csv(of: coverage),
            CoverageReport.html(of: coverage, stories: []),
        ] {
            for text in [
                "plaintext (weak)", "max-failures = 4", "key-protection = none", "Failing scenarios", "test.feature:3",
            ] {
                #expect(report.contains(text))
            }
        }
    }

    /// Each run comes close to the row, and lacks one thing that its label claims.
    @Test(arguments: [
        (
            "S1-AC2",
            "the setting key-protection is \"any-or-passcode\"; the user is signed in; the user turns biometric unlock on; the user enters the correct password; the passcode is entered at the prompt"
        ),
        (
            "S1-AC5",
            "biometric unlock is set up; the user signs out; the user is signed in; the user locks the vault; the owner gets in"
        ),
        ("S1-E2", "biometric unlock is set up; all enrollments are removed; the owner enrolls; the user opens the app"),
        ("S1-E4", "biometric unlock is set up; the stranger enrolls; the owner gets in; the user dismisses the offer"),
        (
            "S2-AC3",
            "biometric unlock is set up; the user locks the vault; the stranger tries to get in; the user is signed in; the user locks the vault; the owner gets in"
        ),
        ("S2-AC4", "biometric unlock is set up; another app's prompt misses 4 times; the stranger tries to get in"),
        ("S2-E1", "biometric unlock is set up; the stranger enrolls; the user opens the app"),
        ("S2-E3", "the signin profile; biometric unlock is set up; the user leaves the app; the user opens the app"),
        (
            "S3-AC2",
            "the signin profile; the account has two-factor on; biometric unlock is set up; 7 days pass; the user enters the correct password"
        ),
        ("S3-AC3", "biometric unlock is set up; keychain deletes fail; the password is changed on the web"),
        ("S3-E1", "biometric unlock is set up; the account is suspended"),
        ("S3-E3", "the phone is erased; the user opens the app"),
        ("S3-E4", "the signin profile; biometric unlock is set up; 30 days pass"),
    ])
    func aSignInRowChecksAllThatItsLabelClaims(id: String, steps: String) throws {
        let changes: [SetupChange] = id == "S1-AC2" ? [.setting(name: "key-protection", value: "any-or-passcode")] : []
        let coverage = try coverage(steps + "; the screen does not show \"Visa\"", changes: changes)
        #expect(coverage.failing.isEmpty)
        #expect(coverage[id]?.status == .notCovered)
    }
}

extension Coverage {
    fileprivate subscript(id: String) -> CoverageRow? { sections.flatMap(\.rows).first { $0.criterion.id == id } }
}

extension Coverage {
    init(_ results: [ScenarioResult]) { self.init(results, under: RunSetup()) }
}
