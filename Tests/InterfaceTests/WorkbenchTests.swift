import AppInterface
import Basics
import Cryptography
import History
import Judging
import PD107
import Phone
import Reports
import Scenarios
import Simulation
import Stories
import Terminal
import TestSupport
import Testing
import Text
import VaultApp
import Wire

@testable import Workbench

extension Workbench {
    init(_ setup: RunSetup = RunSetup(), stories: [Story] = []) {
        self.init(history: History(setup: setup), defaults: setup, stories: stories)
    }

    var text: String { render().text }
    var world: JudgedWorld { stage.world }

    mutating func type(_ text: String) {
        var decoder = InputDecoder()
        var inputs = decoder.decode(Array(text.utf8))
        while decoder.patience != nil { inputs += decoder.timeOut() }
        for input in inputs { _ = handle(input) }
    }

    /// What the host does for "Take me there".
    mutating func awaitWay() {
        waySearch?.run()
        _ = handle(.tick)
    }

    mutating func take(_ sentences: String...) { for sentence in sentences { type("\u{10}" + sentence + "\r") } }
}

struct WorkbenchTests {
    @Test(arguments: 1...8)
    func randomRunsWithUndoAndRedoReplayToIdenticalTraces(seed: Int) throws {
        let profile = Profile.allCases[seed % 4]
        var workbench = Workbench(
            RunSetup(.device(PhoneModel.allCases[seed / 2 % 4]), .profile(profile), .seed(seed)))
        var wanderer = Wanderer(seed: seed)
        for _ in 0..<120 {
            switch wanderer.random.integer(below: 12) {
            case 0: workbench.type(String(repeating: "\u{15}", count: 1 + wanderer.random.integer(below: 5)))
            case 1: workbench.type("\u{12}\u{12}")
            default: workbench.take(wanderer.step(in: workbench.world).description)
            }
        }
        let history = workbench.history
        let saved = try scripts(workbench.feature)
        let results = Runner(keepsFrames: true).run(saved)
        let tips = history.branchEnds
        #expect(Set(tips) == Set(history.tips + [history.cursor]))
        #expect(results.count == tips.count)
        #expect(tips.count > 1)
        for (result, tip) in zip(results, tips) {
            #expect(result.passed, "\(result.failureLines)")
            let replayed = result.frames.filter { !$0.report.step.action.isSetup }.map(\.report.entries)
            #expect(replayed == history.path(to: tip).compactMap { history.nodes[$0].report?.entries })
        }
        let resumed = try History(resuming: workbench.feature)
        #expect(resumed.nodes.count == history.nodes.count)
        #expect(resumed.world.phone.files == history.world.phone.files)
        #expect(resumed.line.count == history.line.count)
        #expect(resumed.depth == history.depth)
        let written = workbench.feature.split(separator: "\n").count {
            $0.hasPrefix("    When ") || $0.hasPrefix("    Quand ")
        }
        #expect(written == history.nodes.count - 1)
    }

    @Test(arguments: 1...6)
    func randomKeysClicksPastesAndResizesNeverTrap(seed: Int) throws {
        var workbench = Workbench(stories: try Project.scripts(in: "scenarios/stories").map(Story.init))
        var random = RandomSource(seed: seed, label: "monkey")
        let keys =
            Binding.all.flatMap(\.keys) + [
                .escape, .escape, .enter, .backspace, .character("é"), .character("漢"), .character("\u{301}"),
            ]
        for _ in 0..<500 {
            let input: Input =
                switch random.integer(below: 20) {
                case 0:
                    .resize(
                        width: random.pick(from: [0, 1, 79, 80, 80, 80, 115, 116, 120, 200]) ?? 0,
                        height: random.pick(from: [0, 24, 24, 25, 36, 60]) ?? 0)
                case 1: .paste(random.bytes(random.integer(below: 700)).text)
                case 2:
                    random.pick(from: [.tick, .wheel(down: true), .wheel(down: false), .resize(width: 80, height: 24)])
                        ?? .tick
                case 3..<9: .click(x: random.integer(below: 125) - 1, y: random.integer(below: 38) - 1)
                default: .key(random.pick(from: keys) ?? .enter)
                }
            _ = workbench.handle(input)
            #expect(!workbench.text.unicodeScalars.contains { $0.value < 32 && $0 != "\n" })
        }
        let keptAFailure = workbench.history.nodes.contains { $0.checks.contains { !$0.holds } }
        #expect(Runner().run(try scripts(workbench.feature)).allSatisfy(\.passed) == !keptAFailure)
    }

    /// The States view finds the way, and each step of it is then taken by a key, a menu or a button on the phone.
    @Test(arguments: Transition.all.indices)
    func everyTransitionCanBeWalkedFromTheBindingTable(index: Int) throws {
        var guided = Workbench()
        guided.type("2" + String(repeating: "\u{1b}[C", count: index + 1) + "\r")
        guided.awaitWay()
        var workbench = Workbench()
        for beat in try #require(guided.playback).story.beats {
            let command = Command.step(beat.step.action)
            let menus = Binding.all.compactMap {
                if case .open(let kind) = $0.command, kind != .palette { Menu(kind: kind) } else { nil }
            }
            let offered =
                Binding.all.map(\.command) + menus.flatMap(workbench.menus.items).map(\.command)
                + workbench.render().commands
            try #require(offered.contains(Binding.of(command)?.command ?? command), "\(beat.step) is not on offer")
            workbench.perform(command)
            guided.type(" ")
        }
        #expect(workbench.history.walked.contains(Transition.all[index]))
        #expect(guided.history.walked == workbench.history.walked)
    }

    @Test(arguments: [("￥", 2), ("👍🏽", 4), ("e\u{301}", 1), ("\u{200b}", 0), ("漢", 2), ("\u{378}", 1)])
    func textTakesTheCellsThatWcwidthGivesIt(text: String, width: Int) {
        var grid = Grid(width: 8, height: 1)
        grid.draw([Run(text), Run("|")], x: 0, y: 0)
        #expect(text.width == width)
        #expect(grid.row(0).firstIndex { $0.character == "|" } == width)
        #expect(grid.text.width == 8)
    }

    @Test func noKeyIsBoundTwice() {
        #expect(Set(Binding.all.flatMap(\.keys)).count == Binding.all.flatMap(\.keys).count)
    }

    @Test func actingFromThePastKeepsTheOldBranch() {
        var workbench = Workbench()
        workbench.take("biometric unlock is set up", "the stranger enrolls")
        workbench.type("un3")
        #expect(workbench.text.contains("Other branches"))
        #expect(workbench.text.contains("The stranger enrolls"))
        workbench.perform(.jump(2))
        #expect(workbench.world.phone.sensor.enrolled.contains(.stranger))
        #expect(workbench.world.isOnline)
    }

    @Test func aCheckTypedInThePaletteReadsTheScreenOnShowAndIsSaved() throws {
        var workbench = Workbench()
        workbench.type("La")
        workbench.take(
            "the screen shows \"Connexion\"", "the language is English",
            "the phone's storage does not hold \"correct horse\" in the clear")
        #expect(workbench.feature.contains("Connexion"))
        #expect(!workbench.feature.contains("horse"))
        #expect(Runner().run(try scripts(workbench.feature)).map(\.passed) == [true])
    }

    @Test func anExpectationThatFailsIsSaidOnResumingAndRememberedInAStory() throws {
        let failing = try script("the user opens the app", "the vault is open")
        let resumed = Workbench(
            history: try History(resuming: "Feature: F\nScenario: S\n* the user opens the app\n* the vault is open"),
            defaults: RunSetup())
        #expect(resumed.text.contains("test.feature:4"))
        #expect(resumed.feature.contains("Then the vault is open"))
        var workbench = Workbench()
        workbench.play(Story(failing))
        workbench.type("  ")
        #expect(workbench.sawFailedExpectation)
        #expect(workbench.stage.notice?.isProblem == true)
    }

    @Test(arguments: ["the vault is open", "Then the user is signed in"])
    func aTypedExpectationThatFailsCanBeKeptAsTheBugReport(sentence: String) throws {
        var workbench = Workbench()
        func verdict() throws -> ScenarioResult.Verdict {
            try Evidence(scripts(workbench.feature)[0], setup: RunSetup()).result.verdict
        }
        workbench.take("the user opens the app", sentence)
        #expect(workbench.text.contains("That does not hold."))
        #expect(workbench.text.contains("Keep it, as a bug report"))
        #expect(try verdict() == .passed)
        workbench.type("\r")
        workbench.perform(.show(.timeline))
        #expect(try verdict() == .failed)
        #expect(workbench.text.contains("! check fails"))
        workbench = Workbench(history: try History(resuming: workbench.feature), defaults: RunSetup())
        #expect(try verdict() == .failed)
        workbench.take(sentence)
        workbench.type("2")
        #expect(try verdict() == .passed)
    }

    @Test func anEmptyRunIsNotExportedAsPassed() {
        var workbench = Workbench()
        #expect(workbench.handle(.key(.character("E"))).isEmpty)
        #expect(workbench.text.contains("evidence of nothing"))
    }

    @Test func controlUClearsAFieldBeforeItUndoes() {
        var workbench = Workbench()
        workbench.type("aabc\u{15}")
        #expect(workbench.focus[.password].isEmpty)
        #expect(workbench.history.depth == 1)
        workbench.type("\u{15}")
        #expect(workbench.history.depth == 0)
    }

    @Test func aTypedPasswordIsNeverShownOrSaved() {
        var workbench = Workbench()
        workbench.type("ahunter2")
        #expect(!workbench.text.contains("hunter2"))
        workbench.type("\r")
        workbench.take(
            "the user enters the password \"hunter3\"", "the password is changed on the web to \"hunter4\"",
            "the user enters the password \"correct horse\"")
        #expect(!workbench.feature.contains("hunter"))
        #expect(!workbench.feature.contains("horse"))
        #expect(workbench.feature.contains("a wrong password"))
        #expect(workbench.feature.contains("the old password"))
    }

    @Test func theWaitMenuHasBothSidesOfWhatIsLeftOfTheLimit() {
        var workbench = Workbench()
        workbench.take("biometric unlock is set up", "10 minutes pass")
        workbench.type("t1")
        #expect(workbench.world.state == .unlocked)
        #expect(workbench.world.probe?.idleTime?.elapsed == .minutes(30))
        workbench.type("ut2")
        #expect(workbench.world.app?.reason == .timeout)
        #expect(workbench.world.probe?.idleTime?.elapsed == .minutes(30) + 1)
    }

    @Test func anImposedWaitIsOneKeyEvenInAField() {
        var workbench = Workbench()
        workbench.take(
            "the user opens the app", "the user enters a wrong password 5 times", "the user enters the correct password"
        )
        #expect(workbench.text.contains("Let 30 seconds pass.  Press ^W"))
        workbench.type("\u{17}correct horse\r")
        #expect(workbench.world.vaultIsOpen)
    }

    @Test func stolenDeviceProtectionIsChosenAndSatOutOnScreen() {
        var workbench = Workbench()
        workbench.type("Nd1")
        workbench.take("the phone is away from familiar places", "the user opens the phone's settings")
        #expect(workbench.text.contains("Start Security Delay"))
        workbench.take("the owner starts the security delay")
        #expect(workbench.text.contains("Let 1 hour pass."))
        workbench.type("w")
        #expect(workbench.world.refusal(of: .phone(.changePasscode)) == nil)
        #expect(workbench.world.setup.steps.contains { $0.description == "Stolen Device Protection is on" })
        workbench.type("N51")
        #expect(workbench.world.setup.model == .android)
        #expect(!workbench.world.setup.hasTheftProtection)
    }

    @Test func noWaitIsOfferedForADelayWhoseStarterIsGone() throws {
        var world = try JudgedWorld(
            "an iPhone with Touch ID", "Stolen Device Protection is on", "the partner enrolls",
            "the phone is away from familiar places", "the partner starts the security delay")
        #expect(world.imposedWait == .hours(1))
        try world.take(
            "the phone is at a familiar place", "the partner's enrollment is removed",
            "the phone is away from familiar places")
        #expect(world.imposedWait == nil)
        try world.take("1 hour passes")
        #expect(world.refusal(of: .phone(.changePasscode)) != nil)
    }

    @Test func startingOverTakesAPhoneAProfileAndSettings() {
        var workbench = Workbench()
        workbench.type("N57c13\u{1b}")
        workbench.type("N1")
        #expect(workbench.world.setup.model == .android)
        #expect(workbench.world.settings?.maxFailures == 4)
        #expect(workbench.text.contains("signin (changed) ≠ PD-107"))
    }

    @Test(arguments: Language.allCases)
    func everyStoryPlaysAt80By24WithNothingCutOff(language: Language) throws {
        for story in try Project.scripts(in: "scenarios/stories").map(Story.init) {
            var setup = RunSetup()
            setup.speak(language)
            var workbench = Workbench(setup)
            workbench.play(story)
            for beat in story.beats {
                workbench.type(" ")
                let text = workbench.text
                #expect(workbench.stage.notice == nil, "\(story.name): \(workbench.stage.notice?.text.english ?? "")")
                #expect(beat.writtenCaption[language].wrapped(to: 45).allSatisfy(text.contains), "\(text)")
                // The first text is the time, which the lock screen draws in large figures.
                let words = workbench.stage.screen.texts.dropFirst().flatMap { $0.split(separator: " ") }
                #expect(!words.isEmpty, "\(text)")
                #expect(words.allSatisfy { text.contains($0) }, "\(text)")
            }
        }
    }

    private func told(_ name: String, under setup: RunSetup) throws -> (captions: [String], end: Workbench) {
        let story = try #require(Project.scripts(in: "scenarios/stories").map(Story.init).first { $0.name == name })
        var workbench = Workbench(setup)
        workbench.play(story)
        let captions = (0...story.beats.count).map { _ in
            defer { workbench.type(" ") }
            return CaptionView(stage: workbench.stage, playback: workbench.playback).lines(width: 500).joined().map(
                \.text
            ).joined(separator: " ")
        }
        return (captions, workbench)
    }

    @Test func aStoryUnderAnotherProfileTellsWhatHappensAndNeverSticks() throws {
        let (captions, end) = try told(
            "stolen-phone", under: RunSetup(.profile(.biometryAny)))
        #expect(captions[0].contains("written for another"))
        #expect(captions[1] == "The owner uses biometric unlock.")
        #expect(
            captions[7].hasPrefix("Not as in the story: The stranger tries to get in. The entry guarantee is broken"))
        #expect(captions[8].hasPrefix("Skipped: "))
        #expect(!captions.joined().contains(/revoked itself|stays closed/))
        #expect(end.playback?.isOver == true)
        #expect(end.sawFailedExpectation)
        #expect(end.world.vaultIsOpen)
        #expect(Runner().run(try scripts(end.feature)).map(\.verdict) == [.failed])
    }

    @Test func aStoryOnAnotherPhoneKeepsTheCaptionsThatStillFit() throws {
        let (captions, end) = try told("everyday-unlock", under: RunSetup(.device(.touchID)))
        #expect(captions.last == "A match releases the key, and the key opens the vault.")
        #expect(!end.sawFailedExpectation)
        #expect(!captions.joined().contains("Face ID"))
    }

    @Test(arguments: ["the owner is scanned", "the user enters the password \"hunter2\""])
    func aPlayedStepThatIsSkippedFailsTheSavedRun(step: String) throws {
        var workbench = Workbench()
        workbench.play(Story(try script("1 ms passes", step)))
        workbench.type("  ")
        #expect(Runner().run(try scripts(workbench.feature)).map(\.verdict) == [.failed])
        #expect(!workbench.feature.contains("hunter2"))
    }

    @Test func aPlayedScenarioFailsOnAnExpectationBeforeItsFirstStep() throws {
        var workbench = Workbench()
        workbench.play(Story(try script("the vault is open", "the user opens the app")))
        #expect(workbench.sawFailedExpectation)
    }

    @Test func aPresenterCanTakeOverAndReturn() throws {
        var workbench = Workbench()
        workbench.play(
            Story(try script("biometric unlock is set up", "the user leaves the app", "the user opens the app")))
        workbench.type("  r")
        #expect(workbench.text.contains("You have taken over."))
        workbench.type("\u{1b}[C")
        #expect(!workbench.world.phone.isLocked)
        #expect(workbench.playback?.position == 2)
        workbench.type("\u{1b}[DT")
        #expect(workbench.tickDelay != nil)
        for _ in 0..<2 { _ = workbench.handle(.tick) }
        #expect(workbench.world.state == .promptBiometric)
        #expect(workbench.tickDelay == nil)
        workbench.type("M")
        #expect(workbench.text.contains("The user opens the app."))
        #expect(!workbench.text.contains("PROMPT_BIOMETRIC"))
    }
}
