import Combine

/// What the app's views ask of its lock. The example has it in two forms.
@MainActor
protocol AppLock: ObservableObject, Sendable {
    /// Nil while the app is locked.
    var token: String? { get }
    var usesFaceID: Bool { get }
    var hasPIN: Bool { get }
    /// The lock screen offers its keypad.
    var takesPIN: Bool { get }
    /// The owner's setting, which makes the way back easier for a minute after the app is left.
    var hasGrace: Bool { get set }

    func didSignIn(token: String)
    func enableFaceID()
    func disableFaceID()
    func choose(pin: String)

    func unlockWithFaceID() async
    func unlock(pin: String)
    func lock()
    func signOut()
    /// The server says that the password was changed, or that the account is blocked.
    func accessWasWithdrawn()
}
