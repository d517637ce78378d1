import AppInterface
import Judging
import Scenarios
import Simulation
import Text
import VaultApp

/// One thing can be checked in many words. A row names each of its claims once, in the plainest.
extension Claim {
    static let passwordIsDemanded: Claim = Claim(.password(nil))
    static let scanIsRefused: Claim = .not(.scan)
    static let vaultIsOpen: Claim = Claim(.vault)

    static let nothingIsViolated: Claim = .not(.invariant(nil))

    /// It speaks of every step so far.
    var isCumulative: Bool {
        switch topic {
        case .invariant, .guarantee, .ledger: true
        default: false
        }
    }

    /// Itself, and the same in other words.
    func synonyms(on frame: Frame) -> [Claim] {
        switch (topic, isDenial) {
        case (.password(_?), false), (.passwordForm, false), (.state(.requirePassword), false):
            [self, .passwordIsDemanded]
        case (.password, true), (.passwordForm, true): [self, .not(.password(nil))]
        case (.state(.unlocked), false), (.contents, false): [self, .vaultIsOpen]
        case (.state(.locked), false): [self, .not(.vault)]
        case (.state(.promptBiometric), false): [self, Claim(.prompt)]
        case (.scanOffer, true), (.step(.scan(.owner)), true), (.step(Situation.promptShown.action), true):
            [self, .scanIsRefused]
        case (.step(Situation.promptShown.action), false), (.step(.tap(.askForBiometrics)), false):
            [self, Claim(.scanOffer)]
        case (.step(Situation.passwordForm.action), false), (.step(.tap(.choosePassword)), false):
            [self, Claim(.passwordEntry)]
        case (.unlockByPassword, false): [self, .not(.unlockByScan)]
        case (.revocation, false): [self, .isOff]
        case (.error(_?), false): [self, Claim(.error(nil))]
        case (.text, false) where isMet(byNameOf: frame.design.program): [self]
        case (.text(let text), false), (.errorText(let text), false): [self] + Self.claims(of: text, on: frame)
        default: [self]
        }
    }

    /// Both cannot hold.
    func contradicts(_ other: Claim) -> Bool {
        if topic == other.topic { return isDenial != other.isDenial }
        let exclusives: [[Claim]] = [
            [.vaultIsOpen, .passwordIsDemanded, Claim(.prompt), Claim(.state(.locked))], [.isOn, .isOff],
        ]
        return exclusives.contains { $0.contains(self) && $0.contains(other) }
    }

    /// The claim that one of the app's messages is on screen.
    static func showing(_ message: Phrase) -> Claim { Claim(.text(message.english)) }

    private static func claims(of text: String, on frame: Frame) -> [Claim] {
        if NoteText(text) != nil { return [.vaultIsOpen] }
        // One word is part of too many messages to stand for any.
        guard text.contains(" ") else { return [] }
        let wordings = Language.allCases.map { Wording(language: $0, terms: frame.screen.model.terms) }
        let sought = SoughtText(text)
        let role = frame.roles?.joined(separator: ", ") ?? ""
        let matching = messages.filter { message, _ in sought.isIn(wordings.map { $0(message, value: role) }) }
        return matching.flatMap { message, claims in [showing(message)] + claims }
    }

    private static let messages: [(message: Phrase, claims: [Claim])] =
        AppError.allCases.map { ($0.message, [Claim(.error($0)), Claim(.error(nil))]) }
        + PasswordReason.allCases.map { ($0.message, [.passwordIsDemanded, Claim(.password($0))]) }
        + Unavailability.allCases.map { ($0.message, []) }
        + [
            (AppError.lastMismatch, [Claim(.error(.mismatch)), Claim(.error(nil))]),
            (.label(.password), [.passwordIsDemanded]), (.label(.vaultIsLocked), [.not(.vault)]),
            (.label(.offer), [Claim(.offer)]), (.label(.toggle), []), (.label(.roles), []),
            (.label(.useBiometrics), []), (.label(.usePassword), []),
        ]
}

extension Claim.Topic {
    static func error(_ error: AppError) -> Claim.Topic { .error(error.rawValue) }

    static func password(_ reason: PasswordReason) -> Claim.Topic { .password(reason.name) }
}
