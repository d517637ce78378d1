extension Substring {
    /// The start of a line that was not read as a step, for a message. What it quotes may be a password, and is left out.
    var excerpt: String {
        let start = prefix(60)
        guard let quote = start.firstMatch(of: /\s["'“„«‘]/) else { return String(start) }
        return start[..<quote.range.lowerBound] + " …"
    }
}
