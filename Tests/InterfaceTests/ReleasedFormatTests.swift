import Basics
import Foundation
import History
import Judging
import PD107
import Scenarios
import Sentences
import Simulation
import Storage
import TestSupport
import Testing
import Text
import VaultApp
import Wire

/// What each release wrote must open in every later one. The samples under Released are never edited.
struct ReleasedFormatTests {
    private static let folder = Project.root + "/Tests/InterfaceTests/Released/"
    private static let releases = ["1.0.0", "1.1.0", "2.0.0"]

    @Test(arguments: releases)
    func aSavedRunPassesAndResumesWithItsBranches(release: String) throws {
        let saved = try TextFile.read(Self.folder + release + "/run.feature")
        #expect(Runner().run(try scripts(saved)).map(\.passed) == [true, true])
        let history = try History(resuming: saved)
        #expect(history.tips.count == 2)
        #expect(history.world.app?.reason == .enrollmentChanged)
    }

    @Test(arguments: releases)
    func aRunInWhichAStrangerGotInResumesWholeAndIsSavedWithItsBreak(release: String) throws {
        let history = try History(resuming: TextFile.read(Self.folder + release + "/stranger.feature"))
        #expect(history.tips.count == 2)
        #expect(history.remarkOnResuming == nil)
        #expect(history.world.guarantees.broken == [.entry])
        #expect(try Runner().run(scripts(history.feature(language: .english))).map(\.passed) == [true, true])
    }

    @Test func aTapThatWasSavedUnderALabelOfAnotherLanguageResumes() throws {
        let history = try History(resuming: TextFile.read(Self.folder + "1.1.0/label.feature"))
        #expect(history.depth == 3)
        #expect(history.feature(language: .english).contains("When the user reads a note"))
    }

    @Test func aHugeFileThatOnlyBeginsAsASavedRunIsRefused() throws {
        let scratch = try Scratch()
        let file = try scratch.file("huge.feature", RunWriter.englishHeading + "\n")
        try execute(["truncate", "--size=257M", file])
        #expect(try unlocksim("list", file).messages.contains("is larger than 256 MiB"))
    }

    /// Its branches are the sample's second one, each with another wait at its end.
    @Test func aRunOfFormat1OpensOver32MiB() throws {
        let sample = try TextFile.read(Self.folder + "1.0.0/run.feature").components(
            separatedBy: "  Scenario: Branch 2\n")
        let trunk =
            sample[1] + "    When 1 ms passes\n"
            + String(repeating: "    Then the vault is closed" + String(repeating: " ", count: 9000) + "\n", count: 10)
        let branches = (2...400).map { "  Scenario: Branch \($0)\n\(trunk)    When \($0) ms pass\n\n" }
        let scratch = try Scratch()
        let file = try scratch.file(
            "old.feature",
            sample[0] + branches.joined() + "  Scenario: Branch 401\n\(trunk)    Then the vault is open\n"
        )
        try #require(Files.size(of: file) ?? 0 > TextFile.sizeLimit)
        let lastLine = try execute(["grep", "-c", "", file]).output.dropLast()
        let output = try unlocksim("run", "\(file):\(lastLine)").output
        #expect(output.hasSuffix("1 scenario: 0 passed, 1 failed\n"))
        #expect(output.contains(":\(lastLine): Then the vault is open"))

        let tmux = try Tmux("--resume old.feature", scratch: scratch)
        try tmux.see("Your biometric data has")
        try tmux.press("Escape")
        try tmux.see(": palette")
        try tmux.type("S")
        try tmux.see("unlocksim-run.feature")
        let saved = try TextFile.read(scratch["unlocksim-run.feature"])
        #expect(saved.ranges(of: "Scenario:").count == 400)
        #expect(saved.utf8.count < 60_000)
    }

    @Test(arguments: ["1.0.0", "1.1.0"])
    func aProfileKeepsEverySetting(release: String) throws {
        let text = try TextFile.read(Self.folder + release + "/team.profile")
        var setup = RunSetup()
        for change in try ProfileFile.changes(in: text, file: "", terms: Vocabulary.pd107.terms) { setup.apply(change) }
        let read = try #require(setup.design.settings).entries.map { "\($0.setting.key) = \($0.value)" }
        let written = text.split(separator: "\n").dropFirst(2).map(String.init).filter { !$0.hasPrefix("app-") }
        #expect(written.count == 11)
        #expect(Set(written).isSubset(of: read))
    }

    @Test(arguments: [("1.0.0", 7), ("1.1.0", 19), ("1.1.0/evidence", 3), ("2.0.0", 29), ("2.0.0/evidence", 6)])
    func anAuditLogVerifies(release: String, records: Int) throws {
        let path = Self.folder + release
        let finished = try unlocksim("audit", "verify", path + "/audit.jsonl", "--key", path + "/hsm-public.pem")
        #expect(finished.status == 0)
        #expect(finished.output.contains(": \(records) records"))
    }

    @Test(arguments: ["1.1.0", "2.0.0"])
    func anEvidenceFolderRunsAgainAndIsKnownAsUnedited(release: String) throws {
        let scratch = try Scratch()
        let scenario = Self.folder + release + "/evidence/scenario.feature"
        try FileManager.default.copyItem(atPath: Self.folder + release + "/evidence", toPath: scratch["earlier"])
        #expect(try unlocksim("export", scenario, "--output", scratch["earlier"]).status == 0)
        #expect(try TextFile.read(scratch["earlier/about.txt"]).contains("result: passed"))
    }

    @Test func aTeamsWordsAndTheNameOfItsAppAreRead() throws {
        let scratch = try Scratch()
        let file = try scratch.file(
            "away.feature",
            """
            Feature: F
              Scenario: S
                Given biometric unlock is set up
                When they are away for 16 minutes
                Then they must type their password
                And the screen shows "Acme Bank"
            """)
        let sample = Self.folder + "1.1.0/team"
        let finished = try unlocksim("run", file, "--words", sample + ".words", "--profile", sample + ".profile")
        #expect(finished.output.hasSuffix("1 scenario: 1 passed, 0 failed\n"), "\(finished.output)")
    }

    @Test func aGuestIsStillUnderstood() throws {
        let scratch = try Scratch()
        let file = try scratch.file(
            "guest.feature",
            "Feature: F\nScenario: S\nWhen the user opens the app\nThen the screen shows \"The account is fine\"\n")
        #expect(try unlocksim("run", file, "--app", "sh '\(Self.folder)1.1.0/guest.sh'").status == 0)
    }

    @Test func aDesignAndItsRequirementsAreRead() throws {
        let scratch = try Scratch()
        let steps = [
            "Given biometric unlock is set up", "When the user taps \"Pay\"", "And the owner is scanned",
            "Then the action is confirmed",
        ]
        let file = try scratch.file("pay.feature", "Feature: F\n@PAY-1\nScenario: S\n" + steps.joined(separator: "\n"))
        let sample = Self.folder + "2.0.0/"
        let finished = try unlocksim(
            "coverage", file, "--profile", sample + "design.profile", "--requirements", sample + "requirements.csv")
        #expect(finished.status == 0)
        #expect(finished.output.contains("A payment, with a fresh match"))
    }

    @Test func aGuestWithAPINIsStillUnderstood() throws {
        let scratch = try Scratch()
        let steps = "When the user opens the app\nAnd the user enters the correct PIN\nThen the vault is open\n"
        let file = try scratch.file("guest.feature", "Feature: F\nScenario: S\n" + steps)
        #expect(try unlocksim("run", file, "--app", "sh '\(Self.folder)2.0.0/guest.sh'").status == 0)
    }

    @Test func theRequestsOfAPhonesClientAreStillAnswered() throws {
        let output = try execute(["sh", "-c", #""$0" phone <"$1""#, Project.program, Self.folder + "2.0.0/phone.jsonl"])
            .output
        #expect(output.ranges(of: /"id":\d+,"result"/).count == 12)
    }

    @Test func aSealedTwoFactorSecretStillOpens() throws {
        var device = try TestDevice(on: server(onDatabaseOf: "1.1.0"))
        try device.logIn(code: TestDevice.codes().present)
        #expect(throws: LoginFailure.wrongCode) { try device.logIn() }
    }

    @Test(arguments: releases)
    func aDatabaseKeepsItsAccountsAndItsLedgerGoesOn(release: String) throws {
        let server = try server(onDatabaseOf: release)
        var world = try server.phone()
        try world.take("the user is signed in")
        #expect(world.vaultIsOpen)
        let earlier = try TextFile.read(Self.folder + release + "/audit.jsonl").split(separator: "\n").dropLast()
        #expect(try server.verifiedLog().map(\.serialized.text).starts(with: earlier.map(String.init)))
        #expect(try server.phoneEvents().count == earlier.count { !$0.contains("SERVER_") } + 1)
    }

    /// The samples hold no private key. The audit key is new, and the later ones were made with a server.key of zeros.
    private func server(onDatabaseOf release: String) throws -> RunningServer {
        let scratch = try Scratch()
        _ = try scratch.file("data/server.key", String(repeating: "0", count: 64))
        try Database(scratch["data/unlocksim.sqlite"]).execute(
            script: TextFile.read(Self.folder + release + "/unlocksim.sql"))
        try #require(try unlocksim("audit", "rotate", "--data", scratch["data"]).status == 0)
        return try RunningServer("--demo-accounts", scratch: scratch)
    }
}
