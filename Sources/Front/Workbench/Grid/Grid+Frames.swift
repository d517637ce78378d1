/// The frames that panes, menus and pages share.
extension Grid {
    /// A box that hides what lies below it. Returns the room inside.
    mutating func overlay(_ area: Rect, title: String) -> Rect {
        fill(area)
        target(area, nil)
        box(area, title: [Run(" \(title) ", .key)], style: Style(foreground: .accent), isRounded: true)
        return area.inset(x: 2, y: 1)
    }

    /// Inside a box, from that line on.
    mutating func draw(_ lines: [Line], scrolledTo offset: Int, inBox area: Rect) {
        let inner = area.inset(x: 2, y: 1)
        draw(lines.dropFirst(offset), in: inner)
        scrollMarks(above: offset > 0, below: lines.count > offset + inner.height, of: area)
    }

    mutating func scrollMarks(above: Bool, below: Bool, of area: Rect) {
        var marks: Line = []
        if above { marks.append(Run(" ▲ \(scrollKeys.up.name) ", .key, .scroll(-10))) }
        if below { marks.append(Run(" ▼ \(scrollKeys.down.name) ", .key, .scroll(10))) }
        draw(marks, x: area.right - marks.width - 2, y: area.bottom - 1)
    }
}
