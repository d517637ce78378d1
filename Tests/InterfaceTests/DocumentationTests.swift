import AppInterface
import Foundation
import Judging
import PD107
import Reports
import Scenarios
import Sentences
import Storage
import TestSupport
import Testing

struct DocumentationTests {
    private func pages() throws -> [(path: String, text: String)] {
        try
            (Files.find(suffix: ".md", under: Project.root + "/docs") + [
                Project.root + "/README.md", Project.root + "/CHANGELOG.md",
            ]).map {
                ($0, try TextFile.read($0))
            }
    }

    private func blocks(of language: String, in text: String) -> [String] {
        text.components(separatedBy: "```\(language)\n").dropFirst().map { $0.components(separatedBy: "```")[0] }
    }

    @Test(arguments: ["commands", "keys", "steps", "states"])
    func aGeneratedPageIsCurrent(page: String) throws {
        let isCurrent = try unlocksim("reference", page).output == TextFile.read("\(Project.root)/docs/\(page).md")
        #expect(isCurrent, "Run `make docs`.")
    }

    @Test(arguments: Vocabulary.pd107.terms.settings)
    func theTableOfProfilesHasEachSettingsValues(setting: Setting) throws {
        let values = Profile.allCases.compactMap { RunSetup(.profile($0)).design.settings?[setting.key]?.value }
        let designs = try TextFile.read(Project.root + "/docs/designs.md")
        // A feature that no built-in profile has is described with the designs.
        if designs.contains("\n| `\(setting.key)` |"), Set(values).count == 1 { return }
        let row = "| `\(setting.key)` | \(values.joined(separator: " | ")) |"
        #expect(try TextFile.read(Project.root + "/docs/profiles.md").contains(row))
    }

    @Test func everyScenarioInTheDocsPassesAndEveryLinkLeadsSomewhere() throws {
        let examples = try pages().flatMap { blocks(of: "gherkin", in: $0.text) }.flatMap { try scripts($0) }
        #expect(examples.count >= 3)
        #expect(Runner().run(examples).allSatisfy { $0.passed })
        for (path, text) in try pages() {
            for link in text.matches(of: /\]\(([^):#]+)[)#]/) {
                #expect(Files.exists(Files.join(Files.parent(of: path), String(link.1))), "\(link.1) in \(path)")
            }
        }
    }

    @Test func theExampleOfATeamsWordsWorks() throws {
        let scratch = try Scratch()
        let page = try TextFile.read(Project.root + "/docs/words.md")
        _ = try scratch.file("team.words", #require(blocks(of: "gherkin words", in: page).first))
        for (time, status) in [("0 seconds", 0), ("1 hour", 1)] {
            let steps = """
                Given the setting background-grace is "1 minute"
                And I am logged in
                When they are away for \(time)
                Then they land on the home page
                """
            let finished = try unlocksim("run", scratch.file("a.feature", "Feature: F\nScenario: S\n" + steps))
            #expect(finished.status == status, "\(finished.messages)")
        }
    }

    @Test func theReadingsInTheDocsAreThoseThatAreListed() throws {
        let scratch = try Scratch()
        let page = try TextFile.read(Project.root + "/docs/words.md")
        let feature = try scratch.file("lockout.feature", #require(blocks(of: "gherkin", in: page).first))
        let shown = try #require(blocks(of: "console", in: page).first).drop { $0 != "\n" }.dropFirst()
        #expect(try unlocksim("list", "--readings", feature).output.hasSuffix(shown))
    }

    @Test func theFailureInTheDocsIsTheOneThatIsReported() throws {
        let page = try TextFile.read(Project.root + "/docs/results.md")
        let example = try scripts(#require(blocks(of: "gherkin failing", in: page).first), file: "back.feature")
        let shown = try #require(blocks(of: "text", in: page).first).drop { $0 != "\n" }.dropFirst()
        #expect(PrettyReport.text(of: Runner().run(example)).hasPrefix(shown))
    }

    @Test func everyScenarioThatTheDocsNameExists() throws {
        let names = try Project.scripts(in: "scenarios").map(\.name)
        let prose = try pages().map { $0.text.replacing(/(?s)```.*?```/, with: "") }
        let cited = prose.flatMap { $0.matches(of: /“([^”]+)”/).map { String($0.1) } }
        #expect(cited.count > 20)
        for name in cited { #expect(names.contains(name)) }
    }

    /// Compiled as another package would compile it, so only what is public is in reach.
    @Test func theReadmesLibraryExampleCompiles() throws {
        let scratch = try Scratch()
        let build = Files.parent(of: Project.program)
        let examples = blocks(of: "swift", in: try TextFile.read(Project.root + "/README.md"))
        let source = try scratch.file("main.swift", #require(examples.first { $0.hasPrefix("import UnlockCore") }))
        let shims = ["CSodium", "CCrypto", "CWidth"].flatMap { ["-I", "\(Project.root)/Sources/System/\($0)"] }
        let finished = try execute(
            [
                "swiftc", "-typecheck", "-swift-version", "6", "-module-cache-path", build + "/ModuleCache", "-I",
                build + "/Modules", source,
            ] + shims)
        #expect(finished.status == 0, "\(finished.messages)")
    }

    /// LibraryTests compiles and runs those files. scripts/try-example also sees the test fail before the fix, and
    /// scripts/try-wrap runs the page's test of a grace.
    @Test func theExampleOfATeamsOwnCodeIsTheOneThatIsTested() throws {
        let page = blocks(of: "swift", in: try TextFile.read(Project.root + "/docs/own-code.md"))
        let store = try TextFile.read(Project.root + "/Tests/Tokens/TokenStore.swift")
        let test = try TextFile.read(Project.root + "/Tests/LibraryTests/TokenStoreTests.swift")
        #expect(Array(page[1...2]) == [store.replacing("biometryCurrentSet", with: "biometryAny"), test])

    }

    @Test func bashCompletesCommandsOptionsAndValues() throws {
        let scratch = try Scratch()
        let script = try scratch.file("completion", unlocksim("reference", "bash").output)
        for (typed, expected) in [
            ("co", "coverage compare"), ("audit v", "verify"), ("run --form", "--format"),
            ("run --format j", "json junit"),
        ] {
            let program =
                ". \(script); COMP_WORDS=(unlocksim \(typed)); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _unlocksim; echo ${COMPREPLY[*]}"
            #expect(try execute(["bash", "-c", program]).output == expected + "\n")
        }
    }
}
