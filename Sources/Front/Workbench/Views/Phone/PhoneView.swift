import AppInterface
import Phone
import Simulation
import Text

/// Draws a `Screen` as a phone. It shows only what the phone's user would see.
struct PhoneView {
    let screen: Screen
    let language: Language
    let focused: Command?
    let typed: [Field: String]
    /// On the frame, since the phone itself does not know.
    let holder: Run
    let motion: Animation.Motion

    private var look: DeviceTraits.Look { screen.model.traits.look }
    private var isMaterial: Bool { look.isMaterial }

    private var badge: ScanBadge? {
        screen.scanResult.map { ScanBadge(result: $0, model: screen.model, language: language) }
    }

    private var backdrop: Style {
        switch screen.page {
        case .home, .lockScreen: Style(foreground: .white, background: isMaterial ? .androidWallpaper : .wallpaper)
        case .switcher: Style(foreground: .white, background: .slate)
        default: Style(foreground: .ink, background: isMaterial ? .androidPaper : .paper)
        }
    }

    func draw(in frame: Rect, on grid: inout Grid) {
        grid.box(frame, style: .bold, isRounded: !isMaterial)
        grid.draw([holder], x: frame.x + (frame.width - holder.text.width) / 2, y: frame.bottom - 1)
        let glass = frame.inset(x: 1, y: 1)
        grid.fill(glass, backdrop)
        drawStatusBar(in: glass, on: &grid)
        drawNavigation(in: glass, on: &grid)
        var area = Rect(x: glass.x + 1, y: glass.y + 1, width: glass.width - 2, height: glass.height - 2)
        let sheet = sheetLines(width: area.width - 2 * sheetMargin, height: area.height)
        area.height -= sheet.count
        let page = painter(width: area.width, base: backdrop, focused: sheet.isEmpty ? focused : nil)
            .lines(back: screen.back, title: screen.title, elements: screen.elements, height: area.height)
        grid.draw(page, in: area)
        if !screen.showsMissInItsPicture {
            badge?.drawCard(in: area.splitting(bottom: area.height - page.count).bottom, on: &grid)
        }
        guard !sheet.isEmpty else { return }
        grid.target(area, nil)

        let panel = Rect(
            x: glass.x + sheetMargin, y: area.bottom, width: glass.width - 2 * sheetMargin, height: sheet.count)
        grid.fill(panel, sheetStyle)
        grid.draw(sheet, in: panel.inset(x: 1, y: 0))
    }

    private func painter(width: Int, base: Style, focused: Command?) -> ElementPainter {
        // The phone's own pages and its prompt keep its colors. The home screen has the app's icon.
        let isBranded = base == backdrop && (screen.isOfApp || screen.page == .home)
        let surface = Surface(
            width: width, base: base, isMaterial: isMaterial, appColor: isBranded ? screen.appColor : nil)
        return ElementPainter(surface: surface, screen: screen, focused: focused, typed: typed, motion: motion)
    }

    /// Android's prompt rises from the bottom edge, and the iPhone's floats.
    private var sheetMargin: Int { if isMaterial { 0 } else { 1 } }

    private var sheetStyle: Style {
        isMaterial ? Style(foreground: .ink, background: .white) : Style(foreground: .white, background: .slate)
    }

    /// The prompt leaves room for the app's title and error above it.
    private func sheetLines(width: Int, height: Int) -> [Line] {
        guard !screen.sheet.isEmpty else { return [] }
        let painter = painter(width: width, base: sheetStyle, focused: focused)
        let bannerHeights = screen.elements.compactMap(\.banner).map { $0.text.wrapped(to: width - 2).count }
        let behind = 3 + bannerHeights.reduce(0, +)
        return painter.lines(title: "", elements: screen.sheet, height: min(height - behind - 1, height * 3 / 5)) + [[]]
    }

    private func drawStatusBar(in glass: Rect, on grid: inout Grid) {
        grid.draw([Run(screen.time, backdrop.with(bold: true))], x: glass.x + 1, y: glass.y)
        let camera =
            switch look.camera {
            case .hidden: ""
            case .notch: "▀▀▀▀▀▀▀▀"
            case .hole: "●"
            }
        let middle = badge?.run ?? Run(camera, backdrop.with(.ink))
        let start = max(screen.time.width + 2, (glass.width - middle.text.width + 1) / 2)
        grid.draw([middle], x: glass.x + start, y: glass.y)
        // On a small phone a long badge leaves room for the signal alone.
        let room = glass.width - start - middle.text.width - 1
        let signal = String((screen.isOnline ? "▂▄▆ ■ " : "✕ ■ ").prefix(max(0, room)))
        grid.draw([Run(signal, backdrop, .toggleNetwork)], x: glass.right - signal.width, y: glass.y)
    }

    private func drawNavigation(in glass: Rect, on grid: inout Grid) {
        let home = Command.step(.phone(.goHome))
        let line: Line =
            switch look.navigation {
            case .homeBar: [Run("━━━━━━━━━━", backdrop, home)]
            // It is the sensor too.
            case .homeButton: [Run("( ○ )", backdrop, screen.scan.map(Command.step) ?? home)]
            case .threeButtons:
                [
                    Run(" ◁ ", backdrop, screen.back.map { .step($0.action) } ?? home), Run("     ", backdrop),
                    Run(" ○ ", backdrop, home),
                    Run("     ", backdrop), Run(" □ ", backdrop, .step(.app(.showSwitcher))),
                ]
            }
        grid.draw(line, x: glass.x + (glass.width - line.width) / 2, y: glass.bottom - 1)
    }
}
