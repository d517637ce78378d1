import Diagram
import Judging
import Simulation
import Synchronization
import Text
import Wire

/// Each design's state diagram in every language. One is slow to draw, so all writers share them.
final class Drawings: Sendable {
    private let known: Mutex<[[SetupChange]: JSON]> = Mutex([:])

    func of(_ design: any AppDesign) -> JSON {
        known.withLock { known in
            if let drawn = known[design.changes] { return drawn }
            let diagram = StateDiagram(of: design)
            let drawn = JSON.list(
                Language.allCases.map { language in diagram.map { StateDrawing(of: $0, in: language).html } ?? "" })
            known[design.changes] = drawn
            return drawn
        }
    }
}
