import AppInterface

/// A color by its job. The terminal's own serve the panes, so that light and dark themes both work.
package enum Tone: Sendable, Hashable {
    case terminal, faint, accent, good, bad, warning
    case white, ink, paper, shade, silver, link, alert, blush, leaf, rose, wallpaper, glass, slate
    case androidPaper, androidAccent, androidWallpaper
    /// An app's own, by its index among xterm's colors.
    case brand(Int16)

    /// The nearest in xterm's cube of six levels.
    init(nearest color: AppColor) {
        let levels = [0, 95, 135, 175, 215, 255]
        let steps = color.channels.map { channel in
            levels.indices.min { abs(levels[$0] - Int(channel)) < abs(levels[$1] - Int(channel)) } ?? 0
        }
        self = .brand(Int16(16 + steps.reduce(0) { $0 * 6 + $1 }))
    }

    /// Whether it fills a button.
    package var isAccent: Bool {
        switch self {
        case .link, .androidAccent, .brand: true
        default: false
        }
    }

    /// Its index among xterm's 256 colors, and among the basic 8. -1 is the terminal's own.
    package var indices: (rich: Int16, basic: Int16) {
        switch self {
        case .terminal: (-1, -1)
        case .faint: (244, -1)
        case .accent: (32, 6)
        case .good: (34, 2)
        case .bad: (197, 1)
        case .warning: (172, 3)
        case .white: (231, 7)
        case .ink: (234, 0)
        case .paper: (255, 7)
        case .shade: (241, 0)
        case .silver: (252, 7)
        case .link: (26, 4)
        case .alert: (124, 1)
        case .blush: (224, 7)
        case .wallpaper: (24, 4)
        case .glass: (31, 4)
        case .slate: (237, 0)
        case .androidPaper: (194, 7)
        case .androidAccent: (29, 2)
        case .androidWallpaper: (23, 2)
        case .leaf: (28, 2)
        case .rose: (210, 1)
        case .brand(let index): (index, 4)
        }
    }
}

/// How a cell's character looks.
package struct Style: Sendable, Hashable {
    package var foreground: Tone = .terminal
    package var background: Tone = .terminal
    package var isBold: Bool = false

    package var isReversed: Bool = false

    static let plain: Style = Style()
    static let bold: Style = Style(isBold: true)
    static let faint: Style = Style(foreground: .faint)
    static let key: Style = Style(foreground: .accent, isBold: true)
    static let good: Style = Style(foreground: .good, isBold: true)
    static let bad: Style = Style(foreground: .bad, isBold: true)
    static let warning: Style = Style(foreground: .warning, isBold: true)
    static let current: Style = Style(foreground: .accent, isBold: true, isReversed: true)
    static let selected: Style = Style(isBold: true, isReversed: true)

    var ansi: String {
        let colors = [(38, foreground), (48, background)].filter { $1 != .terminal }.map {
            ";\($0);5;\($1.indices.rich)"
        }
        return "\u{1b}[0" + ";1".only(if: isBold) + ";7".only(if: isReversed) + colors.joined() + "m"
    }

    func with(_ foreground: Tone? = nil, bold: Bool = false) -> Style {
        var style = self
        style.foreground = foreground ?? self.foreground
        style.isBold = bold
        return style
    }
}
