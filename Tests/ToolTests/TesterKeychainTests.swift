import Scenarios
import TestSupport
import Testing

struct TesterKeychainTests {
    /// Nobody can cancel a prompt that cannot open.
    @Test(arguments: [("1 second passes", "errSecUserCanceled"), ("the sensor breaks", "errSecAuthFailed")])
    func aCanceledReadAnswersAsItDoesForAnApp(before: String, answer: String) throws {
        let steps = try script(
            "keychain item \"t\" is stored as WhenUnlocked with biometryAny", before,
            "keychain item \"t\" is read and its prompt is canceled", "the keychain answers \(answer)")
        #expect(steps.run().passed)
    }
}
