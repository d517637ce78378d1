import Foundation

/// Capitals four rows tall, in half blocks. A terminal cannot enlarge its font for a projector.
enum BigLetters {
    /// Each from top to bottom. A sixth row hangs below the line.
    private static let shapes: [Character: String] = [
        "A": ".##. #..# #### #..# #..#",
        "B": "###. #..# ###. #..# ###.",
        "C": ".### #... #... #... .###",
        "D": "###. #..# #..# #..# ###.",
        "E": "### #.. ##. #.. ###",
        "F": "### #.. ##. #.. #..",
        "G": ".### #... #.## #..# .###",
        "H": "#..# #..# #### #..# #..#",
        "I": "# # # # #",
        "J": "..# ..# ..# #.# .#.",
        "K": "#..# #.#. ##.. #.#. #..#",
        "L": "#.. #.. #.. #.. ###",
        "M": "#...# ##.## #.#.# #...# #...#",
        "N": "#..# ##.# #.## #..# #..#",
        "O": ".##. #..# #..# #..# .##.",
        "P": "###. #..# ###. #... #...",
        "Q": ".##. #..# #..# #.#. .#.#",
        "R": "###. #..# ###. #.#. #..#",
        "S": ".### #... .##. ...# ###.",
        "T": "### .#. .#. .#. .#.",
        "U": "#..# #..# #..# #..# .##.",
        "V": "#...# #...# .#.#. .#.#. ..#..",
        "W": "#...# #...# #.#.# ##.## #...#",
        "X": "#.# #.# .#. #.# #.#",
        "Y": "#.# #.# .#. .#. .#.",
        "Z": "#### ...# .##. #... ####",
        "Œ": ".#### #.#.. #.##. #.#.. .####",
        "0": "### #.# #.# #.# ###",
        "1": ".#. ##. .#. .#. ###",
        "2": "##. ..# .#. #.. ###",
        "3": "##. ..# .#. ..# ##.",
        "4": "#.# #.# ### ..# ..#",
        "5": "### #.. ##. ..# ##.",
        "6": ".## #.. ### #.# ###",
        "7": "### ..# .#. .#. .#.",
        "8": "### #.# ### #.# ###",
        "9": "### #.# ### ..# ##.",
        ".": ". . . . #",
        ",": ".. .. .. .. .# #.",
        ":": ". # . # .",
        ";": ".. .# .. .. .# #.",
        "!": "# # # . #",
        "?": "##. ..# .#. ... .#.",
        "'": "# # . . .",
        "’": "# # . . .",
        "\"": "#.# #.# ... ... ...",
        "«": ".... .#.# #.#. .#.# ....",
        "»": ".... #.#. .#.# #.#. ....",
        "-": ".. .. ## .. ..",
        "…": "..... ..... ..... ..... #.#.#",
        "%": "#..# ..#. .##. .#.. #..#",
        "(": ".# #. #. #. .#",
        ")": "#. .# .# .# #.",
        "/": "..# ..# .#. #.. #..",
        "_": "... ... ... ... ###",
        " ": ". . . . .",
    ]

    /// Acute, grave, circumflex and diaeresis.
    private static let accents: [Unicode.Scalar: String] = [
        "\u{301}": ".##", "\u{300}": "##.", "\u{302}": ".#.", "\u{308}": "#.#",
    ]
    private static let cedilla: Unicode.Scalar = "\u{327}"

    /// Wrapped at spaces. Nil if it has a character that cannot be drawn, or a word that is too long.
    static func rows(of text: String, width: Int) -> [String]? {
        var lines: [[String]] = []
        for word in text.unbreakableWords {
            guard let drawn = rows(of: word), drawn[0].count <= width else { return nil }
            if let last = lines.last, last[0].count + 3 + drawn[0].count <= width {
                lines[lines.count - 1] = zip(last, drawn).map { $0 + "   " + $1 }
            } else {
                lines.append(drawn)
            }
        }
        return Array(lines.joined())
    }

    /// On one line.
    static func rows(of text: String) -> [String]? {
        var letters: [[[Bool]]] = []
        for character in text.uppercased() {
            guard let letter = pixels(of: character.isWhitespace ? " " : character) else { return nil }
            letters.append(letter)
        }
        return (0..<4).map { row in
            letters.map { String(zip($0[2 * row], $0[2 * row + 1]).map(block)) }.joined(separator: " ")
        }
    }

    /// Eight rows: an accent, a gap, the letter, and what hangs below it.
    private static func pixels(of character: Character) -> [[Bool]]? {
        let scalars = String(character).decomposedStringWithCanonicalMapping.unicodeScalars
        guard let shape = scalars.first.flatMap({ shapes[Character($0)] })?.split(separator: " ") else { return nil }
        var rows = ["", ""] + shape.map(String.init) + [""]
        for mark in scalars.dropFirst() {
            if mark == cedilla { rows[7] = ".##" }
            if let accent = accents[mark] { rows[0] = shape[0].count < 3 ? "#" : accent }
        }
        return rows.map { $0.padded(to: shape[0].count).map { $0 == "#" } }
    }

    private static func block(upper: Bool, lower: Bool) -> Character {
        switch (upper, lower) {
        case (true, true): "█"
        case (true, false): "▀"
        case (false, true): "▄"
        case (false, false): " "
        }
    }
}
