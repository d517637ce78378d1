import AppInterface
import Text

/// Draws a keypad: its label, a dot for each digit, and its keys.
struct KeypadPainter {
    private static let keys: [[Character]] = ["123", "456", "789", " 0⌫"].map(Array.init)

    let keypad: Keypad
    let surface: Surface
    let density: Density
    /// Of the dots, while they shake.
    let shift: Int

    private var base: Style { surface.base }
    private var hasTallKeys: Bool { density == .grand || density == .roomy }

    var lines: [Line] {
        let head = [[Run(keypad.label, surface.quiet)], dots].map(surface.centered)
        return head + [[]].only(if: density.hasSpace) + Self.keys.flatMap(row).map(surface.centered)
    }

    private var dots: Line {
        var style = base.with(bold: true)
        let showsMistake = keypad.isShaken && !(1..<keypad.length).contains(keypad.typedCount)
        if showsMistake { style = base.with(surface.isDark ? .rose : .alert, bold: true) }
        let marks = (0..<keypad.length).map { $0 < keypad.typedCount ? "●" : "○" }
        let before = String(repeating: " ", count: max(0, 2 * shift))
        let after = String(repeating: " ", count: max(0, -2 * shift))
        return [Run(before + marks.joined(separator: density == .grand ? "  " : " ") + after, style)]
    }

    private func row(_ keys: [Character]) -> [Line] {
        let drawn = keys.map(key)
        let gap = [Run(density == .grand ? "    " : "  ", base)]
        return drawn[0].indices.map { row in Array(drawn.map { [$0[row]] }.joined(separator: gap)) }
    }

    /// An iPhone's keys are outlines, and Android's are filled.
    private func key(_ label: Character) -> [Run] {
        let width = if hasTallKeys { 7 } else { 5 }
        let face = String(label).centered(in: width - 2)
        let blank = Run(String(repeating: " ", count: width), base)
        guard label.isDigit else {
            let bare = Run(" " + face + " ", base, label == " " ? nil : .deleteDigit)
            return if hasTallKeys { [blank, bare, blank] } else { [bare] }
        }
        let command = Command.pressDigit(label)
        let style = base.with(bold: true)
        guard hasTallKeys else { return [Run("(" + face + ")", style, command)] }
        guard surface.isMaterial else {
            return [" ▄▀▀▀▄ ", "█" + face + "█", " ▀▄▄▄▀ "].map { Run($0, style, command) }
        }
        let filled = Style(foreground: .white, background: .androidAccent, isBold: true)
        let rims = ["▄", "▀"].map {
            Run(" " + String(repeating: $0, count: width - 2) + " ", base.with(.androidAccent), command)
        }
        return [rims[0], Run(" " + face + " ", filled, command), rims[1]]
    }
}

extension Character {
    var isDigit: Bool { ("0"..."9").contains(self) && isASCII }
}
