import AppInterface
import Simulation

/// Draws what can be tapped or typed into.
struct ControlPainter {
    let surface: Surface
    let density: Density
    let focused: Command?
    let typed: [Field: String]

    private var width: Int { surface.width }
    private var base: Style { surface.base }
    private var card: Style { surface.card }

    func buttons(_ buttons: [Screen.Button]) -> [Line] {
        let runs = buttons.map { button($0.label, isPrimary: $0.isPrimary, .step($0.action)) }
        let joined = Array(runs.map { [$0] }.joined(separator: [Run(" ", base)]))
        let lines = if joined.width <= width { [joined] } else { runs.map { [$0] } }
        return lines.map(surface.centered).flatMap(sized)
    }

    func row(_ button: Screen.Button) -> [Line] {
        let value = (button.detail + " ").only(if: !button.detail.isEmpty)
        return row(
            button, trailing: Run(" " + value + "› ".only(if: button.detail != "✓"), card.with(.shade)),
            isEnabled: button.isEnabled)
    }

    func back(_ button: Screen.Button) -> Line {
        let command = Command.step(button.action)
        guard command == focused else {
            return [Run("‹ " + button.label, base.with(surface.accent, bold: true), command)]
        }
        return [self.button(button.label, isPrimary: true, command)]
    }

    func notification(_ button: Screen.Button) -> [Line] {
        let command = Command.step(button.action)
        let face = Style(foreground: .ink, background: .silver)
        let name = ((command == focused ? "▸" : " ") + button.label).clipped(to: width).padded(to: width)
        let text = button.detail.wrapped(to: width - 2).prefix(3)
        return [[Run(name, face.with(bold: true), command)]]
            + text.map { [Run((" " + $0).padded(to: width), face, command)] }
    }

    func toggle(_ button: Screen.Button, isOn: Bool, isEnabled: Bool) -> [Line] {
        var knob = Run(isEnabled ? "[○──]" : "[ ✕ ]", card.with(.shade))
        if isOn { knob = Run("[━━●]", card.with(.good, bold: true)) }
        return row(button, trailing: knob, isEnabled: isEnabled)
    }

    func field(_ field: Field, label: String, submit: String?) -> [Line] {
        let focusing = Command.focusField(field)
        let isFocused = focused == focusing
        var shown = String((typed[field] ?? "").suffix(width - 5))
        if field.isSecure { shown = String(repeating: "•", count: shown.count) }
        let content = (" " + shown.clipped(to: width - 5) + "▏".only(if: isFocused)).padded(to: width - 2)
        let onLight = isFocused ? surface.accent : .shade
        let edge = base.with(surface.isDark ? .white : onLight, bold: isFocused)
        let entry = Run(content, card, focusing)
        var box = [[Run("[", edge, focusing), entry, Run("]", edge, focusing)]]
        if density.hasSpace {
            let rule = String(repeating: "─", count: width - 2)
            let side = Run("│", edge, focusing)
            box = [
                [Run("╭" + rule + "╮", edge, focusing)], [side, entry, side], [Run("╰" + rule + "╯", edge, focusing)],
            ]
        }
        let sending = surface.centered([button(submit ?? "OK", isPrimary: true, .submitField(field))])
        return [[Run(" " + label, surface.quiet)]] + box + sized(sending)
    }

    func icons(_ buttons: [Screen.Button]) -> [Line] {
        let tiles = buttons.map(tile)
        let height = tiles.map(\.count).max() ?? 0
        let blank = [Run(String(repeating: " ", count: tileWidth), base)]
        return [[]] + (0..<height).map { row in surface.centered(tiles.flatMap { $0.dropFirst(row).first ?? blank }) }
    }

    private var tileWidth: Int { if density == .grand { 18 } else { 13 } }

    private func tile(_ button: Screen.Button) -> [Line] {
        let command = Command.step(button.action)
        var face = Style(foreground: .ink, background: .silver)
        var picture = [" ──●─── ", " ────●─ ", " ─●──── "]
        if button.isPrimary {
            face = Style(
                foreground: .white, background: surface.appColor == nil ? .warning : surface.accent, isBold: true)
            picture = ["  ╭──╮  ", " ┌┴──┴┐ ", " └────┘ "]
        }
        if density == .grand { picture = ([""] + picture + [""]).map { $0.centered(in: 12) } }
        let margin = String(repeating: " ", count: (tileWidth - picture[0].width) / 2)
        let rest = String(repeating: " ", count: tileWidth - picture[0].width - margin.count)
        let name = if command == focused { "▸" + button.label + "◂" } else { button.label }
        let label = name.wrapped(to: tileWidth).map {
            [Run($0.centered(in: tileWidth), base.with(bold: command == focused), command)]
        }
        var lines = picture.map { [Run(margin, base), Run($0, face, command), Run(rest, base)] }
        if !button.detail.isEmpty {
            let badge = Run(" \(button.detail) ", Style(foreground: .white, background: .alert, isBold: true), command)
            lines[0][1].text.removeLast()
            lines[0][2].text = String(rest.dropFirst(2))
            lines[0].insert(badge, at: 2)
        }
        return lines + label
    }

    private func sized(_ line: Line) -> [Line] { if density == .grand { surface.thickened(line) } else { [line] } }

    /// The focus shows in the brackets too, since color never carries meaning alone.
    private func button(_ label: String, isPrimary: Bool, _ command: Command) -> Run {
        let text = if label.width + 4 <= width { " \(label) " } else { label }
        let filled = Style(foreground: .white, background: surface.accent, isBold: true)
        if command == focused { return Run("▸" + text + "◂", filled, command) }
        var outlined = base.with(surface.isDark ? .white : surface.accent, bold: true)
        if density == .grand { outlined.background = surface.isDark ? .shade : .silver }
        return Run("[" + text + "]", isPrimary ? filled : outlined, command)
    }

    private func row(_ button: Screen.Button, trailing: Run, isEnabled: Bool = true) -> [Line] {
        let command = Command.step(button.action)
        let isFocused = command == focused
        let room = width - trailing.text.width
        var style = card.with(isEnabled ? .ink : .shade)
        if isFocused { style = card.with(surface.accent, bold: true) }
        let lines = button.label.wrapped(to: room - 1).prefix(2).enumerated().map { index, text -> Line in
            guard index == 0 else { return [Run(("  " + text).clipped(to: width).padded(to: width), style, command)] }
            let label = ((isFocused ? "▸" : " ") + text).padded(to: room)
            return [Run(label, style, command), Run(trailing.text, trailing.style, command)]
        }
        return if lines.count == 1 { sized(lines[0]) } else { lines }
    }
}
