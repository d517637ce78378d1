import Foundation
import UnlockGuest

/// Stands in for the app's views. It is the only file that knows of unlocksim.
@main
final class Adapter: GuestApp {
    let title: String = "Notes"
    private let lock: any AppLock
    private var message: String = "Your notes are locked."
    private var isActive: Bool = false
    private var owesPrompt: Bool = true

    init() {
        switch CommandLine.arguments.dropFirst().first {
        case "flawed": lock = FlawedLock()
        case "mended": lock = MendedLock()
        default:
            try? FileHandle.standardError.write(contentsOf: Data("Usage: unlocksim-example flawed|mended\n".utf8))
            exit(2)
        }
    }

    var screen: [Element] {
        guard isActive else { return [] }
        guard let token = lock.token else { return lockScreen }
        return [.text(token)] + settings + [
            .button("Lock", role: .lock, action: lock.lock), .button("Sign Out", role: .signOut, action: lock.signOut),
        ]
    }

    func scenePhaseChanged(to phase: ScenePhase) {
        isActive = phase == .active
        if phase == .background { owesPrompt = true }
        guard isActive, owesPrompt else { return }
        owesPrompt = false
        if lock.token == nil, lock.usesFaceID { unlockWithFaceID() }
    }

    private var lockScreen: [Element] {
        var elements: [Element] = [.text(message), .passwordField("Password", submit: signIn)]
        if lock.usesFaceID { elements.append(.button("Use Face ID", role: .unlock, action: unlockWithFaceID)) }
        if lock.takesPIN { elements.append(.pinField("PIN", digits: 4, submit: unlock)) }
        return elements
    }

    private var settings: [Element] {
        var faceID = Element.button("Turn On Face ID", role: .enable, action: lock.enableFaceID)
        if lock.usesFaceID { faceID = .button("Turn Off Face ID", role: .disable, action: lock.disableFaceID) }
        let graceLabel = if lock.hasGrace { "Turn Off the Grace" } else { "Turn On a Minute's Grace" }
        var elements = [faceID, .button(graceLabel) { self.lock.hasGrace.toggle() }]
        if !lock.hasPIN { elements.append(.pinField("Choose a PIN", digits: 4, submit: lock.choose)) }
        return elements
    }

    private func signIn(password: String) {
        do {
            lock.didSignIn(token: try Account.signIn(password: password))
            message = "Your notes are locked."
        } catch {
            message = "Sign-in failed: \(error)."
        }
    }

    private func unlockWithFaceID() {
        if accessStands() { Task { await lock.unlockWithFaceID() } }
    }

    private func unlock(pin: String) {
        if accessStands() { lock.unlock(pin: pin) }
    }

    private func accessStands() -> Bool {
        if [.ok, .offline].contains(Account.status()) { return true }
        message = "Please sign in again."
        lock.accessWasWithdrawn()
        return false
    }
}
