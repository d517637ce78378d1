import AppInterface
import Explorer
import History
import Judging
import Simulation
import Synchronization

/// One "Take me there", which runs beside the screen. It is dropped if the run moves on meanwhile.
package final class WaySearch: Sendable {
    typealias Outcome = Result<[Step]?, Refusal>

    let transition: Transition
    private let reports: [StepReport]
    private let setup: RunSetup
    private let found: Mutex<Outcome?> = Mutex(nil)

    init(to transition: Transition, after history: History) {
        self.transition = transition
        reports = history.reports
        setup = history.setup
    }

    /// Nil until it has run.
    var outcome: Outcome? { found.withLock { $0 } }

    /// On any thread.
    package func run() {
        let outcome = Outcome { () throws(Refusal) in
            try Directions.steps(to: transition, after: reports, setup: setup)
        }
        found.withLock { $0 = outcome }
    }
}
