import AppInterface
import Basics
import Phone
import Sentences
import Testing
import Text
import TinyApp

@testable import Simulation

/// An app that the phone has never heard of, driven by the sentences that every app has.
struct SecondAppTests {
    private static let steps = StepList()
    private var world = World(installing: TinyProgram(flags: .biometryCurrentSet))

    private var showsWord: Bool { world.screen(in: .english).texts.contains("swordfish") }

    @discardableResult
    private mutating func take(_ sentences: String...) throws -> CallLog? {
        try sentences.map { try world.perform(Self.steps.step($0).action) }.last
    }

    private mutating func enable() throws { try take("the user opens the app", "the user turns biometric unlock on") }

    @Test(arguments: [
        ("the owner is scanned", true), ("the stranger is scanned", false),
        ("the prompt's answer is forged to success", false),
    ])
    mutating func onlyAMatchReleasesItsSecret(answer: String, isShown: Bool) throws {
        try enable()
        try take("the app is force-quit", "the user opens the app", "the user asks for biometric unlock")
        #expect(!world.screen(in: .english).sheet.isEmpty)
        try take(answer)
        #expect(showsWord == isShown)
        #expect(!world.storedBytes.contains { $0.holds(Bytes(utf8: "swordfish")) })
    }

    @Test(arguments: [(AccessFlags.biometryCurrentSet, false), (.biometryAny, true)])
    mutating func itsOwnFlagsDecideWhetherANewFaceGetsIn(flags: AccessFlags, strangerGetsIn: Bool) throws {
        world = World(installing: TinyProgram(flags: flags))
        try enable()
        try take(
            "the stranger enrolls", "the user opens the app", "the user asks for biometric unlock",
            "the stranger is scanned")
        #expect(showsWord == strangerGetsIn)
    }

    @Test mutating func theLogHoldsItsCallsWithTheClassThatItChose() throws {
        let log = try #require(try take("the user opens the app", "the user turns biometric unlock on"))
        var writes: [String] = []
        for case .call(let call) in log.entries {
            if case .begin(.keychain(.add(let item)), .answered(.keychain(.errSecSuccess, _))) = call,
                case .text(let service) = item["svce"], case .accessControl(let control) = item["accc"]
            {
                writes.append("\(service) \(control.accessibility.name) \(control.flags.name)")
            }
            if case .writeFile(let name, _) = call { writes.append(name) }
        }
        #expect(writes == ["tiny WhenPasscodeSetThisDeviceOnly biometryCurrentSet", "enabled"])
    }

    @Test(arguments: [("59 seconds pass", true), ("1 minute passes", false), ("the user leaves the app", false)])
    mutating func itGetsItsTimersAndLifecycleEvents(step: String, isShown: Bool) throws {
        try enable()
        try take("the user asks for biometric unlock", "the owner is scanned", step, "the user opens the app")
        #expect(showsWord == isShown)
    }

    @Test mutating func aCrashStrikesBetweenItsWrites() throws {
        try take("the app crashes after 1 more write")
        try enable()
        #expect(world.host.app == nil)
        #expect(world.phone.files.isEmpty)
        #expect(world.phone.keychain.table.rows.count == 1)
    }

    @Test mutating func thePhoneShowsItsNameAndRefusesWhatItDoesNotOffer() throws {
        #expect(world.screen(in: .english).buttons.first?.label == "Tiny")
        try take("the user opens the app")
        #expect(world.screen(in: .english).buttons.map(\.action) == [.tap(.turnOn)])
        #expect(world.refusal(of: .tap(.signOut)) == Refusal(.notOnScreen))
        #expect(world.refusal(of: .shortcut(.signIn)) == Refusal(.notForThisApp))
        #expect(throws: InputError.self) { try Self.steps.step("the failure counter is edited") }
    }

    @Test(arguments: [Forking.byValue, .never])
    func theWorldForksAsItsAppDoes(forking: Forking) {
        #expect(World(installing: TinyProgram(flags: .biometryAny, forking: forking)).forking == forking)
    }
}
