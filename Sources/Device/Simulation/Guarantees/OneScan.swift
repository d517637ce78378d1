import AppInterface
import Basics

/// The experiment behind `one-scan`: on a copy of the world, the owner is matched once and touches nothing.
package enum OneScan {
    /// Long enough for an animation or a debounce, and too short for an auto-lock.
    package static let settlingTime: Milliseconds = .seconds(3)

    /// An app may offer its prompt again a few times before it gives up.
    private static let dismissalLimit: Int = 6

    package enum Outcome: Sendable, Equatable {
        case served
        /// The app had a reason to refuse the match, or never heard of it. So it shows nothing either way.
        case untried
        case flawed(FindingID)
    }

    /// Nil unless the outcome is a flaw.
    package static func flaw(from atPrompt: World) throws(Refusal) -> FindingID? {
        guard case .flawed(let id) = try outcome(from: atPrompt) else { return nil }
        return id
    }

    /// `atPrompt` has the app's prompt for unlocking open.
    package static func outcome(from atPrompt: World) throws(Refusal) -> Outcome {
        var world = atPrompt.forked
        var log = try world.perform(.scan(.owner))
        // An item may want the passcode as well, and the app hears nothing until it has both.
        if !log.containsEvent(where: \.isAnswer), world.phone.prompt?.kind == .passcode {
            log = try world.perform(.prompt(.enterPasscode))
        }
        guard log.containsEvent(where: \.isAnswer) else { return .untried }
        log.append(contentsOf: try world.settle())
        let calls = CallSummary.all(in: log)
        if calls.contains(where: \.isRefusal) || world.guarantees.revocation != nil { return .untried }
        if calls.contains(where: \.isPending) { return .flawed(.loop) }
        if world.guarantees.vault.holdsContents { return .served }
        return if try isStillLocked(world, promptedIn: atPrompt) { .flawed(.lost) } else { .served }
    }

    /// Whether the prompt comes back however it is dismissed, so that the app's PIN or password cannot be reached.
    package static func insists(from atPrompt: World) throws(Refusal) -> Bool {
        guard atPrompt.fallback.hasPIN || atPrompt.fallback.hasPassword else { return false }
        var world = atPrompt.forked
        for round in 0..<dismissalLimit {
            let takesFallback = round % 2 == 1 && world.refusal(of: .tap(.choosePassword)) == nil
            if takesFallback { _ = try world.perform(.tap(.choosePassword)) }
            if !takesFallback || world.phone.prompt?.showsKeypad == true { _ = try world.perform(.prompt(.cancel)) }
            _ = try world.perform(.wait(world.phone.activationDelay))
            if world.phone.prompt == nil { return false }
        }
        return true
    }

    /// Whether the right PIN leads only to the very same keypad.
    package static func asksAgain(from atKeypad: World) throws(Refusal) -> Bool {
        var world = atKeypad.forked
        _ = try world.perform(.enterPIN(isCorrect: true))
        try world.settle()
        return world.phone.prompt == nil && world.appTexts == atKeypad.appTexts
    }

    /// An app may ask for more after a match, on a page that a cancel does not lead to.
    private static func isStillLocked(_ matched: World, promptedIn atPrompt: World) throws(Refusal) -> Bool {
        let screen = matched.screen(in: matched.language)
        if screen.buttons.isEmpty, screen.fields.isEmpty { return true }
        if matched.refusal(of: .tap(.askForBiometrics)) == nil { return true }
        var canceled = atPrompt.forked
        _ = try canceled.perform(.prompt(.cancel))
        try canceled.settle()
        return canceled.appView?.page == matched.appView?.page
    }
}

extension World {
    /// Until the app has done all that it does by itself after a prompt.
    @discardableResult
    package mutating func settle() throws(Refusal) -> CallLog {
        try perform(.wait(phone.activationDelay + OneScan.settlingTime))
    }
}

extension AppEvent {
    fileprivate var isAnswer: Bool { if case .answered = self { true } else { false } }
}
