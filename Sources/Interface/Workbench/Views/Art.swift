import AppInterface

/// The phone's pictures, in box-drawing characters.
enum Art {
    static func rows(of picture: Picture) -> [String] {
        switch picture {
        case .padlock: [" ╭─╮ ", "┌┴─┴┐", "│ ● │", "└───┘"]
        case .face: ["╭─     ─╮", "  ● │ ●  ", "  ╰───╯  ", "╰─     ─╯"]
        case .finger: ["╭─────╮", "│╭───╮│", "││╭─╮││", "│││ │││"]
        case .cover: ["╭──────────────╮"] + Array(repeating: "│░░░░░░░░░░░░░░│", count: 6) + ["╰──────────────╯"]
        }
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
