import Foundation
import Storage
import TestSupport
import Testing
import Wire

struct CommandLineTests {
    private static let feature = """
        Feature: Café
          Scenario: Thé
            Given the password is changed on the web to "crème"
            When the user opens the app
            And the user enters the password "crème"
            Then the app's biometric key is gone
            And the vault is open

        """
    private let scratch: Scratch

    init() throws { scratch = try Scratch() }

    @Test func aComparisonDoesNotBlameAProfileForAScenariosOwnSettings() throws {
        let output = try unlocksim("compare", "stolen-device-protection").output.replacing("\n", with: " ")
        #expect(output.contains("A stranger gets in under pd107 (changed),"))
        #expect(output.contains("not judged under signin"))
    }

    @Test func aStorysNameWorksWhereverAFileDoes() throws {
        for command in ["run", "list", "plan", "compare"] {
            let finished = try unlocksim(command, "forged-answer")
            #expect(finished.status == 0, "\(command)")
            #expect(finished.output.contains("A forged yes"), "\(command)")
        }
        let mistyped = try unlocksim("run", "forged-anser")
        #expect(mistyped.status == 2)
        #expect(mistyped.messages.contains("Did you mean forged-answer?"))
    }

    @Test func aFileGivesTheSameResultHoweverItWasSaved() throws {
        let text = Self.feature
        let respelled = [
            "\u{feff}" + text, text.replacing("\n", with: "\r\n"), text.replacing("\n", with: "\r"),
            text.replacing(" ", with: "\t"),
            text.replacing(" ", with: "\u{a0}"), text.replacing("\"crème\"", with: "“crème”").replacing("'", with: "’"),
            text.uppercased(),
            text.lowercased(), String(text.dropLast()), text.decomposedStringWithCanonicalMapping,
        ]
        let encoded = [text.data(using: .utf16), ("\u{feff}" + text).data(using: .utf16BigEndian)]
        let files = respelled.map { Data($0.utf8) } + encoded.compactMap(\.self)
        for (index, data) in files.enumerated() { try Files.write(Array(data), to: scratch["\(index).feature"]) }
        let finished = try unlocksim("run", scratch.path)
        #expect(
            finished.output.hasSuffix("12 scenarios: 12 passed, 0 failed\n"), "\(finished.output)\(finished.messages)")
        #expect(finished.output.lowercased().ranges(of: "thé").count == 12)
    }

    @Test(
        arguments: [
            feature.data(using: .isoLatin1), feature.replacing("'", with: "’").data(using: .windowsCP1252),
            feature.data(using: .utf16LittleEndian), "Feature: F".data(using: .utf16LittleEndian),
            Data(Array("\u{feff}Feature: Caf".utf8) + [0x81, 10]),
        ] as [Data?],
        [
            ("en", "This is not a text file in UTF-8. Save it as UTF-8, in plain text."),
            ("fr", "Ce n'est pas un fichier texte en UTF-8. Enregistrez-le en UTF-8, en texte brut."),
        ])
    func aFileInAnotherEncodingIsNamedWithTheRemedy(data: Data?, error: (language: String, text: String)) throws {
        try Files.write(Array(#require(data)), to: scratch["a.feature"])
        let finished = try unlocksim("run", scratch["a.feature"], "--lang", error.language)
        #expect(finished.status == 2)
        #expect(finished.messages.contains("\(scratch["a.feature"]):1: \(error.text)"))
    }

    @Test func aPipeInAnotherEncodingIsRefused() throws {
        try Files.write(Array(#require(Self.feature.data(using: .isoLatin1))), to: scratch["a.feature"])
        let finished = try execute(["sh", "-c", "cat \(scratch["a.feature"]) | \(Project.program) run /dev/stdin"])
        #expect(finished.status == 2)
        #expect(finished.messages.contains("/dev/stdin:1: This is not a text file in UTF-8."))
    }

    @Test func aPipeIsRead() throws {
        let file = try scratch.file("a.feature", "\u{feff}" + Self.feature)
        #expect(
            try execute(["sh", "-c", "cat \(file) | \(Project.program) run /dev/stdin"]).output.contains("ok    Thé"))
    }

    @Test(arguments: [
        ("rnu", "Did you mean run?"), ("run --tgs x", "Did you mean --tags?"),
        ("run --format pdf", "pretty, json, junit, html"),
        ("run --tags", "needs a value"), ("run --tags @none", "Nothing to run"),
        ("run nowhere.feature", "No such file"),
        ("run --seed 99999999999999999999", "whole number"), ("run --set max-failures", "takes a key and a value"),
        ("run --profile pd17", "Did you mean pd107?"), ("export x", "--output DIR is missing"),
        ("steps more", "one word too many"), ("review --app unlocksim-example flawed", "whole command in quotes"),
        ("audit", "audit verify"), ("run /dev/zero", "larger than"), ("run /bin/sh", "not a text file"),
        ("--server ftp://x", "http://"),
        ("demo nothing", "stolen-phone"), ("check --depth 0", "from 1 to"),
    ])
    func aWrongCallExits2WithTheCause(call: String, message: String) throws {
        let finished = try execute([Project.program] + call.split(separator: " ").map(String.init))
        #expect(
            finished.status == 2,
            "\(finished.messages)")
        #expect(
            finished.output.isEmpty,
            "\(finished.messages)")
        #expect(
            finished.messages.contains(message),
            "\(finished.messages)")
    }

    @Test(arguments: [
        ("rnu --lang fr", "Vouliez-vous dire"), ("--LANG=FR rnu", "Vouliez-vous dire"),
        ("run --tgs --lang fr", "Vouliez-vous dire"), ("rnu --lang fr --lang xx", "Vouliez-vous dire"),
        ("rnu --lang fr --lang en", "Did you mean"), ("rnu -- --lang fr", "Did you mean"),
    ])
    func aWrongCallIsAnsweredInTheLastValidLanguage(call: String, message: String) throws {
        let finished = try execute([Project.program] + call.split(separator: " ").map(String.init))
        #expect(finished.messages.contains(message))
    }

    @Test(arguments: [
        ("help", "unlocksim emulates"), ("rnu --help", "unlocksim emulates"), ("help run", "Usage: unlocksim run"),
        ("-h run", "Usage: unlocksim run"), ("run --tgs --seed -h", "Usage: unlocksim run"),
        ("--lang fr audit verify --help", "Usage: unlocksim audit verify"), ("rnu --help --version", "unlocksim 2."),
    ])
    func helpAndTheVersionAreGivenWhateverElseIsWrong(call: String, start: String) throws {
        let finished = try execute([Project.program] + call.split(separator: " ").map(String.init))
        #expect(finished.status == 0)
        #expect(finished.output.hasPrefix(start))
    }

    @Test(arguments: ["--help", "--version"]) func aWordAfterTwoHyphensIsAnOperand(word: String) throws {
        #expect(try unlocksim("run", "--", word).messages.hasPrefix("\"\(word)\" is not a file"))
    }

    @Test func anUnknownStepIsReportedWithTheNearestKnownOne() throws {
        _ = try scratch.file("a.feature", Self.feature)
        let typo = try scratch.file("b.feature", "Feature: F\nScenario: S\nGiven the phone restrats\n")
        let finished = try unlocksim("run", scratch.path)
        #expect(finished.status == 2)
        #expect(finished.output.contains("1 passed"))
        #expect(
            finished.messages.hasPrefix(
                "\(typo):3: Unknown step: \"the phone restrats\". The nearest known one is: the phone restarts"))
    }

    @Test func aFailedExpectationExits1AndListRunsNothing() throws {
        let file = try scratch.file("a.feature", "@t\nFeature: F\nScenario: S\nThen the vault is open\n")
        #expect(try unlocksim("run", file).status == 1)
        #expect(
            try unlocksim("list", file, "--json").output
                == #"[{"name":"S","line":3,"tags":["@t"],"steps":["the vault is open"]}]"# + "\n")
    }

    @Test(Needs.fullDisk) func aLinkLoopAClosedPipeAndAFullDiskDoNotTrap() throws {
        let file = try scratch.file("a.feature", Self.feature)
        try FileManager.default.createSymbolicLink(atPath: scratch["loop"], withDestinationPath: scratch.path)
        try FileManager.default.createSymbolicLink(atPath: scratch["self.feature"], withDestinationPath: "self.feature")
        #expect(try unlocksim("run", scratch.path).output.hasSuffix("1 scenario: 1 passed, 0 failed\n"))
        let piped = try execute(["bash", "-c", "\(Project.program) run \(file) | true; echo ${PIPESTATUS[0]}"])
        #expect(piped.output == "0\n")
        #expect(piped.messages.isEmpty)
        for finished in [
            try execute(["sh", "-c", "\(Project.program) steps >/dev/full"]),
            try unlocksim("run", file, "--output", "/dev/full"),
        ] {
            #expect(finished.status == 2)
            #expect(finished.messages.contains("No space left on device. Free some space"))
        }
    }

    @Test func junitNamesEachFileFromTheTopOfItsRepository() throws {
        try Files.makeFolder(scratch["repository/.git"])
        _ = try scratch.file("repository/tests/a & b.feature", Self.feature)
        let command = "cd \"$1\" && \"$0\" run . --format junit"
        let report = try execute(["sh", "-c", command, Project.program, scratch["repository/tests"]]).output
        #expect(report.contains(" file=\"tests/a &#38; b.feature\" "))
    }

    @Test func aReportOverwritesNoInputAndKeepsItsFilesMode() throws {
        let scenario = try scratch.file("scenario.txt", Self.feature)
        let profile = try scratch.file("ours", "max-failures = 3")
        try FileManager.default.createSymbolicLink(atPath: scratch["link"], withDestinationPath: scenario)
        for command in ["run", "coverage", "compare"] {
            for output in [scenario, profile, scratch["link"]] {
                let finished = try unlocksim(command, scenario, "--profile", profile, "--output", output)
                #expect(finished.status == 2)
                #expect(finished.messages.contains("is an input"))
            }
        }
        #expect(try TextFile.read(scenario) == Self.feature)
        #expect(try TextFile.read(profile) == "max-failures = 3")
        try FileManager.default.createSymbolicLink(
            atPath: scratch["other"], withDestinationPath: scratch.file("b.feature", "kept"))
        #expect(try unlocksim("run", scenario, "--output", scratch["other"]).status == 2)
        #expect(try unlocksim("run", scenario, "--output", scratch.file("b.profile", "kept")).status == 2)
        let report = try scratch.file("report", "")
        chmod(report, 0o640)
        #expect(try unlocksim("run", scenario, "--output", report).status == 0)
        #expect(mode(of: report) == 0o640)
    }

    @Test func strictFailsAWarning() throws {
        let steps = "Then the user opens the app\nAnd the password is required"
        let file = try scratch.file("a.feature", "Feature: F\nScenario: S\n" + steps)
        #expect(try unlocksim("run", file).status == 0)
        #expect(try unlocksim("run", "--strict", file).status == 1)
    }

    @Test func anUnwritableHomeStopsNothingAndTheScreenGoesOnSayingSo() throws {
        let tmux = try Tmux(environment: "XDG_STATE_HOME=/dev/null/state")
        try tmux.see("Open the app.")
        try tmux.type("a")
        try tmux.see("This run is not being saved.")
        try tmux.type("correct horse\r")
        try tmux.see("Passport")
        try tmux.see("This run is not being saved.")
    }

    @Test func aSavedRunThatIsEditedMeanwhileIsLeftAsItIs() throws {
        let tmux = try Tmux()
        func runs() -> [String] { (try? Files.find(suffix: ".feature", under: tmux.scratch["unlocksim/runs"])) ?? [] }
        try tmux.see("Open the app.")
        try tmux.type("a")
        try #require(eventually { runs().first.flatMap(Files.size) ?? 0 > 0 })
        let first = runs()[0]
        let edited = try TextFile.read(first) + "# My note\n"
        try Files.write(edited, to: first)
        try tmux.type("correct horse\r")
        #expect(eventually { runs().count == 2 })
        #expect(try TextFile.read(first) == edited)
    }

    @Test func oneKeySavesATestThatPassesAndAnotherExportsEvidence() throws {
        let tmux = try Tmux()
        try tmux.see("Open the app.")
        try tmux.take("biometric unlock is set up")
        try tmux.type("hasuxS")
        try tmux.see("unlocksim-run.feature")
        #expect(
            try unlocksim("run", tmux.scratch["unlocksim-run.feature"]).output.hasSuffix(
                "2 scenarios: 2 passed, 0 failed\n"))
        #expect(["unlocksim", "unlocksim/runs"].map { mode(of: tmux.scratch[$0]) } == [0o700, 0o700])
        try tmux.type("E")
        try tmux.see("unlocksim-evidence")
        #expect(Files.exists(tmux.scratch["unlocksim-evidence/audit.jsonl"]))
    }

    @Test func checkWritesACounterexampleAndNeverCallsABoundedSearchComplete() throws {
        let broken = try unlocksim("check", "--focus", "lockout", "--set", "max-failures=4", "--output", scratch.path)
        #expect(broken.status == 1)
        #expect(try unlocksim("run", scratch["INV-107-08.feature"]).status == 0)
        try unlocksim("check", "--focus", "time", "--depth", "1", "--profile", "plaintext", "--output", scratch.path)
        #expect(Files.exists(scratch["INV-107-05.feature"]))
        #expect(Files.exists(scratch["INV-107-08.feature"]))
        let edited = try scratch.file("INV-107-08.feature", "my edit")
        let again = try unlocksim(
            "check", "--focus", "lockout", "--depth", "7", "--set", "max-failures=4", "--output", scratch.path)
        #expect(again.status == 1)
        #expect(again.messages.contains("was edited"))
        #expect(try TextFile.read(edited) == "my edit")
        let bounded = try unlocksim("check", "--focus", "lockout", "--depth", "3")
        #expect(bounded.status == 0)
        #expect(bounded.output.contains("bounded at depth 3"))
        #expect(!bounded.output.contains(/complete|prove/))
        let starved = try unlocksim("check", "--memory", "1")
        #expect(starved.status == 2)
        #expect(starved.output.contains("memory limit of 1 MiB"))
    }

    @Test func checkSaysOnlySampledOfASearchThatStoppedShortOfAFlaw() throws {
        let words = [Project.program, "check", "--focus", "lockout", "--depth", "6", "--set", "max-failures=off"]
        let report = try execute(words)
        #expect(report.status == 0)
        #expect(!report.output.contains("no violation"))
        #expect(report.output.contains(/INV-107-08 +only sampled/))
        #expect(report.output.contains(/INV-107-08\n +Only sampled: lockout\n/))
        #expect(report.output.contains("guarantees"))
        #expect(report.output.contains(/Not\ssearched:\sprompts,\stime,/))
        #expect(report.output.contains(/INV-107-09 +not reached/))
        #expect(report.output.contains(/INV-107-09\n +Never reached: lockout\n/))
        let json = try JSON(parsing: Array(execute(words + ["--json"]).output.utf8))
        let property = try #require(json["properties"]?.elements?.first { $0["id"] == .string("INV-107-08") })
        #expect(property["status"] == .string("only sampled"))
        #expect(property["searchedCompletely"] == .array([]))
    }

    @Test func checkStartsAtTheEndOfAScenarioThatPasses() throws {
        let file = try scratch.file(
            "start.feature",
            """
            Feature: Starts
              Scenario: Restarted
                Given biometric unlock is set up
                When the phone restarts
                And the user enters the passcode
              Scenario: Wrong
                Given the user opens the app
                Then the vault is open
            """)
        let words = [
            Project.program, "check", "--focus", "prompts", "--set", "password-after-reboot=off", "--output",
            scratch["found"],
        ]
        let found = try execute(words + ["--from", file + ":2"])
        #expect(found.status == 1)
        #expect(found.output.contains("After: biometric unlock is set up"))
        #expect(try unlocksim("run", scratch["found/INV-107-01.feature"]).status == 0)
        let refused = try execute(words + ["--from", file + ":6"])
        #expect(refused.status == 2)
        #expect(refused.output.isEmpty)
        #expect(refused.messages.contains("start.feature:6 fails"))
    }
}
