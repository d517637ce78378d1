import Gherkin
import Sentences
import Text

/// What one written step is taken for, to be shown to its writer.
package struct StepReading: Sendable {
    package private(set) var parts: [(sentence: Phrase, isCheck: Bool)] = []
    /// Why it is not understood.
    package private(set) var problem: Phrase?

    package init(of step: PickleStep, by reader: inout ScriptReader) {
        do throws(InputError) {
            if let meanings = try reader.read(step) {
                parts = meanings.map { ($0.reading(of: step.text), $0.instruction.assertion != nil) }
            } else if let fork = try Fork(reading: step.text) {
                parts = [(Phrase("\(step.text)", "\(fork.sentence.phrase)"), false)]
            } else {
                problem = reader.suggestions.error(for: step.text, under: step.role).phrase
            }
        } catch {
            problem = error.phrase
        }
    }
}
