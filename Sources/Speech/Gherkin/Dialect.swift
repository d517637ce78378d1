/// One language's keywords.
struct Dialect: Sendable {
    enum Heading: Sendable { case feature, rule, background, scenario, outline, examples }

    struct Keyword: Sendable {
        /// With the space or apostrophe that ends it.
        let text: String
        /// Nil for one that continues the step before, such as "And".
        let role: StepRole?
        /// Without capitals and accents.
        fileprivate let evened: String

        var isAsterisk: Bool { text == "* " }
    }

    private let headings: [String: Heading]
    /// Longest first.
    private let keywords: [Keyword]

    static let english: Dialect = Dialect(
        headings: [
            .feature: ["feature", "business need", "ability"], .rule: ["rule"], .background: ["background"],
            .scenario: ["scenario", "example"], .outline: ["scenario outline", "scenario template"],
            .examples: ["examples", "scenarios"],
        ],
        keywords: [.context: ["Given "], .action: ["When "], .outcome: ["Then "], nil: ["And ", "But ", "* "]])

    static let french: Dialect = Dialect(
        headings: [
            .feature: ["fonctionnalité"], .rule: ["règle"], .background: ["contexte"],
            .scenario: ["scénario", "exemple"], .outline: ["plan du scénario"], .examples: ["exemples"],
        ],
        keywords: [
            .context: [
                "Soit ", "Sachant ", "Sachant que ", "Sachant qu'",
                "Etant donné ", "Etant donné que ", "Etant donné qu'", "Etant donnée ", "Etant donnés ",
                "Etant données ",
                "Étant donné ", "Étant donné que ", "Étant donné qu'", "Étant donnée ", "Étant donnés ",
                "Étant données ",
            ],
            .action: ["Quand ", "Lorsque ", "Lorsqu'"],
            .outcome: ["Alors ", "Donc "],
            nil: ["Et ", "Et que ", "Et qu'", "Mais ", "Mais que ", "Mais qu'", "* "],
        ])

    private init(headings: [Heading: [String]], keywords: [StepRole?: [String]]) {
        self.headings = Dictionary(
            uniqueKeysWithValues: headings.flatMap { heading, words in words.map { (Self.withoutAccents($0), heading) }
            })
        let all = keywords.flatMap { role, texts in
            texts.map { Keyword(text: $0, role: role, evened: Self.withoutAccents($0.lowercased())) }
        }
        self.keywords = all.sorted { ($0.text.count, $0.text) > ($1.text.count, $1.text) }
    }

    /// In any letter case, with or without its accents, and with the space that French sets before a colon.
    func heading(in line: Substring) -> (kind: Heading, keyword: String, name: String)? {
        guard let colon = line.utf8.prefix(28).firstIndex(of: UInt8(ascii: ":")) else { return nil }
        let word = line[..<colon].split(whereSeparator: \.isWhitespace).joined(separator: " ").lowercased()
        return headings[Self.withoutAccents(word)].map {
            ($0, String(line[..<colon].trimmed), String(line[line.utf8.index(after: colon)...].trimmed))
        }
    }

    /// As in "Scenario: …", "Scenario 2: …" and "Scenario** …". "Example:" may as well open a remark.
    func opensScenario(_ text: Substring) -> Bool {
        let label = Self.withoutAccents(text.prefix(40).prefix { $0 != ":" }.lowercased())
        let words = label.split { !$0.isLetter }.joined(separator: " ")
        return text.prefix(41).contains(":") && words != "example" && words != "exemple"
            && [.scenario, .outline].contains(headings[words])
    }

    private static func plain(_ character: Character) -> Character {
        if character.isWhitespace { return " " }
        return if character == "’" { "'" } else { character }
    }

    /// French often drops them from capitals.
    private static func withoutAccents(_ word: String) -> String {
        guard word.utf8.contains(where: { $0 >= 128 }) else { return word }
        return String(word.map { "éè".contains($0) ? "e" : $0 })
    }

    /// `isExact` is false if the keyword matched only in another letter case.
    func step(in line: Substring) -> (keyword: Keyword, text: String, isExact: Bool)? {
        if let keyword = keywords.first(where: { line.utf8.starts(with: $0.text.utf8) }) {
            return (keyword, String(Substring(line.utf8.dropFirst(keyword.text.utf8.count)).trimmed), true)
        }
        guard mayOpenWithKeyword(line) else { return nil }
        let start = String(line.prefix(20).map(Self.plain))
        let evened = Self.withoutAccents(start.lowercased())
        guard let keyword = keywords.first(where: { evened.hasPrefix($0.evened) }) else { return nil }
        let written = start.prefix(keyword.text.count)
        let isExact = written == keyword.text || written == written.uppercased()
        return (keyword, String(line.dropFirst(keyword.text.count).trimmed), isExact)
    }

    /// Evening a line out is slow, and its first four letters mostly show that there is no need.
    private func mayOpenWithKeyword(_ line: Substring) -> Bool {
        let start = line.utf8.prefix(4)
        guard start.allSatisfy({ (32..<127).contains($0) }) else { return true }
        let evened = String(decoding: start, as: UTF8.self).lowercased()
        return keywords.contains { zip($0.evened.utf8, evened.utf8).allSatisfy(==) }
    }
}

extension Substring {
    var trimmed: Substring {
        let scalars = unicodeScalars.drop(while: \.isBlank)
        guard let last = scalars.lastIndex(where: { !$0.isBlank }) else { return Substring(scalars) }
        return Substring(scalars[...last])
    }
}

extension Unicode.Scalar {
    /// Unicode's tables are slow, and plain characters need none.
    fileprivate var isBlank: Bool { if (" "..."~").contains(self) { self == " " } else { properties.isWhitespace } }
}

extension StepRole {
    /// A line that was typed alone, parted from its keyword in either language. With none, or with And, it has no role.
    package static func reading(_ line: String) -> (role: StepRole?, text: String) {
        let typed = line[...].trimmed
        let step = Dialect.english.step(in: typed) ?? Dialect.french.step(in: typed)
        return (step?.keyword.role, step?.text ?? String(typed))
    }
}
