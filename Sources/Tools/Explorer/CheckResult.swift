import Judging
import Simulation

/// Several searches, taken together.
package struct CheckResult: Sendable {
    /// The focuses, by how much each has to say of one property.
    package struct Coverage: Sendable, Equatable {
        /// Its situation arose, and every state within the caps was searched.
        package var complete: [String] = []
        /// Its situation arose, on some of the paths that there are.
        package var sampled: [String] = []
        package var unreached: [String] = []
    }

    package let searches: [SearchResult]
    /// Whether every focus was searched from a fresh phone, so that each invariant's situation should have been reached.
    package let isWhole: Bool

    package init(searches: [SearchResult], isWhole: Bool) {
        self.searches = searches
        self.isWhole = isWhole
    }

    package var specification: Specification { searches.first?.focus.specification ?? Specification() }
    package var properties: [Counterexample.Property] { Counterexample.Property.all(of: specification) }

    /// The shortest for each property that fails.
    package var counterexamples: [Counterexample] {
        let all = searches.flatMap(\.counterexamples)
        return properties.compactMap { property in
            all.filter { $0.property == property }.min { $0.steps.count < $1.steps.count }
        }
    }

    package var unreached: [Invariant] {
        specification.invariants.filter { invariant in
            !unjudged.contains(invariant) && coverage(of: .invariant(invariant)).unreached.count == searches.count
        }
    }

    /// Empty for an invariant that was not judged.
    package func coverage(of property: Counterexample.Property) -> Coverage {
        var coverage = Coverage()
        if unjudged.contains(where: { .invariant($0) == property }) { return coverage }
        for search in searches {
            let name = search.focus.name
            if case .invariant(let invariant) = property, !search.reached.contains(invariant), !search.refutes(property)
            {
                coverage.unreached.append(name)
            } else if search.ending == .complete {
                coverage.complete.append(name)
            } else {
                coverage.sampled.append(name)
            }
        }
        return coverage
    }

    /// Those that found it violated.
    package func focuses(refuting property: Counterexample.Property) -> [String] {
        searches.filter { $0.refutes(property) }.map(\.focus.name)
    }

    /// Taken, but by no focus that was searched completely.
    package var actionsOnlySampled: [Action] {
        let covered = Set(searches.filter { $0.ending == .complete }.flatMap(\.actionsTaken))
        return searches.flatMap(\.actionsTaken).uniqued.filter { !covered.contains($0) }
    }

    /// Listed by a focus, and taken by none.
    package var actionsNeverTaken: [Action] {
        let taken = Set(searches.flatMap(\.actionsTaken))
        return searches.flatMap(\.focus.moves).map(\.action).uniqued.filter { !taken.contains($0) }
    }

    /// The profile's own limits were asked for, and it has none for these.
    package var unjudged: [Invariant] { specification.unjudged }

    package var halt: SearchResult.Halt? { searches.lazy.compactMap(\.halt).first }

    /// An invariant that holds only for want of a case is no success.
    package var failed: Bool {
        let shouldHaveReachedAll = isWhole && halt == nil
        return !counterexamples.isEmpty || (shouldHaveReachedAll && !unreached.isEmpty)
    }
}
