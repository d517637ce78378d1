import CNcurses
import Foundation
import Workbench

/// Draws a grid with ncurses, within what the terminal can show.
struct Painter {
    private static let asciiForms: [Character: Character] = Dictionary(
        [
            ("╭╮╰╯┌┐└┘├┤┴┛╔╗╚╝┬╤╧┏┓┗", "+"), ("─", "-"), ("━▀═", "="), ("│▏", "|"), ("┃░■▆█║", "#"), ("●•✓", "*"),
            ("○↺", "o"),
            ("▸›→»►", ">"),
            ("◂‹←◁«◄⌫", "<"), ("▲↑", "^"), ("▼↓", "v"), ("✕×", "x"), ("·…▂╌┄", "."), ("▄╎┆", ":"), ("□", "="),
            ("≠", "!"),
            ("’‘", "'"), ("“”", "\""),
        ].flatMap { (glyphs: String, form: Character) in glyphs.map { ($0, form) } }
    ) { first, _ in first }

    private let usesUnicode: Bool
    private let colorCount: Int32
    /// ncurses still holds it, so a row that is the same is not handed over again.
    private var last: Grid?
    private var pairs: [[Int32]: Int16] = [:]

    init(usesUnicode: Bool, usesColor: Bool) {
        self.usesUnicode = usesUnicode
        let hasColor = usesColor && has_colors() && start_color() == OK && use_default_colors() == OK
        colorCount = if hasColor { shim_colors() } else { 0 }
    }

    mutating func draw(_ grid: Grid) {
        let isSameSize = last?.width == grid.width && last?.height == grid.height
        for y in 0..<grid.height where !isSameSize || last?.row(y) != grid.row(y) {
            var rest = grid.row(y)
            while let style = rest.first?.style {
                let run = rest.prefix { $0.style == style }
                attr_set(attributes(of: style), pair(of: style), nil)
                mvaddstr(
                    Int32(y), Int32(grid.width - rest.count),
                    String(run.compactMap { usesUnicode ? $0.character : Self.ascii($0.character) }))
                rest = rest.dropFirst(run.count)
            }
        }
        last = grid
        refresh()
    }

    /// For when ncurses may have lost the last frame.
    mutating func forgetLastFrame() { last = nil }

    private static func ascii(_ character: Character?) -> Character {
        guard let character, !character.isASCII else { return character ?? " " }
        if let form = asciiForms[character] { return form }
        let base = String(character).decomposedStringWithCanonicalMapping.unicodeScalars.first
        guard let base, base.isASCII else { return "?" }
        return Character(base)
    }

    private func attributes(of style: Style) -> attr_t {
        // Without color, a filled button stands out in reverse and quiet text is dim.
        let isFilled = colorCount == 0 && style.background.isAccent
        let isDim = colorCount < 256 && style.foreground == .faint
        var attributes: attr_t = 0
        if style.isBold { attributes |= shim_bold }
        if style.isReversed || isFilled { attributes |= shim_reverse }
        if isDim { attributes |= shim_dim }
        return attributes
    }

    private mutating func pair(of style: Style) -> Int16 {
        guard colorCount >= 8 else { return 0 }
        let colors = [style.foreground, style.background].map(color)
        if let known = pairs[colors] { return known }
        let number = Int16(pairs.count + 1)
        let isMade = init_extended_pair(Int32(number), colors[0], colors[1]) == OK
        pairs[colors] = if isMade { number } else { 0 }
        return pairs[colors] ?? 0
    }

    private func color(of tone: Tone) -> Int32 {
        let (rich, basic) = tone.indices
        guard colorCount >= 256 else { return Int32(basic) }
        // A direct-color terminal takes a color's number for its red, green and blue.
        if colorCount >= 1 << 24, rich >= 16 { return Self.redGreenBlue(ofXtermColor: Int32(rich)) }
        return Int32(rich)
    }

    /// From 16 they are a cube of six levels, and from 232 a ramp of grays.
    private static func redGreenBlue(ofXtermColor index: Int32) -> Int32 {
        guard index < 232 else { return (8 + 10 * (index - 232)) * 0x010101 }
        let intensities: [Int32] = [0, 95, 135, 175, 215, 255]
        let levels = [36, 6, 1].map { Int(index - 16) / $0 % 6 }
        return levels.reduce(0) { $0 << 8 | intensities[$1] }
    }
}
