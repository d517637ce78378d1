import Gherkin
import Judging
import Sentences
import Simulation
import Text

/// Turns `.feature` text into scripts. A sentence is matched once, however often it is used.
package struct ScriptReader {
    private let reader: SentenceReader
    /// For each keyword. A sentence that is unknown takes longest to read, and so is kept too, as nil.
    private var known: [[ExactText: [Meaning]?]] = SentenceReader.Keyword.allCases.map { _ in [:] }
    /// Of the file that is being read.
    private var lineCount: Int = 0

    package init(vocabulary: Vocabulary, words: TeamWords = TeamWords()) {
        reader = SentenceReader(vocabulary: vocabulary, words: words)
    }

    var suggestions: Suggestions { reader.suggestions }

    package static func pickles(
        in text: String, file: String, vocabulary: Vocabulary, for purpose: GherkinParser.Purpose = .running
    )
        throws(ScriptErrors) -> [Pickle]
    {
        do {
            return try GherkinParser.pickles(in: text, for: purpose) {
                vocabulary.isSurelyAStep($0) || (try? Fork(reading: $0)) != nil
            } mayBeStep: {
                (try? vocabulary.meanings(of: $0, under: .when)) != nil
            }
        } catch {
            throw ScriptErrors(error, file: file)
        }
    }

    package mutating func scripts(in text: String, file: String) throws(ScriptErrors) -> [Script] {
        try tree(in: text, file: file).scripts()
    }

    /// It throws unless every sentence is understood.
    package mutating func tree(in text: String, file: String) throws(ScriptErrors) -> ScriptTree {
        let tree = try tree(of: Self.pickles(in: text, file: file, vocabulary: reader.vocabulary), file: file) { _ in
            true
        }
        guard tree.problems.isEmpty else { throw tree.problems }
        return tree
    }

    /// It has the selected scenarios, and those that they branch off. A problem spoils only its own scenario.
    package mutating func tree(of pickles: [Pickle], file: String, selecting isSelected: (Pickle) -> Bool)
        -> ScriptTree
    {
        let origins = Self.origins(of: pickles)
        var isNeeded = pickles.map(isSelected)
        for index in pickles.indices.reversed() where isNeeded[index] {
            if let origin = origins[index] { isNeeded[origin.pickle] = true }
        }
        let secrets = Mask(ofFile: pickles, readBy: &self)
        var tree = ScriptTree()
        lineCount = 0
        var places: [Int: Int] = [:]
        var problems = Problems(file: file)
        for (index, pickle) in pickles.enumerated() where isNeeded[index] {
            let origin = origins[index].flatMap { origin in
                places[origin.pickle].map { (branch: $0, stepCount: origin.stepCount) }
            }
            if let origin, let problem = tree.problem(ofLeaving: origin.branch, after: origin.stepCount) {
                problems.add(line: pickle.steps[0].line, problem)
            }
            problems.add(pickle.refusals)
            let steps = pickle.refusals.count == 0 ? pickle.steps : []
            var lines = lines(of: steps.dropFirst(origin == nil ? 0 : 1), problems: &problems)
            if origin == nil { Self.showFrenchScreens(ifFrench: &lines, problems: &problems) }
            let script = Script(
                file: file, pickle: pickle, lines: lines, vocabulary: reader.vocabulary,
                problems: problems.endScenario(), secretsOfFile: secrets)
            places[index] = tree.branches.count
            tree.branches.append(ScriptTree.Branch(script: script, origin: origin, isSelected: isSelected(pickle)))
        }
        tree.problems = problems.errors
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

    /// Those of one file. Each line is listed once, although a background or an outline repeats it.
    private struct Problems {
        /// Finding the nearest sentence is slow.
        private static let suggestionLimit: Int = 20

        let file: String
        var errors: ScriptErrors = ScriptErrors()
        private var ofScenario: [GherkinError] = []
        private var listedLines: Set<Int> = []
        /// What is wrong with each sentence that is unknown at its line.
        private(set) var unknown: [Int: [String: Phrase]] = [:]

        init(file: String) { self.file = file }

        mutating func add(line: Int, _ message: Phrase) {
            ofScenario.append(GherkinError(line: line, phrase: message))
            if listedLines.insert(line).inserted { errors.add(message.at("\(file):\(line)")) }
        }

        mutating func add(_ refusals: GherkinErrors) {
            for refusal in refusals.all { add(line: refusal.line, refusal.phrase) }
            errors.unlisted += refusals.count - refusals.all.count
        }

        mutating func add(unknown step: PickleStep, suggestions: Suggestions) {
            let maySuggest = listedLines.count < Self.suggestionLimit && !listedLines.contains(step.line)
            let suggestion = maySuggest ? suggestions.nearest(to: step.text, under: step.role) : nil
            let message = InputError(unknownStep: step.text, suggesting: suggestion).phrase
            if !listedLines.contains(step.line) {
                errors.template.add(step.text, isCheck: step.role == .outcome, isUnknown: true)
            }
            unknown[step.line, default: [:]][step.text] = message
            add(line: step.line, message)
        }

        mutating func endScenario() -> [GherkinError] {
            defer { ofScenario = [] }
            return ofScenario
        }
    }

    private mutating func lines(of steps: ArraySlice<PickleStep>, problems: inout Problems) -> [Script.Line] {
        var lines: [Script.Line] = []
        var antecedents = Antecedents()
        for step in steps {
            guard var meanings = meanings(of: step, problems: &problems) else { continue }
            if step.line == steps.last?.line, lines.contains(where: \.isCheck) {
                meanings = closingChecks(of: step) ?? meanings
            }
            if let objection = antecedents.objection(to: meanings) { problems.add(line: step.line, objection) }
            antecedents.note(meanings)
            for index in meanings.indices {
                lines.append(Script.Line(source: step, meaning: meanings[index], goesOn: index < meanings.count - 1))
            }
        }
        return lines
    }

    /// A state that ends a list of * steps and checks would be brought about for nothing, so it is one more check.
    private mutating func closingChecks(of step: PickleStep) -> [Meaning]? {
        guard SentenceReader.Keyword(step) == .listed, let checks = try? read(step.text, under: .then) else {
            return nil
        }
        return checks.allSatisfy { $0.instruction.assertion != nil } ? checks : nil
    }

    /// Nil if it has a problem.
    private mutating func meanings(of step: PickleStep, problems: inout Problems) -> [Meaning]? {
        if let message = problems.unknown[step.line]?[step.text] {
            problems.add(line: step.line, message)
            return nil
        }
        do throws(InputError) {
            guard let meanings = try read(step) else {
                guard try Fork(reading: step.text) == nil else { throw InputError(WordsText.misplacedFork) }
                problems.add(unknown: step, suggestions: suggestions)
                return nil
            }
            lineCount += meanings.count
            guard lineCount <= GherkinLimit.steps || meanings.count == 1 else {
                throw InputError(WordsText.fileTooLong(limit: GherkinLimit.steps))
            }
            return meanings
        } catch {
            if reader.words.isEmpty {
                problems.errors.template.add(step.text, isCheck: step.role == .outcome, isUnknown: false)
            }
            problems.add(line: step.line, error.phrase)
            return nil
        }
    }

    /// Nil if the sentence is unknown.
    package mutating func read(_ step: PickleStep) throws(InputError) -> [Meaning]? {
        let meanings = try read(step.text, under: SentenceReader.Keyword(step))
        guard meanings == nil || (step.table == nil && step.docString == nil) else {
            throw InputError(WordsText.takesNoTable)
        }
        return meanings
    }

    private mutating func read(_ text: String, under keyword: SentenceReader.Keyword) throws(InputError) -> [Meaning]? {
        let key = ExactText(text: text)
        if let meanings = known[keyword.rawValue][key] { return meanings }
        let meanings = try reader.meanings(of: text, under: keyword)
        known[keyword.rawValue].updateValue(meanings, forKey: key)
        return meanings
    }

    /// Whoever writes French sentences quotes French screens, unless they name a language.
    private static func showFrenchScreens(ifFrench lines: inout [Script.Line], problems: inout Problems) {
        guard lines.contains(where: { $0.meaning.readFrom == .french }),
            !lines.contains(where: \.namesLanguage)
        else { return }
        // No French screen has an English text.
        for line in lines where line.assertion?.claim.deniesText == true && line.meaning.readFrom != .french {
            problems.add(line: line.source.line, WordsText.nameTheLanguage)
        }
        let meaning = Meaning(.step(Step(.setLanguage(.french))), readFrom: .french)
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
