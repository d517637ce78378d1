import AppInterface
import Judging
import Phone
import Simulation
import Text

/// A guarantee that one of a scenario's steps broke, and what that does to its verdict.
package struct Break: Sendable {
    package enum Standing: Sendable {
        case unexpected
        /// The scenario says that it happens.
        case expected
        case accepted
        /// The owner gave the phone away with the vault open.
        case handedOver
    }

    /// Into the script's lines.
    package let index: Int
    package let guarantee: Guarantee
    /// The weakest who can make it. That is worked out only if some attacker is accepted.
    package let attacker: Attacker
    /// For `entry`, it is worked out only if some cause of that is accepted.
    package let id: FindingID?
    package let standing: Standing
    package let breach: Phrase
    private let isAnyAttackerAccepted: Bool
    /// Its cause or its attacker had to be worked out.
    let wasReplayed: Bool

    /// `world` is as the step left it.
    init(
        of guarantee: Guarantee, cause: FindingID?, in report: StepReport, at index: Int, of script: Script,
        in world: JudgedWorld
    ) {
        self.index = index
        self.guarantee = guarantee
        breach = guarantee.breach(fallingBackOn: world.fallback, by: cause)
        let accepted = world.setup.accepted
        let needsBlame = guarantee == .entry && accepted.ids.contains { $0.guarantee == .entry }
        id =
            if needsBlame, !report.entryWasHandedOver {
                Self.blame(script.lines[...index].compactMap(\.step), in: world)
            } else { cause }
        isAnyAttackerAccepted = !accepted.attackers.isEmpty
        wasReplayed = isAnyAttackerAccepted || (needsBlame && !report.entryWasHandedOver)
        let steps = isAnyAttackerAccepted ? Self.resolved(script.lines[...index].compactMap(\.step), in: world) : []
        attacker = max(
            Self.weakest(whoBrings: cause, by: steps, in: world), cause?.weakestToProfit ?? .finder)
        if guarantee == .entry, report.entryWasHandedOver {
            standing = .handedOver
        } else if script.expects(guarantee, by: cause, at: index, of: world.host.program) {
            standing = .expected
        } else {
            standing = if accepted.covers((guarantee, attacker, id)) { .accepted } else { .unexpected }
        }
    }

    package var risk: AcceptedRisks.Risk { (guarantee, attacker, id) }
    package var isLow: Bool { id?.severity(by: attacker) == .low }

    var failure: ScenarioResult.Failure {
        var reasons: [Phrase] = [.result(.expectTheBreak(name: guarantee.rawValue))]
        if isAnyAttackerAccepted { reasons.append(.result(.weakerAttacker(name: attacker.label))) }
        return ScenarioResult.Failure(
            index: index, expectation: guarantee.holds,
            observation: guarantee.isBroken(breach),
            reasons: reasons,
            check: .kept(guarantee))
    }

    /// Nil where it cannot be told, so that nothing is excused.
    private static func blame(_ steps: [Step], in world: JudgedWorld) -> FindingID? {
        try? Blame(replaying: steps, under: world.setup)?.cause()
    }

    /// A label or a PIN may stand for the passcode, and only the screen of that moment shows it.
    private static func resolved(_ steps: [Step], in world: JudgedWorld) -> [Step] {
        guard world.forking != .never else { return steps.map(takingTypedTextForPasscode) }
        var replay = JudgedWorld(setup: world.setup, environment: world.environment)
        return steps.map { step in
            defer { _ = try? replay.perform(step) }
            return replay.withoutLabel(step) ?? step
        }
    }

    /// For a run that cannot be replayed.
    private static func takingTypedTextForPasscode(_ step: Step) -> Step {
        switch step.action {
        case .type, .enterPIN(isCorrect: true): step.doing(.phone(.enterPasscode))
        default: step
        }
    }

    /// A jailbreak that the break does not need must not make it a jailbreak's, so the steps are tried without.
    /// The cause is nil for `entry`.
    private static func weakest(whoBrings cause: FindingID?, by steps: [Step], in world: JudgedWorld) -> Attacker {
        let attacker = [Attacker.finder, .thief].first { attacker in
            let within = self.steps(steps, within: attacker)
            guard within.count < steps.count else { return true }
            guard world.forking != .never, within.last == steps.last else { return false }
            var trial = JudgedWorld(setup: world.setup, environment: world.environment)
            let reports = within.map { try? trial.perform($0) }
            if let cause { return reports.contains { $0?.breaks.contains { $0.cause == cause } == true } }
            return reports.last??.broken.contains(.entry) == true
        }
        return attacker ?? .jailbreak
    }

    /// The owner may use the passcode, whoever the attacker is.
    private static func steps(_ steps: [Step], within attacker: Attacker) -> [Step] {
        var holder = Person.owner
        return steps.filter { step in
            holder = if step.action.provesOwner { .owner } else { step.subject ?? holder }
            let needed = Attacker(taking: [step.action])
            return needed <= attacker || (needed == .thief && holder != .stranger)
        }
    }
}

extension Script {
    fileprivate func expects(_ guarantee: Guarantee, by cause: FindingID?, at index: Int, of app: any AppProgram)
        -> Bool
    {
        if checks(that: Claim(.guarantee(guarantee))).contains(where: { $0.cause == nil || $0.cause == cause }) {
            return true
        }
        guard guarantee == .entry || guarantee == .revocation else { return false }
        let following = lines[(index + 1)...].prefix { !$0.isCountedStep }.compactMap(\.assertion)
        return following.contains {
            $0.claim.saysVaultIsOpen(in: app) && $0.isOfThePresent && !$0.claim.isMet(byNameOf: app)
        }
    }

    func says(_ claim: Claim) -> Bool { !checks(that: claim).isEmpty }

    private func checks(that claim: Claim) -> [Assertion] {
        lines.compactMap(\.assertion).filter { $0.claim == claim && $0.isOfThePresent }
    }
}
