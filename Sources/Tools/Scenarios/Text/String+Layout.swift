extension Character {
    /// How many terminal cells it takes.
    package var width: Int {
        guard let scalar = unicodeScalars.first, scalar.value >= 0x1100 else { return 1 }
        switch scalar.value {
        case 0x1100...0x115f, 0x2e80...0xa4cf, 0xac00...0xd7a3, 0xf900...0xfaff, 0xfe30...0xfe6f, 0xff00...0xff60,
            0x20000...0x3fffd:
            return 2
        default: return scalar.properties.isEmojiPresentation ? 2 : 1
        }
    }
}

extension StringProtocol {
    package var width: Int { reduce(0) { $0 + $1.width } }
}

extension String {
    package func padded(to width: Int) -> String {
        self + String(repeating: " ", count: Swift.max(0, width - self.width))
    }

    package func clipped(to width: Int) -> String {
        self.width <= width ? self : width < 1 ? "" : fitting(width - 1) + "…"
    }

    /// At spaces, or inside a word that is too long. French punctuation and Face ID's "ID" stay with the word before.
    package func wrapped(to width: Int) -> [String] {
        var words: [String] = []
        for word in split(separator: " ") {
            if [":", ";", "?", "!", "ID", "ID?"].contains(word), !words.isEmpty {
                words[words.count - 1] += " " + word
            } else {
                words.append(String(word))
            }
        }
        var lines = [""]
        for var word in words {
            let last = lines[lines.count - 1]
            if !last.isEmpty, last.width + 1 + word.width <= width {
                lines[lines.count - 1] += " " + word
                continue
            }
            if last.isEmpty { lines.removeLast() }
            while !word.isEmpty {
                let count = Swift.max(1, word.fitting(width).count)
                lines.append(String(word.prefix(count)))
                word.removeFirst(count)
            }
        }
        return lines
    }

    private func fitting(_ width: Int) -> String {
        var used = 0
        return String(
            prefix {
                used += $0.width
                return used <= width
            })
    }
}
