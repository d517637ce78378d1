import LocalAuthentication
import Testing
import UnlockTesting

/// Each value is the one in Apple's headers or in its keychain's source.
@Suite(.simulatedPhone) struct SourcedValueTests {
    private let phone = SimulatedPhone.current

    @Test func anAddReplacesAnItemThatReadsAsMissing() throws {
        try phone.apply("invalidated items read as missing")
        add(item("a", control(.biometryCurrentSet)), "old")
        try phone.apply("the partner enrolls")
        #expect(add(item("a", control(.biometryCurrentSet)), "new") == 0)
        #expect(read() == "new")
    }

    @Test func theStateHashIsNilOnlyWithNothingEnrolled() throws {
        let before = try #require(LAContext().domainState.biometry.stateHash)
        try phone.apply("another app's prompt misses 5 times")
        #expect(LAContext().domainState.biometry.stateHash == before)
        try phone.apply("all enrollments are removed")
        #expect(LAContext().domainState.biometry.stateHash == nil)
    }

    @Test func aPreflightThatSucceedsClearsTheError() {
        var error: NSError? = NSError(domain: LAErrorDomain, code: -8)
        #expect(LAContext().canEvaluatePolicy(.deviceOwnerAuthenticationWithBiometrics, error: &error))
        #expect(error == nil)
    }

    @Test func theFallbackButtonGivesMinusThreeOnlyWhereNoPasscodeIsTaken() throws {
        phone.leavePromptsOpen()
        let biometricsOnly = Evaluation()
        try phone.apply("the user chooses the password")
        #expect(biometricsOnly.code == -3)

        let anyMeans = Evaluation(LAContext(), .deviceOwnerAuthentication)
        try phone.apply("the user chooses the password")
        #expect(throws: (any Error).self) { try phone.apply("the owner is scanned") }
        try phone.apply("the user enters a wrong passcode")
        try phone.apply("the user enters the passcode")
        #expect(anyMeans.code == 0)
    }

    @Test func anEmptyTitleHidesTheFallbackButton() throws {
        phone.leavePromptsOpen()
        let context = LAContext()
        context.localizedFallbackTitle = ""
        let evaluation = Evaluation(context)
        #expect(throws: (any Error).self) { try phone.apply("the user chooses the password") }
        try phone.apply("the prompt is canceled")
        #expect(evaluation.code == -2)
    }

    @Test(arguments: [("the user refuses to let the app use Face ID", -6), ("the owner is scanned", 0)])
    func theFirstPromptAsksForPermission(answer: String, code: Int) throws {
        try phone.apply("the app has not asked for Face ID yet")
        try phone.answerPrompts(with: answer)
        #expect(LAContext().canEvaluatePolicy(.deviceOwnerAuthenticationWithBiometrics, error: nil))
        #expect(Evaluation().code == code)
    }

    @Test func aPlainItemsAttributesHoldAnAccessControl() {
        add(item())
        let attributes = find(item("a", [kSecReturnAttributes: true])).result as? Query
        #expect(attributes?[kSecAttrAccessControl] is SecAccessControl)
    }

    @Test func anAccessControlWithNoFlagsIsRefusedAsAnyOtherIs() {
        #expect(add(item("a", control([]).merging([kSecAttrSynchronizable: true]) { $1 })) == -50)
        #expect(add(item("a", control([]).merging([kSecAttrAccessible: kSecAttrAccessibleWhenUnlocked]) { $1 })) == -50)
        #expect(add(item("a", control([]))) == 0)
    }

    @Test(arguments: ["the backup is restored to the same phone", "the backup is restored to a new phone"])
    func aPersistentReferenceOutlivesARestore(restore: String) throws {
        let reference = try addForReference()
        try phone.apply("the phone is backed up")
        try phone.apply(restore)
        #expect(read([kSecValuePersistentRef: reference]) == "secret")
    }

    @Test func aReadByPersistentReferenceNamesNoAttribute() throws {
        let reference = try addForReference()
        #expect(read(item("a", [kSecValuePersistentRef: reference])) == "-50")
        #expect(read(item(nil, [kSecValuePersistentRef: reference])) == "secret")
    }

    private func addForReference() throws -> Data {
        var result: CFTypeRef?
        SecItemAdd(
            item("a", [kSecValueData: Data("secret".utf8), kSecReturnPersistentRef: true]) as CFDictionary, &result)
        return try #require(result as? Data)
    }
}
