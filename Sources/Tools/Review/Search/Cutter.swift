import Explorer
import Simulation

/// Cuts a plan down until no one step can be left out.
struct Cutter {
    let start: Trial
    let threads: Int

    /// Stopped by `goesOn`, it returns the shortest so far.
    func cut(_ whole: Plan, breaking guarantee: Guarantee, goesOn: () -> Bool) -> (plan: Plan, isShortest: Bool) {
        var plan = whole
        var size = max(1, plan.count / 2)
        var position = 0
        var hasShrunk = false
        while goesOn() {
            guard position < plan.count else {
                if size == 1, !hasShrunk { return (plan, true) }
                size = max(1, min(size, plan.count) / 2)
                position = 0
                hasShrunk = false
                continue
            }
            let starts = Array(stride(from: position, to: plan.count, by: size).prefix(threads))
            let outcomes = starts.map(onThreads: threads) { [plan, size] in
                self.plan(breaking: guarantee, within: plan.removing($0..<$0 + size))
            }
            // The first in order, so that the result is the same on any number of threads.
            if let index = outcomes.firstIndex(where: { $0 != nil }), let shorter = outcomes[index] {
                plan = shorter
                position = starts[index]
                hasShrunk = true
            } else {
                position += starts.count * size
            }
        }
        return (plan, false)
    }

    /// The steps of the candidate that were possible, up to the break.
    private func plan(breaking guarantee: Guarantee, within candidate: Plan) -> Plan? {
        // No process need be started to see that there are too few scans.
        let scans = candidate.stranger?.count { $0 == .scan(.stranger) } ?? 0
        if guarantee == .tries, scans <= Guarantee.scanLimit { return nil }
        var trial = start.forked
        trial.follow(candidate)
        if guarantee == .recovery { trial.judgeRecovery() }
        return trial.breaks[guarantee]
    }
}
