import AppInterface
import Simulation

/// Lays out a screen's elements in a column, as roomily as the height allows.
struct ElementPainter {
    private enum Density: CaseIterable {
        case roomy, snug, tight, bare

        var hasSpace: Bool { self == .roomy || self == .snug }
    }

    let width: Int
    let base: Style
    let isMaterial: Bool
    let focused: Command?
    let typed: [Field: String]

    private var isDark: Bool { base.foreground == .white }
    private var accent: Tone { isMaterial ? .androidAccent : .link }
    private var quiet: Style { base.with(isDark ? .silver : .shade) }

    func lines(title: String, elements: [Screen.Element], height: Int) -> [Line] {
        let layouts = Density.allCases.lazy.map { layout(title: title, elements: elements, $0) }
        return layouts.first { $0.count <= height } ?? layout(title: title, elements: elements, .bare)
    }

    private func layout(title: String, elements: [Screen.Element], _ density: Density) -> [Line] {
        var lines: [Line] = density.hasSpace ? [[]] : []
        if !title.isEmpty { lines += text(title, base.with(bold: true)) + (density == .bare ? [] : [[]]) }
        for (index, element) in elements.enumerated() {
            let rows = rows(of: element, density)
            let previous = index > 0 ? elements[index - 1] : nil
            if !rows.isEmpty, lines.last?.isEmpty == false, let previous,
                wantsGap(between: previous, and: element, density)
            {
                lines.append([])
            }
            lines += rows
        }
        return lines
    }

    private func wantsGap(between above: Screen.Element, and below: Screen.Element, _ density: Density) -> Bool {
        switch (above, below) {
        case (.caption, .row), (.caption, .toggle), (.caption, .caption), (.text, .caption), (.toggle, .caption): false
        case (.row, .row), (.toggle, .toggle), (.toggle, .row): false
        case (.buttons, .buttons), (.picture, _), (.row, .toggle): density == .roomy
        case (.error, _), (.row, .text), (.buttons, .text), (_, .field): density != .bare
        default: density.hasSpace
        }
    }

    private func rows(of element: Screen.Element, _ density: Density) -> [Line] {
        switch element {
        case .clock(let time, let date):
            return (density == .bare ? [time] : Art.clock(time)).map { centered([Run($0, base.with(bold: true))]) } + [
                centered([Run(date, quiet)])
            ]
        case .picture(let picture):
            let hasRoom = density.hasSpace || (density == .tight && picture != .padlock)
            guard hasRoom else { return [] }
            return Art.rows(of: picture).map { centered([Run($0, isDark ? base : base.with(accent))]) }
        case .text(let content): return text(content, base)
        case .caption(let content): return text(content, quiet)
        case .error(let banner, let dismissal):
            let style =
                banner.isMild
                ? Style(foreground: .ink, background: .silver)
                : Style(foreground: .alert, background: .blush, isBold: true)
            return banner.text.wrapped(to: width - 2).enumerated().map {
                [Run((($0 == 0 ? "! " : "  ") + $1).padded(to: width), style, .step(dismissal))]
            }
        case .field(let kind, let label, let submit): return field(kind, label: label, submit: submit, density)
        case .buttons(let buttons):
            let runs = buttons.map { button($0.label, isPrimary: $0.isPrimary, .step($0.action)) }
            let joined = Array(runs.map { [$0] }.joined(separator: [Run(" ", base)]))
            return joined.width <= width ? [centered(joined)] : runs.map { centered([$0]) }
        case .row(let button): return [row(button, trailing: Run("› ", card.with(.shade)))]
        case .toggle(let button, let isOn, let isEnabled):
            return [row(button, trailing: knob(isOn: isOn, isEnabled: isEnabled), isEnabled: isEnabled)]
        case .icons(let buttons): return icons(buttons)
        }
    }

    private var card: Style { Style(foreground: .ink, background: .white) }

    private func knob(isOn: Bool, isEnabled: Bool) -> Run {
        if isOn { return Run("[━━●]", card.with(.good, bold: true)) }
        return Run(isEnabled ? "[○──]" : "[ ✕ ]", card.with(.shade))
    }

    private func text(_ content: String, _ style: Style) -> [Line] {
        content.wrapped(to: width).map { isMaterial && !isDark ? [Run($0, style)] : centered([Run($0, style)]) }
    }

    private func centered(_ line: Line) -> Line {
        [Run(String(repeating: " ", count: max(0, (width - line.width) / 2)), base)] + line
    }

    /// The focus shows in the brackets too, since color never carries meaning alone.
    private func button(_ label: String, isPrimary: Bool, _ command: Command) -> Run {
        let text = label.width + 4 <= width ? " \(label) " : label
        let filled = Style(foreground: .white, background: accent, isBold: true)
        if command == focused { return Run("▸" + text + "◂", filled, command) }
        let outlined = base.with(isDark ? .white : accent, bold: true)
        return Run("[" + text + "]", isPrimary ? filled : outlined, command)
    }

    private func row(_ button: Screen.Button, trailing: Run, isEnabled: Bool = true) -> Line {
        let command = Command.step(button.action)
        let isFocused = command == focused
        let room = width - trailing.text.width
        let label = ((isFocused ? "▸" : " ") + button.label).clipped(to: room).padded(to: room)
        let unfocused = card.with(isEnabled ? .ink : .shade)
        return [
            Run(label, isFocused ? card.with(accent, bold: true) : unfocused, command),
            Run(trailing.text, trailing.style, command),
        ]
    }

    private func field(_ field: Field, label: String, submit: String?, _ density: Density) -> [Line] {
        let focusing = Command.focusField(field)
        let isFocused = focused == focusing
        var shown = String((typed[field] ?? "").suffix(width - 5))
        if field.isSecure { shown = String(repeating: "•", count: shown.count) }
        let content = (" " + shown.clipped(to: width - 5) + (isFocused ? "▏" : "")).padded(to: width - 2)
        let onLight = isFocused ? accent : .shade
        let edge = base.with(isDark ? .white : onLight, bold: isFocused)
        let rule = String(repeating: "─", count: width - 2)
        let isBoxed = density.hasSpace
        let entry = [
            Run(isBoxed ? "│" : "[", edge, focusing), Run(content, card, focusing),
            Run(isBoxed ? "│" : "]", edge, focusing),
        ]
        let box =
            isBoxed
            ? [[Run("╭" + rule + "╮", edge, focusing)], entry, [Run("╰" + rule + "╯", edge, focusing)]] : [entry]
        return [[Run(" " + label, quiet)]] + box + [
            centered([button(submit ?? "OK", isPrimary: true, .submitField(field))])
        ]
    }

    private func icons(_ buttons: [Screen.Button]) -> [Line] {
        let tiles = buttons.map { button -> [Line] in
            let command = Command.step(button.action)
            let face =
                button.isPrimary
                ? Style(foreground: .white, background: .warning, isBold: true)
                : Style(foreground: .ink, background: .silver)
            let picture =
                button.isPrimary ? ["  ╭──╮  ", " ┌┴──┴┐ ", " └────┘ "] : [" ──●─── ", " ────●─ ", " ─●──── "]
            let name = command == focused ? "▸" + button.label + "◂" : button.label
            let label = (String(repeating: " ", count: max(0, (12 - name.width) / 2)) + name).padded(to: 12)
            return picture.map { [Run("  ", base), Run($0, face, command), Run("  ", base)] } + [
                [Run(label, base.with(bold: command == focused), command)]
            ]
        }
        return [[]] + (0..<4).map { row in centered(tiles.flatMap { $0[row] }) }
    }
}
