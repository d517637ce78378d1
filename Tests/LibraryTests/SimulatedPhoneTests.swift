import AppInterface
import LocalAuthentication
import Synchronization
import Testing

@testable import TestPhone
@testable import UnlockTesting

struct SimulatedPhoneTests {
    @Test(
        .simulatedPhone,
        arguments: [
            ("the stranger enrols twice", "Unknown step"), ("the stranger enrlols", "the stranger enrolls"),
            ("the owner enrolls", "is not possible now"),
            ("the app is launched in the background", "is not possible now"),
            ("an Android phone", "only on an iPhone"), ("the account is suspended", "built-in app"),
            ("the phone goes offline", "does not reach your code"), ("biometric unlock is set up", "built-in app"),
        ])
    func aSentenceThatWouldTestNothingThrows(sentence: String, cause: String) {
        let error = #expect(throws: PhoneError.self) { try SimulatedPhone.current.apply(sentence) }
        #expect(error?.description.contains(cause) == true, "\(error?.description ?? "")")
    }

    @Test(.simulatedPhone) func aRefusedSentenceChangesNothing() throws {
        let phone = SimulatedPhone.current
        add(item())
        #expect(throws: PhoneError.self) { try phone.apply("an iPhone with Touch ID") }
        #expect(throws: PhoneError.self) { try phone.apply("another app's prompt misses 6 times") }
        #expect(throws: PhoneError.self) { try phone.answerPrompts(with: "nobody is scanned") }
        try phone.apply("the app is reinstalled")
        #expect(read() == "secret")
        #expect(Evaluation().code == 0)
    }

    @Test(.simulatedPhone, arguments: 0..<12) func parallelCasesEachHaveTheirOwnPhone(number: Int) async throws {
        #expect(add(item(), "\(number)") == errSecSuccess)
        try await Task.sleep(for: .milliseconds(5))
        async let inChild = read()
        let inReply = await withCheckedContinuation { continuation in
            LAContext().evaluatePolicy(.deviceOwnerAuthentication, localizedReason: "Unlock") { _, _ in
                continuation.resume(returning: read())
            }
        }
        #expect(await [inChild, inReply] == ["\(number)", "\(number)"])
    }

    @Test func aTestThatInstallsNoneGetsNobodyElses() async throws {
        add(item("unowned"))
        for _ in 0..<10 {
            try await Task.sleep(for: .milliseconds(1))
            #expect(accounts() == ["unowned"])
        }
    }

    @Test(.simulatedPhone) func aPhoneThatWasReplacedTakesNoStep() {
        let old = SimulatedPhone.current
        SimulatedPhone.install()
        #expect(throws: PhoneError.self) { try old.apply("the user locks the phone") }
    }

    @Test(.simulatedPhone) func anAnswerIsNeverCanceledOnlyForItsWording() throws {
        let phone = SimulatedPhone.current
        add(item("a", control(.userPresence)))
        #expect(throws: PhoneError.self) { try phone.answerPrompts(with: "the user enters the passcode") }
        try phone.apply("the stranger enrolls")
        try phone.answerPrompts(with: "the stranger is scanned 2 times")
        #expect(read() == "secret")
    }

    @Test(.simulatedPhone(alone: true), arguments: 0..<4)
    func aTestThatRunsAloneIsFollowedOntoAQueue(number: Int) throws {
        add(item("a", control(.biometryAny)), "\(number)")
        let phone = SimulatedPhone.current
        phone.leavePromptsOpen()
        let queue = DispatchQueue(label: "app")
        let found = Mutex("")
        queue.async { found.withLock { $0 = read() } }
        for _ in 0..<10_000 where !phone.hasOpenPrompt { Thread.sleep(forTimeInterval: 0.001) }
        try phone.apply("the owner is scanned")
        #expect(queue.sync { found.withLock { $0 } } == "\(number)")
    }

    private static let advice = Mutex<[String]>([])

    /// Otherwise a test that expects to find nothing would pass on a phone that is not its own.
    @Test(
        .simulatedPhone(alone: true),
        .filterIssues { issue in
            guard issue.description.contains("simulatedPhone(alone: true)") else { return true }
            advice.withLock { $0.append(issue.description) }
            return false
        })
    func aCallThatCannotBePlacedFailsTheTestsThatMayHaveMadeIt() async throws {
        try await SimulatedPhoneTrait.withFreshPhone(for: #require(Test.current), isAlone: false) {
            #expect(await Task.detached { read() }.value == String(errSecInteractionNotAllowed))
        }
        #expect(Self.advice.withLock { $0.count } == 1)
        let thisTestWasToldToo = PhoneDirectory.seat?.missedACall.exchange(false, ordering: .relaxed)
        #expect(thisTestWasToldToo == true)
    }

    @Test(
        .simulatedPhone,
        arguments: [
            (["another app's prompt misses 5 times"], errSecAuthFailed, -8),
            (["the user locks the phone"], errSecInteractionNotAllowed, -1004),
            (["the stranger enrolls"], errSecAuthFailed, 0), (["the passcode is removed"], errSecAuthFailed, -5),
            (["the phone is backed up", "the backup is restored to a new phone"], errSecItemNotFound, 0),
        ])
    func theManualsTableHolds(steps: [String], status: OSStatus, code: Int) throws {
        add(item("a", control(.biometryCurrentSet)))
        for step in steps { try SimulatedPhone.current.apply(step) }
        #expect(read() == String(status))
        #expect(Evaluation().code == code)
    }

    @Test(.simulatedPhone) func anUpdateThatAsksForDataIsRefusedAsOnAnIPhone() {
        add(item())
        #expect(update(item("a", [kSecReturnData: true]), [kSecValueData: Data("new".utf8)]) == errSecParam)
        #expect(read() == "secret")
        #expect(update(item("a", [kSecReturnData: false]), [kSecValueData: Data("new".utf8)]) == errSecSuccess)
    }

    @Test(.simulatedPhone) func aDeleteOfAllMatchesIsRefusedAsOnAnIPhone() {
        add(item())
        #expect(delete(item("a", [kSecMatchLimit: kSecMatchLimitAll])) == errSecParam)
        #expect(read() == "secret")
    }

    @Test func thoseTwoRefusalsAreExplained() {
        #expect(Warnings.advice(on: .keychain(.update(["r_Data": .flag(true)], to: [:]))) != nil)
        #expect(Warnings.advice(on: .keychain(.delete(["m_Limit": .text("m_LimitAll")]))) != nil)
        #expect(Warnings.advice(on: .keychain(.copyMatching(["r_Data": .flag(true)]))) == nil)
    }

    @Test func aKeychainCallThatNobodyAnswersIsInterrupted() {
        let phone = TestPhone(longestBlock: .milliseconds(1))
        phone.leavePromptsOpen()
        CurrentPhone.$pinned.withValue(phone) {
            add(item("a", control(.biometryAny)))
            #expect(read() == String(errSecAuthFailed))
            #expect(!phone.hasOpenPrompt)
        }
    }
}
