import Gherkin
import Simulation
import Vocabulary

/// Turns `.feature` text into scripts. A sentence is matched once, however often it is used.
package struct ScriptReader {
    private static let examples: [String] =
        StepList.pd107.definitions.map(\.example) + Assertions.definitions.map(\.example)

    private var known: [String: Script.Instruction] = [:]

    package init() {}

    package static func pickles(in text: String, file: String, for purpose: GherkinParser.Purpose = .running)
        throws(ScriptErrors) -> [Pickle]
    {
        do {
            return try GherkinParser.pickles(in: text, for: purpose) {
                (try? match($0)) != nil || (try? Fork(reading: $0)) != nil
            }
        } catch {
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
        try tree(in: text, file: file).scripts()
    }

    package mutating func tree(in text: String, file: String) throws(ScriptErrors) -> ScriptTree {
        try tree(of: Self.pickles(in: text, file: file), file: file) { _ in true }
    }

    /// Only the selected scenarios, and those that they branch off, need to be understood.
    package mutating func tree(of pickles: [Pickle], file: String, selecting isSelected: (Pickle) -> Bool)
        throws(ScriptErrors) -> ScriptTree
    {
        let origins = Self.origins(of: pickles)
        var isNeeded = pickles.map(isSelected)
        for index in pickles.indices.reversed() where isNeeded[index] {
            if let origin = origins[index] { isNeeded[origin.pickle] = true }
        }
        var tree = ScriptTree()
        var places: [Int: Int] = [:]
        var problems = Problems(file: file)
        for (index, pickle) in pickles.enumerated() where isNeeded[index] {
            let origin = origins[index].flatMap { origin in
                places[origin.pickle].map { (branch: $0, stepCount: origin.stepCount) }
            }
            if let origin, problems.errors.isEmpty, origin.stepCount > tree.branches[origin.branch].stepCount {
                problems.add(
                    line: pickle.steps[0].line,
                    "That scenario has only \(tree.branches[origin.branch].stepCount) steps. Lower the number.")
            }
            problems.add(pickle.refusals)
            let steps = pickle.refusals.count == 0 ? pickle.steps : []
            let lines = steps.dropFirst(origin == nil ? 0 : 1).compactMap { line(of: $0, problems: &problems) }
            places[index] = tree.branches.count
            tree.branches.append(
                ScriptTree.Branch(
                    script: Script(file: file, pickle: pickle, lines: lines), origin: origin,
                    isSelected: isSelected(pickle)))
        }
        guard problems.errors.isEmpty else { throw problems.errors }
        return tree
    }

    /// For each scenario, the nearest earlier one that its first sentence names.
    private static func origins(of pickles: [Pickle]) -> [(pickle: Int, stepCount: Int)?] {
        var named: [String: Int] = [:]
        return pickles.enumerated().map { index, pickle in
            defer { named[pickle.name] = index }
            guard let first = pickle.steps.first, let fork = try? Fork(reading: first.text) else { return nil }
            return named[fork.name].map { ($0, fork.stepCount) }
        }
    }

    /// One for each line, although a background or an outline repeats it.
    private struct Problems {
        let file: String
        var errors: ScriptErrors = ScriptErrors()
        var lines: Set<Int> = []

        mutating func add(line: Int, _ message: @autoclosure () -> String) {
            lines.insert(line)
            errors.add("\(file):\(line): \(message())")
        }

        mutating func add(_ refusals: GherkinErrors) {
            if refusals.count > 0 { errors.add(contentsOf: ScriptErrors(refusals, file: file)) }
        }
    }

    private mutating func line(of step: PickleStep, problems: inout Problems) -> Script.Line? {
        guard !problems.lines.contains(step.line) else { return nil }
        do throws(InputError) {
            if let instruction = try read(step) { return Script.Line(source: step, instruction: instruction) }
            if try Fork(reading: step.text) != nil {
                throw InputError(
                    "This must be its scenario's first step, with no Background, and name a scenario above it in this file."
                )
            }
            problems.add(line: step.line, InputError(unknownStep: step.text, among: Self.examples).description)
        } catch {
            problems.add(line: step.line, error.description)
        }
        return nil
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
        // Nothing says which keyword a * stands for, so after Then its action is still done, with the warning.
        return step.keyword == "* " ? instruction : instruction.read(under: step.role)
    }

    static func match(_ text: String) throws(InputError) -> Script.Instruction? {
        let sentence = Sentence(text)
        if let step = try? Step(reading: sentence) { return .step(step) }
        if let assertion = try Definition.read(sentence, among: Assertions.definitions) { return .assertion(assertion) }
        return try Step(reading: sentence).map(Script.Instruction.step)
    }
}
