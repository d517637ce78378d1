import UnlockCore
import VaultApp

/// Which scenarios show each requirement. Tags count for nothing: only a passing scenario's trace does, if it asserts.
package struct Coverage: Sendable {
    package struct Row: Sendable {
        package let id: String
        package let meaning: String
        /// The one profile that is meant to meet it.
        package var onlyProfile: Profile?
        /// Why it is not modeled.
        package var omission: String?
        package fileprivate(set) var scenarios: [Script] = []
        private let isShown: @Sendable ([Frame]) -> Bool

        init(
            _ id: String, _ meaning: String, only profile: Profile? = nil,
            shownByRun isShown: @escaping @Sendable ([Frame]) -> Bool
        ) {
            (self.id, self.meaning, onlyProfile) = (id, meaning, profile)
            self.isShown = { frames in
                isShown(profile.map { profile in frames.filter { $0.settings == profile.settings } } ?? frames)
            }
        }

        init(
            _ id: String, _ meaning: String, only profile: Profile? = nil,
            shownBy isShown: @escaping @Sendable (Frame) -> Bool
        ) {
            self.init(id, meaning, only: profile, shownByRun: { $0.contains(where: isShown) })
        }

        init(_ id: String, _ meaning: String, notModeled omission: String) {
            self.init(id, meaning, shownByRun: { _ in false })
            self.omission = omission
        }

        package var isMissing: Bool { omission == nil && scenarios.isEmpty }

        fileprivate func filled(from results: [ScenarioResult]) -> Row {
            var row = self
            row.scenarios = results.filter { isShown($0.frames) }.map(\.script)
            return row
        }
    }

    package struct Section: Sendable {
        package let title: String
        package let unit: String
        package let rows: [Row]
    }

    package let sections: [Section]
    package let counted: Int
    package let failing: Int
    package let silent: Int

    /// The results must have kept their frames.
    package init(_ results: [ScenarioResult]) {
        let evidence = results.filter { $0.passed && $0.script.lines.contains { $0.assertion != nil } }
        (counted, failing) = (evidence.count, results.count { $0.verdict == .failed })
        silent = results.count - counted - failing
        func edges(inSpec: Bool) -> [Row] {
            Transition.all.filter { $0.isInSpec == inSpec }.map { edge in
                Row(edge.name, edge.trigger.english, shownBy: { $0.has(.moved(edge)) })
            }
        }
        let ids = Requirement.all.map { requirement in
            Row(requirement.id, requirement.meaning.english, shownBy: { $0.shows(requirement) })
        }
        sections = [
            ("PD-107's ids", "ids", ids), ("PD-107's transitions", "transitions of PD-107", edges(inSpec: true)),
            ("Added transitions", "added transitions", edges(inSpec: false)),
            ("Sign-in requirements", "sign-in criteria and edge cases", Self.signInRows),
            ("Keychain rules", "keychain rules", Self.keychainRows),
        ].map { Section(title: $0, unit: $1, rows: $2.map { $0.filled(from: evidence) }) }
    }

    package var isComplete: Bool { !sections.contains { $0.rows.contains(where: \.isMissing) } }
}

extension Frame {
    func has(_ note: AppNote) -> Bool { report.entries.contains(.app(note)) }

    func demands(_ reasons: PasswordReason...) -> Bool {
        report.entries.contains {
            if case .app(.decided(.requirePassword(let reason), _)) = $0 { reasons.contains(reason) } else { false }
        }
    }

    func revokes(_ reasons: PasswordReason...) -> Bool { reasons.contains { has(.revoked($0)) } }

    fileprivate func shows(_ requirement: Requirement) -> Bool {
        switch requirement {
        case .invariant(let invariant): report.tested.contains(invariant)
        case .error(let error): has(.showed(error))
        case .feature(.capability): has(.showed(.unavailable))
        case .feature(.enabling): has(.enabled)
        case .feature(.disabling): has(.turnedOff)
        case .feature(.biometricUnlock): has(.openedByKey)
        case .feature(.passwordFallback):
            report.entries.contains { if case .recorded(.fallback, _) = $0 { true } else { false } }
        case .feature(.failures): demands(.lockout)
        case .feature(.systemChange): revokes(.enrollmentChanged, .passcodeRemoved, .keyUnusable)
        case .feature(.inactivity): demands(.timeout)
        case .feature(.strongEvents): revokes(.reinstalled, .passwordChanged)
        case .feature(.auditTrail): report.entries.contains { if case .app(.sent) = $0 { true } else { false } }
        }
    }
}
