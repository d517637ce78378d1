import TestSupport
import Testing

/// A command that the product prints does what it says when it is pasted into a shell.
struct PastedCommandTests {
    private static let names = ["my plan", "it's $(touch injected); `x` \"a\" \\ !", "é*", "$\u{301}'\u{301}"]

    /// What the shell hands to the program from the first command after `lead`.
    private func arguments(after lead: String, in text: String) throws -> [String] {
        let line = try #require(text.split(separator: "\n").first { $0.contains(lead) })
        let pasted = line[try #require(line.firstRange(of: lead)).upperBound...]
        return try execute(["sh", "-c", "printf '%s\\n' " + pasted]).output.split(separator: "\n").map(String.init)
    }

    @Test(arguments: names, ["en", "fr"])
    func aFilesNameStaysOneWord(name: String, language: String) throws {
        let scratch = try Scratch()
        let file = try scratch.file(name + ".feature", "Feature: F\nScenario: S\nThen the vault is closed\n")
        let noScenario = try unlocksim("run", file + ":99", "--lang", language).messages
        #expect(try arguments(after: "unlocksim list ", in: noScenario) == [file])
        let noCommand = try unlocksim(file, "--lang", language).messages
        #expect(try arguments(after: "unlocksim run ", in: noCommand) == [file])
    }

    @Test(arguments: names)
    func whatCheckFoundCanBePlayed(name: String) throws {
        let scratch = try Scratch()
        let found = try unlocksim(
            "check", "--focus", "time", "--depth", "1", "--profile", "plaintext", "--output", scratch[name])
        #expect(try arguments(after: "unlocksim play ", in: found.output) == [scratch[name + "/INV-107-05.feature"]])
    }
}
