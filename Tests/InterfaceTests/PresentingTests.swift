import AppInterface
import Basics
import Gherkin
import History
import Judging
import PD107
import Phone
import Reports
import Scenarios
import Simulation
import Stories
import TestSupport
import Testing
import Text
import VaultApp

@testable import Workbench

extension Workbench {
    init(telling name: String, under setup: RunSetup = RunSetup()) throws {
        self.init(setup)
        play(try #require(Project.scripts(in: "scenarios/stories").map(Story.init).first { $0.name == name }))
    }

    /// Its first place on the screen.
    mutating func click(on wanted: String) throws {
        let rows = text.split(separator: "\n", omittingEmptySubsequences: false)
        let y = try #require(rows.firstIndex { $0.contains(wanted) }, "\(text)")
        let x = String(rows[y][..<(try #require(rows[y].firstRange(of: wanted))).lowerBound]).width
        _ = handle(.click(x: x, y: y))
    }
}

struct PresentingTests {
    @Test(arguments: [
        (PhoneModel.faceID, "● │ ●", "× │ ×"), (.touchID, "╭───╮", "│ ✕ │"), (.android, "╭───╮", "│ ✕ │"),
    ])
    func aClickScansTheHolderAndAMatchAndAMissEachLookLikeOne(model: PhoneModel, waiting: String, missed: String) throws
    {
        var workbench = Workbench(RunSetup(.device(model)))
        workbench.take(
            "biometric unlock is set up", "the user leaves the app and comes back", "the stranger takes the phone")
        #expect(!workbench.text.contains(missed))
        #expect(!workbench.text.contains(/[✓✕] (Not r|R)ecognized/))
        try workbench.click(on: waiting)
        #expect(workbench.text.contains(missed))
        #expect(workbench.text.contains("✕ Not recognized"))
        workbench.type("g")
        try workbench.click(on: model == .faceID ? waiting : "╭───╮")
        #expect(workbench.world.vaultIsOpen)
        #expect(workbench.text.contains("✓ Recognized"))
    }

    @Test func aForgedAnswerDoesNotLookLikeAMatch() {
        var workbench = Workbench(RunSetup(.profile(.plaintext)))
        workbench.take(
            "biometric unlock is set up", "the user leaves the app and comes back",
            "the prompt's answer is forged to success")
        #expect(workbench.world.vaultIsOpen)
        #expect(!workbench.text.contains("Recognized"))
    }

    @Test func aLargeWindowShowsWhyTheTimelineAndTheStatesTogether() {
        var workbench = Workbench()
        _ = workbench.handle(.resize(width: 200, height: 55))
        workbench.take("biometric unlock is set up", "31 minutes pass")
        #expect(["older than allowed", "The start", "STARTUP_CHECK", "REVOKED"].allSatisfy(workbench.text.contains))
    }

    @Test(arguments: [(80, 24), (120, 36), (200, 55)])
    func presentationModeMarksAWeakProfileAndNoOther(width: Int, height: Int) throws {
        for (name, isWeak) in [("passcode-gets-in", true), ("stolen-phone", false)] {
            var workbench = try Workbench(telling: name)
            _ = workbench.handle(.resize(width: width, height: height))
            workbench.type("M ")
            #expect(workbench.text.contains("A WEAK DESIGN") == isWeak)
            #expect(workbench.text.contains("Departs") == isWeak)
        }
    }

    @Test func everyShippedCaptionCanBeDrawnLarge() throws {
        for story in try Project.scripts(in: "scenarios/stories").map(Story.init) {
            for caption in [story.title, story.introduction] + story.beats.map(\.writtenCaption) {
                for text in Language.allCases.map({ caption[$0] }) {
                    #expect(BigLetters.rows(of: text, width: 133)?.count ?? .max <= 28, "\(text)")
                }
            }
        }
        #expect(BigLetters.rows(of: "Oui\u{a0}?", width: 100) == BigLetters.rows(of: "Oui ?", width: 100))
        #expect(BigLetters.rows(of: "漢字", width: 100) == nil)
    }

    @Test func aLockScreenThatInvitesAScanTakesOneAndTakesDigitsToo() {
        var workbench = Workbench()
        workbench.type("lo")
        #expect(!workbench.world.phone.isLocked)
        #expect(workbench.history.depth == 2)
        workbench.type("l123456")
        #expect(!workbench.world.phone.isLocked)
        #expect(workbench.history.depth == 4)
        workbench.type("ro")
        #expect(workbench.text.contains("only the passcode unlocks"))
    }

    @Test(arguments: Language.allCases)
    func noActionsLabelRunsIntoItsNeighbor(language: Language) {
        for binding in Binding.all where binding.group != .story && binding.group != .view {
            #expect(binding.label[language].width < 20, "\(binding.label[language])")
        }
    }

    @Test func whatIsRefusedGetsNoTick() {
        var workbench = Workbench()
        _ = workbench.handle(.paste("text"))
        #expect(workbench.text.contains("✕ Nothing here takes"))
        workbench.type("a\r")
        #expect(workbench.text.contains("✕ The field is empty."))
    }

    @Test func theWhatIfMenuSpeaksPlainlyAndDoesWhatItSays() throws {
        var workbench = try Workbench(telling: "stolen-phone")
        workbench.type(" ")
        let questions: [(String, (JudgedWorld) -> Bool)] = [
            ("restarts", { $0.phone.isLocked }), ("loses the signal", { !$0.isOnline }),
            ("until tomorrow", { $0.app?.reason == .timeout }), ("to a stranger", { $0.holder == .stranger }),
        ]
        for (words, holds) in questions {
            #expect(!holds(workbench.world))
            workbench.type("W")
            try workbench.click(on: words)
            #expect(holds(workbench.world), "\(words)")
            workbench.type(" ")
        }
    }

    @Test(
        arguments: ["r", "ro", "r12", "l", "W", "C", "?", ":", "tb"], [Keystroke.character(" "), .pageDown, .pageUp])
    func aClickerAlwaysMovesTheStory(detour: String, key: Keystroke) throws {
        var workbench = try Workbench(telling: "stolen-phone")
        workbench.type("  " + detour)
        let presses = workbench.storyIsOnTrack ? 1 : 2
        for _ in 0..<presses { _ = workbench.handle(.key(key)) }
        #expect(workbench.storyIsOnTrack)
        #expect(workbench.overlay == nil)
        #expect(workbench.playback?.position == (key == .pageUp ? 1 : 3))
    }

    @Test func theDemoPasswordCanStillBeTypedInAStory() throws {
        var workbench = try Workbench(telling: "stolen-phone")
        workbench.type(" W3correct horse\r")
        #expect(workbench.world.vaultIsOpen)
        #expect(workbench.history.depth == 3)
    }

    @Test(arguments: Language.allCases)
    func anExportOfAStoryKeepsItsTitleAndTheCaptionsThatWereTold(language: Language) throws {
        var workbench = try Workbench(telling: "stolen-phone")
        workbench.language = language
        func storyboard() throws -> String {
            let evidence = try Evidence(scripts(workbench.featureToExport)[0], setup: RunSetup())
            #expect(evidence.result.passed)
            return try #require(evidence.files(version: "").first { $0.name == "storyboard.html" }).content.text
        }
        let texts =
            language == .english
            ? ["A stolen phone", "puts the vault away", "Is that enough?", "A stranger takes it"]
            : ["Un téléphone volé", "quitte l&#39;app…", "Cela suffit-il", "Un inconnu s"]
        workbench.type("  ")
        #expect(try texts.map(storyboard().contains) == [true, true, true, false])
        workbench.type("n")
        #expect(try texts.map(storyboard().contains) == [true, true, false, false])
    }

    @Test func aComparisonLeadsWithItsVerdictAndKeepsItsHeadings() throws {
        var workbench = try Workbench(telling: "stolen-phone")
        workbench.type("        C")
        let rows = workbench.text.split(separator: "\n")
        #expect(rows[2].contains("A stranger gets in under biometry-any (weak), plaintext (weak)."))
        workbench.type(">>")
        #expect(!workbench.text.contains("gets in under"))
        #expect(workbench.text.split(separator: "\n")[2].contains("signin"))
    }

    @Test func aComparisonTakesAnyValueOfASetting() throws {
        var workbench = Workbench()
        workbench.take("biometric unlock is set up", "the user leaves the app", "40 minutes pass", "the owner gets in")
        workbench.type("CV28soon\r")
        #expect(workbench.text.contains("is not a duration"))
        workbench.type("\u{15}41m\r")
        let columns = try #require(workbench.comparison).table.columns
        #expect(columns.map(\.label.english) == ["pd107", "Inactivity limit: 41 minutes"])
        #expect(columns.map { $0.outcomes.last?.entrant } == [.password, .scan(.owner)])
        #expect(workbench.handle(.key(.character("E"))) == [.exportComparison])
    }

    @Test func onlyAnExportOfTheWholeStoryCarriesItsFinding() throws {
        var workbench = try Workbench(telling: "passcode-gets-in")
        func exported() throws -> Story { Story(try scripts(workbench.featureToExport)[0]) }
        workbench.type("    ")
        #expect(try exported().finding == nil)
        #expect(try exported().script?.pickle.tags == [])
        workbench.type(" ")
        #expect(try exported().finding == workbench.playback?.story.finding)
        #expect(try exported().finding != nil)
        workbench.type("n")
        #expect(try exported().finding == nil)
    }
}
