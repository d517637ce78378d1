import Foundation
import UnlockGuest

/// Stands in for the app's views and its delegate. It is the only file that knows of unlocksim.
@main
final class Adapter: GuestApp {
    let title: String = "Notes"
    private let biometrics: any BiometricUnlock
    private var token: String?
    private var message: String = "Your notes are locked."
    private var isActive: Bool = false
    private var owesPrompt: Bool = false

    init() {
        switch CommandLine.arguments.dropFirst().first {
        case "flawed": biometrics = FlawedUnlock()
        case "mended": biometrics = MendedUnlock()
        default:
            try? FileHandle.standardError.write(contentsOf: Data("Usage: unlocksim-example flawed|mended\n".utf8))
            exit(2)
        }
    }

    var screen: [Element] {
        guard isActive else { return [] }
        guard let token else {
            let form: [Element] = [.text(message), .passwordField("Password", submit: signIn)]
            guard biometrics.isEnabled else { return form }
            return form + [.button("Use Face ID", role: .unlock, action: unlock)]
        }
        let toggle: Element =
            if biometrics.isEnabled {
                .button("Turn Off Face ID", role: .disable) { self.biometrics.disable() }
            } else {
                .button("Turn On Face ID", role: .enable) { self.biometrics.enable(token: token) }
            }
        return [
            .text(token), toggle, .button("Lock", role: .lock) { self.token = nil },
            .button("Sign Out", role: .signOut, action: signOut),
        ]
    }

    func handle(_ event: LifecycleEvent) {
        isActive = event == .becameActive
        if event == .enteredBackground { token = nil }
        if event == .enteringForeground { owesPrompt = biometrics.isEnabled }
        if isActive, owesPrompt { unlock() }
    }

    private func signIn(password: String) {
        do {
            token = try Account.signIn(password: password)
            message = "Your notes are locked."
            biometrics.didSignIn()
        } catch {
            message = "Sign-in failed: \(error)."
        }
    }

    private func unlock() {
        owesPrompt = false
        guard [.ok, .offline].contains(Account.status()) else {
            message = "Please sign in again."
            return biometrics.accessWasWithdrawn()
        }
        Task { token = await biometrics.unlock() }
    }

    private func signOut() {
        token = nil
        biometrics.disable()
    }
}
