import Foundation
import Judging
import PD107
import Phone
import Scenarios
import Simulation
import Storage
import Stories
import TestSupport
import Testing
import Text
import VaultApp

@Suite(.serialized)
struct SharedPageTests {
    /// The engine, taken through the same steps as the page.
    private struct Twin {
        var world: JudgedWorld
        var report: StepReport?
        var language = Language.english

        mutating func take(_ sentence: String) throws { report = try world.take(sentence).last }
    }

    private let scratch: Scratch

    init() throws { scratch = try Scratch() }

    private func share(_ words: String...) throws -> Finished {
        try execute([Project.program, "share", "--output", scratch["page.html"]] + words)
    }

    private func expectSame(_ browser: Browser, _ twin: Twin, at place: SourceLocation = #_sourceLocation) throws {
        let screen = twin.world.screen(in: twin.language).after(twin.report)
        let shown: [String] = try browser.value(
            of: """
                {
                  const walker = document.createTreeWalker(document.querySelector("#phone"), NodeFilter.SHOW_TEXT);
                  const texts = [];
                  while (walker.nextNode()) if (!walker.currentNode.parentNode.matches(".scan, .miss")) texts.push(walker.currentNode.data);
                  texts
                }
                """)
        #expect(shown == screen.texts.filter { !$0.isEmpty }, sourceLocation: place)
        let scan = screen.scanResult.map { [$0.label[twin.language]] } ?? []
        #expect(try browser.texts(of: ".scan, .picture.miss") == scan, sourceLocation: place)
        let lit: [String] = try browser.value(
            of: "[...document.querySelectorAll('.current .code')].map(e => e.textContent)")
        #expect(lit == [twin.world.state?.rawValue, twin.world.lifecycle?.rawValue], sourceLocation: place)
        #expect(
            try browser.texts(of: "#counters span") == twin.world.labeledCounters.map { $0[twin.language] },
            sourceLocation: place)
        #expect(
            try browser.texts(of: "#holder")[0].hasSuffix(twin.world.holder.label[twin.language]), sourceLocation: place
        )
    }

    @Test(Needs.chromium) func aReaderLocksThePhoneTypesPasscodesAndAddsAFace() throws {
        #expect(try share("thief-in-settings").status == 0)
        let browser = try Browser(opening: scratch["page.html"])
        var twin = Twin(world: JudgedWorld())
        func click(
            _ selector: String, _ text: String = "", for sentence: String, at place: SourceLocation = #_sourceLocation
        ) throws {
            try browser.click(selector, saying: text)
            try twin.take(sentence)
            try expectSame(browser, twin, at: place)
        }
        func type(_ code: String, for sentence: String) throws {
            for digit in code.dropLast() { try browser.click("[data-digit='\(digit)']") }
            #expect(try browser.texts(of: ".dots .full").count == 5)
            try click("[data-digit='\(code.suffix(1))']", for: sentence)
        }
        try click("#next", for: "biometric unlock is set up")
        try click("#phone .side", for: "the user locks the phone")
        try click("#next", for: "the stranger takes the phone")
        try type("111111", for: "the stranger enters a wrong passcode")
        #expect(try browser.texts(of: "#passcode b") == ["123456"])
        try type("123456", for: "the stranger enters the passcode")
        try click("#phone .home", for: "the stranger goes to the home screen")
        try click("#phone .icon", "Settings", for: "the stranger opens the phone's settings")
        try click("#phone .row", "Face ID & Passcode", for: "the stranger taps \"Face ID & Passcode\"")
        for digit in "123456" {
            try browser.press(String(digit), code: 48 + (digit.wholeNumberValue ?? 0), text: String(digit))
        }
        try twin.take("the stranger enters the passcode")
        try click("#phone .row", "Alternate", for: "the stranger taps \"Set Up an Alternate Appearance\"")
        try click("#phone .button", "Get Started", for: "the stranger taps \"Get Started\"")
        try click("#phone .ring", for: "the stranger is scanned")
        try click("#phone .button", "Done", for: "the stranger taps \"Done\"")
        try click("#next", for: "the stranger opens the app")
        #expect(try browser.texts(of: "#phone .error")[0].hasPrefix("Your biometric data has changed."))
        #expect(browser.complaints == [])
    }

    @Test func twoStoriesThatTakeOneStepInOtherWordsEachKeepTheirLabel() throws {
        let stories = ["reads a note", "opens item 1 of the list"].map {
            "Scenario: S\nGiven biometric unlock is set up\nWhen the user \($0)\nThen the vault is open\n"
        }
        let file = try scratch.file("a.feature", "Feature: F\n" + stories.joined())
        #expect(
            try unlocksim("share", file, "--output", "-").output.contains(#"["The user opens item 1 of the list","#))
    }

    @Test(Needs.chromium) func anyStoryCanBeLeftForSettingsAndShowsAShortcutsPages() throws {
        #expect(try share("everyday-unlock").status == 0)
        let browser = try Browser(opening: scratch["page.html"])
        try browser.click("#next")
        try browser.click("#next")
        try browser.click("#phone .home")
        try browser.click("#phone .icon", saying: "Settings")
        try browser.click("#phone .row", saying: "Face ID & Passcode")
        for digit in "123456" { try browser.click("[data-digit='\(digit)']") }
        for control in [".row", ".button", ".ring", ".button"] { try browser.click("#phone " + control) }
        #expect(try browser.texts(of: "#phone .caption") == ["Enrolled: Owner, Owner"])
        try browser.click("#to-story")
        try browser.click("#what-ifs button", saying: "adds a face")
        #expect(try eventually { try browser.texts(of: "#phone .title") == ["Enter your passcode"] })
    }

    @Test(Needs.chromium) func everyScreenOfAStoryAWhatIfAndTheOtherLanguageIsTheEngines() throws {
        #expect(try share("three-failures").status == 0)
        let story = Story(
            try #require(Project.scripts(in: "scenarios/stories").first { $0.file.contains("three-failures") }))
        let browser = try Browser(opening: scratch["page.html"])
        var twins = [Twin(world: JudgedWorld())]
        try expectSame(browser, twins[0])
        for beat in story.beats {
            var twin = twins[twins.count - 1]
            try twin.take(beat.step.description)
            twins.append(twin)
            try browser.click("#next")
            try expectSame(browser, twin)
            #expect(try browser.texts(of: "#caption") == [beat.writtenCaption.english])
        }
        for twin in twins[2...].reversed().dropFirst() {
            try browser.press("PageUp", code: 33)
            try expectSame(browser, twin)
        }

        var twin = twins[2]
        try browser.click("#what-ifs button", saying: "restarts")
        try twin.take("the phone restarts")
        try expectSame(browser, twin)
        try browser.click("[data-language=fr]")
        twin.language = .french
        try expectSame(browser, twin)
        for (controls, sentence) in [
            ("123456".map { "[data-digit='\($0)']" }, "the user enters the passcode"),
            ([".icon.primary"], "the user opens the app"),
        ] {
            #expect(try browser.texts(of: "#detour-ends").isEmpty)
            for control in controls { try browser.click("#phone " + control) }
            try twin.take(sentence)
            try expectSame(browser, twin)
        }
        #expect(twin.world.app?.reason == .reboot)
        #expect(try browser.texts(of: "#detour-ends")[0].contains("s'arrête ici"))
        #expect(try browser.texts(of: "#phone button").isEmpty)
        #expect(try browser.value(of: "document.querySelector('.edge.last[data-edge=\"2\"]') !== null"))

        try browser.click("#to-story")
        try browser.click("#phone .picture")
        twin = twins[2]
        twin.language = .french
        try twin.take("the owner is scanned")
        try expectSame(browser, twin)
        #expect(twin.world.vaultIsOpen)
        #expect(browser.complaints == [])
    }

    @Test(Needs.chromium) func itWorksByKeyboardNamesItsControlsAndFitsAPhone() throws {
        _ = try share("android-finger", "--lang", "fr")
        let browser = try Browser(opening: scratch["page.html"], width: 390)
        let isNextOnTop = "document.elementFromPoint(200, 870).closest('#steering') !== null"
        #expect(try browser.value(of: isNextOnTop))
        for _ in 0..<4 { try browser.press(" ", code: 32, text: " ") }
        for _ in 0..<20 where try !browser.value(of: "document.activeElement.matches('#phone .picture')") {
            try browser.press("Tab", code: 9)
        }
        try browser.press("Enter", code: 13, text: "\r")
        #expect(try browser.texts(of: "#position") == ["Étape 5 sur 5"])
        #expect(try browser.texts(of: "#detour").isEmpty)
        #expect(try browser.value(of: "document.activeElement.id") == "narration")
        #expect(try browser.texts(of: "#why .failed")[0].contains("INV-107-07"))

        let nodes = try browser.call("Accessibility.getFullAXTree")["nodes"] as? [[String: Any]] ?? []
        func value(_ key: String, of node: [String: Any]) -> String {
            (node[key] as? [String: Any])?["value"] as? String ?? ""
        }
        let controls = nodes.filter { ["button", "combobox", "switch", "image"].contains(value("role", of: $0)) }
        #expect(controls.count > 15)
        #expect(controls.allSatisfy { !value("name", of: $0).isEmpty })
        #expect(try browser.value(of: "document.documentElement.scrollWidth") <= 390)

        try browser.call("Emulation.setEmulatedMedia", ["media": "print"])
        #expect(try browser.texts(of: "#phone, button").isEmpty)
        #expect(try browser.texts(of: "#findings li")[0].contains("À décider : limiter INV-107-07"))
    }

    @Test(Needs.chromium) func aFailingStoryIsRedOnThePageAndItsTextStaysText() throws {
        let hostile = "</script><img src=x onerror=alert(1)><!--"
        let text = """
            Feature: F
            # finding: Nothing is wrong.
            Scenario: \(hostile)
            # en: The vault opens.
            When the user opens the app
            And the user enters the password "hunter2"
            Then the vault is open
            When the user locks the phone
            """
        let finished = try share(scratch.file("a.feature", text), "--set", "app-name=<b>Ours</b>")
        #expect(finished.status == 1)
        #expect(finished.messages.contains("a.feature:7"))
        #expect(try !TextFile.read(scratch["page.html"]).contains(/hunter2|Nothing is wrong/))
        let browser = try Browser(opening: scratch["page.html"])
        #expect(try browser.texts(of: "#phone .icon.primary") == ["<b>Ours</b>"])
        for isFailed in [false, true, true] {
            try browser.press("ArrowRight", code: 39)
            #expect(
                try browser.texts(of: "#warning").contains { $0.hasPrefix("Line 7 of this story does not hold") }
                    == isFailed)
        }
        #expect(try browser.texts(of: "#position") == ["Step 3 of 3"])
        #expect(try browser.texts(of: "#findings h3") == [hostile])
        #expect(browser.complaints == [])
    }

    @Test func underAWeakProfileThePageSaysSoAndTellsWhatReallyHappens() throws {
        #expect(try share("forged-answer", "--profile", "plaintext").status == 1)
        let page = try TextFile.read(scratch["page.html"])
        #expect(page.contains("A weak design"))
        #expect(!page.contains("releases no key"))
        #expect(page.contains("(INV-107-03)"))
    }

    @Test func aStoryMayStopAtTheKeypadOfANewPasscode() throws {
        let story = """
            Feature: Passcodes
              Scenario: A new one
                When the user opens the phone's settings
                And the user taps "Face ID & Passcode"
                And the user enters the passcode
                And the user taps "Change Passcode"
                And the user enters the passcode
                Then the screen shows "New passcode"
            """
        #expect(try share(scratch.file("new.feature", story)).status == 0)
    }

    @Test func whatCannotBeSharedIsRefusedBeforeAnythingIsWritten() throws {
        let empty = try share(scratch.file("empty.feature", "Feature: F\nScenario: S"))
        let all = try share(Project.root + "/scenarios")
        #expect(empty.status == 2)
        #expect(empty.messages.contains("empty"))
        #expect(all.status == 2)
        #expect(all.messages.contains("holds 500"))
        #expect(!Files.exists(scratch["page.html"]))
    }

    @Test(Needs.chromium) func noReportIsWiderThanAPhone() throws {
        let calls = [["coverage", "flight"], ["run", "flight"], ["compare", "stolen-phone"]]
        for call in calls {
            try execute(
                [Project.program] + call + ["--format", "html", "--lang", "fr", "--output", scratch[call[0] + ".html"]])
        }
        let browser = try Browser(opening: scratch["compare.html"], width: 390)
        #expect(try browser.texts(of: "h1 + * p")[0].hasPrefix("Un inconnu entre"))
        let edges = ["thead th + th", "tbody tr:first-child td"].map {
            "[...document.querySelectorAll('\($0)')].map(e => Math.round(e.getBoundingClientRect().right))"
        }
        let headings: [Int] = try browser.value(of: edges[0])
        #expect(try browser.value(of: edges[1]) == headings)
        #expect(headings.count == 4)
        #expect(headings[3] <= 390)
        for call in calls {
            try browser.go(to: scratch[call[0] + ".html"])
            #expect(try browser.value(of: "document.documentElement.scrollWidth") <= 390, "\(call[0])")
        }
    }
}
