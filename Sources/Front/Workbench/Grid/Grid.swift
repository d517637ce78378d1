/// A piece of text in one style, which may be clickable.
struct Run {
    var text: String
    var style: Style
    var command: Command?

    init(_ text: String, _ style: Style = .plain, _ command: Command? = nil) {
        self.text = text.printable
        self.style = style
        self.command = command
    }
}

typealias Line = [Run]

extension [Run] {
    var width: Int { reduce(0) { $0 + $1.text.width } }
}

extension String {
    func lines(width: Int, _ style: Style = .plain, indent: Int = 0, _ command: Command? = nil) -> [Line] {
        wrapped(to: width - indent).map { [Run(String(repeating: " ", count: indent) + $0, style, command)] }
    }

    /// Wrapped to the right of a label, which stands on the first line only.
    func lines(width: Int, _ style: Style = .plain, label: String, labelWidth: Int, labelStyle: Style) -> [Line] {
        wrapped(to: width - labelWidth).enumerated().map {
            [Run(($0 == 0 ? label : "").padded(to: labelWidth), labelStyle), Run($1, style)]
        }
    }
}

extension [Line] {
    /// Side by side, as many to a line as fit.
    func flowing(in width: Int) -> [Line] {
        let gap = [Run("   ")]
        return reduce(into: []) { lines, next in
            if let last = lines.last, last.width + gap.width + next.width <= width {
                lines[lines.count - 1] += gap + next
            } else {
                lines.append(next)
            }
        }
    }

    /// Side by side, so many to a line.
    func inColumns(_ columns: Int) -> [Line] {
        stride(from: 0, to: count, by: columns).map { Line(self[$0...].prefix(columns).joined()) }
    }
}

/// An area of cells.
struct Rect {
    var x: Int
    var y: Int
    var width: Int
    var height: Int

    var right: Int { x + width }
    var bottom: Int { y + height }

    func inset(x across: Int, y down: Int) -> Rect {
        Rect(x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down)
    }

    func splitting(bottom rows: Int) -> (top: Rect, bottom: Rect) {
        (
            Rect(x: x, y: y, width: width, height: height - rows),
            Rect(x: x, y: bottom - rows, width: width, height: rows)
        )
    }

    func splitting(right columns: Int) -> (left: Rect, right: Rect) {
        (
            Rect(x: x, y: y, width: width - columns, height: height),
            Rect(x: right - columns, y: y, width: columns, height: height)
        )
    }

    func contains(x column: Int, y row: Int) -> Bool { column >= x && column < right && row >= y && row < bottom }
}

/// One frame: what each cell shows, and what a click on it does.
package struct Grid: Sendable {
    package struct Cell: Sendable, Equatable {
        /// Nil in the second half of a wide character.
        package var character: Character? = " "
        package var style: Style = Style()
    }

    package let width: Int
    package let height: Int
    /// Those that the scroll marks name.
    var scrollKeys: (up: Keystroke, down: Keystroke) = (.pageUp, .pageDown)
    private var cells: [Cell]
    private var targets: [(area: Rect, command: Command?)] = []

    init(width: Int, height: Int) {
        self.width = max(0, width)
        self.height = max(0, height)
        cells = Array(repeating: Cell(), count: self.width * self.height)
    }

    package func row(_ y: Int) -> ArraySlice<Cell> { cells[(y * width)..<((y + 1) * width)] }

    package var text: String { (0..<height).map { String(row($0).compactMap(\.character)) }.joined(separator: "\n") }

    /// The frame as xterm escape sequences, for a recording.
    package var ansi: String {
        (0..<height).map { y in
            var text = "\u{1b}[\(y + 1);1H"
            var style = Style?.none
            for cell in row(y) {
                if cell.style != style { text += cell.style.ansi }
                style = cell.style
                text += cell.character.map(String.init) ?? ""
            }
            return text
        }.joined() + Style.plain.ansi
    }

    func command(atX x: Int, y: Int) -> Command? { targets.last { $0.area.contains(x: x, y: y) }?.command }

    var commands: [Command] { targets.compactMap(\.command) }

    /// Nil makes the area deaf to what lies below it.
    mutating func target(_ area: Rect, _ command: Command?) { targets.append((area, command)) }

    /// Clipped at `limit` cells, with an ellipsis.
    mutating func draw(_ line: Line, x: Int, y: Int, limit: Int = .max) {
        guard (0..<height).contains(y) else { return }
        let end = x + min(limit, width - x)
        var column = x
        for run in line where column < end {
            let start = column
            // No scalar is wider than its bytes, so most runs need no measuring.
            let text = if run.text.utf8.count <= end - column { run.text } else { run.text.clipped(to: end - column) }
            for scalar in text.unicodeScalars {
                let knownWidth = scalar.knownWidth
                let width = knownWidth ?? 1
                guard width > 0 else {
                    if column > start { attach(scalar, toCellBefore: column, y: y) }
                    continue
                }
                put(
                    Cell(character: knownWidth == nil ? "\u{fffd}" : Character(scalar), style: run.style),
                    x: column, y: y)
                if width == 2 { put(Cell(character: nil, style: run.style), x: column + 1, y: y) }
                column += width
            }
            if run.command != nil { target(Rect(x: start, y: y, width: column - start, height: 1), run.command) }
        }
    }

    mutating func draw(_ lines: some Sequence<Line>, in area: Rect) {
        for (y, line) in zip(area.y..<max(area.y, area.bottom), lines) {
            draw(line, x: area.x, y: y, limit: area.width)
        }
    }

    mutating func fill(_ area: Rect, _ style: Style = .plain) {
        for y in area.y..<max(area.y, area.bottom) {
            for x in area.x..<max(area.x, area.right) { put(Cell(style: style), x: x, y: y) }
        }
    }

    mutating func box(_ area: Rect, title: Line = [], style: Style = .faint, isRounded: Bool = false) {
        let corners = if isRounded { ["╭", "╮", "╰", "╯"] } else { ["┌", "┐", "└", "┘"] }
        let rule = String(repeating: "─", count: max(0, area.width - 2))
        draw([Run(corners[0] + rule + corners[1], style)], x: area.x, y: area.y)
        draw([Run(corners[2] + rule + corners[3], style)], x: area.x, y: area.bottom - 1)
        for y in (area.y + 1)..<max(area.y + 1, area.bottom - 1) {
            for x in [area.x, area.right - 1] { put(Cell(character: "│", style: style), x: x, y: y) }
        }
        draw(title, x: area.x + 1, y: area.y, limit: area.width - 2)
    }

    /// An accent joins its letter. Anything else of no width is invisible, and left out.
    private mutating func attach(_ mark: Unicode.Scalar, toCellBefore x: Int, y: Int) {
        guard (1...width).contains(x), let index = row(y).prefix(x).lastIndex(where: { $0.character != nil }),
            let letter = cells[index].character
        else { return }
        let joined = String(letter) + String(mark)
        if joined.count == 1 { cells[index].character = joined.first }
    }

    private mutating func put(_ cell: Cell, x: Int, y: Int) {
        guard (0..<width).contains(x), (0..<height).contains(y) else { return }
        let index = y * width + x
        // Half of a wide character cannot stay.
        if cells[index].character == nil, cell.character != nil, x > 0 { cells[index - 1].character = " " }
        if x + 1 < width, cells[index + 1].character == nil { cells[index + 1].character = " " }
        cells[index] = cell
    }
}
