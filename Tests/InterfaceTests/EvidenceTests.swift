import Foundation
import Storage
import TestSupport
import Testing

let independentVerifier = Project.root + "/Tests/InterfaceTests/verify-log.py"

struct EvidenceTests {
    private let scratch: Scratch
    private let lines: [String]

    init() throws {
        scratch = try Scratch()
        let steps = [
            "biometric unlock is set up", "the phone is backed up", "the app is reinstalled",
            "biometric unlock is set up", "the vault is open",
        ]
        _ = try scratch.file("run.feature", "Feature: F\nScenario: S\n" + steps.map { "* \($0)\n" }.joined())
        try #require(try unlocksim("export", scratch["run.feature"], "--output", scratch["one"]).status == 0)
        lines = try TextFile.read(scratch["one/audit.jsonl"]).split(separator: "\n").map(String.init)
    }

    private func verify(_ lines: [String], key: String = "one/hsm-public.pem") throws -> Finished {
        try unlocksim("audit", "verify", scratch.file("log", lines.joined(separator: "\n")), "--key", scratch[key])
    }

    @Test func theLogVerifiesWithAVerifierThatSharesNoCode() throws {
        #expect(try verify(lines).output.contains("12 records in 3 chains"))
        #expect(
            try execute(["python3", independentVerifier, scratch["log"], scratch["one/hsm-public.pem"]]).output
                == "12 records verify\n")
        _ = try verify(lines.map { $0.replacingOccurrences(of: "\"tsServer\":\"2026", with: "\"tsServer\":\"2027") })
        #expect(
            try execute(["python3", independentVerifier, scratch["log"], scratch["one/hsm-public.pem"]]).status == 1)
    }

    @Test func eachKindOfTamperingIsNamedWithItsRecord() throws {
        func editing(_ old: String, to new: String) -> [String] {
            lines.enumerated().map { $0 == 2 ? $1.replacingOccurrences(of: old, with: new) : $1 }
        }
        var swapped = lines
        swapped.swapAt(1, 4)
        let cases: [(log: [String], line: Int, cause: String)] = [
            (editing("\"attemptCount\":0", to: "\"attemptCount\":1"), 3, "record 3 was edited"),
            (editing("\"storyId\"", to: "\"note\":1,\"storyId\""), 3, "record 3 was edited"),
            (editing("\"storyId\"", to: "\"userId\":\"x\",\"storyId\""), 3, "\"userId\" is repeated"),
            (editing("\"tsServer\":\"2026", to: "\"tsServer\":\"2025"), 3, "server time"),
            (Array(lines[..<2] + lines[3...]), 3, "record 3 was deleted"), (swapped, 2, "swapped"),
            (Array(lines[...2] + lines[2...]), 4, "record 3 is repeated"), (Array(lines[..<5]), 5, "the tail was cut"),
            (lines[..<5] + [String(lines[5].prefix(90))], 6, "the tail was cut"),
            (Array(lines[..<5] + lines.suffix(1)), 6, "the tail was cut"),
            (lines + [lines[0]], 14, "follows the signed head"),
        ]
        for (log, line, cause) in cases {
            let finished = try verify(log)
            #expect(
                finished.status == 1,
                "\(cause): \(finished.output)")
            #expect(
                finished.output.contains("line \(line)"),
                "\(cause): \(finished.output)")
            #expect(
                finished.output.contains(cause),
                "\(cause): \(finished.output)")
        }
        try unlocksim("export", scratch["run.feature"], "--seed", "2", "--output", scratch["other"])
        #expect(try verify(lines, key: "other/hsm-public.pem").output.contains("wrong key"))
        #expect(try verify(lines, key: "run.feature").status == 2)
    }

    @Test(arguments: [String.Encoding.utf16, .utf16LittleEndian, .utf16BigEndian])
    func aLogInUTF16IsNotCalledTamperedWith(encoding: String.Encoding) throws {
        try Files.write(Array(#require(lines.joined(separator: "\n").data(using: encoding))), to: scratch["log"])
        let finished = try unlocksim("audit", "verify", scratch["log"], "--key", scratch["one/hsm-public.pem"])
        #expect(finished.status == 2)
        #expect(finished.output.isEmpty)
        #expect(finished.messages.contains("is in UTF-16"))
    }

    @Test func theExportedScenarioReproducesEveryByte() throws {
        try #require(
            try unlocksim("export", scratch["one/scenario.feature"], "--seed", "9", "--output", scratch["two"]).status
                == 0)
        let names = try Files.find(suffix: "", under: scratch["one"]).map {
            String($0.dropFirst(scratch["one/"].count))
        }
        let expected = [
            "about.txt", "trace.txt", "wire.jsonl", "storyboard.html", "scenario.cast", "checklist.md",
            "phone/backup.bin", "phone/files/key-envelope",
        ]
        #expect(Set(names).isSuperset(of: expected))
        for name in names {
            let content = try #require(FileManager.default.contents(atPath: scratch["one/" + name]))
            #expect(content == FileManager.default.contents(atPath: scratch["two/" + name]), "\(name)")
        }
        let rows = try Database(scratch["one/phone/keychain.sqlite"]).query(
            "SELECT class, gates FROM items JOIN wrapped_keys ON item = id WHERE flags = 8")
        #expect(rows == [[.text("WhenUnlockedThisDeviceOnly"), .text("biometryCurrentSet")]])
    }

    private func contents(of folder: String) -> [String: Data] {
        FolderUpdate.files(under: scratch[folder]).reduce(into: [:]) {
            $0[$1] = FileManager.default.contents(atPath: scratch["\(folder)/\($1)"])
        }
    }

    private func exportAnother(to folder: String, after limit: String = "") throws -> Finished {
        let plain = try scratch.file(
            "plain.feature", "Feature: F\nScenario: S\n* the user opens the app\n* the vault is closed")
        return try execute(["sh", "-c", "\(limit) exec \(Project.program) export \(plain) --output \(scratch[folder])"])
    }

    @Test(Needs.sha256sum) func anExportReplacesAnUneditedOneAndLeavesWhatWasAdded() throws {
        _ = try scratch.file("one/notes.txt", "my notes")
        chmod(scratch["one/trace.txt"], 0o600)
        #expect(try exportAnother(to: "one").status == 0)
        #expect(try exportAnother(to: "fresh").status == 0)
        #expect(contents(of: "one") == contents(of: "fresh").merging(["notes.txt": Data("my notes".utf8)]) { $1 })
        #expect(mode(of: scratch["one/trace.txt"]) == 0o600)
        #expect(try execute(["sh", "-c", "cd \(scratch["one"]) && sha256sum --check evidence.sha256"]).status == 0)
    }

    @Test(arguments: ["checklist.md", "scenario.feature", "phone/backup.bin", "evidence.sha256"])
    func anExportOverwritesNoEditedFile(name: String) throws {
        _ = try scratch.file("one/" + name, "my edit")
        let before = contents(of: "one")
        let finished = try exportAnother(to: "one")
        #expect(finished.status == 2)
        #expect(finished.messages.contains("edited"))
        #expect(contents(of: "one") == before)
    }

    @Test(Needs.sha256sum) func aFileThatTheUserAddedToTheChecksumsIsNotDeleted() throws {
        _ = try scratch.file("one/notes.txt", "my notes")
        try execute(["sh", "-c", "cd \(scratch["one"]) && sha256sum notes.txt >> evidence.sha256"])
        #expect(try exportAnother(to: "one").status == 2)
        #expect(Files.exists(scratch["one/notes.txt"]))
    }

    @Test func anExportOverwritesNoInput() throws {
        let before = contents(of: "one")
        let finished = try unlocksim(
            "export", scratch["one/scenario.feature"], "--seed", "9", "--output", scratch["one"])
        #expect(finished.status == 0)
        #expect(contents(of: "one") == before)
        let input = try scratch.file("mine/scenario.feature", "Feature: F\nScenario: S\n* 1 ms passes\n")
        #expect(try unlocksim("export", input, "--output", scratch["mine"]).messages.contains("is an input"))
        #expect(contents(of: "mine").count == 1)
    }

    /// A limit on a file's size fails a write as a full disk does.
    @Test func anExportThatRunsOutOfSpaceChangesNothing() throws {
        let before = contents(of: "one")
        for folder in ["one", "new"] {
            let finished = try exportAnother(to: folder, after: "ulimit -f 8;")
            #expect(finished.status == 2)
            #expect(finished.messages.contains("Cannot write \(scratch[folder])/"))
        }
        #expect(contents(of: "one") == before)
        #expect(try Files.names(in: scratch.path) == ["one", "plain.feature", "run.feature"])
    }

    @Test func aFileThatCannotTakeItsPlaceChangesNothing() throws {
        let before = contents(of: "one")
        #expect(throws: StorageError.self) {
            try FolderUpdate.perform(in: scratch["one"]) { draft in
                for name in ["about.txt", "wire.jsonl/below-a-file"] {
                    try Files.write("new", to: Files.join(draft, name))
                }
                var update = FolderUpdate(index: "about.txt")
                update.obsolete = ["trace.txt"]
                return update
            }
        }
        #expect(contents(of: "one") == before)
    }
}
