import AppInterface
import Text

/// Makes the arrows of a chart, each with its trigger as its label.
package struct ArrowMaker {
    /// Where the lines of a label go that is too long for one.
    package enum Overflow { case above, below }

    private let language: Language

    package init(language: Language) { self.language = language }

    /// Along a row. The label stays between the columns of `clear`, which are the arrow's own unless they are given.
    package func level(
        _ edge: Transition, from source: Chart.Box, to target: Chart.Box, row: Int, overflow: Overflow = .below,
        clear: ClosedRange<Int>? = nil
    ) -> Chart.Arrow {
        let goesRight = source.x < target.x
        let start = if goesRight { source.lastColumn } else { source.x }
        let tip = if goesRight { target.x } else { target.lastColumn }
        let columns = clear ?? min(start, tip)...max(start, tip)
        // On each side a border, a piece of the line or its head, and a space.
        let room = columns.count - 6
        let lines = edge.trigger[language].wrapped(to: room)
        let firstRow = if overflow == .above { row - lines.count + 1 } else { row }
        let labels = zip(firstRow..., lines).map { y, text in
            Chart.Label(text: text, x: columns.lowerBound + 3, y: y, width: room, alignment: .center, arrowRow: row)
        }
        return Chart.Arrow(
            edge: edge, points: [Chart.Point(x: start, y: row), Chart.Point(x: tip, y: row)], labels: labels)
    }

    /// Along a column, with its label on one side.
    package func upright(
        _ edge: Transition, from source: Chart.Box, to target: Chart.Box, column: Int, labelRow: Int,
        labelIsOnTheLeft: Bool = false
    ) -> Chart.Arrow {
        let goesDown = source.y < target.y
        let start = Chart.Point(x: column, y: goesDown ? source.lastRow : source.y)
        let tip = Chart.Point(x: column, y: goesDown ? target.y : target.lastRow)
        let text = edge.trigger[language]
        var label = Chart.Label(text: text, x: column + 2, y: labelRow, width: text.width)
        if labelIsOnTheLeft {
            label = Chart.Label(
                text: text, x: column - 1 - text.width, y: labelRow, width: text.width, alignment: .trailing)
        }
        return Chart.Arrow(edge: edge, points: [start, tip], labels: [label])
    }

    /// Down to a row, and then left along it.
    package func elbow(_ edge: Transition, from source: Chart.Box, to target: Chart.Box, row: Int) -> Chart.Arrow {
        let column = source.x + source.width / 2
        let points = [
            Chart.Point(x: column, y: source.lastRow), Chart.Point(x: column, y: row),
            Chart.Point(x: target.lastColumn, y: row),
        ]
        let text = edge.trigger[language]
        let label = Chart.Label(
            text: text, x: column - 2 - text.width, y: row, width: text.width, alignment: .trailing, arrowRow: row)
        return Chart.Arrow(edge: edge, points: points, labels: [label])
    }

    /// As words inside its box.
    package func loop(_ edge: Transition, in box: Chart.Box, row: Int) -> Chart.Arrow {
        Chart.Arrow(edge: edge, points: [], labels: box.item(edge.trigger[language], bullet: "↺", from: row))
    }
}

extension Chart.Box {
    /// One item of a list inside it.
    package func item(_ text: String, bullet: String, from row: Int) -> [Chart.Label] {
        text.wrapped(to: width - 4).enumerated().map { index, line in
            guard index > 0 else { return Chart.Label(text: bullet + " " + line, x: x + 1, y: row, width: width - 2) }
            return Chart.Label(text: line, x: x + 3, y: row + index, width: width - 4)
        }
    }
}
