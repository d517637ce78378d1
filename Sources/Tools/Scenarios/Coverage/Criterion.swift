import PD107
import Simulation
import Text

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

    package let id: String
    package let meaning: Phrase
    /// Why it is not modeled.
    package private(set) var omission: Phrase?
    let scope: Scope
    let find: Finder
    /// The one that it is, or that it exists to keep.
    var invariant: Invariant?
    var isJudged: Bool = true

    init(_ id: String, _ meaning: Phrase, scope: Scope, find: @escaping Finder) {
        self.id = id
        self.meaning = meaning
        self.scope = scope
        self.find = find
    }

    init(_ id: String, _ meaning: Phrase, scope: Scope, at holds: @escaping @Sendable (Frame) -> Bool) {
        self.init(id, meaning, scope: scope, find: { frames in frames.indices.filter { holds(frames[$0]) } })
    }

    init(_ id: String, _ meaning: Phrase, notModeled omission: Phrase) {
        self.init(id, meaning, scope: .phone, find: { _ in [] })
        self.omission = omission
    }

    /// Whether such an assertion says anything of it.
    func isChecked(by assertion: Assertion) -> Bool {
        switch assertion.subject {
        case .app, .ledger: scope != .phone
        case .invariants: invariant != nil && [nil, invariant].contains(assertion.claimedViolation)
        case .keychain: scope == .phone
        case .absence, .guarantees, .surroundings: false
        }
    }
}

extension Frame {
    func has(_ note: AppNote) -> Bool { report.entries.contains(.app(note)) }

    func did(_ action: Action) -> Bool { report.step.action == action }

    func demands(_ reasons: PasswordReason...) -> Bool {
        report.entries.contains {
            if case .app(.decided(.requirePassword(let reason), _)) = $0 { reasons.contains(reason) } else { false }
        }
    }

    func revokes(_ reasons: PasswordReason...) -> Bool { reasons.contains { has(.revoked($0)) } }
}
