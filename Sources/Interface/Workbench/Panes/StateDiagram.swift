import PD107

/// One machine, drawn from the table: a rail for each state, and an arrow between rails for each edge.
struct StateDiagram {
    /// One edge's column.
    private struct Lane {
        /// Into `Transition.all`.
        let index: Int
        /// The cells to its left.
        let gap: Int

        var edge: Transition { Transition.all[index] }
    }

    private static let labelWidth: Int = 17

    let states: [MachineState]
    let current: MachineState
    let lit: [Transition]
    let walked: Set<Transition>
    let selection: Int?
    let area: Rect

    /// The rows from one rail to the next.
    private var spacing: Int { area.height >= 28 ? 2 : 1 }

    var lines: [Line] {
        let lanes = lanes
        let rows = (0...((states.count - 1) * spacing)).map { row($0, lanes: lanes) }
        return rows + [[Run(String(repeating: " ", count: Self.labelWidth))] + lanes.flatMap(tick)]
    }

    private var lanes: [Lane] {
        let edges = Transition.all
        let indices = states.flatMap { state in edges.indices.filter { edges[$0].from == state } }
        let laneWidth = max(1, min(4, (area.width - Self.labelWidth) / indices.count))
        var spare = area.width - Self.labelWidth - laneWidth * indices.count
        var lanes: [Lane] = []
        for index in indices {
            // What room is left sets apart the edges that leave each state.
            let startsGroup = lanes.last.map { $0.edge.from != edges[index].from } ?? false
            let extra = startsGroup && spare > 0 ? 1 : 0
            spare -= extra
            lanes.append(Lane(index: index, gap: laneWidth - 1 + extra))
        }
        return lanes
    }

    private func row(_ row: Int, lanes: [Lane]) -> Line {
        let state = row.isMultiple(of: spacing) ? states[row / spacing] : nil
        let rail = state == nil ? " " : "┈"
        let name = state.map { ($0 == current ? "▸" : " ") + $0.name } ?? ""
        var line = [
            Run(name, state == current ? .selected : .plain),
            Run(String(repeating: rail, count: Self.labelWidth - name.width), .faint),
        ]
        for lane in lanes {
            let mark = mark(of: lane.edge, inRow: row)
            line.append(Run(String(repeating: rail, count: lane.gap), .faint))
            line.append(Run(mark ?? rail, mark == nil ? .faint : style(of: lane), .selectTransition(lane.index)))
        }
        return line
    }

    /// Nil where the edge does not pass.
    private func mark(of edge: Transition, inRow row: Int) -> String? {
        let from = (states.firstIndex(of: edge.from) ?? 0) * spacing
        let to = (states.firstIndex(of: edge.to) ?? 0) * spacing
        switch row {
        case to where from == to: return "↺"
        case to: return from < to ? "▼" : "▲"
        case from: return "●"
        case min(from, to)...max(from, to): return lit.contains(edge) ? "┃" : "│"
        default: return nil
        }
    }

    private func style(of lane: Lane) -> Style {
        if lane.index == selection { return .selected }
        if lit.contains(lane.edge) { return .good }
        return walked.contains(lane.edge) ? .plain : .faint
    }

    private func tick(below lane: Lane) -> Line {
        let isWalked = walked.contains(lane.edge)
        return [
            Run(String(repeating: " ", count: lane.gap)),
            Run(isWalked ? "✓" : "·", isWalked ? .good : .faint, .selectTransition(lane.index)),
        ]
    }
}
