import Basics
import Foundation
import PD107
import Simulation

/// What assertions observe, in the words that a failure shows.
extension JudgedWorld {
    package var stateWithReason: String { state.rawValue + (app?.reason.map { " because of " + $0.name } ?? "") }

    var shownErrors: String {
        screen.errors.isEmpty ? "no error" : screen.errors.map(\.rawValue).joined(separator: " and ")
    }

    var screenText: String {
        let screens = setup.readingLanguages.map {
            screen(in: $0).texts.filter { !$0.isEmpty }.joined(separator: " | ")
        }
        return screens.joined(separator: "; in English: ")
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
        return setup.readingLanguages.contains { screen(in: $0).texts.contains { $0.contains(plain) } }
    }

    func stores(_ text: String) -> Bool {
        let spellings = SecretWatch.spellings(of: Bytes(utf8: text.composed))
        return simulation.storedBytes.contains { spellings.contains(where: $0.holds) }
    }

    /// Tried on a copy. Only a step with several parts has to be run for that.
    func allows(_ step: Step) -> Bool {
        guard step.action.isCompound else { return refusal(of: step.action) == nil }
        var copy = self
        return (try? copy.perform(step)) != nil
    }
}
