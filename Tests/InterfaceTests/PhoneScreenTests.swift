import AppInterface
import Basics
import Cryptography
import History
import Judging
import PD107
import Phone
import Planning
import Scenarios
import Simulation
import Stories
import TestSupport
import Testing
import Text

@testable import Workbench

struct PhoneScreenTests {
    /// Every text that the phone shows until it is at rest.
    private func watch(_ workbench: inout Workbench) -> [String] {
        var texts: [String] = []
        while let frame = workbench.animation.frame {
            texts += frame.screen.texts
            _ = workbench.handle(.tick)
        }
        return texts
    }

    @Test(arguments: PhoneModel.allCases, Language.allCases)
    func anyTapsInSettingsAreSavedUndoneAndRunAgain(model: PhoneModel, language: Language) throws {
        var workbench = Workbench(RunSetup(.device(model)))
        workbench.language = language
        var random = RandomSource(seed: 1, label: model.rawValue + language.rawValue)
        var pages: Set<String> = []
        for _ in 0..<150 {
            let screen = workbench.stage.screen
            pages.insert(screen.title)
            var actions = screen.buttons.map(\.action) + [screen.scan].compactMap(\.self)
            if screen.keypad != nil { actions += Array(repeating: .phone(.enterPasscode), count: 4) }
            if screen.page != .phoneSettings { actions = [.phone(.openSettings)] }
            let depth = workbench.history.depth
            workbench.perform(.step(actions[random.integer(below: actions.count)]))
            guard workbench.history.depth > depth, random.integer(below: 8) == 0 else { continue }
            workbench.perform(.undo)
            #expect(workbench.stage.screen.texts == screen.texts)
        }
        #expect(pages.count >= 5)
        let results = Runner().run(try scripts(workbench.feature))
        #expect(results.flatMap(\.failureLines) == [])
        let resumed = try History(resuming: workbench.feature)
        #expect(resumed.remarkOnResuming == nil)
        #expect(resumed.world.screen(in: language) == workbench.world.screen(in: language))
    }

    @Test func aChosenPasscodeIsInForceAndIsNeverSaved() throws {
        var workbench = Workbench(RunSetup(.device(.touchID)))
        workbench.type("d\r123456")
        workbench.take("the user taps \"Change Passcode\"")
        workbench.type("123456" + "9080\u{7f}1" + "70" + "908170")
        #expect(workbench.text.contains("Demo passcode: 908170"))
        workbench.type("l123456")
        #expect(workbench.world.phone.isLocked)
        workbench.type("908170")
        #expect(!workbench.world.phone.isLocked)
        #expect(!workbench.feature.contains("908170"))
        #expect(try History(resuming: workbench.feature).remarkOnResuming == nil)
    }

    @Test func aStoryShowsThePagesOfAShortcutInPassing() throws {
        var workbench = Workbench()
        workbench.animates = true
        workbench.play(Story(try script("the stranger enrolls")))
        workbench.type(" ")
        let titles = ["Face ID & Passcode", "Enter your passcode", "Get Started", "Done", "Enrolled: Owner, Stranger"]
        #expect(watch(&workbench).filter(titles.contains).uniqued == titles)
        #expect(workbench.history.depth == 1)
        #expect(workbench.tickDelay == nil)
    }

    @Test func thePadlockOpensAndShowsTheNotificationOnlyAtAMatch() {
        var workbench = Workbench()
        workbench.animates = true
        workbench.take("the user locks the phone", "a notification arrives")
        workbench.type("s")
        #expect(workbench.animation.isOver)
        workbench.type("o")
        #expect(workbench.animation.frame?.screen.elements.contains(.picture(.openPadlock)) == true)
        #expect(watch(&workbench).contains("A note needs your attention."))
    }

    @Test func digitsDuringAWaitAreRefusedAndChangeNoView() {
        var workbench = Workbench()
        workbench.type("l111111222222333333444444")
        let pane = workbench.side.shown(in: workbench.layout)
        workbench.type("5")
        #expect(workbench.side.shown(in: workbench.layout) == pane)
        #expect(workbench.stage.notice != nil)
    }

    @Test func theHomeButtonIsTouchIDsSensor() throws {
        var workbench = Workbench(RunSetup(.device(.touchID)))
        workbench.type("l")
        let row = try #require(workbench.text.split(separator: "\n").firstIndex { $0.contains("( ○ )") })
        _ = workbench.handle(.click(x: 15, y: row))
        #expect(!workbench.world.phone.isLocked)
    }

    @Test func aWrongCodeShakesTheDots() {
        var workbench = Workbench()
        workbench.animates = true
        workbench.type("l111111")
        var columns: Set<Int> = []
        while !workbench.animation.isOver {
            columns.formUnion(
                workbench.text.split(separator: "\n").compactMap {
                    Array($0.prefix(31)).firstRange(of: "● ● ●")?.lowerBound
                })
            _ = workbench.handle(.tick)
        }
        #expect(columns.count > 2)
    }

    @Test(arguments: [(80, 24), (200, 55)])
    func enterAsksForTheWayAndNotThePassword(width: Int, height: Int) throws {
        var workbench = Workbench(RunSetup(.profile(.signin)))
        _ = workbench.handle(.resize(width: width, height: height))
        workbench.take("biometric unlock is set up", "a scan fails 3 times")
        #expect(workbench.fieldHasFocus)
        workbench.perform(.selectTransition(1))
        #expect(workbench.handle(.key(.enter)) == [.searchWay])
        #expect(workbench.text.contains("Looking for the way"))
        workbench.awaitWay()
        #expect(workbench.playback?.story.title.english.hasSuffix("PROMPT_BIOMETRIC") == true)
    }

    @Test func theDiagramOffersTheArrowKeysOnlyWhereTheyWork() {
        var workbench = Workbench()
        _ = workbench.handle(.resize(width: 200, height: 55))
        _ = workbench.handle(.key(.right))
        #expect(workbench.text.contains("Click an arrow"))
        workbench.perform(.show(.states))
        #expect(workbench.text.contains("or ← →"))
        _ = workbench.handle(.key(.right))
        #expect(workbench.text.contains("[ Take me there ]"))
    }

    @Test(arguments: PhoneModel.allCases, Language.allCases)
    func nothingTouchesTheClockOfASmallPhone(model: PhoneModel, language: Language) {
        var workbench = Workbench(RunSetup(.device(model)))
        workbench.language = language
        let sentences = [
            "biometric unlock is set up", "a notification arrives", "the user leaves the app and comes back",
            "the stranger is scanned", "the user opens the phone's settings", "the user locks the phone",
        ]
        for sentence in sentences {
            workbench.take(sentence)
            let rows = workbench.text.split(separator: "\n").map { $0.prefix(30).dropFirst() }
            #expect(rows[2].hasPrefix(" 08:00  "), "\(sentence)")
            #expect(rows[3].allSatisfy { $0 == " " }, "\(sentence)")
        }
    }

    @Test func aWayIsDroppedIfTheRunHasMovedOn() throws {
        var workbench = Workbench()
        for _ in 0..<2 { workbench.perform(.selectTransition(1)) }
        let search = try #require(workbench.waySearch)
        workbench.type("l")
        search.run()
        _ = workbench.handle(.tick)
        #expect(workbench.playback == nil)
    }

    @Test func theHeaderSaysWhoseStateItShows() { #expect(Workbench().text.contains("App: LOCKED")) }

    @Test(arguments: PhoneModel.allCases, Language.allCases)
    func aLargeWindowCutsNoHint(model: PhoneModel, language: Language) {
        var workbench = Workbench(RunSetup(.device(model)))
        workbench.language = language
        _ = workbench.handle(.resize(width: 200, height: 55))
        var wanderer = Wanderer(seed: 1)
        for _ in 0..<40 {
            workbench.perform(.step(wanderer.step(in: workbench.world).action))
            let hints = workbench.text.split(separator: "\n").suffix(2)
            #expect(!hints.contains { $0.last { $0 != " " } == "…" }, "\(hints)")
        }
    }

    @Test(arguments: Language.allCases)
    func aLargeWindowShowsNoTabBesideAMenu(language: Language) {
        for kind in [Menu.Kind.whatIf, .wait, .app, .phone, .backend, .faults, .keychain, .startOver, .palette] {
            var workbench = Workbench()
            workbench.language = language
            _ = workbench.handle(.resize(width: 200, height: 55))
            workbench.take("biometric unlock is set up")
            workbench.perform(.open(kind))
            let rows = workbench.text.split(separator: "\n")
            #expect(rows[1].hasSuffix("─╮"), "\(kind)")
        }
    }
}
