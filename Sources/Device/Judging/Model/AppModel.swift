import AppInterface
import Simulation

/// Follows one app through a run, and gives what only someone who knows that app can tell.
package protocol AppModel: Sendable {
    /// Biometric unlock has been on at some point.
    var hasSeenEnabling: Bool { get }

    /// Before each action.
    mutating func prepare(in world: World)
    /// `world` is as the action left it.
    mutating func judge(_ action: Action, log: CallLog, in world: inout World) throws(Refusal) -> Verdict
    /// An update has installed another design.
    mutating func update(to design: any AppDesign)
    /// That of its lock, which is asked at every step. Nil for a model that cannot tell.
    func state(in world: World) -> MachineState?
    /// Nil if the app's memory and records cannot be read.
    func probe(of world: JudgedWorld) -> (any AppProbe)?
}

/// The trace of one action, and what was found in it.
package struct Verdict {
    package var entries: [TraceEntry] = []
    /// The invariants whose situation arose.
    package var tested: Invariants = Invariants()
    package var createdSession: Bool = false

    package init() {}

    /// All that the phone and the screen tell by themselves.
    package init(reading log: CallLog) {
        for case .phone(let note) in log.entries { entries.append(.phone(note)) }
        for fact in log.facts {
            if fact == .vaultWasUncovered { entries.append(.uncovered) }
            if case .vaultOpened(let entrant) = fact { entries.append(.opened(by: entrant)) }
        }
        createdSession = log.exchanges.contains {
            $0.sender == .phone && $0.request.route == .loginFinish && $0.token != nil
        }
    }
}
