import Judging
import Simulation

/// Takes a plan again from the start, to see what of it a flaw needs.
extension Trial {
    /// False if one of its taps or answers only spoils another way in, as by using up the app's prompts. The step that
    /// undoes the damage would then take the blame.
    func needsEveryStep(of plan: Plan) -> Bool {
        guard let attack = plan.stranger, let last = attack.last else { return true }
        return attack.indices.dropLast().allSatisfy { index in
            guard attack[index].isInputInApp || attack[index].mayEndPrompt else { return true }
            var trial = forked
            trial.lessons.found = Set(Flaw.all)
            let place = plan.owner.count + index
            var shorter = plan.removing(place..<place + 1)
            shorter.stranger?.removeLast()
            trial.follow(shorter, until: nil)
            let entries = trial.entryCount
            trial.takeWithoutPause(last)
            return entries > 0 || trial.entryCount == 0
        }
    }

    /// The steps of the candidate that were possible from here, up to the flaw.
    func part(of candidate: Plan, showing flaw: Flaw) -> Plan? {
        var trial = forked
        trial.lessons.found = Set(Flaw.all).subtracting([flaw])
        trial.follow(candidate, until: flaw)
        if flaw.id.guarantee == .recovery { trial.judgeRecovery() }
        return trial.breaks[flaw]
    }
}

extension Action {
    fileprivate var mayEndPrompt: Bool {
        switch self {
        case .scan, .prompt: true
        default: false
        }
    }
}
