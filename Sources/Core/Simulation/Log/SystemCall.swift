import AppInterface
import Basics
import Wire

/// One call of an app's, with the phone's answer.
package enum SystemCall: Sendable {
    case canEvaluatePolicy(LAPolicy, answer: Preflight)
    case evaluatePolicy(LAPolicy, answer: PlatformError?)
    case cancelPrompt(wasOpen: Bool)
    case begin(GuardedCall, answer: CallProgress)
    case invalidate(context: String)

    case signIn(answer: Result<String, SignInError>)
    case accountStatus(answer: AccountNews)

    case readSecret(ItemName, answer: Result<Bytes, SecretStoreError>)
    /// The answer is the ciphertext that reached the disk.
    case writeSecret(ItemName, value: Bytes, SecretWrite, answer: Result<Bytes, SecretStoreError>)
    case prepareSecret(ItemName, answer: SecretStoreError?)
    case deleteSecret(ItemName, answer: SecretStoreError?)

    case readFile(String, answer: Bytes?)
    case writeFile(String, Bytes)
    case appendToFile(String, Bytes)
    case removeFile(String)

    /// The status is nil if no answer came. The bytes are in the log's exchange.
    case send(Route, status: Int?)
    case setTimer(String, after: Milliseconds?)
}

/// The call that wrote a secret, with the protection that the app chose.
package enum SecretWrite: Sendable {
    case add(AccessControl)
    case update
    case setKey(KeyBinding)
}

/// A refusal of the keychain or of Keystore.
package enum SecretStoreError: Error, Sendable {
    case keychain(KeychainStatus)
    case keystore(KeystoreError)
}
