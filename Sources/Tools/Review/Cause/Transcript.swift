import AppInterface
import Judging
import Simulation
import Text

/// A finding's steps, taken once more with real cryptography and with every call kept.
struct Transcript {
    private(set) var world: JudgedWorld
    private(set) var reports: [StepReport] = []

    init(of steps: [Step], setup: RunSetup) {
        world = JudgedWorld(setup: setup)
        world.reportsCalls = true
        for step in steps {
            guard let report = try? world.perform(step) else { break }
            reports.append(report)
        }
    }

    /// Those after the stranger took the phone, or else after the owner had set it up and left.
    var attack: ArraySlice<StepReport> {
        let handover = reports.firstIndex { $0.step.action == .takePhone(.stranger) }
        return reports.dropFirst(handover ?? Trial.opening.count)
    }

    /// Nil if the app also stored a secret, which is then the one that is told.
    var exposure: StorageWatch.Exposure? {
        let storage = world.guarantees.storage
        guard storage.leak == nil else { return nil }
        return storage.exposure
    }

    var calls: [CallSummary] { attack.flatMap(\.calls) }

    /// What the app stored in the keychain, at any step.
    var additions: [CallSummary] {
        reports.flatMap(\.calls).filter { if case .stored = $0.clue { true } else { false } }
    }

    /// The last read of an item behind an access control.
    var guardedRead: (protection: AccessControl, wasPrompted: Bool)? {
        for case .read(let protection, let wasPrompted) in calls.reversed().map(\.clue) where !protection.flags.isEmpty
        {
            return (protection, wasPrompted)
        }
        return nil
    }

    var readsUnguardedItem: Bool {
        calls.contains { if case .read(let protection, _) = $0.clue { protection.flags.isEmpty } else { false } }
    }

    var skippedPrompt: Bool {
        calls.contains { if case .evaluated(_, wasPrompted: false) = $0.clue { true } else { false } }
    }

    /// As in "canEvaluatePolicy answered biometryLockout".
    var lastFailure: Phrase? {
        for case .failed(let call, let answer) in calls.reversed().map(\.clue) {
            return DiagnosisText.answered(call: call, answer: answer)
        }
        return nil
    }

    /// The last step, if it filled a field, tapped a button with no role or followed a link, and no call failed in it.
    var lastInput: Step? {
        guard let last = reports.last, !last.calls.contains(where: \.isFailure) else { return nil }
        switch last.step.action {
        case .tapLabel, .type, .fill, .enterPassword, .openLink, .notification(.tap): return last.step
        default: return nil
        }
    }

    /// The label of the last button with no role that the owner tapped.
    var ownersTap: String? {
        for case .tapLabel(let label) in beforeAttack.reversed().map(\.step.action) { return label }
        return nil
    }

    var strangerCameLater: Bool {
        if case .wait = beforeAttack.last?.step.action { true } else { false }
    }

    var storesBoundItem: Bool {
        additions.contains {
            if case .stored(let protection) = $0.clue { protection.flags.contains(.biometryCurrentSet) } else { false }
        }
    }

    private var beforeAttack: ArraySlice<StepReport> { reports.dropLast(attack.count) }

    func includes(_ matches: (Action) -> Bool) -> Bool { attack.contains { matches($0.step.action) } }
}
