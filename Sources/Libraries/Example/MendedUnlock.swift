import Foundation
import Security

/// The token is behind `biometryCurrentSet`, so reading it is the unlock, and there is no answer to believe.
@MainActor
final class MendedUnlock: BiometricUnlock {
    /// A prompt that is interrupted reports no miss, so prompts are counted and not failures.
    private static let promptLimit: Int = 3

    var isEnabled: Bool { UserDefaults.standard.bool(forKey: "faceIDEnabled") }

    /// In the keychain, so that a reinstall does not reset it. One that cannot be read counts as used up.
    private var promptsInARow: Int {
        get { Self.read("prompts").data?.first.map(Int.init) ?? Self.promptLimit }
        set { Self.write(Data([UInt8(clamping: newValue)]), to: "prompts", flags: []) }
    }

    func enable(token: String) {
        let isStored = Self.write(Data(token.utf8), to: "token", flags: .biometryCurrentSet)
        UserDefaults.standard.set(isStored, forKey: "faceIDEnabled")
    }

    func disable() {
        SecItemDelete(Self.item("token") as CFDictionary)
        UserDefaults.standard.set(false, forKey: "faceIDEnabled")
    }

    func unlock() async -> String? {
        guard promptsInARow < Self.promptLimit else { return nil }
        promptsInARow += 1
        // The call blocks for as long as its prompt is open.
        let (status, data) = await Task.detached { Self.read("token") }.value
        guard let data else {
            print("The token was not released: \(status)")
            return nil
        }
        promptsInARow = 0
        return String(data: data, encoding: .utf8)
    }

    func didSignIn() { promptsInARow = 0 }

    /// Deleted at once, so that going offline cannot undo what the server said.
    func accessWasWithdrawn() { disable() }

    private nonisolated static func item(_ account: String) -> [CFString: Any] {
        [kSecClass: kSecClassGenericPassword, kSecAttrService: "com.example.notes", kSecAttrAccount: account]
    }

    private nonisolated static func read(_ account: String) -> (status: OSStatus, data: Data?) {
        var query = item(account)
        query[kSecReturnData] = true
        var result: CFTypeRef?
        let status = SecItemCopyMatching(query as CFDictionary, &result)
        return (status, result as? Data)
    }

    @discardableResult
    private static func write(_ data: Data, to account: String, flags: SecAccessControlCreateFlags) -> Bool {
        SecItemDelete(item(account) as CFDictionary)
        var attributes = item(account)
        attributes[kSecValueData] = data
        attributes[kSecAttrAccessControl] = SecAccessControlCreateWithFlags(
            nil, kSecAttrAccessibleWhenPasscodeSetThisDeviceOnly, flags, nil)
        return SecItemAdd(attributes as CFDictionary, nil) == errSecSuccess
    }
}
