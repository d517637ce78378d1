import Foundation
import Guest
import History
import Judging
import PD107
import Phone
import Scenarios
import Simulation
import TestSupport
import Testing
import Text

@testable import Workbench

func guestSetup(_ command: String, next: String? = nil, limits: GuestLimits = GuestLimits()) throws -> RunSetup {
    var patient = limits
    // The suite's other tests may leave a guest very little of the processor.
    patient.launchTime = .seconds(120)
    if patient.turnTime == GuestLimits().turnTime { patient.turnTime = .seconds(120) }
    let parsed = try GuestCommand(command)
    var setup = RunSetup()
    setup.design = GuestDesign(
        command: command, name: parsed.name,
        program: GuestProgram(parsed, next: try next.map(GuestCommand.init), limits: patient))
    return setup
}

@Suite(Needs.swiftGuests)
struct GuestTests {
    private func opened(limits: GuestLimits = GuestLimits()) throws -> History {
        var history = History(setup: try guestSetup("TestGuest", limits: limits))
        try history.take("the user opens the app")
        return history
    }

    @Test func eventsComeInTheOrderOfIOS() throws {
        var run = try opened()
        #expect(run.line("events") == "launched foreground active")
        try run.take("the user taps \"Clear\"", "the user taps \"Evaluate\"", "the prompt is canceled")
        #expect(run.line("events") == "inactive answer-2 active")
        try run.take("the user taps \"Clear\"", "the user taps \"Evaluate\"", "the user leaves the app and comes back")
        #expect(run.line("events") == "inactive answer-4 background foreground active")
        try run.take("the user taps \"Clear\"", "the app switcher opens", "the user opens the app")
        #expect(run.line("events") == "inactive active")
    }

    @Test func aTestIsSavedWithAStandInForItsPINWhereThatWillDo() throws {
        var run = try opened()
        try run.take("the user types \"73915\" into \"PIN\"")
        #expect(run.maskedFeature(language: .english)?.contains("types \"00001\" into") == true)
        let check = try #require(try Vocabulary.pd107.read("the screen shows \"pin 7\"")?.assertion)
        run.keep(check.written, language: .english, holds: true)
        #expect(run.maskedFeature(language: .english) == nil)
    }

    @Test func anAdapterHasLinksNotificationsAPINAndASecret() throws {
        var run = try opened()
        try run.take("the user opens the link \"test://lock\"", "the user enters the secret", "the user leaves the app")
        #expect(run.world.screen.texts.contains("25 characters"))
        try run.take("the user taps the notification")
        #expect(run.line("result") == "test://note")
        #expect(!run.world.vaultIsOpen)
        try run.take("the user enters the correct PIN")
        #expect(run.world.vaultIsOpen)
    }

    @Test func aTimerFiresInFrontOrOnReturn() throws {
        var run = try opened()
        try run.take("the user taps \"Clear\"", "the user taps \"Timer\"", "59 seconds pass")
        #expect(run.line("events") == "")
        try run.take(
            "1 second passes", "the user taps \"Timer\"", "the user leaves the app", "1 hour passes",
            "the user opens the app")
        #expect(run.line("events") == "timer inactive background foreground timer active")
    }

    @Test func itsDateIsThePhones() throws {
        var run = try opened()
        try run.take("the user taps \"Date\"")
        let uptime = try #require(run.line("result")?.split(separator: " ").last.flatMap { Int($0) })
        try run.take("1 hour passes", "the clock is set back 1 day", "the user opens the app", "the user taps \"Date\"")
        #expect(run.line("result") == "2026-03-01 09:00:00 +0000 \(uptime + 3600)")
    }

    @Test func aCallMayBlockTheMainThreadAtItsPrompt() throws {
        var run = try opened()
        try run.take("the user taps \"Block\"")
        #expect(run.world.phone.prompt != nil)
        #expect(run.line("result") == "")
        try run.take("the owner is scanned")
        #expect(run.line("result") == "0 word")
        try run.take("the user taps \"Block\"", "the prompt's answer is forged to success")
        #expect(run.line("result") == "-25293 ")
    }

    @Test func itsDefaultsFollowTheContainer() throws {
        var run = try opened()
        func count(after steps: String...) throws -> String? {
            for step in steps + ["the user opens the app", "the user taps \"Count\""] { try run.take(step) }
            return run.line("result")
        }
        #expect(try count() == "count 1")
        #expect(try count(after: "the phone is backed up", "the app is force-quit") == "count 2")
        #expect(try count(after: "the app is reinstalled") == "count 1")
        #expect(try count(after: "the backup is restored to a new phone") == "count 2")
    }

    @Test func undoReplaysTheProcessAndItsRandomBytes() throws {
        var run = try opened()
        for _ in 0..<17 { try run.take("the user taps \"Count\"") }
        try run.take("the user taps \"Random\"")
        let random = run.line("result")
        try run.jump(to: 16)
        try run.take("the user taps \"Random\"")
        #expect(run.line("result") == random)
        try run.take("the user taps \"Count\"")
        #expect(run.line("result") == "count 16")
        let saved = Runner(setup: run.setup).run(try scripts(run.feature(language: .english)))
        #expect(saved.count == 2)
        #expect(saved.allSatisfy { $0.passed })
    }

    @Test(arguments: [
        ("Exit", "exited with status 3. That was at the event tapped.\nThe end of its stderr:\nlast words"),
        ("Crash", "crashed with signal 9"), ("Hang", "hangs: it did not end its turn within 3 seconds"),
        ("Chatter", "hangs"), ("Calls", "made over 50 calls in one turn"),
        ("Long line", "sent a message of over 1048576 bytes"), ("Bad JSON", "sent a line that is not JSON"),
        ("Bad call", "a call needs a \"method\" that is a string"), ("Bad params", "timer.set needs \"after\""),
        ("Big file", "filled its container"), ("Many files", "filled its container"),
        ("Many lines", "a view has over 100 elements"),
        ("Link", "takes only files and folders"),
    ])
    func aGuestThatFailsGivesItsCauseAndTheRunIsKept(button: String, cause: String) throws {
        var limits = GuestLimits()
        limits.callsInATurn = 50
        if cause.hasPrefix("hangs") { limits.turnTime = .seconds(3) }
        var run = try opened(limits: limits)
        try run.take("the user taps \"Count\"")
        let refusal = #expect(throws: Refusal.self) { try run.take("the user taps \"\(button)\"") }
        #expect(refusal?.isAppFailure == true, "\(refusal as Any)")
        #expect(refusal?.description.contains(cause) == true, "\(refusal as Any)")
        try run.take("the user taps \"Count\"")
        #expect(run.depth == 3)
        #expect(run.line("result") == "count 2")
    }

    @Test func aTimerThatNeverRestsFailsTheWait() throws {
        var limits = GuestLimits()
        limits.turnsInARow = 20
        var run = try opened(limits: limits)
        try run.take("the user taps \"Tick\"", "15 ms pass", "15 ms pass")
        let refusal = #expect(throws: Refusal.self) { try run.take("1 day passes") }
        #expect(refusal?.description.contains("took over 20 turns in one step") == true)
    }

    @Test(arguments: [0, 15])
    func aReplayThatDiffersMovesNothing(padding: Int) throws {
        var run = try opened()
        try run.take("the user taps \"Process id\"")
        for _ in 0..<padding { try run.take("the user taps \"Clear\"") }
        let depth = run.depth
        try run.take("the user taps \"Count\"")
        let refusal = #expect(throws: Refusal.self) { try run.jump(to: min(depth, 16)) }
        #expect(refusal?.description.contains("when the same steps were replayed") == true)
        try run.take("the user taps \"Count\"")
        #expect(run.depth == depth + 2)
        #expect(run.line("result") == "count 2")
    }

    @Test func aCopyReplaysTheGuestOnlyOnceItWouldHearOfAStep() throws {
        var run = try opened()
        try run.take("the user taps \"Process id\"", "the user leaves the app", "1 minute passes")
        var copy = run.world.forked
        // This guest replays differently, so a step that replays it is refused.
        for step in ["the phone goes offline", "1 minute passes"] { try copy.perform(Step(step)) }
        let refusal = #expect(throws: Refusal.self) { try copy.perform(Step("the user opens the app")) }
        #expect(refusal?.description.contains("when the same steps were replayed") == true)
        try run.take("the user opens the app")
        #expect(run.line("events")?.hasSuffix("background foreground active") == true)
    }

    @Test func aFailureIsNeverTakenForAStepThatIsNotPossible() throws {
        let script = try script("\"the user is signed in\" is not possible")
        let result = Runner(setup: try guestSetup("/bin/false")).run([script])[0]
        #expect(result.failure?.actual.hasPrefix("it is not judged. The guest exited with status 1") == true)
        #expect(Runner(setup: try guestSetup("TestGuest")).run([script])[0].passed)
    }

    @Test func theWorkbenchShowsItsCallsItsOutputAndItsTextAsText() throws {
        var workbench = Workbench(try guestSetup("TestGuest"))
        _ = workbench.handle(.resize(width: 140, height: 50))
        workbench.take(
            "the user opens the app", "the user taps \"Markup\"", "the user taps \"Print\"", "the user taps \"Block\"",
            "the owner is scanned")
        workbench.perform(.show(.calls))
        for text in [
            "guest: TestGuest", "SecItemAdd", "biometryCurrentSet", "→ errSecSuccess", "got the proof",
            "│ hello \u{fffd}[31m",
        ] {
            #expect(workbench.text.contains(text), "\(text)")
        }
        workbench.perform(.undo)
        workbench.perform(.undo)
        #expect(workbench.text.contains("<b>\u{fffd}[2J</b>"))
        #expect(!workbench.text.contains("\u{1b}"))
    }

    @Test func eachFieldAndTwinButtonCanBeReached() throws {
        var workbench = Workbench(try guestSetup("TestGuest"))
        workbench.take("the user opens the app")
        workbench.type("Ada\u{1b}[B12\r")
        #expect(workbench.history.line("result") == "pin 12")
        workbench.type("\u{1b}[A\r")
        #expect(workbench.history.line("result") == "Ada")
        workbench.take("the user taps \"Twin (2)\"")
        #expect(workbench.history.line("result") == "second")
        #expect(Runner(setup: workbench.history.setup).run(try scripts(workbench.feature))[0].passed)
    }

    @Test func theWorkbenchAlwaysShowsWhoHoldsThePhone() {
        var workbench = Workbench()
        #expect(workbench.text.contains("Held by the owner"))
        workbench.type("gM")
        #expect(workbench.isPresenting)
        #expect(workbench.text.contains("Held by the stranger"))
        workbench.take("the user is signed in")
        #expect(workbench.text.contains("Held by the owner"))
    }
}

extension History {
    mutating func take(_ sentences: String...) throws {
        for sentence in sentences { try apply(Step(sentence)) }
    }

    /// What follows that label on the guest's screen.
    func line(_ label: String) -> String? {
        world.screen.texts.first { $0.hasPrefix(label + ": ") }.map { String($0.dropFirst(label.count + 2)) }
    }
}
