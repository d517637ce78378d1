import PD107

/// Several searches, taken together.
package struct CheckResult: Sendable {
    package let searches: [SearchResult]
    /// Whether every focus was asked for, so that each invariant's situation should have been reached.
    package let isWhole: Bool

    package init(searches: [SearchResult], isWhole: Bool) {
        self.searches = searches
        self.isWhole = isWhole
    }

    /// The shortest for each property that fails.
    package var counterexamples: [Counterexample] {
        let all = searches.flatMap(\.counterexamples)
        return Counterexample.Property.all.compactMap { property in
            all.filter { $0.property == property }.min { $0.steps.count < $1.steps.count }
        }
    }

    package var unreached: [Invariant] {
        Invariant.allCases.filter { invariant in
            !unjudged.contains(invariant) && !searches.contains { $0.reached.contains(invariant) }
        }
    }

    /// The profile's own limits were asked for, and it has none for these.
    package var unjudged: [Invariant] { searches.first?.focus.setup.limits.unjudged ?? [] }

    package var halt: SearchResult.Halt? { searches.lazy.compactMap(\.halt).first }

    /// An invariant that holds only for want of a case is no success.
    package var failed: Bool {
        let shouldHaveReachedAll = isWhole && halt == nil
        return !counterexamples.isEmpty || (shouldHaveReachedAll && !unreached.isEmpty)
    }
}
