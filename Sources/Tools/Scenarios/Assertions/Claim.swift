import PD107
import Simulation
import Text
import Wire

/// What a check says, as against how it is worded. Coverage, expected breaks and a failure's why all go by it.
struct Claim: Sendable, Equatable {
    enum Topic: Sendable, Equatable {
        /// It is open.
        case vault
        case state(AppState)
        /// The last step went through it.
        case entered(MachineState)
        /// It is demanded, for that reason if one is named.
        case password(PasswordReason?)
        case authentication
        /// One would open the vault, or is on offer.
        case scan, scanOffer, passwordEntry
        case lifecycle(Lifecycle)
        case revocation, key, failureCount, unlockByScan, unlockByPassword, session
        /// Someone is signed in.
        case account

        case contents, prompt, passwordForm, codeForm, offer, securityPage
        case error(AppError?)
        case errorText(String)
        case text(String)

        case event(AuditEventType)
        /// Events wait on the phone.
        case queue
        /// The backend has them.
        case ledger
        /// A text is in the clear.
        case storage
        /// It is violated, or with none named, some invariant is.
        case invariant(Invariant?)
        /// It is broken.
        case guarantee(Guarantee)
        /// It is possible.
        case step(Action)
        /// The tester's own items.
        case keychain
        /// The phone, the account, the setup and what was tried, which no app decides.
        case surroundings
    }

    let topic: Topic
    private(set) var isDenial: Bool = false

    init(_ topic: Topic) { self.topic = topic }

    static func not(_ topic: Topic) -> Claim { Claim(topic).opposite }

    var opposite: Claim {
        var claim = self
        claim.isDenial.toggle()
        return claim
    }

    /// That something is not on screen, which is so of any app that is out of sight.
    var isAbsence: Bool {
        switch topic {
        case .contents, .prompt, .passwordForm, .codeForm, .offer, .securityPage, .error, .errorText, .text: isDenial
        default: false
        }
    }

    var deniesText: Bool {
        switch topic {
        case .text, .errorText: isDenial
        default: false
        }
    }

    /// It reads what the app last stored or kept, which its next check may change.
    var awaitsTheAppsCheck: Bool {
        switch topic {
        case .vault, .state(.unlocked), .lifecycle, .revocation, .key, .failureCount, .account: true
        case .event: isDenial
        default: false
        }
    }

    var saysVaultIsOpen: Bool {
        guard !isDenial else { return false }
        if case .text(let text) = topic { return NoteText(text) != nil }
        return [.vault, .contents, .state(.unlocked)].contains(topic)
    }
}
