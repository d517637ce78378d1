import PD107
import Scenarios

/// Both of PD-107's machines, and the edge that the user has picked in them.
struct StatesPane: Sendable {
    private static let appStates: [AppState] = [
        .locked, .startupCheck, .promptBiometric, .biometricFailed, .requirePassword, .unlocked,
    ]

    /// Into `Transition.all`.
    var selection: Int?

    mutating func press(_ key: Keystroke) -> KeyResponse {
        switch key {
        case .left: selection = cycled(selection, by: -1, count: Transition.all.count)
        case .right: selection = cycled(selection, by: 1, count: Transition.all.count)
        case .escape: selection = nil
        case .enter: return selection.map { .command(.selectTransition($0)) } ?? .notTaken
        default: return .notTaken
        }
        return .taken
    }

    func lines(in area: Rect, of stage: Stage) -> [Line] {
        let walked = stage.history.walked
        let lit = lastEdges(in: stage.history)
        func diagram(of states: [MachineState], current: MachineState) -> [Line] {
            StateDiagram(states: states, current: current, lit: lit, walked: walked, selection: selection, area: area)
                .lines + [[]]
        }
        var lines = diagram(of: Self.appStates.map(MachineState.app), current: .app(stage.world.state))
        lines += diagram(of: Lifecycle.allCases.map(MachineState.biometric), current: .biometric(stage.world.lifecycle))
        let progress = stage.say(.frame(.edgesWalked(walked: walked.count, left: Transition.all.count - walked.count)))
        lines.append([Run(progress, .bold), Run(stage.say(.frame(.chooseEdge)), .faint)])

        if let selection {
            let edge = Transition.all[selection]
            lines += [[Run(edge.name, .key)]] + trigger(of: edge, width: area.width, on: stage)
            lines.append([
                Run(stage.say(.frame(.takeMeThere)), .key, .selectTransition(selection)),
                Run(stage.say(.frame(.orEnter)), .faint),
            ])
        } else if let edge = lit.first {
            lines.append([Run(stage.say(.frame(.lastEdge)), .faint), Run(edge.name, .good)])
            lines += trigger(of: edge, width: area.width, on: stage)
        }
        return lines
    }

    /// The last of each machine, the app's first.
    private func lastEdges(in history: History) -> [Transition] {
        let recent = history.line[...history.depth].reversed().prefix(200).lazy.flatMap {
            history.nodes[$0].report?.transitions.reversed() ?? []
        }
        return [recent.first { !$0.isLifecycle }, recent.first(where: \.isLifecycle)].compactMap(\.self)
    }

    private func trigger(of edge: Transition, width: Int, on stage: Stage) -> [Line] {
        let origin = edge.isInSpec ? "PD-107" : stage.say(.frame(.addedEdge))
        return "\(stage.say(edge.trigger)) (\(origin))".lines(width: width)
    }
}
