import Diagram

// What this module adds to the tables of those below it.

extension DiagramText {
    static let metByScenarios: Self = Self("The transitions that are met", "Les transitions satisfaites")
}
