import Gherkin
import Simulation

/// A scenario whose every sentence has been understood.
package struct Script: Sendable {
    package enum Instruction: Sendable {
        case step(Step)
        case assertion(Assertion)

        func read(under role: StepRole) -> Instruction {
            guard role == .outcome, case .step(let step) = self, let claim = step.claim else { return self }
            return .assertion(claim)
        }
    }

    package struct Line: Sendable {
        package let source: PickleStep
        package let instruction: Instruction

        package var step: Step? { if case .step(let step) = instruction { step } else { nil } }
        package var assertion: Assertion? { if case .assertion(let assertion) = instruction { assertion } else { nil } }
        package var text: String { source.keyword + source.text }

        /// Why it may check less than its writer thinks.
        package var warning: String? {
            if step != nil, source.role == .outcome {
                return "This is an action, so it was done and not checked. Put it under When, or say what to check."
            }
            return source.placeholders.first.map {
                "<\($0.prefix(60))> was taken as plain text. A placeholder needs an outline, with a table of examples."
            }
        }
    }

    package let file: String
    package let pickle: Pickle
    package let lines: [Line]

    package var name: String { pickle.name }
    package var location: String { "\(file):\(pickle.line)" }
    package var assertsAnything: Bool { lines.contains { $0.assertion != nil } }
    package var steps: [Step] { lines.compactMap(\.step) }

    var asksForRecovery: Bool { lines.contains { $0.assertion?.recoveryIsBroken != nil } }

    /// The lines that are not for the app on the phone, each with its place and the reason.
    package func misfits(forGuest isGuest: Bool) -> [String] {
        lines.compactMap { line in
            var misfit = line.step?.action.misfitForGuests ?? line.assertion?.misfitForGuests
            if !isGuest { misfit = line.step?.action == .setUp(.guest) ? Refusal(.needsGuest) : nil }
            return misfit.map { "\(file):\(line.source.line): \(line.text): \($0)" }
        }
    }
}
