import Simulation
import Text
import Vocabulary

/// Writes a saved run in one language, from steps in English.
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

    private static let frenchKeywords: [Substring: String] = [
        "Given": "Soit", "When": "Quand", "Then": "Alors", "And": "Et",
    ]

    private(set) var text: String
    private let isFrench: Bool
    /// A long run has few distinct steps, and is written whole after each.
    private var translated: [String: String] = [:]

    init(language: Language) {
        isFrench = language == .french
        text = (isFrench ? Self.frenchHeading : Self.englishHeading) + "\n"
    }

    package static func isOfSavedRun(featureName name: String) -> Bool {
        [englishHeading, frenchHeading].contains { $0.hasSuffix(": " + name) }
    }

    func name(ofBranch number: Int) -> String {
        guard number > 0 else { return isFrench ? "La branche en cours" : "The current branch" }
        return (isFrench ? "Branche " : "Branch ") + String(number + 1)
    }

    mutating func begin(branch number: Int) {
        text += "\n  \(isFrench ? "Scénario" : "Scenario"): \(name(ofBranch: number))\n"
    }

    mutating func begin(_ narration: Narration) {
        text += "\n"
        for language in Language.allCases where narration.title[language] != narration.title.english {
            text += "  # \(Phrase.story(.titleMarker)[language]): \(narration.title[language].printable)\n"
        }
        if let introduction = narration.introduction { write(caption: introduction) }
        for language in Language.allCases {
            guard let finding = narration.finding?[language] else { continue }
            text += "  # \(Phrase.story(.findingMarker)[language]): \(finding.printable)\n"
        }
        if !narration.tags.isEmpty { text += "  " + narration.tags.joined(separator: " ") + "\n" }
        text += "  \(isFrench ? "Scénario" : "Scenario"): \(narration.title.english.printable)\n"
    }

    mutating func write(caption: Phrase) {
        for language in Language.allCases { text += "    # \(language.rawValue): \(caption[language].printable)\n" }
    }

    /// Whole lines, each a keyword and its sentence.
    mutating func write(_ english: String) {
        guard isFrench else {
            text += english
            return
        }
        let french = translated[english] ?? english.split(separator: "\n").map(Self.french).joined()
        translated[english] = french
        text += french
    }

    mutating func write(_ node: History.Node) {
        if node.isSkipped { write(comment: Self.outdated) }
        write(node.text)
        for check in node.checks {
            if let language = check.language { write("    When \(Step(.setLanguage(language)))\n") }
            if !check.holds { write(comment: check.isOutdated ? Self.outdated : Self.bugReport) }
            write("    Then \(check.text)\n")
        }
    }

    private mutating func write(comment: Phrase) { text += "    # \(comment[isFrench ? .french : .english])\n" }

    private static func french(_ line: Substring) -> String {
        let words = line.drop { $0 == " " }
        let keyword = words.prefix { $0 != " " }
        let sentence = Translation.say(String(words.dropFirst(keyword.count + 1)), in: .french)
        return "    \(frenchKeywords[keyword] ?? "*") \(sentence)\n"
    }
}

extension Script {
    /// Whether it is a saved run, and does not say that this line was false even then.
    package func wasSoWhenSaved(lineAt index: Int) -> Bool {
        guard RunWriter.isOfSavedRun(featureName: pickle.feature.name) else { return false }
        return !Language.allCases.contains { lines[index].source.comments.contains(RunWriter.bugReport[$0]) }
    }
}
