import CryptoKit
import LocalAuthentication
import SwiftUI
import os

/// A lock as it is often written. It works every time that its owner tries it. To see who else it works for, run:
///
///     unlocksim review --app "unlocksim-example flawed"
@MainActor
final class FlawedLock: AppLock {
    private static let grace: TimeInterval = 60

    @Published private(set) var token: String?
    @AppStorage("faceIDEnabled") private(set) var usesFaceID: Bool = false
    @AppStorage("hasGrace") var hasGrace: Bool = false
    @AppStorage("pinHash") private var pinHash: String?

    private let item: [CFString: Any] = [
        kSecClass: kSecClassGenericPassword, kSecAttrService: "com.example.notes", kSecAttrAccount: "token",
    ]
    private let logger: Logger = Logger(subsystem: "com.example.notes", category: "lock")
    private var leftAt: Date?
    private var subscriptions: Set<AnyCancellable> = []

    init() {
        NotificationCenter.default.publisher(for: UIApplication.didEnterBackgroundNotification)
            .sink { [weak self] _ in self?.leftAt = Date() }
            .store(in: &subscriptions)
        NotificationCenter.default.publisher(for: UIApplication.willEnterForegroundNotification)
            .sink { [weak self] _ in self?.lockUnlessInGrace() }
            .store(in: &subscriptions)
    }

    var hasPIN: Bool { pinHash != nil }
    var takesPIN: Bool { hasPIN }

    func didSignIn(token: String) {
        self.token = token
        SecItemDelete(item as CFDictionary)
        var attributes = item
        attributes[kSecValueData] = Data(token.utf8)
        attributes[kSecAttrAccessible] = kSecAttrAccessibleAfterFirstUnlock
        SecItemAdd(attributes as CFDictionary, nil)
    }

    func enableFaceID() { usesFaceID = true }

    func disableFaceID() { usesFaceID = false }

    func choose(pin: String) { pinHash = Self.hash(pin) }

    func unlockWithFaceID() async {
        do {
            try await LAContext().evaluatePolicy(
                .deviceOwnerAuthenticationWithBiometrics, localizedReason: "Unlock your notes")
            token = storedToken()
        } catch {
            logger.error("Face ID failed: \(error.localizedDescription, privacy: .public)")
        }
    }

    func unlock(pin: String) {
        if Self.hash(pin) == pinHash { token = storedToken() }
    }

    func lock() { token = nil }

    func signOut() {
        lock()
        SecItemDelete(item as CFDictionary)
        usesFaceID = false
        pinHash = nil
    }

    /// The app asks the server again before each unlock, so there seems to be nothing to do.
    func accessWasWithdrawn() {}

    private func lockUnlessInGrace() {
        if hasGrace, let leftAt, Date().timeIntervalSince(leftAt) < Self.grace { return }
        lock()
    }

    private func storedToken() -> String? {
        var query = item
        query[kSecReturnData] = true
        var result: CFTypeRef?
        SecItemCopyMatching(query as CFDictionary, &result)
        return (result as? Data).flatMap { String(data: $0, encoding: .utf8) }
    }

    private static func hash(_ pin: String) -> String { Data(SHA256.hash(data: Data(pin.utf8))).base64EncodedString() }
}
