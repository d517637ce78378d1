import AppInterface
import Diagram
import Text

/// One machine where its chart does not fit: the current state, with its ways in above it and its ways out below.
struct WaysView {
    let state: MachineState
    let machine: StateDiagram.Machine
    let marks: EdgeMarks
    let width: Int
    let language: Language

    var lines: [Line] {
        let waysIn = machine.edges.filter { $0.to == state && $0.from != state }
        let waysOut = machine.edges.filter { $0.from == state }
        return [[Run(machine.title[language], .bold)]] + waysIn.map(wayIn) + [box] + waysOut.map(wayOut)
    }

    private var box: Line { [Run("\(state.label[language]) · \(state.name)".centered(in: room), .current)] }

    private var room: Int { min(width, 60) }

    private func wayIn(_ edge: Transition) -> Line {
        let stroke = marks.stroke(of: edge)
        let source = edge.from.label[language] + " "
        return [Run(source, .bold, stroke.command)] + shaft(of: edge, width: room - source.width - 1)
            + [Run("▼", stroke.style, stroke.command)]
    }

    private func wayOut(_ edge: Transition) -> Line {
        let stroke = marks.stroke(of: edge)
        let target = " " + edge.to.label[language]
        return [Run("╰", stroke.style, stroke.command)] + shaft(of: edge, width: room - target.width - 2)
            + [Run("►", stroke.style, stroke.command), Run(target, .bold, stroke.command)]
    }

    private func shaft(of edge: Transition, width: Int) -> Line {
        let stroke = marks.stroke(of: edge)
        let label = " \(edge.trigger[language]) "
        let rest = String(repeating: stroke.level, count: max(0, width - label.width - 1))
        return [
            Run(stroke.level, stroke.style, stroke.command), Run(label, stroke.labelStyle, stroke.command),
            Run(rest, stroke.style, stroke.command),
        ]
    }
}
