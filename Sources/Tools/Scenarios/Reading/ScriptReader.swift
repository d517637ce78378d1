import Gherkin
import Simulation
import Text
import Vocabulary

/// Turns `.feature` text into scripts. A sentence is matched once, however often it is used.
package struct ScriptReader {
    private let reader: SentenceReader
    /// For each keyword.
    private var known: [[ExactText: [Meaning]]] = SentenceReader.Keyword.allCases.map { _ in [:] }
    /// Of the file that is being read.
    private var lineCount: Int = 0

    package init(words: TeamWords = TeamWords()) { reader = SentenceReader(words: words) }

    package static func pickles(in text: String, file: String, for purpose: GherkinParser.Purpose = .running)
        throws(ScriptErrors) -> [Pickle]
    {
        do {
            return try GherkinParser.pickles(in: text, for: purpose) {
                SentenceReader.isSurelyAStep($0) || (try? Fork(reading: $0)) != nil
            } mayBeStep: {
                (try? SentenceReader.builtIn($0, under: .when)) != nil
            }
        } catch {
            throw ScriptErrors(error, file: file)
        }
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
        lineCount = 0
        var places: [Int: Int] = [:]
        var problems = Problems(file: file)
        for (index, pickle) in pickles.enumerated() where isNeeded[index] {
            let origin = origins[index].flatMap { origin in
                places[origin.pickle].map { (branch: $0, stepCount: origin.stepCount) }
            }
            if let origin, problems.errors.isEmpty, origin.stepCount > tree.branches[origin.branch].stepCount {
                problems.add(
                    line: pickle.steps[0].line,
                    .words(.tooFewSteps(count: tree.branches[origin.branch].stepCount)))
            }
            problems.add(pickle.refusals)
            let steps = pickle.refusals.count == 0 ? pickle.steps : []
            var lines: [Script.Line] = []
            for step in steps.dropFirst(origin == nil ? 0 : 1) { append(step, to: &lines, problems: &problems) }
            if origin == nil { Self.showFrenchScreens(ifFrench: &lines) }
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

        mutating func add(line: Int, _ message: @autoclosure () -> Phrase) {
            lines.insert(line)
            errors.add(message().at("\(file):\(line)"))
        }

        mutating func add(_ refusals: GherkinErrors) {
            if refusals.count > 0 { errors.add(contentsOf: ScriptErrors(refusals, file: file)) }
        }
    }

    private mutating func append(_ step: PickleStep, to lines: inout [Script.Line], problems: inout Problems) {
        guard !problems.lines.contains(step.line) else { return }
        do throws(InputError) {
            guard let meanings = try read(step) else {
                if try Fork(reading: step.text) != nil {
                    return problems.add(
                        line: step.line,
                        .words(.misplacedFork)
                    )
                }
                problems.errors.template.add(step.text, isCheck: step.role == .outcome, isUnknown: true)
                return problems.add(line: step.line, Suggestions.error(for: step.text, under: step.role).phrase)
            }
            lineCount += meanings.count
            guard lineCount <= GherkinLimit.steps || meanings.count == 1 else {
                throw InputError(.words(.fileTooLong(limit: GherkinLimit.steps)))
            }
            for index in meanings.indices {
                lines.append(Script.Line(source: step, meaning: meanings[index], goesOn: index < meanings.count - 1))
            }
        } catch {
            if reader.words.isEmpty {
                problems.errors.template.add(step.text, isCheck: step.role == .outcome, isUnknown: false)
            }
            problems.add(line: step.line, error.phrase)
        }
    }

    /// Nil if the sentence is unknown.
    package mutating func read(_ step: PickleStep) throws(InputError) -> [Meaning]? {
        let keyword = SentenceReader.Keyword(step)
        let key = ExactText(text: step.text)
        var meanings = known[keyword.rawValue][key]
        if meanings == nil {
            meanings = try reader.meanings(of: step.text, under: keyword)
            known[keyword.rawValue][key] = meanings
        }
        guard meanings == nil || (step.table == nil && step.docString == nil) else {
            throw InputError(.words(.takesNoTable))
        }
        return meanings
    }

    /// Whoever writes French sentences quotes French screens, unless they name a language.
    private static func showFrenchScreens(ifFrench lines: inout [Script.Line]) {
        guard lines.contains(where: { $0.meaning.reading?.language == .french }),
            !lines.contains(where: \.namesLanguage)
        else { return }
        let step = Step(.setUp(.screens(.french)))
        let meaning = Meaning(
            instruction: .step(step), reading: Meaning.Reading(english: step.description, language: .french))
        lines.insert(Script.Line(source: lines[0].source, meaning: meaning, goesOn: true, isImplied: true), at: 0)
    }
}

/// Swift calls composed and decomposed text equal, and a password's spelling must reach the app as it was typed.
private struct ExactText: Hashable {
    let text: String

    static func == (left: ExactText, right: ExactText) -> Bool { left.text.utf8.elementsEqual(right.text.utf8) }
}

extension Script.Line {
    fileprivate var namesLanguage: Bool {
        step?.action.setsLanguage == true || step?.action == .setUp(.screens(.french))
    }
}
