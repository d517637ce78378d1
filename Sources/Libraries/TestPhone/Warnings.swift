import AppInterface
import Foundation
import Synchronization

/// Tells, on standard error, of mistakes that the phone's answer does not explain.
package enum Warnings {
    private static let given: Mutex<Set<String>> = Mutex([])

    /// Each is given once in a process.
    package static func give(_ message: String) {
        guard given.withLock({ $0.insert(message).inserted }) else { return }
        try? FileHandle.standardError.write(contentsOf: Data("unlocksim: \(message)\n".utf8))
    }

    /// For two refusals that surprise, since a Mac or an older library lets the same call through.
    package static func advice(on call: GuardedCall) -> String? {
        switch call {
        case .keychain(.update(let query, _)) where query[ItemKey.returnData.rawValue] == .flag(true):
            "SecItemUpdate got kSecReturnData in its query, so it answers errSecParam, as on an iPhone. Leave it out."
        case .keychain(.delete(let query)) where query[ItemKey.matchLimit.rawValue] != nil:
            "SecItemDelete got kSecMatchLimit, so it answers errSecParam, as on an iPhone. "
                + "Leave it out, also where os(iOS) is false."
        default: nil
        }
    }
}
