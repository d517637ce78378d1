import Diagram
import Text

/// Draws a chart in box-drawing characters. The weight of a line says what its color says.
struct ChartPainter {
    /// There are thousands in each frame, so it holds only plain values.
    private struct Cell {
        var character: Unicode.Scalar = " "
        var style: Style = .plain
        /// The edge that a click picks, as a place in the diagram's edges.
        var edge: Int?
    }

    private let marks: EdgeMarks
    private let language: Language
    private var rows: [[Cell]]

    init(_ chart: Chart, marks: EdgeMarks, language: Language) {
        self.marks = marks
        self.language = language
        rows = Array(repeating: Array(repeating: Cell(), count: chart.width), count: chart.height)
        write(chart.title, .bold)
        for box in chart.boxes { draw(box) }
        // Where two cross, the upright one is on top.
        let isLevel: (Chart.Arrow) -> Bool = { $0.points.first?.y == $0.points.last?.y }
        for arrow in chart.arrows.filter(isLevel) + chart.arrows.filter({ !isLevel($0) }) { draw(arrow) }
        for remark in chart.remarks { write(remark, .plain) }
    }

    var lines: [Line] {
        rows.map { row in
            var line: Line = []
            var rest = row[...]
            while let first = rest.first {
                let run = rest.prefix { $0.style == first.style && $0.edge == first.edge }
                var text = ""
                for cell in run { text.unicodeScalars.append(cell.character) }
                line.append(Run(text, first.style, first.edge.map(Command.selectTransition)))
                rest = rest.dropFirst(run.count)
            }
            return line
        }
    }

    private mutating func draw(_ box: Chart.Box) {
        let isCurrent = marks.trail.current.contains(box.state)
        let edges = Array(isCurrent ? "╔═╗║╚╝" : "╭─╮│╰╯")
        let style: Style = if isCurrent { .key } else { .plain }
        let rule = String(repeating: edges[1], count: box.width - 2)
        write(String(edges[0]) + rule + String(edges[2]), x: box.x, y: box.y, style)
        write(String(edges[4]) + rule + String(edges[5]), x: box.x, y: box.lastRow, style)
        for y in (box.y + 1)..<box.lastRow {
            for x in [box.x, box.lastColumn] { write(String(edges[3]), x: x, y: y, style) }
        }
        let inner = box.width - 2
        write(box.state.label[language].centered(in: inner), x: box.x + 1, y: box.y + 1, isCurrent ? .current : .bold)
        write(box.state.name.centered(in: inner), x: box.x + 1, y: box.y + 2, isCurrent ? .current : .faint)
    }

    private mutating func draw(_ arrow: Chart.Arrow) {
        let stroke = marks.stroke(of: arrow.edge)
        for (start, end) in zip(arrow.points, arrow.points.dropFirst()) {
            let across = (end.x - start.x).signum()
            let down = (end.y - start.y).signum()
            let length = abs(end.x - start.x) + abs(end.y - start.y)
            for step in 1..<length {
                let line = if across == 0 { stroke.upright } else { stroke.level }
                write(line, x: start.x + step * across, y: start.y + step * down, stroke.style, stroke.edge)
            }
            if end == arrow.points.last {
                let head = Self.head(across: across, down: down)
                write(head, x: end.x - across, y: end.y - down, stroke.style, stroke.edge)
            } else {
                write(stroke.corner, x: end.x, y: end.y, stroke.style, stroke.edge)
            }
        }
        if let start = arrow.points.first, let next = arrow.points.dropFirst().first, start.x == next.x {
            join(at: start, goesDown: next.y > start.y)
        }
        for label in arrow.labels { write(label, stroke.labelStyle, stroke.edge) }
    }

    /// An upright arrow may be no longer than its head, so its box's border shows where it starts.
    private mutating func join(at point: Chart.Point, goesDown: Bool) {
        let tees: [Unicode.Scalar] = if rows[point.y][point.x].character == "═" { ["╤", "╧"] } else { ["┬", "┴"] }
        rows[point.y][point.x].character = tees[goesDown ? 0 : 1]
    }

    private static func head(across: Int, down: Int) -> String {
        switch (across, down) {
        case (1, _): "►"
        case (-1, _): "◄"
        case (_, 1): "▼"
        default: "▲"
        }
    }

    private mutating func write(_ label: Chart.Label, _ style: Style, _ edge: Int? = nil) {
        let spare = label.width - label.text.width
        let indent =
            switch label.alignment {
            case .leading: 0
            case .center: spare / 2
            case .trailing: spare
            }
        let margin = if label.arrowRow == label.y { " " } else { "" }
        write(margin + label.text + margin, x: label.x + indent - margin.count, y: label.y, style, edge)
    }

    private mutating func write(_ text: String, x: Int, y: Int, _ style: Style, _ edge: Int? = nil) {
        guard rows.indices.contains(y) else { return }
        for (column, character) in zip(x..., text.unicodeScalars) where rows[y].indices.contains(column) {
            rows[y][column] = Cell(character: character, style: style, edge: edge)
        }
    }
}
