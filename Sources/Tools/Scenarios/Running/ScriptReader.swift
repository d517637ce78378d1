import Gherkin
import UnlockCore

/// Turns `.feature` text into scripts. A sentence is matched once, however often it is used.
package struct ScriptReader {
    private static let examples: [String] =
        Vocabulary.definitions.map(\.example) + Assertions.definitions.map(\.example)
    /// Finding the nearest sentence is slow, and only so many errors are shown.
    private static let errorLimit: Int = 21

    private var known: [String: Script.Instruction] = [:]

    package init() {}

    package static func pickles(in text: String, file: String) throws(ScriptErrors) -> [Pickle] {
        do { return try GherkinParser.pickles(in: text) { (try? match($0)) != nil } } catch {
            throw ScriptErrors(messages: error.all.map { "\(file):\($0.line): \($0.message)" })
        }
    }

    package static func instruction(_ text: String) throws(InputError) -> Script.Instruction {
        if let instruction = try match(text) { return instruction }
        throw InputError(unknownStep: text, among: examples)
    }

    package mutating func scripts(in text: String, file: String) throws(ScriptErrors) -> [Script] {
        try scripts(from: Self.pickles(in: text, file: file), file: file)
    }

    package mutating func scripts(from pickles: [Pickle], file: String) throws(ScriptErrors) -> [Script] {
        var problems: [Int: String] = [:]
        let scripts = pickles.map { pickle in
            let lines = pickle.steps.compactMap { step -> Script.Line? in
                guard problems[step.line] == nil, problems.count < Self.errorLimit else { return nil }
                do throws(InputError) {
                    return Script.Line(source: step, instruction: try read(step))
                } catch {
                    problems[step.line] = "\(file):\(step.line): \(error)"
                    return nil
                }
            }
            return Script(file: file, pickle: pickle, lines: lines)
        }
        guard problems.isEmpty else { throw ScriptErrors(messages: problems.sorted { $0.key < $1.key }.map(\.value)) }
        return scripts
    }

    private mutating func read(_ step: PickleStep) throws(InputError) -> Script.Instruction {
        let instruction = if let seen = known[step.text] { seen } else { try Self.instruction(step.text) }
        guard step.table == nil, step.docString == nil else {
            throw InputError(
                "This step takes no table or doc string. For a table of cases, put \"Examples:\" above it.")
        }
        // Swift calls composed and decomposed text equal, and a password's spelling must reach the app as it was typed.
        if step.text.utf8.allSatisfy({ $0 < 128 }) { known[step.text] = instruction }
        return instruction
    }

    private static func match(_ text: String) throws(InputError) -> Script.Instruction? {
        let sentence = Sentence(text)
        if let step = try? Step(reading: sentence) { return .step(step) }
        if let assertion = try Definition.read(sentence, among: Assertions.definitions) { return .assertion(assertion) }
        return try Step(reading: sentence).map(Script.Instruction.step)
    }
}
