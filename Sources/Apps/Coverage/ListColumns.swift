/// Where a list has its ids and its titles, as its row of headings says.
struct ListColumns {
    /// In order of preference, since an export may have an "Issue key", an "Issue id" and a "#".
    private static let idWords: [String] = [
        "key", "clé", "id", "ids", "identifier", "identifiant", "ref", "réf", "reference", "référence", "code",
        "number", "numéro", "no", "n", "#", "req", "requirement", "requirements", "exigence", "exigences", "ticket",
        "issue",
    ]
    private static let titleWords: [String] = [
        "title", "titre", "summary", "résumé", "intitulé", "libellé", "name", "nom", "requirement", "exigence",
        "description",
    ]
    private static let headingWords: Set<String> = Set(
        idWords + titleWords + ["de", "du", "l", "la", "of", "the", "test", "case", "user", "story", "work", "item"])

    private var id: Int = 0
    /// Nil stands for the next cell that is filled.
    private var title: Int?
    /// In a typed table, a cell past the headings shows that a title was cut at its comma.
    var mostCells: Int = .max

    /// Those of a list without headings.
    init() {}

    /// Nil unless the row names both columns.
    init?(headings cells: [String]) {
        let headings = cells.map(Self.words)
        guard let id = Self.column(in: headings, namedBy: Self.idWords, besides: nil),
            let title = Self.column(in: headings, namedBy: Self.titleWords, besides: id)
        else { return nil }
        self.id = id
        self.title = title
    }

    /// "Code What it requires" does, and "CODE Is asked for" is a requirement.
    static func headsOnlyIDs(_ cells: [String]) -> Bool {
        let first = cells[0]
        let readsAsID = first != "ID" && first != "#" && first == first.uppercased()
        let hasSentence = ListColumns().title(in: cells).contains(" ")
        return words(ofHeading: first).contains(where: idWords.contains) && !(readsAsID && hasSentence)
    }

    func id(in cells: [String]) -> String { cells.dropFirst(id).first ?? "" }

    func title(in cells: [String]) -> String {
        guard let title else { return cells.dropFirst().first { !$0.isEmpty } ?? "" }
        return cells.dropFirst(title).first ?? ""
    }

    private static func column(in headings: [[String]], namedBy words: [String], besides taken: Int?) -> Int? {
        let columns = headings.indices.filter { $0 != taken }
        return words.lazy.compactMap { word in columns.first { headings[$0].contains(word) } }.first
    }

    /// None unless every word is a heading's, so that KEY_WIPE and REQ-1 are ids.
    private static func words(ofHeading cell: String) -> [String] {
        let words = cell.lowercased().split { !$0.isLetter && !$0.isNumber && $0 != "#" }.map(String.init)
        return if words.allSatisfy(headingWords.contains) { words } else { [] }
    }
}
