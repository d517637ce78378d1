import LocalAuthentication
import Testing
import UnlockTesting

@Suite(.simulatedPhone)
struct CompanionTests {
    @Test func thePhoneHasNoCompanion() async throws {
        var error: NSError?
        #expect(!LAContext().canEvaluatePolicy(.deviceOwnerAuthenticationWithCompanion, error: &error))
        #expect(error?.code == Int(kLAErrorCompanionNotAvailable))
        let refusal = await #expect(throws: LAError.self) {
            try await LAContext().evaluatePolicy(.deviceOwnerAuthenticationWithCompanion, localizedReason: "Unlock")
        }
        #expect(refusal?.code == .companionNotAvailable)
        #expect(
            try await LAContext().evaluatePolicy(
                .deviceOwnerAuthenticationWithBiometricsOrCompanion, localizedReason: "Unlock"))
        #expect(SimulatedPhone.current.promptCount == 1)
    }

    @Test func aContextKnowsWhetherItHasACredential() {
        let context = LAContext()
        #expect(context.setCredential(Data([1]), type: .applicationPassword))
        #expect(context.isCredentialSet(.applicationPassword))
        context.setCredential(nil, type: .applicationPassword)
        #expect(!context.isCredentialSet(.applicationPassword))
    }

    @Test func theKeychainsFunctionsKeepApplesTypes() {
        let delete: (CFDictionary) -> OSStatus = SecItemDelete
        #expect(delete([kSecClass: kSecClassGenericPassword] as CFDictionary) == errSecItemNotFound)
    }
}
