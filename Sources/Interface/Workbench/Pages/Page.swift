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

    static func response(to key: Keystroke) -> KeyResponse {
        switch key {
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
