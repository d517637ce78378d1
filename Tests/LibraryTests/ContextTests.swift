import LocalAuthentication
import Testing
import UnlockTesting

@Suite(.simulatedPhone) struct ContextTests {
    private let phone = SimulatedPhone.current
    private let context = LAContext()

    private func preflight(_ policy: LAPolicy = .deviceOwnerAuthenticationWithBiometrics) -> Int {
        var error: NSError?
        return context.canEvaluatePolicy(policy, error: &error) ? 0 : error?.code ?? .min
    }

    @Test(arguments: [
        ("an iPhone with Touch ID", 0, 0, LABiometryType.touchID), ("a phone with no sensor", -6, 0, .none),
        ("all enrollments are removed", -7, 0, .faceID), ("another app's prompt misses 5 times", -8, 0, .faceID),
        ("the passcode is removed", -5, -5, .faceID), ("Face ID permission is denied", -6, 0, .faceID),
    ])
    func preflight(after step: String, biometrics: Int, anyMeans: Int, type: LABiometryType) throws {
        try phone.apply(step)
        #expect(context.biometryType == .none)
        #expect(preflight(.deviceOwnerAuthentication) == anyMeans)
        #expect(preflight() == biometrics)
        #expect(context.biometryType == type)
        #expect((context.evaluatedPolicyDomainState != nil) == (biometrics == 0))
        #expect(Evaluation().code == biometrics)
    }

    @Test func theDomainStateChangesWithAnEnrollmentOrAnUpgrade() throws {
        var states: [Data?] = []
        for steps in [[], ["1 day passes"], ["the partner enrolls"], ["the system is upgraded"]] {
            for step in steps { try phone.apply(step) }
            #expect(preflight() == 0)
            #expect(context.domainState.biometry.stateHash == context.evaluatedPolicyDomainState)
            states.append(context.evaluatedPolicyDomainState)
        }
        #expect(states[0] == states[1])
        #expect(Set(states).count == 3)
    }

    @Test(arguments: [("an iPhone with Touch ID", [-1, -8, -8]), ("an iPhone with Face ID", [-2, -2, -8])])
    func aStrangerGetsTheRetriesOfARealPhone(model: String, codes: [Int]) throws {
        try phone.apply(model)
        try phone.answerPrompts(with: "the stranger is scanned")
        #expect(codes.map { _ in Evaluation().code } == codes)
    }

    @Test func thePasscodeServesOnlyThePolicyThatTakesIt() throws {
        try phone.apply("another app's prompt misses 5 times")
        try phone.answerPrompts(with: "the passcode is entered at the prompt")
        #expect(Evaluation(context, .deviceOwnerAuthentication).code == 0)
        #expect(Evaluation(context, .deviceOwnerAuthentication).code == 0)
        #expect(phone.promptCount == 1)
        #expect(context.evaluatedPolicyDomainState == nil)
        #expect(Evaluation(context).code == LAError.userCancel.rawValue)
        #expect(phone.promptCount == 2)
    }

    @Test(arguments: [("10 minutes pass", 0), ("10 minutes 1 ms pass", -2), ("the app is force-quit", -2)])
    func aKeptContextLetsAStrangerIn(after step: String, code: Int) throws {
        #expect(Evaluation(context).code == 0)
        #expect(context.evaluatedPolicyDomainState != nil)
        try phone.apply(step)
        try phone.answerPrompts(with: "the stranger is scanned")
        #expect(Evaluation(context).code == code)
        #expect(Evaluation().code == LAError.userCancel.rawValue)
    }

    @Test(arguments: [
        (30.0, "30 seconds", 0), (30, "30 seconds 1 ms", 1), (0, "0 ms", 1), (.infinity, "5 minutes", 0),
        (3600, "5 minutes 1 ms", 1), (.nan, "0 ms", 1), (-1, "0 ms", 1),
    ])
    func theLockScreensMatchIsReused(within duration: Double, after wait: String, prompts: Int) throws {
        for step in ["the user locks the phone", "the owner is scanned", wait + " pass"] { try phone.apply(step) }
        context.touchIDAuthenticationAllowableReuseDuration = duration
        #expect(Evaluation(context).code == 0)
        #expect(phone.promptCount == prompts)
    }

    @Test func aLockedPhoneShowsNoPrompt() throws {
        try phone.apply("the user locks the phone")
        #expect(Evaluation().code == LAError.notInteractive.rawValue)
        #expect(phone.promptCount == 0)
    }

    @Test func aSecondPromptEndsTheFirst() throws {
        phone.leavePromptsOpen()
        let first = Evaluation()
        let second = Evaluation()
        #expect(first.code == LAError.systemCancel.rawValue)
        #expect(phone.hasOpenPrompt)
        try phone.apply("the owner is scanned")
        #expect(second.code == 0)
        #expect(phone.promptCount == 2)
    }

    @Test func invalidatingEndsThePromptAndTheContext() {
        phone.leavePromptsOpen()
        let evaluation = Evaluation(context)
        LAContext().invalidate()
        #expect(phone.hasOpenPrompt)
        context.invalidate()
        #expect(evaluation.code == LAError.appCancel.rawValue)
        #expect(!phone.hasOpenPrompt)
        #expect(Evaluation(context).code == LAError.invalidContext.rawValue)
        #expect(preflight() == -10)
    }

    @Test(arguments: ["the user leaves the app", "the user locks the phone", "the phone restarts"])
    func anOpenPromptIsAlwaysAnswered(when step: String) throws {
        phone.leavePromptsOpen()
        let evaluation = Evaluation()
        try phone.apply(step)
        #expect(evaluation.code == LAError.systemCancel.rawValue)
    }

    @Test func creatingAnItemNeedsNoPromptButSomeoneEnrolled() async throws {
        let control = try #require(
            SecAccessControlCreateWithFlags(nil, kSecAttrAccessibleWhenUnlocked, .biometryAny, nil))
        #expect(try await context.evaluateAccessControl(control, operation: .createItem, localizedReason: "Save"))
        try phone.apply("all enrollments are removed")
        let error = await #expect(throws: NSError.self) {
            try await LAContext().evaluateAccessControl(control, operation: .createItem, localizedReason: "Save")
        }
        #expect(error?.code == LAError.biometryNotEnrolled.rawValue)
        #expect(phone.promptCount == 0)
    }

    @Test func whatIsNotModeledOrWouldCrashNeverSucceeds() async throws {
        let password = try #require(
            SecAccessControlCreateWithFlags(nil, kSecAttrAccessibleWhenUnlocked, .applicationPassword, nil))
        await #expect(throws: NSError.self) {
            try await LAContext().evaluateAccessControl(password, operation: .useItem, localizedReason: "Unlock")
        }
        await #expect(throws: NSError.self) {
            try await LAContext().evaluatePolicy(.deviceOwnerAuthentication, localizedReason: "")
        }
        #expect(phone.promptCount == 0)
    }

    @Test func aSubclassAnswersInPlaceOfThePhone() async {
        final class Refusing: LAContext {
            override var biometryType: LABiometryType { .touchID }

            override func evaluatePolicy(
                _ policy: LAPolicy, localizedReason: String, reply: @escaping (Bool, (any Error)?) -> Void
            ) {
                reply(false, LAError(.userFallback))
            }
        }
        let error = await #expect(throws: LAError.self) {
            try await Refusing().evaluatePolicy(.deviceOwnerAuthentication, localizedReason: "Unlock")
        }
        #expect(error?.code == .userFallback)
        #expect(Refusing().biometryType == .touchID)
        #expect(phone.promptCount == 0)
    }
}
