import Basics
import Foundation
import PD107
import Simulation
import Text

/// What assertions observe, in the words that a failure shows.
extension JudgedWorld {
    package var stateWithReason: String {
        if isGuest { return guestState.english }
        return state.rawValue + (app?.reason.map { " because of " + $0.name } ?? "")
    }

    /// All that is known of a guest's state.
    package var guestState: Phrase {
        guard simulation.host.app != nil else { return .guest(.notRunning) }
        return .guest(vaultIsOpen ? .open : .closed)
    }

    var shownErrors: String {
        screen.errors.isEmpty ? "no error" : screen.errors.map(\.rawValue).joined(separator: " and ")
    }

    var screenText: String {
        let screens = setup.readingLanguages.map {
            screen(in: $0).texts.filter { !$0.isEmpty }.joined(separator: " | ")
        }
        return screens.joined(separator: "; in English: ")
    }

    /// What is so instead.
    func description(against situation: Situation) -> String {
        switch situation {
        case .appLocked: "the vault is open"
        case .appUnlocked: vaultIsOpen ? "it is not in front" : "the vault is closed: " + stateWithReason
        case .inFront, .inBackground:
            simulation.host.app == nil ? "it is not running" : "the screen shows " + screenText
        case .promptShown, .passwordForm, .securityPage: "the screen shows " + screenText
        case .biometricsOff: "it is " + lifecycle.rawValue
        case .signedOut: "an account is signed in"
        case .offline: "it is online"
        case .online: "it is offline"
        }
    }

    var violations: String {
        let ids = monitors.violated.all.map(\.id)
        return ids.isEmpty ? "no violation" : ids.joined(separator: ", ") + " violated"
    }

    var auditLogVerdict: String {
        guard let ledgerHead = backend.ledgerHead else {
            return "a real server's log is not at hand: use audit export, then audit verify"
        }
        return reviewedLedger.failure(endingIn: ledgerHead)?.description ?? "the log verifies"
    }

    /// A word processor's quotes and spaces match the screen's plain ones.
    func shows(_ text: String) -> Bool {
        let spaced = text.map { $0.isWhitespace ? " " : $0 }
        let plain = String(spaced.map { "’‘".contains($0) ? "'" : $0 }).composed
        let texts = setup.readingLanguages.flatMap { screen(in: $0).texts }
        // A note is the same note in every language, so "Passport" is found on a French screen too.
        let notes = isGuest ? [] : texts.compactMap { NoteText($0)?.stored }
        return (texts + notes).contains { $0.contains(plain) }
    }

    func stores(_ text: String) -> Bool {
        let spellings = SecretWatch.spellings(of: Bytes(utf8: text.composed))
        return simulation.storedBytes.contains { spellings.contains(where: $0.holds) }
    }

    /// Tried on a copy. Only a step with several parts has to be run for that.
    func possibility(of step: Step) -> String {
        var copy = forked
        copy.simulation.holder = step.subject ?? simulation.holder
        do throws(Refusal) {
            if let refusal = copy.refusal(of: step.action) { throw refusal }
            if step.action.isCompound { try copy.perform(step) }
            return "it is possible"
        } catch {
            return error.isAppFailure ? "it is not judged. \(error)" : "it is not possible"
        }
    }
}
