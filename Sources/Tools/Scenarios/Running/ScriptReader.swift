import Gherkin
import UnlockCore

/// Turns `.feature` text into scripts. A sentence is matched once, however often it is used.
package struct ScriptReader {
    private static let examples: [String] =
        Vocabulary.definitions.map(\.example) + Assertions.definitions.map(\.example)

    private var known: [String: Script.Instruction] = [:]

    package init() {}

    package static func pickles(in text: String, file: String, for purpose: GherkinParser.Purpose = .running)
        throws(ScriptErrors) -> [Pickle]
    {
        do { return try GherkinParser.pickles(in: text, for: purpose) { (try? match($0)) != nil } } catch {
            throw ScriptErrors(error, file: file)
        }
    }

    package static func instruction(_ text: String, under role: StepRole = .action) throws(InputError)
        -> Script.Instruction
    {
        if let instruction = try match(text) { return instruction.read(under: role) }
        throw InputError(unknownStep: text, among: examples)
    }

    package mutating func scripts(in text: String, file: String) throws(ScriptErrors) -> [Script] {
        try scripts(from: Self.pickles(in: text, file: file), file: file)
    }

    package mutating func scripts(from pickles: [Pickle], file: String) throws(ScriptErrors) -> [Script] {
        var problems = ScriptErrors()
        var faultyLines: Set<Int> = []
        let scripts = pickles.map { pickle in
            let lines = pickle.steps.compactMap { step -> Script.Line? in
                guard !faultyLines.contains(step.line) else { return nil }
                do throws(InputError) {
                    if let instruction = try read(step) { return Script.Line(source: step, instruction: instruction) }
                    problems.add("\(file):\(step.line): \(InputError(unknownStep: step.text, among: Self.examples))")
                } catch {
                    problems.add("\(file):\(step.line): \(error)")
                }
                faultyLines.insert(step.line)
                return nil
            }
            return Script(file: file, pickle: pickle, lines: lines)
        }
        guard problems.isEmpty else { throw problems }
        return scripts
    }

    /// Nil if the sentence is unknown.
    private mutating func read(_ step: PickleStep) throws(InputError) -> Script.Instruction? {
        let matched = if let seen = known[step.text] { seen } else { try Self.match(step.text) }
        guard let instruction = matched else { return nil }
        guard step.table == nil, step.docString == nil else {
            throw InputError(
                "This step takes no table or doc string. For a table of cases, put \"Examples:\" above it.")
        }
        // Swift calls composed and decomposed text equal, and a password's spelling must reach the app as it was typed.
        if step.text.utf8.allSatisfy({ $0 < 128 }) { known[step.text] = instruction }
        return instruction.read(under: step.role)
    }

    private static func match(_ text: String) throws(InputError) -> Script.Instruction? {
        let sentence = Sentence(text)
        if let step = try? Step(reading: sentence) { return .step(step) }
        if let assertion = try Definition.read(sentence, among: Assertions.definitions) { return .assertion(assertion) }
        return try Step(reading: sentence).map(Script.Instruction.step)
    }
}
