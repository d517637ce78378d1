import Text

extension [String] {
    /// From the comments that open with each language's label, such as `# en:`. The first language stands in for a missing one.
    package func text(after labels: Phrase) -> Phrase? {
        guard let first = Language.allCases.lazy.compactMap({ text(after: labels[$0]) }).first else { return nil }
        return Phrase { text(after: labels[$0]) ?? first }
    }

    func text(after label: String) -> String? {
        let parts = filter { $0.lowercased().hasPrefix(label + ":") }.map {
            $0.dropFirst(label.count + 1).drop(while: \.isWhitespace)
        }
        if parts.isEmpty { return nil }
        return parts.joined(separator: " ")
    }
}
