import PD107
import Text

extension MachineState {
    /// What it means, for someone who has not read PD-107.
    package var label: Phrase {
        switch self {
        case .app(.locked): .diagram(.locked)
        case .app(.startupCheck): .diagram(.checking)
        case .app(.promptBiometric): .diagram(.prompting)
        case .app(.biometricFailed): .diagram(.failed)
        case .app(.requirePassword): .diagram(.needsPassword)
        case .app(.unlocked): .diagram(.unlocked)
        case .biometric(.disabled): .diagram(.disabled)
        case .biometric(.enabling): .diagram(.enabling)
        case .biometric(.enabled): .diagram(.enabled)
        case .biometric(.revoked): .diagram(.revoked)
        }
    }
}

extension Transition {
    /// For a reader who cannot see the arrow.
    package var sentence: Phrase { .diagram(.way(from: from.label, to: to.label, trigger: trigger)) }
}

extension UnlockSettings {
    /// The commonest reasons for which these settings demand the password.
    package var passwordRules: [Phrase] {
        var rules: [Phrase] = []
        if let maxFailures { rules.append(.violation(.failures(count: maxFailures))) }
        if let idle = [inactivityTimeout, dormancy].compactMap(\.self).min() {
            rules.append(.diagram(.idle(span: .duration(idle))))
        }
        if passwordAfterReboot { rules.append(.diagram(.restart)) }
        if enrollmentCheck || keyProtection == .currentSet { rules.append(.diagram(.newEnrollment)) }
        if let sessionLifetime { rules.append(.diagram(.session(span: .duration(sessionLifetime)))) }
        return rules + [.diagram(.passwordChange)]
    }
}
