import Scenarios
import Text

/// A long text above the workbench, and how far it has been scrolled.
struct Page: Sendable {
    enum Content: Sendable {
        case help
        case comparison(Comparison)
    }

    private let content: Content
    private var offset: Int = 0

    init(_ content: Content) { self.content = content }

    var comparison: Comparison? { if case .comparison(let comparison) = content { comparison } else { nil } }

    func response(to key: Keystroke) -> KeyResponse {
        switch key {
        case .character("V") where comparison != nil: .command(.open(.settings(for: .comparison)))
        case .character("E") where comparison != nil: .command(.exportComparison)
        case .up: .command(.scroll(-1))
        case .down: .command(.scroll(1))
        case .character(" "): .command(.scroll(10))
        case .escape, .enter, .help, .character("q"), .character("?"): .command(.closeOverlay)
        case .pageUp, .pageDown, .control, .character(":"), .character("L"), .character("<"), .character(">"): .notTaken
        default: .taken
        }
    }

    mutating func scroll(by step: Int, in area: Rect, language: Language) {
        let inner = area.inset(x: 2, y: 1)
        let last = lines(width: inner.width, language: language).count - inner.height
        offset = max(0, min(last, offset + step))
    }

    func draw(in area: Rect, language: Language, on grid: inout Grid) {
        let inner = grid.overlay(area, title: title[language])
        grid.draw(lines(width: inner.width, language: language), scrolledTo: offset, inBox: area)
        let headings = scrolledOutHeadings(width: inner.width, language: language)
        grid.fill(Rect(x: inner.x, y: inner.y, width: inner.width, height: headings.count))
        grid.draw(headings, in: inner)
    }

    /// A comparison's columns keep their names while it scrolls.
    private func scrolledOutHeadings(width: Int, language: Language) -> [Line] {
        let lines = comparison?.lines(width: width, in: language) ?? []
        guard let first = lines.firstIndex(where: { $0.role == .heading }), first < offset else { return [] }
        return lines[first...].prefix { $0.role == .heading }.map { [Run($0.text, $0.role.style)] }
    }

    private var title: Phrase {
        switch content {
        case .help: .frame(.helpTitle)
        case .comparison: .frame(.comparisonTitle)
        }
    }

    private func lines(width: Int, language: Language) -> [Line] {
        switch content {
        case .help: HelpPage(width: width, language: language).lines
        case .comparison(let comparison):
            comparison.lines(width: width, in: language).map { [Run($0.text, $0.role.style)] }
        }
    }
}
