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

    /// In each language in which the scenario's texts are looked for.
    var readableScreens: [Screen] { setup.readingLanguages.map(screen(in:)) }

    var screenText: Phrase {
        let screens = readableScreens.map { $0.texts.filter { !$0.isEmpty }.joined(separator: " | ") }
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

    /// The user has asked to turn biometric unlock on, and has not answered the form yet.
    var awaitsConsent: Bool {
        screen.page == .app(PageName.consent.rawValue) && screen.errors.isEmpty
            && attempts.failuresInARow(of: .password) == 0
    }

    var violations: Phrase {
        let ids = monitors.violated.all.map(\.id)
        return ids.isEmpty ? .observation(.noViolation) : .observation(.violated(ids: ids.joined(separator: ", ")))
    }

    func stores(_ text: String) -> Bool {
        let spellings = SecretWatch.spellings(of: Bytes(utf8: text.composed))
        return simulation.storedBytes.contains { spellings.contains(where: $0.holds) }
    }
}
