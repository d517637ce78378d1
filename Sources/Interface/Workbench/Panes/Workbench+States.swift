import PD107

/// Both machines as diagrams, drawn from the table: a rail for each state, and an arrow between rails for each edge.
extension Workbench {
    func statesLines(width: Int, height: Int) -> [Line] {
        let recent = history.line[...history.depth].reversed().prefix(200).lazy.flatMap {
            self.history.nodes[$0].report?.transitions.reversed() ?? []
        }
        let lastEdges = [recent.first { !$0.isLifecycle }, recent.first(where: \.isLifecycle)].compactMap(\.self)
        let appStates: [AppState] = [
            .locked, .startupCheck, .promptBiometric, .biometricFailed, .requirePassword, .unlocked,
        ]
        let isTall = height >= 28
        let left = Transition.all.count - history.walked.count
        var lines = diagram(
            of: appStates.map(MachineState.app), current: .app(world.state), lit: lastEdges, width: width,
            isTall: isTall)
        lines +=
            [[]]
            + diagram(
                of: Lifecycle.allCases.map(MachineState.biometric), current: .biometric(world.lifecycle),
                lit: lastEdges, width: width, isTall: isTall)
        lines += [
            [],
            [
                Run(
                    say(.frame(.edgesWalked(walked: history.walked.count, left: left))), .bold),
                Run(say(.frame(.chooseEdge)), .faint),
            ],
        ]
        guard let edge = selectedTransition.map({ Transition.all[$0] }) ?? lastEdges.first else { return lines }
        let origin = edge.isInSpec ? "PD-107" : say(.frame(.addedEdge))
        lines.append([
            Run(selectedTransition == nil ? say(.frame(.lastEdge)) : "", .faint),
            Run(edge.name, selectedTransition == nil ? .good : .key),
        ])
        lines += "\(edge.trigger[language]) (\(origin))".lines(width: width)
        guard let selectedTransition else { return lines }
        return lines + [
            [
                Run(say(.frame(.takeMeThere)), .key, .selectTransition(selectedTransition)),
                Run(say(.frame(.orEnter)), .faint),
            ]
        ]
    }

    private func diagram(of states: [MachineState], current: MachineState, lit: [Transition], width: Int, isTall: Bool)
        -> [Line]
    {
        let edges = states.flatMap { state in Transition.all.enumerated().filter { $1.from == state } }
        let spacing = isTall ? 2 : 1
        let labelWidth = 17
        let laneWidth = max(1, min(4, (width - labelWidth) / edges.count))
        var spare = width - labelWidth - laneWidth * edges.count
        // What room is left sets apart the edges that leave each state.
        let gaps = edges.indices.map { index in
            guard index > 0, edges[index].element.from != edges[index - 1].element.from, spare > 0 else {
                return laneWidth - 1
            }
            spare -= 1
            return laneWidth
        }
        func style(_ index: Int, _ edge: Transition) -> Style {
            index == selectedTransition
                ? .selected : lit.contains(edge) ? .good : history.walked.contains(edge) ? .plain : .faint
        }
        let rows = (0...((states.count - 1) * spacing)).map { row -> Line in
            let state = row.isMultiple(of: spacing) ? states[row / spacing] : nil
            let rail = state == nil ? " " : "┈"
            let name = state.map { ($0 == current ? "▸" : " ") + $0.name } ?? ""
            return [
                Run(name, state == current ? .selected : .plain),
                Run(String(repeating: rail, count: labelWidth - name.width), .faint),
            ]
                + zip(edges, gaps).flatMap { pair, gap -> Line in
                    let (index, edge) = pair
                    let from = (states.firstIndex(of: edge.from) ?? 0) * spacing
                    let to = (states.firstIndex(of: edge.to) ?? 0) * spacing
                    let stroke = lit.contains(edge) ? "┃" : "│"
                    let mark =
                        row == to
                        ? (from == to ? "↺" : from < to ? "▼" : "▲")
                        : row == from ? "●" : (min(from, to)...max(from, to)).contains(row) ? stroke : nil
                    return [
                        Run(String(repeating: rail, count: gap), .faint),
                        Run(mark ?? rail, mark == nil ? .faint : style(index, edge), .selectTransition(index)),
                    ]
                }
        }
        let ticks = zip(edges, gaps).flatMap { pair, gap -> Line in
            let isWalked = history.walked.contains(pair.element)
            return [
                Run(String(repeating: " ", count: gap)),
                Run(isWalked ? "✓" : "·", isWalked ? .good : .faint, .selectTransition(pair.offset)),
            ]
        }
        return rows + [[Run(String(repeating: " ", count: labelWidth))] + ticks]
    }
}
