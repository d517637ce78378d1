import Judging
import Simulation

extension Recovery.Attempt {
    /// A property that failed on the way back.
    struct Fault: Sendable {
        let property: Counterexample.Property
        let steps: [Step]
        /// Every invariant that is violated after those steps.
        let violated: [Invariant]
    }

    /// The way back is judged like any other steps, whether or not it opens the vault.
    var faults: [Fault] {
        let broken = reports.flatMap(\.violated).map(Counterexample.Property.invariant)
        let properties = if openedVault { broken } else { broken + [.recovery] }
        return properties.map { Fault(property: $0, steps: steps, violated: violated) }
    }
}
