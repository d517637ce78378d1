import Scenarios

extension Workbench {
    func lines(of pane: Pane, in area: Rect) -> [Line] {
        let inspector = Inspector(world: world, language: language, width: area.width)
        switch pane {
        case .actions:
            // The side panes share one place here, so the reason for what just happened stays in view.
            let actions = actionLines(width: area.width, height: area.height, columns: 2)
            let room = area.height - actions.count - 1
            let why = playback != nil ? [] : Array(whySummary(width: area.width, height: room))
            return why + Array(repeating: [], count: why.isEmpty ? 0 : max(1, min(room, 5) + 1 - why.count)) + actions
        case .why: return whyLines(width: area.width, height: area.height)
        case .states: return statesLines(width: area.width, height: area.height)
        case .timeline: return timelineLines(width: area.width, height: area.height, offset: paneOffset)
        case .keys: return inspector.keys
        case .storage: return inspector.storage
        case .wire: return inspector.wire(of: history)
        case .audit: return inspector.audit
        case .backend: return inspector.backend
        case .faults: return inspector.faults
        }
    }

    /// Letter keys are dimmed while a field takes them, and an action that is not possible is dimmed whole.
    func actionLines(width: Int, height: Int, columns: Int) -> [Line] {
        let isTyping = fieldHasFocus
        let cellWidth = width / columns
        let groups: [Binding.Group] = [.sensor, .app, .phone, .time, .more, .run]
        let cells = groups.map { group in
            Binding.all.filter { $0.group == group && ($0.command != .waitOut || world.imposedWait != nil) }.map {
                binding -> Line in
                let isPossible = obstacle(to: binding.command) == nil
                let network =
                    world.isOnline
                    ? say(.key(.goOffline)) : say(.key(.goOnline))
                let label = binding.command == .toggleNetwork ? network : binding.label[language]
                return [
                    Run(
                        (columns == 1 ? " " : "") + (isPossible ? binding.keys[0].name : "·") + " ",
                        isPossible && !isTyping ? .key : .faint, binding.command),
                    Run(label.padded(to: cellWidth - 2), isPossible ? .plain : .faint, binding.command),
                ]
            }
        }
        let titled = zip(groups, cells).flatMap {
            [[Run((columns == 1 ? " " : "") + $0.title[language], .bold)]] + $1.inColumns(columns)
        }
        return titled.count + (columns == 1 ? 0 : 6) <= height ? titled : Array(cells.joined()).inColumns(columns)
    }

    private func outcome(of node: History.Node) -> String {
        if node.checks.contains(where: { !$0.holds }) { return say(.frame(.checkFails)) }
        if let violated = node.report?.violated.first { return "! " + violated.id }
        return node.report?.transitions.last { !$0.isLifecycle }?.to.name ?? ""
    }

    /// The steps around the cursor, then the other branches. Each can be clicked.
    func timelineLines(width: Int, height: Int, offset: Int) -> [Line] {
        let others = history.nodes.count == history.line.count ? [] : history.tips.filter { $0 != history.line.last }
        let count = history.line.count + (others.isEmpty ? 0 : others.count + 1)
        let first = max(0, min(history.depth + offset - height / 2, count - height))
        return (first..<min(count, first + height)).map { row in
            guard row != history.line.count else { return [Run(say(.frame(.otherBranches)), .bold)] }
            let id = row < history.line.count ? history.line[row] : others[row - history.line.count - 1]
            let node = history.nodes[id]
            let label = node.recorded?.label[language] ?? say(.frame(.theStart))
            let outcome = outcome(of: node)
            let number = String(repeating: " ", count: max(0, 3 - String(node.depth).count)) + String(node.depth)
            let lead = (id == history.cursor ? "▸" : node.children.count > 1 ? "├" : " ") + number + " "
            let tail = lead.width + label.width + outcome.width < width || outcome.hasPrefix("!") ? outcome : ""
            let room = width - lead.width - tail.width
            let style: Style = id == history.cursor ? .bold : row > history.depth ? .faint : .plain
            return [
                Run(lead, .key, .jump(id)), Run(label.clipped(to: room).padded(to: room), style, .jump(id)),
                Run(tail, tail.hasPrefix("!") ? .bad : .faint, .jump(id)),
            ]
        }
    }
}
