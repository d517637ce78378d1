import AppInterface
import Basics
import Wire

/// One call of an app's, with the phone's answer.
package enum SystemCall: Sendable {
    case canEvaluatePolicy(LAPolicy, answer: Preflight)
    case begin(GuardedCall, answer: CallProgress)
    /// The same, about one of the program's `records`.
    case keepRecord(GuardedCall, answer: CallProgress)
    case invalidate(context: String)

    case signIn(answer: Result<String, SignInError>)
    case accountStatus(answer: AccountNews)

    case setKey(String, to: Bytes, KeyBinding, answer: KeystoreError?)
    case prepareKey(String, answer: KeystoreError?)
    case readKey(String, answer: Result<Bytes?, KeystoreError>)
    case deleteKey(String, answer: KeystoreError?)
    case readFile(String, answer: Bytes?)
    case writeFile(String, Bytes)
    case appendToFile(String, Bytes)
    case removeFile(String)

    /// The status is nil if no answer came. The bytes are in the log's exchange.
    case send(Route, status: Int?)
    case setTimer(String, after: Milliseconds?)
    case post(AppNotification)
}

/// What a call did with one secret, in the keychain or in Keystore.
package enum SecretUse: Sendable {
    case read(account: String, value: Bytes)
    case write(account: String, value: Bytes, succeeded: Bool)
}

extension SystemCall {
    package var secretUse: SecretUse? {
        switch self {
        case .setKey(let alias, let value, _, let error): .write(account: alias, value: value, succeeded: error == nil)
        case .readKey(let alias, .success(let value?)): .read(account: alias, value: value)
        case .begin(.keychain(let call), .answered(.keychain(let status, let result))),
            .keepRecord(.keychain(let call), .answered(.keychain(let status, let result))):
            call.use(status: status, result: result)
        default: nil
        }
    }
}

extension KeychainCall {
    fileprivate func use(status: KeychainStatus, result: ItemResult?) -> SecretUse? {
        switch self {
        case .add(let item), .update(_, let item):
            guard case .bytes(let value) = item[ItemKey.data.rawValue] else { return nil }
            return .write(account: account ?? "", value: value, succeeded: status == .errSecSuccess)
        case .copyMatching:
            guard case .bytes(let value) = result else { return nil }
            return .read(account: account ?? "", value: value)
        case .delete: return nil
        }
    }
}
