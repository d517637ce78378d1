/// What the app asks of its unlock code. The example has it in two forms.
@MainActor
protocol BiometricUnlock {
    var isEnabled: Bool { get }

    func enable(token: String)
    func disable()
    /// Nil means that the user must type the password.
    func unlock() async -> String?
    func didSignIn()
    /// The server says that the password was changed, or that the account is blocked.
    func accessWasWithdrawn()
}
