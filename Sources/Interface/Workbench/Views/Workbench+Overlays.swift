import Text

extension Workbench {
    var pageArea: Rect { Rect(x: max(0, (width - 104) / 2), y: 1, width: min(width, 104), height: height - 2) }

    func drawOverlay(on grid: inout Grid) {
        guard let overlay else { return }
        grid.target(Rect(x: 0, y: 0, width: width, height: height), .closeOverlay)
        switch overlay {
        case .menu(let menu): draw(menu, on: &grid)
        case .page(let title, let content, let offset):
            let inner = frame(pageArea, title: title, on: &grid)
            let lines = lines(of: content, width: inner.width)
            grid.draw(lines.dropFirst(offset), in: inner)
            drawScrollMarks(above: offset > 0, below: lines.count > offset + inner.height, of: pageArea, on: &grid)
        }
    }

    func lines(of page: Page, width: Int) -> [Line] {
        switch page {
        case .help: helpLines(width: width)
        case .comparison(let comparison):
            comparison.lines(width: width, in: language).map {
                [
                    Run(
                        $0,
                        $0.hasPrefix("*")
                            ? .warning
                            : $0.hasPrefix("= ") || $0.hasPrefix("  ") && $0.dropFirst(2).first?.isNumber == true
                                ? .bold : .plain)
                ]
            }
        }
    }

    private func frame(_ area: Rect, title: Phrase, on grid: inout Grid) -> Rect {
        grid.fill(area)
        grid.target(area, nil)
        grid.box(area, title: [Run(" \(title[language]) ", .key)], style: Style(foreground: .accent), isRounded: true)
        return area.inset(x: 2, y: 1)
    }

    private func draw(_ menu: Menu, on grid: inout Grid) {
        let items = items(of: menu)
        let isPalette = menu.kind == .palette

        let boxHeight = min(height - 3, isPalette ? 22 : items.count + 4)
        // With room to spare, the phone stays in view.
        let area = Rect(x: isWide ? 35 : 0, y: 1, width: isWide ? min(width - 35, 100) : width, height: boxHeight)
        let inner = frame(area, title: menu.title, on: &grid)
        var lines: [Line] = []
        if isPalette {
            lines = [
                [
                    Run(": ", .key), Run(String(menu.filter.suffix(inner.width - 10)), .bold), Run("▏", .key),
                    Run(menu.suffix, .faint),
                ], [],
            ]
            lines += menu.problem?.lines(width: inner.width, .bad) ?? []
        }
        let room = max(0, inner.height - lines.count - 2)
        let first = max(0, min(menu.selection - room / 2, items.count - room))
        for (index, item) in items.enumerated().dropFirst(first).prefix(room) {
            let isSelected = index == menu.selection
            let isPossible = obstacle(to: item.command) == nil
            let key = isPalette ? "" : (Menu.shortcut(at: index).map(String.init) ?? " ") + " "
            let label = (isPossible ? "" : "✕ ") + item.label
            let detail = item.detail.clipped(to: inner.width - label.width - key.width - 4)
            let gap = inner.width - key.width - detail.width - 2
            lines.append([
                Run(isSelected ? "▸ " : "  ", .key, .chooseMenuItem(index)), Run(key, .key, .chooseMenuItem(index)),
                Run(
                    label.clipped(to: gap).padded(to: gap), isSelected ? .selected : isPossible ? .plain : .faint,
                    .chooseMenuItem(index)),
                Run(detail, isSelected ? .selected : .faint, .chooseMenuItem(index)),
            ])
        }
        grid.draw(lines, in: inner)
        let reason = items.dropFirst(menu.selection).first.flatMap { obstacle(to: $0.command) }
        grid.draw([Run(reason?[language] ?? "", .warning)], x: inner.x, y: inner.bottom - 1, limit: inner.width)
        drawScrollMarks(above: first > 0, below: items.count > first + room, of: area, on: &grid)
    }
}
