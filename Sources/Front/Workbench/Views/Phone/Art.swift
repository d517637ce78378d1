import AppInterface
import Simulation

/// The phone's pictures, in box-drawing and block characters.
enum Art {
    /// A face and a finger look different after a match and after a miss.
    static func rows(of picture: Picture, showing result: Screen.ScanResult?, quarters: Int = 0, isLarge: Bool)
        -> [String]
    {
        switch picture {
        case .emptyRing: ring(quarters: quarters, isLarge: isLarge)
        case .fullRing: ring(quarters: 4, isLarge: isLarge)
        case .emptyPrint: print(quarters: quarters, isLarge: isLarge)
        case .fullPrint: print(quarters: 4, isLarge: isLarge)
        case .openPadlock: if isLarge { largeOpenPadlock } else { ["   ╭─╮", "┌──┴┐ ", "│ ● │ ", "└───┘ "] }
        case .padlock: if isLarge { largePadlock } else { [" ╭─╮ ", "┌┴─┴┐", "│ ● │", "└───┘"] }
        case .face: if isLarge { largeFace(result) } else { face(result) }
        case .finger: if isLarge { largeFinger(result) } else { finger(result) }
        case .cover: if isLarge { cover(width: 24, height: 18) } else { cover(width: 14, height: 6) }
        }
    }

    private static let largePadlock: [String] = [
        "   ▄▀▀▀▀▀▄   ", "   █     █   ", "▄▄▄█▄▄▄▄▄█▄▄▄", "█████▀▀▀█████", "█████▄ ▄█████", "██████▄██████",
    ]

    private static let largeOpenPadlock: [String] =
        ["         ▄▀▀▀▀▀▄", "         █     █", "▄▄▄▄▄▄▄▄▄█▄▄▄   "] + largePadlock.suffix(3).map { $0 + "   " }

    /// Each digit stands for a mark in that quarter, clockwise from the top.
    private static func ring(quarters: Int, isLarge: Bool) -> [String] {
        let small = ["    4 4 1 1    ", " 4   ●   ●   1 ", "4      │      1", " 3   ╰───╯   2 ", "    3 3 2 2    "]
        let large = [
            "       4 4 4 1 1 1       ", "    4 4           1 1    ", "  4                   1  ",
            " 4     ██   █   ██     1 ",
            "4          ▄█           1", "4                       1", "3                       2",
            "3      ▀▄       ▄▀      2",
            " 3       ▀▀▀▀▀▀▀       2 ", "  3                   2  ", "    3 3           2 2    ",
            "       3 3 3 2 2 2       ",
        ]
        return (isLarge ? large : small).map { row in
            String(
                row.map { character in
                    guard let quarter = character.wholeNumberValue else { return character }
                    return if quarter <= quarters { "█" } else { "·" }
                })
        }
    }

    /// It fills from below, with heavy strokes for dotted ones.
    private static func print(quarters: Int, isLarge: Bool) -> [String] {
        let heavy: [Character: Character] = ["╭": "┏", "╮": "┓", "╰": "┗", "╯": "┛", "─": "━", "│": "┃"]
        let dotted: [Character: Character] = ["─": "┄", "│": "┆"]
        let rows = if isLarge { largeFinger(nil) } else { finger(nil) }
        let firstFull = rows.count - rows.count * quarters / 4
        return rows.enumerated().map { index, row in
            let strokes = if index >= firstFull { heavy } else { dotted }
            return String(row.map { strokes[$0] ?? $0 })
        }
    }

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
