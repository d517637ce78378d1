import Text

/// The keys that act on the world. Letters are dimmed while a field takes them, and an impossible action is dimmed whole.
struct ActionsPane {
    let context: PaneContext

    private static let groups: [Binding.Group] = [.sensor, .app, .phone, .time, .more, .run]

    private var stage: Stage { context.stage }

    /// As one column, in a box of its own.
    func draw(in area: Rect, on grid: inout Grid) {
        grid.box(area, title: [Run(" " + stage.say(FrameText.actionsTitle) + " ", .bold)])
        let inner = area.inset(x: 1, y: 1)
        grid.draw(lines(cellWidth: inner.width - 1, height: inner.height, columns: 1, indent: " "), in: inner)
    }

    /// Where the panes share one place, the reason for what just happened stays in view above the keys.
    func linesBelowReason(in area: Rect) -> [Line] {
        let actions = lines(cellWidth: area.width / 2, height: area.height - 6, columns: 2, indent: "")
        let room = area.height - actions.count - 1
        let reason = WhyPane(stage: stage, width: area.width).summary(height: room)
        guard !context.isTellingStory, !reason.isEmpty else { return actions }
        return reason + Array(repeating: [], count: max(1, min(room, 5) + 1 - reason.count)) + actions
    }

    /// The groups have titles only if those fit in the height.
    private func lines(cellWidth: Int, height: Int, columns: Int, indent: String) -> [Line] {
        let hasWait = stage.world.imposedWait != nil
        let offered = Binding.all.filter { hasWait || $0.command != .waitOut }
        let cells = Self.groups.map { group in
            offered.filter { $0.group == group }.map { cell(for: $0, width: cellWidth, indent: indent) }
        }
        let titled = zip(Self.groups, cells).flatMap { group, cells in
            [[Run(indent + stage.say(group.title), .bold)]] + cells.inColumns(columns)
        }
        return if titled.count <= height { titled } else { Array(cells.joined()).inColumns(columns) }
    }

    private func cell(for binding: Binding, width: Int, indent: String) -> Line {
        let isPossible = stage.obstacle(to: binding.command) == nil
        let key = if isPossible { binding.keys[0].name } else { "·" }
        return [
            Run(indent + key + " ", isPossible && !context.isTyping ? .key : .faint, binding.command),
            Run(stage.say(label(of: binding)).padded(to: width - 2), isPossible ? .plain : .faint, binding.command),
        ]
    }

    private func label(of binding: Binding) -> Phrase {
        guard binding.command == .toggleNetwork else { return binding.label }
        return .key(stage.world.isOnline ? .goOffline : .goOnline)
    }
}
