import CryptoKit
import Security
import SwiftUI
import os.log

/// The token is behind `biometryCurrentSet`, so reading it is the unlock, and there is no answer to believe.
///
/// The PIN and its count of tries live only in memory, where no jailbreak can put back an earlier count. So the PIN serves
/// for a while after the app has locked, and until it is quit.
@MainActor
final class MendedLock: AppLock {
    /// A prompt that is interrupted reports no miss, so prompts are counted and not failures.
    private static let promptLimit: Int = 3
    private static let pinLimit: Int = 3
    private static let grace: Duration = .seconds(60)

    @Published private(set) var token: String?
    @AppStorage("faceIDEnabled") private(set) var usesFaceID: Bool = false
    @AppStorage("hasGrace") var hasGrace: Bool = true

    private let logger: Logger = Logger(subsystem: "com.example.notes", category: "lock")
    private var tokenUnderPIN: AES.GCM.SealedBox?
    private var wrongPINs: Int = 0
    /// By the continuous clock, since the user can set the other one.
    private var lockedAt: ContinuousClock.Instant = .now
    private var subscriptions: Set<AnyCancellable> = []

    init() {
        NotificationCenter.default.publisher(for: UIApplication.didEnterBackgroundNotification)
            .sink { [weak self] _ in self?.lock() }
            .store(in: &subscriptions)
    }

    var hasPIN: Bool { tokenUnderPIN != nil }
    var takesPIN: Bool { hasPIN && hasGrace && wrongPINs < Self.pinLimit && .now < lockedAt + Self.grace }

    /// In the keychain, so that a reinstall does not reset it. One that cannot be read counts as used up.
    private var promptsInARow: Int {
        get { Keychain.read("prompts").data?.first.map(Int.init) ?? Self.promptLimit }
        set { Keychain.write(Data([UInt8(clamping: newValue)]), to: "prompts", flags: []) }
    }

    func didSignIn(token: String) { open(with: token) }

    func enableFaceID() {
        guard let token else { return }
        usesFaceID = Keychain.write(Data(token.utf8), to: "token", flags: .biometryCurrentSet)
    }

    func disableFaceID() {
        Keychain.delete("token")
        usesFaceID = false
    }

    func choose(pin: String) {
        guard let token else { return }
        tokenUnderPIN = try? AES.GCM.seal(Data(token.utf8), using: Self.key(of: pin))
    }

    func unlockWithFaceID() async {
        guard promptsInARow < Self.promptLimit else { return }
        promptsInARow += 1
        // The call blocks for as long as its prompt is open.
        let (status, data) = await Task.detached { Keychain.read("token") }.value
        guard let data else { return logger.error("The token was not released: \(status)") }
        open(with: String(decoding: data, as: UTF8.self))
    }

    func unlock(pin: String) {
        guard takesPIN, let tokenUnderPIN else { return }
        wrongPINs += 1
        guard let data = try? AES.GCM.open(tokenUnderPIN, using: Self.key(of: pin)) else { return }
        open(with: String(decoding: data, as: UTF8.self))
    }

    /// Leaving the lock screen starts no new grace.
    func lock() {
        guard token != nil else { return }
        token = nil
        lockedAt = .now
    }

    func signOut() {
        lock()
        accessWasWithdrawn()
    }

    /// Deleted at once, so that going offline cannot undo what the server said.
    func accessWasWithdrawn() {
        disableFaceID()
        tokenUnderPIN = nil
    }

    private func open(with token: String) {
        self.token = token
        promptsInARow = 0
        wrongPINs = 0
    }

    private static func key(of pin: String) -> SymmetricKey {
        HKDF<SHA256>.deriveKey(inputKeyMaterial: SymmetricKey(data: Data(pin.utf8)), outputByteCount: 32)
    }
}
