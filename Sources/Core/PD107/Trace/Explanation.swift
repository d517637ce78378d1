import Text

/// One plain sentence on why something happened, with the requirement behind it.
package struct Explanation: Sendable, Equatable {
    package let text: Phrase
    package let requirement: Requirement?
    package var isViolation: Bool = false

    init(_ text: Phrase, _ requirement: Requirement? = nil) {
        self.text = text
        self.requirement = requirement
    }

    package func line(in language: Language) -> String { text[language] + (requirement.map { " (\($0.id))" } ?? "") }
}

extension StepReport {
    /// In the order in which things happened. `world` is the world after the step.
    package func explanations(in world: JudgedWorld) -> [Explanation] {
        entries.compactMap { $0.explanation(in: world) }.reduce(into: []) { kept, next in
            kept.removeAll { $0 == next }
            kept.append(next)
        }
    }
}

extension TraceEntry {
    /// A quick guess, which builds no text.
    package var hasExplanation: Bool {
        switch self {
        case .app(.moved), .app(.showed), .app(.sent), .app(.keyWiped), .recorded, .opened: false
        case .app, .phone, .violated: true
        }
    }
    package func explanation(in world: JudgedWorld) -> Explanation? {
        switch self {
        case .app(let note): return note.explanation(settings: world.settings, model: world.setup.model)
        case .phone(let note): return note.explanation(model: world.setup.model)
        case .recorded, .opened: return nil
        case .violated(let invariant, let text):
            var explanation = Explanation(text, .invariant(invariant))
            explanation.isViolation = true
            return explanation
        }
    }

    /// The entry as one line of a trace file.
    package func line(in world: JudgedWorld) -> String {
        switch self {
        case .app(.moved(let transition)): transition.name
        case .app(.showed(let error)): "shows " + error.rawValue
        case .app(.sent(let count)): "audit receipts verified: \(count)"
        case .app(.keyWiped): "K_encryption is wiped"
        case .phone(.promptEnded(let error)): "the prompt ends with " + error.label
        case .recorded(let type, let reason): "records " + type.rawValue + (reason.map { " (\($0))" } ?? "")
        case .opened(let entrant): "the vault opens for " + entrant.label.english
        case .violated: "VIOLATION: " + (explanation(in: world)?.line(in: .english) ?? "")
        case .app, .phone: explanation(in: world)?.line(in: .english) ?? ""
        }
    }
}

extension Entrant {
    package var label: Phrase {
        switch self {
        case .password: .person(.password)
        case .passcode: .person(.passcode)
        case .forgedAnswer: .person(.forgedAnswer)
        case .scan(let person): .person(.scan(of: person.label))
        }
    }
}
