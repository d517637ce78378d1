import LocalAuthentication
import Testing
import UnlockTesting

/// Keychain calls that raise their own prompts.
@Suite(.simulatedPhone) struct ProtectedItemTests {
    private let phone = SimulatedPhone.current

    @Test(arguments: [
        (SecAccessControlCreateFlags.biometryAny, "secret"), (.userPresence, "secret"), (.biometryCurrentSet, "-25293"),
        (SecAccessControlCreateFlags([.biometryCurrentSet, .or, .devicePasscode]), "-128"),
    ])
    func whatANewlyEnrolledStrangerReads(flags: SecAccessControlCreateFlags, expected: String) throws {
        add(item("a", control(flags)))
        try phone.apply("the stranger enrolls")
        try phone.answerPrompts(with: "the stranger is scanned")
        #expect(read() == expected)
        #expect(phone.promptCount == 1)
    }

    @Test func anInvalidatedItemCanReadAsMissingAndThenRaisesNoPrompt() throws {
        try phone.apply("invalidated items read as missing")
        add(item("a", control(.biometryCurrentSet)))
        try phone.apply("the partner enrolls")
        #expect(read() == String(errSecItemNotFound))
        #expect(phone.promptCount == 0)
        #expect(delete(item()) == errSecItemNotFound)
        #expect(add(item()) == errSecSuccess)
    }

    @Test func readingSearchingAndUpdatingEachPromptButAddingAndDeletingDoNot() {
        add(item("a", control(.biometryAny)))
        #expect(phone.promptCount == 0)
        #expect(read() == "secret")
        #expect(accounts() == ["a"])
        #expect(update(item(), [kSecValueData: Data("new".utf8)]) == errSecSuccess)
        #expect(read() == "new")
        #expect(delete(item()) == errSecSuccess)
        #expect(phone.promptCount == 4)
    }

    @Test(arguments: [
        ("the prompt is canceled", errSecUserCanceled), ("the stranger is scanned", errSecUserCanceled),
        ("the prompt is interrupted", errSecAuthFailed), ("the user chooses the password", errSecAuthFailed),
        ("the prompt's answer is forged to success", errSecAuthFailed), ("the phone restarts", errSecAuthFailed),
        ("the passcode is entered at the prompt", errSecUserCanceled), ("1 second passes", errSecUserCanceled),
        ("the prompt fails with notInteractive", errSecInteractionNotAllowed),
    ])
    func onlyAMatchOpensIt(answer: String, status: OSStatus) throws {
        add(item("a", control(.biometryCurrentSet)))
        try phone.answerPrompts(with: answer)
        #expect(read() == String(status))
        #expect(!phone.hasOpenPrompt)
    }

    @Test func aLockoutFailsTheReadWithNoPromptAndOnlyThePasscodeEndsIt() throws {
        add(item("a", control(.biometryAny)))
        try phone.answerPrompts(with: "the stranger is scanned")
        #expect([read(), read(), read()] == ["-128", "-128", "-25293"])
        try phone.answerPrompts(with: "the owner is scanned")
        #expect(read() == "-25293")
        #expect(phone.promptCount == 3)
        #expect(add(item("b", control([.biometryAny, .or, .devicePasscode]))) == errSecAuthFailed)
        try phone.apply("the user locks the phone")
        #expect(read() == String(errSecInteractionNotAllowed))
        try phone.apply("the user enters the passcode")
        #expect(read() == "secret")
    }

    @Test func aCallThatMayNotPromptFailsOrSkips() {
        add(item("a", control(.biometryAny)))
        add(item("b"))
        let silent = LAContext()
        silent.interactionNotAllowed = true
        let ways: [Query] = [
            [kSecUseAuthenticationUI: kSecUseAuthenticationUIFail], [kSecUseNoAuthenticationUI: true],
            [kSecUseAuthenticationContext: silent],
        ]
        for way in ways { #expect(find(item("a", way)).status == errSecInteractionNotAllowed) }
        let skip: Query = [kSecUseAuthenticationUI: kSecUseAuthenticationUISkip]
        #expect(accounts(skip) == ["b"])
        #expect(find(item("a", skip)).status == errSecItemNotFound)
        #expect(phone.promptCount == 0)
    }

    @Test func onePromptServesAWholeSearchAndThenTheContextThatItWasGiven() {
        for name in ["a", "b"] { add(item(name, control(.biometryCurrentSet))) }
        let context = LAContext()
        #expect(accounts([kSecUseAuthenticationContext: context]) == ["a", "b"])
        #expect(read(item("a", [kSecUseAuthenticationContext: context])) == "secret")
        #expect(Evaluation(context).code == 0)
        #expect(phone.promptCount == 1)
        context.invalidate()
        #expect(read(item("a", [kSecUseAuthenticationContext: context])) == String(errSecAuthFailed))
    }

    @Test func aForgedSuccessAuthenticatesNoContext() throws {
        add(item("a", control(.biometryAny)))
        let context = LAContext()
        try phone.answerPrompts(with: "the prompt's answer is forged to success")
        #expect(Evaluation(context).code == 0)
        #expect(read(item("a", [kSecUseAuthenticationContext: context])) == String(errSecAuthFailed))
    }

    @Test func anUpdateByPasscodeDoesNotBindTheItemToANewFace() throws {
        add(item("a", control([.biometryCurrentSet, .or, .devicePasscode])))
        try phone.apply("the stranger enrolls")
        try phone.answerPrompts(with: "the passcode is entered at the prompt")
        #expect(update(item(), [kSecValueData: Data("new".utf8)]) == errSecSuccess)
        #expect(read() == "new")
        try phone.answerPrompts(with: "the stranger is scanned")
        #expect(read() == String(errSecUserCanceled))
    }

    @Test func anItemThatNeedsBothRaisesTwoPrompts() async throws {
        let flags: SecAccessControlCreateFlags = [.biometryAny, .and, .devicePasscode]
        add(item("a", control(flags)))
        #expect(read() == String(errSecUserCanceled))
        #expect(phone.promptCount == 2)
        let context = LAContext()
        #expect(Evaluation(context).code == 0)
        try phone.answerPrompts(with: "the passcode is entered at the prompt")
        let both = try #require(SecAccessControlCreateWithFlags(nil, kSecAttrAccessibleWhenUnlocked, flags, nil))
        #expect(try await context.evaluateAccessControl(both, operation: .useItem, localizedReason: "Unlock"))
        #expect(read(item("a", [kSecUseAuthenticationContext: context])) == "secret")
        #expect(phone.promptCount == 4)
    }
}
