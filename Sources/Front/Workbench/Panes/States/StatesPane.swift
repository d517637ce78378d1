import Diagram
import Text

/// Both of the app's machines below both counters, and the edge that the user has picked in them.
struct StatesPane: Sendable {
    /// The rows that the counters, the legend and both charts take.
    static let fullHeight: Int = 31

    /// Into the diagram's edges.
    var selection: Int?

    mutating func press(_ key: Keystroke, edgeCount: Int) -> KeyResponse {
        switch key {
        case .left: selection = cycled(selection, by: -1, count: edgeCount)
        case .right: selection = cycled(selection, by: 1, count: edgeCount)
        case .escape where selection != nil: selection = nil
        case .enter: return selection.map { .command(.selectTransition($0)) } ?? .notTaken
        default: return .notTaken
        }
        return .taken
    }

    func lines(in area: Rect, of stage: Stage, hint: Phrase) -> [Line] {
        guard let diagram = stage.diagram, let probe = stage.world.probe else { return [] }
        let history = stage.history
        let recent = history.line[...history.depth].suffix(200).flatMap { history.nodes[$0].report?.transitions ?? [] }
        let marks = EdgeMarks(
            edges: diagram.edges, trail: Trail(at: probe, recent: recent, walked: history.walked), selection: selection)
        return StatesView(diagram: diagram, marks: marks, stage: stage, area: area, hint: hint).lines
    }
}
