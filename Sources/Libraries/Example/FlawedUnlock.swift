import Foundation
import LocalAuthentication
import Security

/// Face ID as it is often written. It works every time that its owner tries it. To see who else it works for, run:
///
///     unlocksim review --app "unlocksim-example flawed"
@MainActor
final class FlawedUnlock: BiometricUnlock {
    private let item: [CFString: Any] = [
        kSecClass: kSecClassGenericPassword, kSecAttrService: "com.example.notes", kSecAttrAccount: "token",
    ]

    var isEnabled: Bool { UserDefaults.standard.bool(forKey: "faceIDEnabled") }

    func enable(token: String) {
        SecItemDelete(item as CFDictionary)
        var attributes = item
        attributes[kSecValueData] = Data(token.utf8)
        attributes[kSecAttrAccessible] = kSecAttrAccessibleAfterFirstUnlock
        let status = SecItemAdd(attributes as CFDictionary, nil)
        UserDefaults.standard.set(status == errSecSuccess, forKey: "faceIDEnabled")
    }

    func disable() {
        SecItemDelete(item as CFDictionary)
        UserDefaults.standard.set(false, forKey: "faceIDEnabled")
    }

    func unlock() async -> String? {
        do {
            try await LAContext().evaluatePolicy(
                .deviceOwnerAuthenticationWithBiometrics, localizedReason: "Unlock your notes")
        } catch {
            print("Face ID failed: \(error.localizedDescription)")
            return nil
        }
        var query = item
        query[kSecReturnData] = true
        var result: CFTypeRef?
        SecItemCopyMatching(query as CFDictionary, &result)
        return (result as? Data).flatMap { String(data: $0, encoding: .utf8) }
    }

    func didSignIn() {}

    /// The app asks the server again before each unlock, so there seems to be nothing to do.
    func accessWasWithdrawn() {}
}
