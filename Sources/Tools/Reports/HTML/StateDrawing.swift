import AppInterface
import Diagram
import Judging
import PageAssets
import Text

/// Both machines as SVG, from the charts that the terminal draws.
package struct StateDrawing {
    private static let columns: Int = 104
    /// A cell's size in pixels.
    private static let across: Int = 7
    private static let down: Int = 23

    private let charts: [Chart]
    private let diagram: StateDiagram
    private let trail: Trail
    private let language: Language

    package init(of diagram: StateDiagram, trail: Trail = Trail(walked: []), in language: Language) {
        charts = diagram.machines.map { $0.chart(Self.columns, true, language) }
        self.diagram = diagram
        self.trail = trail
        self.language = language
    }

    /// A file of its own, with every edge alike.
    package var file: String {
        let style = "<style>\(PageAssets.diagram)</style><rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>"
        return svg(attributes: "xmlns=\"http://www.w3.org/2000/svg\" class=\"states plain\"", lead: style) + "\n"
    }

    /// For a page. The list says the same to a reader who cannot see the drawing.
    var html: String {
        let ways = diagram.edges.map { HTMLPage.tag("li", "", text: $0.sentence[language]) }
        let summary = HTMLPage.tag("summary", "", text: Phrase.share(.waysAsText)[language])
        let list = HTMLPage.tag("details", "", html: summary + HTMLPage.tag("ul", "", html: ways.joined()))
        return "<div class=\"drawing\" tabindex=\"0\">\(svg(attributes: "class=\"states\"", lead: ""))</div>" + list
    }

    /// The last part of a report, with those edges marked. Empty for a design with no diagram.
    package static func section(
        _ title: Phrase, marking edges: Set<Transition>, of design: any AppDesign, in language: Language
    ) -> [String] {
        guard let diagram = StateDiagram(of: design) else { return [] }
        return [
            HTMLPage.tag("h2", "", text: title[language]),
            HTMLPage.tag("p", "quiet", text: Phrase.diagram(.solidIsWalked)[language]),
            StateDrawing(of: diagram, trail: Trail(walked: edges), in: language).html,
        ]
    }

    private func svg(attributes: String, lead: String) -> String {
        var top = Self.down / 2
        var groups: [String] = []
        for chart in charts {
            groups.append("<g transform=\"translate(0 \(top))\">\(shapes(of: chart))</g>")
            top += (chart.height + 1) * Self.down
        }
        let name = charts.map(\.title.text).joined(separator: ". ").markupEscaped
        let frame =
            "viewBox=\"0 0 \(Self.columns * Self.across) \(top - Self.down)\" role=\"img\" aria-label=\"\(name)\""
        return "<svg \(attributes) \(frame)>\(lead)\(groups.joined())</svg>"
    }

    private func shapes(of chart: Chart) -> String {
        let parts =
            ["<g transform=\"translate(0 -12)\">\(text(chart.title, style: "heading"))</g>"] + chart.boxes.map(shape)
            + chart.arrows.map(shape)
        return (parts + chart.remarks.map { text($0, style: "remark") }).joined()
    }

    private func shape(of box: Chart.Box) -> String {
        let corner = position(of: Chart.Point(x: box.x, y: box.y))
        let width = (box.width - 1) * Self.across
        let size = "width=\"\(width)\" height=\"\((box.height - 1) * Self.down)\""
        let middle = corner.x + width / 2
        return """
            <g class="state\(trail.current.contains(box.state) ? " current" : "")" data-state="\(diagram.number(of: box.state))">\
            <rect x="\(corner.x)" y="\(corner.y)" \(size) rx="9"/>\
            <text class="name" x="\(middle)" y="\(corner.y + 31)">\(box.state.label[language].markupEscaped)</text>\
            <text class="code" x="\(middle)" y="\(corner.y + 49)">\(box.state.name)</text></g>
            """
    }

    private func shape(of arrow: Chart.Arrow) -> String {
        let points = arrow.points.map(position)
        var parts = arrow.labels.map { text($0, style: "remark".only(if: arrow.points.isEmpty)) }
        if let tip = points.last, let before = points.dropLast().last {
            let across = (tip.x - before.x).signum()
            let down = (tip.y - before.y).signum()
            let base = (x: tip.x - 9 * across, y: tip.y - 9 * down)
            let line = (points.dropLast() + [base]).map { "\($0.x),\($0.y)" }.joined(separator: " ")
            let head =
                "\(tip.x),\(tip.y) \(base.x + 4 * down),\(base.y + 4 * across) \(base.x - 4 * down),\(base.y - 4 * across)"
            parts.append("<polyline points=\"\(line)\"/><polygon points=\"\(head)\"/>")
        }
        let number = diagram.edges.firstIndex(of: arrow.edge) ?? 0
        return "<g class=\"edge \(trail.mark(of: arrow.edge))\" data-edge=\"\(number)\">\(parts.joined())</g>"
    }

    private func text(_ label: Chart.Label, style: String) -> String {
        var x = label.x * Self.across + 2
        var anchor = "start"
        switch label.alignment {
        case .leading: break
        case .center:
            x += label.width * Self.across / 2
            anchor = "middle"
        case .trailing:
            x += label.width * Self.across
            anchor = "end"
        }
        var y = label.y * Self.down + Self.down * 3 / 4
        // A terminal writes across the line. Here there is room above it.
        if let row = label.arrowRow {
            y = row * Self.down + Self.down / 2 + (label.y - row) * 15 + (label.y > row ? -1 : -4)
        }
        let styled = if style.isEmpty { "" } else { " class=\"\(style)\"" }
        return "<text\(styled) x=\"\(x)\" y=\"\(y)\" text-anchor=\"\(anchor)\">\(label.text.markupEscaped)</text>"
    }

    private func position(of point: Chart.Point) -> (x: Int, y: Int) {
        (point.x * Self.across + Self.across / 2, point.y * Self.down + Self.down / 2)
    }
}

extension Transition {
    /// For a reader who cannot see the arrow.
    fileprivate var sentence: Phrase { .diagram(.way(from: from.label, to: to.label, trigger: trigger)) }
}
