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
    /// A weak design also opens for the passcode, or for a forged answer, so its arrow must not speak of a match.
    package func trigger(under settings: UnlockSettings) -> Phrase {
        let takesOnlyAMatch = [.currentSet, .anyBiometry].contains(settings.keyProtection)
        let isMatch = from == .app(.promptBiometric) && to == .app(.unlocked)
        return isMatch && !takesOnlyAMatch ? .transition(.phoneSaysYes) : trigger
    }

    /// For a reader who cannot see the arrow.
    package func sentence(under settings: UnlockSettings) -> Phrase {
        .diagram(.way(from: from.label, to: to.label, trigger: trigger(under: settings)))
    }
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
