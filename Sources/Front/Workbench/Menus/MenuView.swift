import Text

/// Draws an open menu.
struct MenuView {
    let menu: Menu
    let items: [Menu.Item]
    let stage: Stage

    private var height: Int {
        if menu.kind == .palette { return 22 }
        return if menu.takesText { 9 } else { items.count + 4 }
    }

    private var whyNothingIsListed: Phrase {
        guard case .typedValue(let setting, _) = menu.kind else { return .menu(.nothingFound) }
        return SettingsMenu.problem(with: menu.filter, for: setting) ?? Phrase("")
    }

    func draw(in layout: WindowLayout, on grid: inout Grid) {
        let area = layout.menu(height: height)
        let inner = grid.overlay(area, title: stage.say(menu.title))
        var lines = menu.takesText ? entryLines(width: inner.width) : []
        let room = max(0, inner.height - lines.count - 2)
        let first = max(0, min(menu.selection - room / 2, items.count - room))
        lines += items.indices.dropFirst(first).prefix(room).map { row(at: $0, width: inner.width) }
        grid.draw(lines, in: inner)

        let obstacle = items.dropFirst(menu.selection).first.flatMap { stage.obstacle(to: $0.command) }
        grid.draw([Run(obstacle.map(stage.say) ?? "", .warning)], x: inner.x, y: inner.bottom - 1, limit: inner.width)
        grid.scrollMarks(above: first > 0, below: items.count > first + room, of: area)
    }

    private func entryLines(width: Int) -> [Line] {
        let entry = [
            Run(": ", .key), Run(String(menu.filter.suffix(width - 10)), .bold), Run("▏", .key),
            Run(menu.suffix, .faint),
        ]
        let nothing = items.isEmpty ? stage.say(whyNothingIsListed).lines(width: width, .faint) : []
        return [entry, []] + (menu.problem?.lines(width: width, .bad) ?? nothing)
    }

    private func row(at index: Int, width: Int) -> Line {
        let item = items[index]
        let isSelected = index == menu.selection
        let isPossible = stage.obstacle(to: item.command) == nil
        let key = if menu.takesText { "" } else { String(Menu.shortcuts.dropFirst(index).first ?? " ") + " " }
        let label = "✕ ".only(if: !isPossible) + item.label
        let detail = item.detail.clipped(to: width - label.width - key.width - 4)
        let room = width - key.width - detail.width - 2
        let unselected: Style = if isPossible { .plain } else { .faint }
        let choose = Command.chooseMenuItem(index)
        return [
            Run(isSelected ? "▸ " : "  ", .key, choose),
            Run(key, .key, choose),
            Run(label.clipped(to: room).padded(to: room), isSelected ? .selected : unselected, choose),
            Run(detail, isSelected ? .selected : .faint, choose),
        ]
    }
}
