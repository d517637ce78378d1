import Gherkin
import Text
import Vocabulary

/// What one written step is taken for, to be shown to its writer.
package struct StepReading: Sendable {
    /// In the vocabulary of the step's own language.
    package private(set) var parts: [(sentence: String, isCheck: Bool)] = []
    /// Why it is not understood.
    package private(set) var problem: Phrase?

    package init(of step: PickleStep, by reader: inout ScriptReader) {
        do throws(InputError) {
            if let meanings = try reader.read(step) {
                parts = meanings.map { ($0.reading?.text ?? step.text, $0.instruction.assertion != nil) }
            } else if try Fork(reading: step.text) != nil {
                parts = [(step.text, false)]
            } else {
                problem = Suggestions.error(for: step.text, under: step.role).phrase
            }
        } catch {
            problem = error.phrase
        }
    }
}
