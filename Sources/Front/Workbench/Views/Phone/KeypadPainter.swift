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
        let gap = [Run(hasTallKeys ? "    " : "  ", base)]
        return drawn[0].indices.map { row in Array(drawn.map { [$0[row]] }.joined(separator: gap)) }
    }

    private var keyStyle: Style {
        if surface.isMaterial { return Style(foreground: .white, background: .androidAccent, isBold: true) }
        if base.background == .wallpaper { return Style(foreground: .white, background: .glass, isBold: true) }
        if surface.isDark { return Style(foreground: .white, background: .shade, isBold: true) }
        return Style(foreground: .ink, background: .silver, isBold: true)
    }

    private func key(_ label: Character) -> [Run] {
        let face = "  \(label)  "
        guard label.isDigit else {
            let blank = Run("     ", base)
            let bare = Run(face, base, label == " " ? nil : .deleteDigit)
            return if hasTallKeys { [blank, bare, blank] } else { [bare] }
        }
        let command = Command.pressDigit(label)
        guard hasTallKeys else { return [Run("( \(label) )", base.with(bold: true), command)] }
        let rim = base.with(keyStyle.background)
        return [Run("▗▄▄▄▖", rim, command), Run(face, keyStyle, command), Run("▝▀▀▀▘", rim, command)]
    }
}
