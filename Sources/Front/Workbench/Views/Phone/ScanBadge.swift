import AppInterface
import Phone
import Simulation
import Text

/// Says on the phone how the last scan went: always in the status bar, and in a picture where the page leaves room.
struct ScanBadge {
    let result: Screen.ScanResult
    let model: PhoneModel
    let language: Language

    var run: Run { Run(" \(result == .match ? "✓" : "✕") \(result.label[language]) ", style) }

    private var style: Style { Style(foreground: .white, background: result == .match ? .leaf : .alert, isBold: true) }

    /// In the middle of the free area, or not at all.
    func drawCard(in free: Rect, on grid: inout Grid) {
        let picture: Picture = if model.traits.sensor.readsFaces { .face } else { .finger }
        let sizes = if free.width >= ElementPainter.leastGrandWidth { [true, false] } else { [false] }
        let cards = sizes.map {
            [""] + Art.rows(of: picture, showing: result, isLarge: $0) + [result.label[language], ""]
        }
        guard let rows = cards.first(where: { $0.count < free.height }) else { return }
        let width = (rows.map(\.width).max() ?? 0) + 6
        let area = Rect(
            x: free.x + (free.width - width) / 2, y: free.y + (free.height - rows.count + 1) / 2, width: width,
            height: rows.count)
        grid.draw(rows.map { [Run($0.centered(in: width), style)] }, in: area)
    }
}
