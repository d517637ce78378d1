import Gherkin
import UnlockCore

/// A scenario whose every sentence has been understood.
package struct Script: Sendable {
    package enum Instruction: Sendable {
        case step(Step)
        case assertion(Assertion)
    }

    package struct Line: Sendable {
        package let source: PickleStep
        package let instruction: Instruction

        package var step: Step? { if case .step(let step) = instruction { step } else { nil } }
        package var assertion: Assertion? { if case .assertion(let assertion) = instruction { assertion } else { nil } }
        package var text: String { source.keyword + source.text }
    }

    package let file: String
    package let pickle: Pickle
    package let lines: [Line]

    package var name: String { pickle.name }
    package var location: String { "\(file):\(pickle.line)" }
    package var steps: [Step] { lines.compactMap(\.step) }
}
