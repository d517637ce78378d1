extension String {
    package var startingWithCapital: String { prefix(1).uppercased() + dropFirst() }

    package func padded(to width: Int) -> String {
        self + String(repeating: " ", count: Swift.max(0, width - self.width))
    }

    package func centered(in width: Int) -> String {
        (String(repeating: " ", count: Swift.max(0, (width - self.width) / 2)) + self).padded(to: width)
    }

    package func clipped(to width: Int) -> String {
        guard self.width > width else { return self }
        return if width < 1 { "" } else { fitting(width - 1) + "…" }
    }

    /// Split at spaces. French punctuation and Face ID's "ID" stay with the word before.
    package var unbreakableWords: [String] {
        var words: [String] = []
        for word in split(separator: " ") {
            if [":", ";", "?", "!", "ID", "ID?"].contains(word), !words.isEmpty {
                words[words.count - 1] += " " + word
            } else {
                words.append(String(word))
            }
        }
        return words
    }

    /// At spaces, or inside a word that is too long.
    package func wrapped(to width: Int) -> [String] {
        var lines = [""]
        for var word in unbreakableWords {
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
