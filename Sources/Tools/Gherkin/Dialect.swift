/// One language's keywords.
struct Dialect: Sendable {
    enum Heading: Sendable { case feature, rule, background, scenario, examples }

    private let headings: [String: Heading]
    /// Longest first, each with the space or apostrophe that ends it.
    private let steps: [String]

    static let english: Dialect = Dialect(
        headings: [
            .feature: ["feature", "business need", "ability"], .rule: ["rule"], .background: ["background"],
            .scenario: ["scenario", "example", "scenario outline", "scenario template"],
            .examples: ["examples", "scenarios"],
        ], steps: ["Given ", "When ", "Then ", "And ", "But ", "* "])

    static let french: Dialect = Dialect(
        headings: [
            .feature: ["fonctionnalité"], .rule: ["règle"], .background: ["contexte"],
            .scenario: ["scénario", "exemple", "plan du scénario"], .examples: ["exemples"],
        ],
        steps: [
            "Soit ", "Sachant ", "Sachant que ", "Sachant qu'", "Quand ", "Lorsque ", "Lorsqu'", "Alors ", "Donc ",
            "Etant donné ", "Etant donné que ", "Etant donné qu'", "Etant donnée ", "Etant donnés ", "Etant données ",
            "Étant donné ", "Étant donné que ", "Étant donné qu'", "Étant donnée ", "Étant donnés ", "Étant données ",
            "Et ", "Et que ", "Et qu'", "Mais ", "Mais que ", "Mais qu'", "* ",
        ])

    private init(headings: [Heading: [String]], steps: [String]) {
        self.headings = Dictionary(
            uniqueKeysWithValues: headings.flatMap { heading, words in words.map { ($0, heading) } })
        self.steps = steps.sorted { $0.count > $1.count }
    }

    /// In any letter case, and with the space that French sets before a colon.
    func heading(in line: Substring) -> (kind: Heading, name: String)? {
        guard let colon = line.utf8.prefix(28).firstIndex(of: UInt8(ascii: ":")) else { return nil }
        let word = line[..<colon].split(whereSeparator: \.isWhitespace).joined(separator: " ").lowercased()
        return headings[word].map { ($0, String(line[line.utf8.index(after: colon)...].trimmed)) }
    }

    /// `isExact` is false if the keyword matched only in another letter case.
    func step(in line: Substring) -> (keyword: String, text: String, isExact: Bool)? {
        if let keyword = steps.first(where: { line.utf8.starts(with: $0.utf8) }) {
            return (keyword, String(Substring(line.utf8.dropFirst(keyword.utf8.count)).trimmed), true)
        }
        let start = String(line.prefix(20).map { $0.isWhitespace ? " " : $0 == "’" ? "'" : $0 })
        let lowercased = start.lowercased()
        guard let keyword = steps.first(where: { lowercased.hasPrefix($0.lowercased()) }) else { return nil }
        return (
            keyword, String(line.dropFirst(keyword.count).trimmed),
            start.hasPrefix(keyword) || start.hasPrefix(keyword.uppercased())
        )
    }
}

extension Substring {
    var trimmed: Substring {
        var scalars = unicodeScalars.drop { $0.properties.isWhitespace }
        while scalars.last?.properties.isWhitespace == true { scalars = scalars.dropLast() }
        return Substring(scalars)
    }
}
