import Gherkin
import Judging
import Sentences
import Text

/// A team's own sentences, from its `.words` files. Each scenario's name is a sentence, and its steps are the meaning.
package struct TeamWords: Sendable {
    /// A step that is none of the team's own, with its values put in.
    struct Leaf {
        let text: String
        let isUnderThen: Bool
        let place: String
    }

    private struct Entry: Sendable {
        let pattern: OpenSentence
        let steps: [PickleStep]
        let file: String
        let line: Int

        var place: String { "\(file):\(line)" }
        var shown: Phrase { WordsText.entry(sentence: String(pattern.text.prefix(80)), place: place) }
    }

    static let stepLimit: Int = 10_000
    static let tooLong: InputError = InputError(WordsText.sentenceTooLong(limit: stepLimit))
    private static let depthLimit: Int = 50

    /// For a run that was recorded, which must mean what it meant then.
    package var yieldsToVocabulary: Bool = false
    private var entries: [Entry] = []
    /// Into `entries`.
    private var byKey: [String: Int] = [:]
    private var withValues: PatternIndex = PatternIndex()

    package init() {}

    /// It throws for every fault of the files, whether or not a scenario uses that sentence.
    package init(files: [(name: String, text: String)], vocabulary: Vocabulary) throws(ScriptErrors) {
        var problems = ScriptErrors()
        for (file, text) in files {
            for pickle in try ScriptReader.pickles(in: text, file: file, vocabulary: vocabulary) {
                problems.add(contentsOf: ScriptErrors(pickle.refusals, file: file))
                problems.add(contentsOf: ScriptErrors(pickle.doubts, file: file))
                do { try add(pickle, from: file) } catch { problems.add(error.message.at("\(file):\(pickle.line)")) }
            }
        }
        guard problems.isEmpty else { throw problems }
        var sound: Set<Int> = []
        for index in entries.indices {
            do { try refuseCircle(from: [index], sound: &sound) } catch {
                throw ScriptErrors(error.message.at(entries[index].place))
            }
        }
    }

    var isEmpty: Bool { entries.isEmpty }

    /// Nil if it is none of the team's sentences.
    func steps(for text: String) throws(InputError) -> [Leaf]? {
        guard let (index, values) = try match(text) else { return nil }
        var leaves: [Leaf] = []
        try expand(path: [index], with: values, isUnderThen: false, into: &leaves)
        return leaves
    }

    /// For a sentence that nothing else reads.
    func refuseNegatedValue(in text: String) throws(InputError) {
        let letters = OpenSentence.Letters(text)
        guard
            let index = withValues.candidates(for: letters).first(where: {
                entries[$0].pattern.values(in: letters) != nil
            })
        else { return }
        throw InputError(WordsText.negatedValue(entry: entries[index].shown))
    }

    private mutating func add(_ pickle: Pickle, from file: String) throws(InputError) {
        let named = StepRole.reading(pickle.name)
        let sentence = if named.role == nil { pickle.name } else { named.text }
        let entry = Entry(pattern: try OpenSentence(sentence), steps: pickle.steps, file: file, line: pickle.line)
        for step in pickle.steps {
            if let name = step.placeholders.first(where: { !entry.pattern.names.contains($0) }) {
                throw InputError(WordsText.unknownValue(line: step.line, name: String(name.prefix(60))))
            }
            guard step.table == nil, step.docString == nil else {
                throw InputError(WordsText.definitionTakesNoTable(line: step.line))
            }
        }
        if let earlier = byKey[entry.pattern.key].map({ entries[$0] }) {
            guard earlier.steps.map(\.text) != entry.steps.map(\.text) else { return }
            throw InputError(WordsText.definedTwice(place: earlier.place))
        }
        byKey[entry.pattern.key] = entries.count
        if !entry.pattern.names.isEmpty { withValues.add(entry.pattern, as: entries.count) }
        entries.append(entry)
    }

    /// Of several that fit, the one that spells most of the sentence out.
    private func match(_ text: String) throws(InputError) -> (index: Int, values: [String: String])? {
        let letters = OpenSentence.Letters(text)
        if let index = byKey[letters.key], entries[index].pattern.names.isEmpty { return (index, [:]) }
        let fitting = withValues.candidates(for: letters).compactMap { index -> (Int, [String: String])? in
            let pattern = entries[index].pattern
            guard let values = pattern.values(in: letters), !pattern.hidesNegation(in: values) else { return nil }
            return (index, values)
        }
        let most = fitting.map { entries[$0.0].pattern.fixedLength }.max()
        let best = fitting.filter { entries[$0.0].pattern.fixedLength == most }
        guard best.count < 2 else {
            throw InputError(WordsText.ambiguous(first: entries[best[0].0].shown, second: entries[best[1].0].shown))
        }
        return best.first
    }

    private func expand(path: [Int], with values: [String: String], isUnderThen: Bool, into leaves: inout [Leaf])
        throws(InputError)
    {
        let entry = entries[path[path.count - 1]]
        guard !entry.steps.isEmpty else { throw InputError(WordsText.undefined(entry: entry.shown)) }
        for step in entry.steps {
            let text = OpenSentence.filling(step.text, with: values)
            guard leaves.count < Self.stepLimit else { throw Self.tooLong }
            guard text.utf8.count <= GherkinLimit.lineLength else {
                throw InputError(WordsText.stepTooLong(entry: entry.shown, bytes: GherkinLimit.lineLength))
            }
            let checks = isUnderThen || step.role == .outcome
            if let (index, inner) = try match(text) {
                try expand(path: extending(path, by: index), with: inner, isUnderThen: checks, into: &leaves)
            } else {
                leaves.append(Leaf(text: text, isUnderThen: checks, place: "\(entry.file):\(step.line)"))
            }
        }
    }

    /// A circle that only a value closes is found when the sentence is used.
    private func refuseCircle(from path: [Int], sound: inout Set<Int>) throws(InputError) {
        let index = path[path.count - 1]
        guard !sound.contains(index) else { return }
        for step in entries[index].steps {
            guard let (next, _) = try? match(step.text) else { continue }
            try refuseCircle(from: extending(path, by: next), sound: &sound)
        }
        sound.insert(index)
    }

    private func extending(_ path: [Int], by index: Int) throws(InputError) -> [Int] {
        guard path.count < Self.depthLimit else {
            throw InputError(WordsText.chainTooLong(limit: Self.depthLimit))
        }
        guard path.contains(index) else { return path + [index] }
        let circle = (path.drop { $0 != index } + [index]).map { entries[$0].shown }.joined(separator: " → ")
        throw InputError(WordsText.circle(entries: circle))
    }
}
