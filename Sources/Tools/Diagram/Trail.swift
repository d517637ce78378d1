import AppInterface
import Judging

/// Where both machines stand, and how they came there.
package struct Trail: Sendable {
    package enum Mark: Sendable { case last, walked, unwalked }

    package let current: [MachineState]
    package let walked: Set<Transition>
    package let last: [Transition]

    /// `recent` has the edges that led here, the newest last.
    package init(at probe: any AppProbe, recent: [Transition], walked: Set<Transition>) {
        current = [probe.state, probe.lifecycle]
        self.walked = walked
        last =
            Self.lastWay(to: current[0], among: recent.filter { !$0.isLifecycle })
            + Self.lastWay(to: current[1], among: recent.filter(\.isLifecycle))
    }

    /// Of many runs together, which stand nowhere.
    package init(walked: Set<Transition>) {
        current = []
        self.walked = walked
        last = []
    }

    package func mark(of edge: Transition) -> Mark {
        if last.contains(edge) { return .last }
        return if walked.contains(edge) { .walked } else { .unwalked }
    }

    /// A state that lasts only a moment is never seen, so the edge into it belongs to the last way too.
    private static func lastWay(to state: MachineState, among edges: [Transition]) -> [Transition] {
        // A process that ends walks no edge.
        guard let last = edges.last, last.to == state else { return [] }
        return edges.suffix(last.from.role == .momentary ? 2 : 1)
    }
}
