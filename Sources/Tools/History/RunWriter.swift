import Judging
import Scenarios
import Simulation
import Text

/// Writes a saved run in one language.
package struct RunWriter {
    /// The first lines of every saved run.
    package static let englishHeading: String = "Feature: A recorded run"
    package static let frenchHeading: String = "# language: fr\nFonctionnalité: Un parcours enregistré"

    /// Above each check that was false when it was saved. Saved runs are told apart by these very words.
    fileprivate static let bugReport: Phrase = Phrase(
        "This did not hold, and was kept as a bug report.",
        "Ceci était faux, et a été gardé comme rapport de bogue.")
    private static let outdated: Phrase = Phrase(
        "This is no longer so. Unless the file was edited, a rule has changed since.",
        "Ce n'est plus le cas. Sauf si le fichier a été modifié, une règle a changé depuis.")

    private static let scenario: Phrase = Phrase("Scenario", "Scénario")

    enum Keyword {
        case given, when, then, and

        var word: Phrase {
            switch self {
            case .given: Phrase("Given", "Soit")
            case .when: Phrase("When", "Quand")
            case .then: Phrase("Then", "Alors")
            case .and: Phrase("And", "Et")
            }
        }
    }

    private(set) var text: String
    private let language: Language

    init(language: Language) {
        self.language = language
        text = Phrase("\(Self.englishHeading)\n", "\(Self.frenchHeading)\n")[language]
    }

    /// The first under the keyword, and the rest under "And".
    static func lines(_ sentences: [Phrase], under keyword: Keyword) -> Phrase {
        let keywords = [keyword] + sentences.dropFirst().map { _ in .and }
        return Phrase { language in
            zip(keywords, sentences).map { "    \($0.word[language]) \($1[language])\n" }.joined()
        }
    }

    package static func isOfSavedRun(featureName name: String) -> Bool {
        [englishHeading, frenchHeading].contains { $0.hasSuffix(": " + name) }
    }

    func name(ofBranch number: Int) -> String {
        guard number > 0 else { return Phrase("The current branch", "La branche en cours")[language] }
        return Phrase("Branch \(number + 1)", "Branche \(number + 1)")[language]
    }

    mutating func begin(branch number: Int) {
        text += "\n  \(Self.scenario[language]): \(name(ofBranch: number))\n"
    }

    mutating func begin(_ narration: Narration) {
        text += "\n"
        for language in Language.allCases where narration.title[language] != narration.title.english {
            text += "  # \(StoryText.titleMarker[language]): \(narration.title[language].printable)\n"
        }
        if let introduction = narration.introduction { write(caption: introduction) }
        for language in Language.allCases {
            guard let finding = narration.finding?[language] else { continue }
            text += "  # \(StoryText.findingMarker[language]): \(finding.printable)\n"
        }
        if !narration.tags.isEmpty { text += "  " + narration.tags.joined(separator: " ") + "\n" }
        text += "  \(Self.scenario[language]): \(narration.title.english.printable)\n"
    }

    mutating func write(caption: Phrase) {
        for language in Language.allCases { text += "    # \(language.rawValue): \(caption[language].printable)\n" }
    }

    mutating func write(_ sentences: [Phrase], under keyword: Keyword) {
        text += Self.lines(sentences, under: keyword)[language]
    }

    mutating func write(_ node: History.Node) {
        if node.isSkipped { write(comment: Self.outdated) }
        text += node.text[language]
        for check in node.checks {
            if let language = check.language { write([Step(.setLanguage(language)).phrase], under: .when) }
            if !check.holds { write(comment: check.isOutdated ? Self.outdated : Self.bugReport) }
            write([check.written.phrase], under: .then)
        }
    }

    private mutating func write(comment: Phrase) { text += "    # \(comment[language])\n" }
}

extension Script {
    /// Whether it is a saved run, and does not say that this line was false even then.
    package func wasSoWhenSaved(lineAt index: Int) -> Bool {
        guard RunWriter.isOfSavedRun(featureName: pickle.feature.name) else { return false }
        return !Language.allCases.contains { lines[index].source.comments.contains(RunWriter.bugReport[$0]) }
    }
}
