import Foundation

/// A text that a check looks for. To be there it must match closely, and to be absent it must not even resemble.
package struct SoughtText: Sendable {
    private static let hyphens: Set<Character> = Set("-‐‑‒–—−")
    private static let apostrophes: Set<Character> = Set("'’‘ʼ")
    private static let quotes: Set<Character> = Set("\"“”„«»")
    /// A soft hyphen, and spaces with no width.
    private static let unseen: Set<Character> = Set("\u{ad}\u{200b}\u{2060}\u{feff}")

    let written: String

    package init(_ written: String) { self.written = written }

    /// In its own letter case. A word processor's quotes, hyphens and spaces match plain ones.
    package func isIn(_ texts: [String]) -> Bool {
        let wanted = Self.plain(written)
        return !wanted.isEmpty && texts.contains { Self.plain($0).contains(wanted) }
    }

    /// "Lock" is no word of "Unlock".
    func isWhole(in texts: [String]) -> Bool {
        func spaced(_ text: String) -> String {
            " " + text.split { !$0.isLetter && !$0.isNumber }.joined(separator: " ") + " "
        }
        return texts.contains { isIn([$0]) && spaced($0).contains(spaced(written)) }
    }

    /// Whatever its case, accents, spaces, hyphens and quotes.
    func resemblesAny(of texts: [String]) -> Bool {
        let wanted = Self.bare(written)
        return if wanted.isEmpty { isIn(texts) } else { texts.contains { Self.bare($0).contains(wanted) } }
    }

    private static func plain(_ text: String) -> String {
        let evened = text.filter { !unseen.contains($0) }.map { letter -> Character in
            if letter.isWhitespace { return " " }
            if hyphens.contains(letter) { return "-" }
            if apostrophes.contains(letter) { return "'" }
            return if quotes.contains(letter) { "\"" } else { letter }
        }
        return String(evened).replacing("…", with: "...").composed
    }

    private static func bare(_ text: String) -> String {
        plain(text).folding(options: [.caseInsensitive, .diacriticInsensitive], locale: nil).filter {
            !" -'\"".contains($0)
        }
    }
}
