import Simulation

/// What earlier trials have shown, and spare the later ones.
struct Lessons: Sendable {
    /// One thing that was done on one of the app's pages.
    struct Spot: Sendable, Hashable {
        let page: String
        let action: Action
    }

    /// Those that need not be looked for again.
    var found: Set<Flaw> = []
    /// Where the guest failed and has never done otherwise. Each later trial would end there, and a hang takes long.
    private(set) var pitfalls: Set<Spot> = []
    private var passed: Set<Spot> = []

    mutating func learn(from trial: Trial) {
        passed.formUnion(trial.sightings.passed)
        if let spot = trial.failure?.spot, !passed.contains(spot) { pitfalls.insert(spot) }
        pitfalls.subtract(trial.sightings.passed)
    }
}

/// What the app was seen to do. Some guarantees can be broken only then.
package struct Sightings: Sendable {
    package internal(set) var revocations: Set<GuaranteeMonitor.Revocation> = []
    package internal(set) var ownerGotInByScan: Bool = false
    /// The owner was matched at a prompt that would open the vault.
    package internal(set) var oneScanWasTried: Bool = false
    package internal(set) var onePINWasTried: Bool = false
    /// The stranger came to the app's keypad, and began to guess.
    package internal(set) var pinWasTried: Bool = false
    /// The taps that raise a prompt after whose dismissal nothing tells whether the action went through.
    package internal(set) var unjudgedActions: [[Action]] = []
    var passed: Set<Lessons.Spot> = []

    mutating func add(_ other: Sightings) {
        revocations.formUnion(other.revocations)
        ownerGotInByScan = ownerGotInByScan || other.ownerGotInByScan
        oneScanWasTried = oneScanWasTried || other.oneScanWasTried
        onePINWasTried = onePINWasTried || other.onePINWasTried
        pinWasTried = pinWasTried || other.pinWasTried
        unjudgedActions += other.unjudgedActions.filter { !unjudgedActions.contains($0) }
    }
}
