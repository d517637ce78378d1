import Basics
import Foundation
import PD107
import Simulation
import Text

/// What assertions observe, in the words that a failure shows.
extension JudgedWorld {
    package var stateWithReason: String { shownState.english }

    /// The app's state, with its reason for the password if it has one.
    package var shownState: Phrase {
        if isGuest { return guestState }
        guard let reason = app?.reason else { return Phrase(state.rawValue) }
        return .observation(.state(name: state.rawValue, reason: reason.label))
    }

    /// All that is known of a guest's state.
    package var guestState: Phrase {
        guard simulation.host.app != nil else { return .guest(.notRunning) }
        return .guest(vaultIsOpen ? .open : .closed)
    }

    var shownErrors: Phrase {
        let codes = screen.errors.map { Phrase($0.rawValue) }
        guard let first = codes.first else { return .observation(.noError) }
        return codes.dropFirst().reduce(first) { Phrase.observation(.both(first: $0, second: $1)) }
    }

    var screenText: Phrase {
        let screens = setup.readingLanguages.map {
            screen(in: $0).texts.filter { !$0.isEmpty }.joined(separator: " | ")
        }
        return screens.dropFirst().reduce(Phrase(screens[0])) {
            Phrase.observation(.alsoInEnglish(screen: $0, english: $1))
        }
    }

    /// What is so instead.
    func description(against situation: Situation) -> Phrase {
        switch situation {
        case .appLocked: .observation(.vaultIsOpen)
        case .appUnlocked: vaultIsOpen ? .observation(.notInFront) : .observation(.vaultIsClosed(state: shownState))
        case .inFront, .inBackground:
            simulation.host.app == nil ? .observation(.notRunning) : .observation(.screenShows(text: screenText))
        case .promptShown, .passwordForm, .securityPage: .observation(.screenShows(text: screenText))
        case .biometricsOn, .biometricsOff: .observation(.value(shown: Phrase(lifecycle.rawValue)))
        case .signedOut: .observation(.signedIn)
        case .offline: .observation(.online)
        case .online: .observation(.offline)
        }
    }

    var violations: Phrase {
        let ids = monitors.violated.all.map(\.id)
        return ids.isEmpty ? .observation(.noViolation) : .observation(.violated(ids: ids.joined(separator: ", ")))
    }

    var auditLogVerdict: Phrase {
        guard let ledgerHead = backend.ledgerHead else {
            return .observation(.logNeedsExport)
        }
        return reviewedLedger.failure(endingIn: ledgerHead)?.phrase ?? .observation(.logVerifies)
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

    func showsRewording(of text: String) -> Bool {
        guard !isGuest, let current = FormerWordings.current(for: text.replacing("’", with: "'").composed) else {
            return false
        }
        return shows(current)
    }

    func stores(_ text: String) -> Bool {
        let spellings = SecretWatch.spellings(of: Bytes(utf8: text.composed))
        return simulation.storedBytes.contains { spellings.contains(where: $0.holds) }
    }

    /// Tried on a copy. Only a step with several parts has to be run for that.
    func possibility(of step: Step) -> Phrase {
        var copy = forked
        copy.simulation.holder = step.subject ?? simulation.holder
        do throws(Refusal) {
            if let refusal = copy.refusal(of: step.action) { throw refusal }
            if step.action.isCompound { try copy.perform(step) }
            return .observation(.possible)
        } catch {
            return error.isAppFailure ? .observation(.notJudged(cause: error.message)) : .observation(.impossible)
        }
    }
}
