import AppInterface
import Judging
import Scenarios
import Simulation
import Text
import VaultApp

/// One requirement of the matrix, and how a run shows it.
package struct Criterion: Sendable {
    /// Whose scenarios can meet it.
    enum Scope: Sendable {
        /// Only those that run with the settings that are being judged.
        case judged
        /// Those, or the ones that run the sign-in requirements' own profile.
        case judgedOrSignIn
        case signIn
        /// No app decides it.
        case phone
    }

    /// The frames at which its situation arose, and it went as the criterion says.
    typealias Finder = @Sendable ([Frame]) -> [Int]

    /// A situation, and what a check must say there. Any one of the claims will do.
    struct Way: Sendable {
        let find: Finder
        let claims: [Claim]

        init(_ claims: [Claim], find: @escaping Finder) {
            self.claims = claims
            self.find = find
        }

        init(_ claims: [Claim], _ course: Course) { self.init(claims, find: course.ends) }
    }

    package let id: String
    package let meaning: Phrase
    /// Why it is not modeled.
    package private(set) var omission: Phrase?
    let scope: Scope
    /// The first is its whole situation. The others let a check stand for a part of it, as "I can retry" does for a retry.
    let ways: [Way]
    /// The one that it is, or that it exists to keep.
    var invariant: Invariant?
    var isJudged: Bool = true
    /// No screen shows it, so without a check of its own only the simulator's monitors have seen it kept.
    var isHidden: Bool = false

    init(_ id: String, _ meaning: Phrase, scope: Scope, _ ways: [Way]) {
        self.id = id
        self.meaning = meaning
        self.scope = scope
        self.ways = ways
    }

    init(_ id: String, _ meaning: Phrase, notModeled omission: Phrase) {
        self.init(id, meaning, scope: .phone, [])
        self.omission = omission
    }
}

extension Frame {
    var biometrics: MachineState.Role? { lifecycle?.role }

    func has(_ note: AppNote) -> Bool { report.entries.contains(.app(note)) }

    /// Also as part of a shortcut, or by its label.
    func did(_ action: Action) -> Bool { report.step.action == action || actions.contains(action) }

    func demands(_ reasons: PasswordReason...) -> Bool {
        report.entries.contains {
            if case .decided(.requirePassword(let reason), _) = $0.appNote { reasons.contains(reason) } else { false }
        }
    }

    func revokes(_ reasons: PasswordReason...) -> Bool { reasons.contains { has(.revoked($0)) } }
}

extension [Claim] {
    static let demandOfPassword: [Claim] = [.passwordIsDemanded, .scanIsRefused]

    static func revocation(for reasons: PasswordReason...) -> [Claim] {
        [
            .isOff, .scanIsRefused, .not(.key), Claim(.entered(.biometric(.revoked))), Claim(.event(.revoked)),
            Claim(.event(.disabled)),
        ]
            + reasons.map { Claim(.password($0)) }
    }
}
