import Diagram
import Scenarios
import Stories
import Text

// What this module adds to the tables of those below it.

extension ComparisonText {
    static let step: Self = Self("Step", "Étape")
}

extension DiagramText {
    static let taken: Self = Self("taken", "parcouru")
    static let walkedByScenarios: Self = Self(
        "The states that these scenarios went through", "Les états parcourus par ces scénarios")
    static let solidIsWalked: Self = Self(
        "A solid arrow is one of them, and a dashed one is not.",
        "Une flèche pleine en fait partie, une flèche en pointillé non.")
    static func way(from: Phrase, to: Phrase, trigger: Phrase) -> Self {
        Self("From “\(from)” to “\(to)”: \(trigger).", "De « \(from) » à « \(to) » : \(trigger).")
    }
}

extension WordsText {
    static func noEvidence(place: String) -> Phrase {
        Phrase(
            "\(place): This scenario is empty, so it is evidence of nothing. Give it steps.",
            "\(place): Ce scénario est vide : il ne prouve rien. Ajoutez-lui des étapes.")
    }
}
