import AppInterface
import Diagram
import Text
import VaultApp

extension VaultDesign: Charted {
    package var diagram: StateDiagram {
        let edges = Transition.all.map(drawn)
        let ofLock = edges.filter { !$0.isLifecycle }
        let ofLifecycle = edges.filter(\.isLifecycle)
        let rules = values.passwordRules
        let lock = StateDiagram.Machine(title: .diagram(.appMachine), start: .app(.locked), edges: ofLock) {
            width, isRoomy, language in
            UnlockChart(width: width, isRoomy: isRoomy, language: language).chart(of: ofLock, rules: rules)
        }
        let lifecycle = StateDiagram.Machine(
            title: .diagram(.biometricMachine), start: .biometric(.disabled), edges: ofLifecycle
        ) { width, _, language in
            LifecycleChart(width: width, language: language).chart(of: ofLifecycle)
        }
        return StateDiagram(lock: lock, lifecycle: lifecycle, passwordRules: rules, leastWidth: UnlockChart.leastWidth)
    }

    /// A weak design also opens for the passcode, or for a forged answer, so its arrow must not speak of a match.
    private func drawn(_ edge: Transition) -> Transition {
        guard edge.from == .app(.promptBiometric), edge.to == .app(.unlocked), values.keyProtection.promptTakesPasscode
        else { return edge }
        return Transition(
            from: edge.from, to: edge.to, trigger: Phrase("phone says yes", "réponse positive"), isInSpec: edge.isInSpec
        )
    }
}

extension UnlockSettings {
    /// The commonest reasons for which these settings demand the password.
    fileprivate var passwordRules: [Phrase] {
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
