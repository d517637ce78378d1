import AppInterface
import Diagram

/// How each edge is drawn: heavy for the last way, solid once it was taken, and dashed before.
struct EdgeMarks {
    struct Stroke {
        let level: String
        let upright: String
        let corner: String
        var style: Style
        var labelStyle: Style
        /// Into the diagram's edges.
        var edge: Int?

        var command: Command? { edge.map(Command.selectTransition) }

        init(_ mark: Trail.Mark) {
            let glyphs: [String]
            switch mark {
            case .last:
                glyphs = ["━", "┃", "┛"]
                style = .key
            case .walked:
                glyphs = ["─", "│", "╯"]
                style = .plain
            case .unwalked:
                glyphs = ["╌", "╎", "╯"]
                style = .faint
            }
            level = glyphs[0]
            upright = glyphs[1]
            corner = glyphs[2]
            // A faint label cannot be read from the back of a room.
            labelStyle = if mark == .unwalked { .plain } else { style }
        }
    }

    let edges: [Transition]
    let trail: Trail
    /// Into the diagram's edges.
    let selection: Int?

    func stroke(of edge: Transition) -> Stroke {
        var stroke = Stroke(trail.mark(of: edge))
        stroke.edge = edges.firstIndex(of: edge)
        if stroke.edge == selection { stroke.labelStyle = .selected }
        return stroke
    }
}
