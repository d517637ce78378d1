import AppInterface
import Foundation
import Synchronization

/// Tells, on standard error, of mistakes that no answer of the phone reports.
package enum Warnings {
    private static let given: Mutex<Set<String>> = Mutex([])

    /// Each is given once in a process.
    package static func give(_ message: String) {
        guard given.withLock({ $0.insert(message).inserted }) else { return }
        try? FileHandle.standardError.write(contentsOf: Data("unlocksim: \(message)\n".utf8))
    }

    /// For the two calls that this phone accepts and an iPhone refuses.
    package static func leniency(toward call: GuardedCall) -> String? {
        switch call {
        case .keychain(.update(let query, _)) where query[ItemKey.returnData.rawValue] == .flag(true):
            "SecItemUpdate got kSecReturnData in its query. An iPhone answers errSecParam, so leave it out."
        case .keychain(.delete(let query)) where query[ItemKey.matchLimit.rawValue] != nil:
            "SecItemDelete got kSecMatchLimit. An iPhone answers errSecParam, so leave it out on iOS."
        default: nil
        }
    }
}
