import AppInterface
import Simulation

/// Lays out a screen's elements in a column, as roomily as the height allows.
struct ElementPainter {
    static let leastGrandWidth: Int = 36

    let surface: Surface
    let screen: Screen
    let focused: Command?
    let typed: [Field: String]
    let motion: Animation.Motion

    private var base: Style { surface.base }

    func lines(back: Screen.Button? = nil, title: String, elements: [Screen.Element], height: Int) -> [Line] {
        let densities = Density.allCases.filter { $0 != .grand || surface.width >= Self.leastGrandWidth }
        let layouts = densities.lazy.map { layout(back: back, title: title, elements: elements, $0) }
        return layouts.first { $0.count <= height } ?? layout(back: back, title: title, elements: elements, .bare)
    }

    private func layout(back: Screen.Button?, title: String, elements: [Screen.Element], _ density: Density) -> [Line] {
        // A page keeps clear of the status bar's clock, and a prompt of its own edge.
        var lines: [Line] = [[]]
        var elements = elements
        // It drops in from the top, above the page.
        if case .notification(let banner) = elements.first {
            lines += controls(density).notification(banner) + [[]].only(if: density.hasSpace)
            elements.removeFirst()
        }
        if let back { lines.append(controls(density).back(back)) }
        if !title.isEmpty { lines += heading(title, density) + (density == .bare ? [] : [[]]) }
        for (index, element) in elements.enumerated() {
            let rows = rows(of: element, density)
            let previous = index > 0 ? elements[index - 1] : nil
            if !rows.isEmpty, lines.last?.isEmpty == false, let previous,
                wantsGap(between: previous, and: element, density)
            {
                lines.append([])
            }
            if previous == nil, element.keypad != nil { lines.append([]) }
            lines += rows
        }
        return lines
    }

    private func heading(_ title: String, _ density: Density) -> [Line] {
        let tone = surface.appColor == nil ? nil : surface.accent
        return (density == .grand ? [[]] : []) + text(title, base.with(tone, bold: true))
    }

    private func wantsGap(between above: Screen.Element, and below: Screen.Element, _ density: Density) -> Bool {
        switch (above, below) {
        case (.caption, .row), (.caption, .toggle), (.caption, .caption), (.text, .caption), (.toggle, .caption): false
        case (.row, .row), (.toggle, .toggle), (.toggle, .row), (.row, .toggle): false
        case (.caption, .keypad): false
        // A count of wrong codes takes this line, so that the keys stay under the pointer.
        case (_, .keypad): true
        case (.clock, _): true
        case (.notification, _): density != .bare
        case (.picture, _): density == .roomy || density == .grand
        case (.buttons, .buttons): density == .roomy
        case (.error, _), (.row, .text), (.buttons, .text), (_, .field): density != .bare
        default: density.hasSpace
        }
    }

    private func controls(_ density: Density) -> ControlPainter {
        ControlPainter(surface: surface, density: density, focused: focused, typed: typed)
    }

    private func rows(of element: Screen.Element, _ density: Density) -> [Line] {
        let controls = controls(density)
        switch element {
        case .clock(let time, let date): return clock(time, date: date, density)
        case .picture(let picture): return rows(of: picture, density)
        case .text(let content): return text(content, base)
        case .caption(let content): return text(content, surface.quiet)
        case .error(let banner, let dismissal): return rows(of: banner, dismissal: dismissal)
        case .field(let kind, let label, let submit): return controls.field(kind, label: label, submit: submit)
        case .keypad(let keypad):
            return KeypadPainter(keypad: keypad, surface: surface, density: density, shift: motion.shift).lines
        case .notification(let button): return controls.notification(button)
        case .buttons(let buttons): return controls.buttons(buttons)
        case .row(let button): return controls.row(button)
        case .toggle(let button, let isOn, let isEnabled):
            return controls.toggle(button, isOn: isOn, isEnabled: isEnabled)
        case .icons(let buttons): return controls.icons(buttons)
        }
    }

    private func clock(_ time: String, date: String, _ density: Density) -> [Line] {
        let figures =
            switch density {
            case .grand: [""] + (BigLetters.rows(of: time) ?? [time])
            case .bare: [time]
            case .roomy, .snug, .tight: Art.clock(time)
            }
        let lines = figures.map { [Run($0, base.with(bold: true))] } + [[Run(date, surface.quiet)]]
        return lines.map(surface.centered)
    }

    private func rows(of picture: Picture, _ density: Density) -> [Line] {
        let hasRoom = density.hasSpace || (density == .tight && picture != .padlock)
        guard hasRoom else { return [] }
        // A prompt that follows a match waits for a scan of its own.
        let isMiss = picture.isSensor && screen.scanResult == .miss
        var style = if surface.isDark { base } else { base.with(surface.accent) }
        if isMiss { style = base.with(surface.isDark ? .rose : .alert, bold: true) }
        if picture == .fullRing || picture == .fullPrint { style = base.with(.leaf, bold: true) }
        let command = picture.isSensor || screen.page == .lockScreen ? screen.scan.map(Command.step) : nil
        let rows = Art.rows(
            of: picture, showing: isMiss ? .miss : nil, quarters: motion.quarters, isLarge: density == .grand)
        return rows.map { surface.centered([Run($0, style, command)]) }
    }

    private func rows(of banner: Banner, dismissal: Action) -> [Line] {
        var style = Style(foreground: .alert, background: .blush, isBold: true)
        if banner.isMild { style = Style(foreground: .ink, background: .silver) }
        return banner.text.wrapped(to: surface.width - 2).enumerated().map { index, line in
            [Run(((index == 0 ? "! " : "  ") + line).padded(to: surface.width), style, .step(dismissal))]
        }
    }

    private func text(_ content: String, _ style: Style) -> [Line] {
        let lines = content.wrapped(to: surface.width).map { [Run($0, style)] }
        return if surface.isMaterial && !surface.isDark { lines } else { lines.map(surface.centered) }
    }
}
