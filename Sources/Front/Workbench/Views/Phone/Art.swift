import AppInterface
import Simulation

/// The phone's pictures, in box-drawing and block characters.
enum Art {
    /// A face and a finger look different after a match and after a miss.
    static func rows(of picture: Picture, showing result: Screen.ScanResult?, isLarge: Bool) -> [String] {
        switch picture {
        case .padlock: if isLarge { largePadlock } else { [" ╭─╮ ", "┌┴─┴┐", "│ ● │", "└───┘"] }
        case .face: if isLarge { largeFace(result) } else { face(result) }
        case .finger: if isLarge { largeFinger(result) } else { finger(result) }
        case .cover: if isLarge { cover(width: 24, height: 18) } else { cover(width: 14, height: 6) }
        }
    }

    private static let largePadlock: [String] = [
        "   ▄▀▀▀▀▀▄   ", "   █     █   ", "▄▄▄█▄▄▄▄▄█▄▄▄", "█████▀▀▀█████", "█████▄ ▄█████", "██████▄██████",
    ]

    private static func face(_ result: Screen.ScanResult?) -> [String] {
        switch result {
        case nil: ["╭─     ─╮", "  ● │ ●  ", "   ───   ", "╰─     ─╯"]
        case .match: ["╭─     ─╮", "  ● │ ●  ", "  ╰───╯  ", "╰─  ✓  ─╯"]
        case .miss: ["╭─     ─╮", "  × │ ×  ", "  ╭───╮  ", "╰─  ✕  ─╯"]
        }
    }

    private static func finger(_ result: Screen.ScanResult?) -> [String] {
        switch result {
        case nil: ["╭─────╮", "│╭───╮│", "││╭─╮││", "│││ │││"]
        case .match: ["╭─────╮", "│╭───╮│", "││ ✓ ││", "││   ││"]
        case .miss: ["╭─────╮", "│╭───╮│", "││ ✕ ││", "││   ││"]
        }
    }

    private static func largeFace(_ result: Screen.ScanResult?) -> [String] {
        let eyes = ["   ██  █  ██   ", "      ▄█       "]
        let middle =
            switch result {
            case nil: eyes + ["               ", "    ▀▀▀▀▀▀▀    "]
            case .match: largeTick
            case .miss: eyes + ["     ▄▄▄▄▄     ", "   ▄▀     ▀▄   "]
            }
        return ["▄▀▀▀         ▀▀▀▄", "▀               ▀"] + middle + ["▄               ▄", "▀▄▄▄         ▄▄▄▀"]
    }

    private static func largeFinger(_ result: Screen.ScanResult?) -> [String] {
        switch result {
        case nil:
            [
                "╭───────────╮", "│ ╭───────╮ │", "│ │ ╭───╮ │ │", "│ │ │ │ │ │ │", "│ │ │ │ │ │ ╯", "╰ │ │ │ │ │  ",
                "  ╰ │ │ ╯ ╯  ",
            ]
        case .match: largeTick
        case .miss: ["▀█▄   ▄█▀", "  ▀█▄█▀  ", "  ▄█▀█▄  ", "▄█▀   ▀█▄"]
        }
    }

    private static let largeTick: [String] = [
        "           ▄█▀ ", "  ▄      ▄█▀   ", "  ▀█▄  ▄█▀     ", "    ▀██▀       ",
    ]

    private static func cover(width: Int, height: Int) -> [String] {
        let rule = String(repeating: "─", count: width)
        let row = "│" + String(repeating: "░", count: width) + "│"
        return ["╭" + rule + "╮"] + Array(repeating: row, count: height) + ["╰" + rule + "╯"]
    }

    private static let digits: [[String]] = [
        "╭─╮ ─┐  ╭─╮ ╭─╮ │ │ ┌── ╭─╮ ──┐ ╭─╮ ╭─╮",
        "│ │  │  ╭─╯  ─┤ ╰─┤ └─╮ ├─╮   │ ├─┤ ╰─┤",
        "╰─╯ ─┴─ └── ╰─╯   │ ╰─╯ ╰─╯   │ ╰─╯ ╰─╯",
    ].map { row in (0..<10).map { String(row.dropFirst($0 * 4).prefix(3)) } }

    static func clock(_ time: String) -> [String] {
        digits.enumerated().map { index, row in
            time.map { character in character.wholeNumberValue.map { row[$0] } ?? (index == 1 ? ":" : " ") }.joined(
                separator: " ")
        }
    }
}
