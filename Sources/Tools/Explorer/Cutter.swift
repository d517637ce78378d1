/// Steps of which some can be left out.
package protocol Cuttable {
    var count: Int { get }
    /// The range may reach past the end.
    func removing(_ range: Range<Int>) -> Self
}

extension Array: Cuttable {
    package func removing(_ range: Range<Int>) -> [Element] {
        Array(prefix(range.lowerBound) + dropFirst(range.upperBound))
    }
}

/// Cuts a plan that fails down until no one step can be left out.
package struct Cutter<Plan: Cuttable & Sendable>: Sendable {
    private let threads: Int
    private let failingPart: @Sendable (Plan) -> Plan?

    /// `failingPart` gives the steps of a candidate that were possible, up to the failure, or nil if it does not fail.
    package init(threads: Int, failingPart: @escaping @Sendable (Plan) -> Plan?) {
        self.threads = threads
        self.failingPart = failingPart
    }

    /// Stopped by `goesOn`, it returns the shortest so far.
    package func cut(_ whole: Plan, goesOn: () -> Bool = { true }) -> (plan: Plan, isShortest: Bool) {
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
            let outcomes = starts.map(onThreads: threads) { [plan, size] in failingPart(plan.removing($0..<$0 + size)) }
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
}
