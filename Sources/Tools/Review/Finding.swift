import PD107
import Simulation
import Text
import Vocabulary

/// How bad a finding is.
package enum Severity: String, Sendable, CaseIterable, Comparable {
    case low, medium, high

    package static func < (left: Severity, right: Severity) -> Bool {
        allCases.firstIndex(of: left) ?? 0 < allCases.firstIndex(of: right) ?? 0
    }
}

/// One broken guarantee, with the weakest attacker who breaks it and the steps that matter.
package struct Finding: Sendable {
    package let guarantee: Guarantee
    package let attacker: Attacker
    package let steps: [Step]
    /// False if the review was stopped first.
    package let isCutDown: Bool
    package let cause: Cause
    private let setup: RunSetup

    init(_ guarantee: Guarantee, plan: Plan, isCutDown: Bool, in review: ReviewResult) {
        self.guarantee = guarantee
        self.isCutDown = isCutDown
        setup = review.setup
        steps = review.steps(of: plan)
        let needed = Attacker(taking: plan.stranger ?? [])
        // What lies in the files takes no step to get there. To read it takes a backup, and so the passcode.
        attacker = guarantee == .storage ? max(needed, .thief) : needed
        cause = Cause(of: guarantee, in: Transcript(of: steps, setup: setup))
    }

    package var severity: Severity {
        switch guarantee {
        case .entry: attacker == .jailbreak ? .medium : .high
        case .storage: .high
        case .cover, .revocation, .recovery: .medium
        case .tries: .low
        }
    }

    package var owaspIDs: [String] {
        switch guarantee {
        case .entry, .revocation, .tries: ["MASVS-AUTH-2"] + cause.tests
        case .storage: ["MASVS-STORAGE-1"]
        case .cover: ["MASVS-PLATFORM-3"]
        case .recovery: []
        }
    }

    package var title: String {
        switch guarantee {
        case .entry: attacker.description.startingWithCapital + " gets in"
        case .storage: "What opens the vault can be read from the app's files or a backup"
        case .cover: "The app switcher shows the vault"
        case .revocation: "The vault still opens after access should have ended"
        case .recovery: "The owner can be shut out for good"
        case .tries: attacker.description.startingWithCapital + " gets over \(Guarantee.scanLimit) tries"
        }
    }

    /// A scenario that ends by asserting the break, and so passes.
    package var feature: String {
        let tags = (owaspIDs + cause.requirements.map(\.id)).map { "@" + $0 }
        // Under unchanged PD-107, a violation fails a scenario that does not assert it.
        let violations = setup.guest == nil ? cause.violated.map { $0.id + " is violated" } : []
        let assertions = violations + ["the \(guarantee.rawValue) guarantee is broken"]
        var lines = ["Feature: A finding of a review", ""]
        if !tags.isEmpty { lines.append("  " + tags.joined(separator: " ")) }
        lines.append("  Scenario: " + title)
        lines += (setup.steps + steps.prefix(1)).featureLines(under: "Given")
        lines += steps.dropFirst().featureLines(under: "When") + assertions.featureLines(under: "Then")
        return lines.joined(separator: "\n") + "\n"
    }
}
