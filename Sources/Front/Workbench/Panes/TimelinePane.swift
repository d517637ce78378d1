import History
import Text

/// The steps around the cursor, then the other branches. Each can be clicked.
struct TimelinePane: Sendable {
    /// How far the middle row is from the cursor.
    private var offset: Int = 0

    mutating func scroll(by step: Int, in history: History) {
        let rowsAhead = history.line.count - history.depth + history.tips.count
        offset = max(-history.depth, min(rowsAhead, offset + step))
    }

    /// In a box of its own.
    func draw(in area: Rect, of stage: Stage, on grid: inout Grid) {
        grid.box(area, title: [Run(" \(stage.say(Pane.timeline.title)) ", .bold, .show(.timeline))])
        let inner = area.inset(x: 2, y: 1)
        grid.draw(lines(in: inner, of: stage), in: inner)
    }

    func lines(in area: Rect, of stage: Stage) -> [Line] {
        let history = stage.history
        let line = history.line
        let hasBranches = history.nodes.count != line.count
        let otherTips = hasBranches ? history.tips.filter { $0 != line.last } : []
        let count = line.count + (otherTips.isEmpty ? 0 : otherTips.count + 1)
        let first = max(0, min(history.depth + offset - area.height / 2, count - area.height))
        return (first..<min(count, first + area.height)).map { row in
            guard row != line.count else { return [Run(stage.say(FrameText.otherBranches), .bold)] }
            let id = if row < line.count { line[row] } else { otherTips[row - line.count - 1] }
            return self.row(ofNode: id, isAhead: row > history.depth, width: area.width, of: stage)
        }
    }

    private func row(ofNode id: Int, isAhead: Bool, width: Int, of stage: Stage) -> Line {
        let node = stage.history.nodes[id]
        var mark = if node.children.count > 1 { "├" } else { " " }
        var style: Style = if isAhead { .faint } else { .plain }
        if id == stage.history.cursor {
            mark = "▸"
            style = .bold
        }
        let number = String(node.depth)
        let lead = mark + String(repeating: " ", count: max(0, 3 - number.count)) + number + " "
        let label = stage.say(node.recorded?.label ?? FrameText.theStart)

        // A problem is always shown, and the state only where it fits.
        let problem = problem(at: node).map(stage.say)
        let state = node.report?.transitions.last { !$0.isLifecycle }?.to.name ?? ""
        let stateFits = lead.width + label.width + state.width < width
        let tail = problem ?? (stateFits ? state : "")
        let room = width - lead.width - tail.width
        let jump: Command? = if stage.offers(.jump(id)) { .jump(id) } else { nil }
        return [
            Run(lead, jump == nil ? .plain : .key, jump),
            Run(label.clipped(to: room).padded(to: room), style, jump),
            Run(tail, problem == nil ? .faint : .bad, jump),
        ]
    }

    private func problem(at node: History.Node) -> Phrase? {
        if node.isSkipped || node.checks.contains(where: \.isOutdated) { return FrameText.noLongerSo }
        if node.checks.contains(where: { !$0.holds }) { return FrameText.checkFails }
        let name = node.report?.broken.first?.label ?? node.report?.violated.first.map { Phrase($0.id) }
        return name.map { Phrase("! ") + $0 }
    }
}
