import Gherkin
import Grammar
import PD107
import Scenarios
import Simulation
import Text
import Vocabulary

/// Finds steps, commands and assertions by their words, and reads a whole sentence, in either language.
struct Palette {
    /// One of the vocabulary's sentences, with all that it is found by.
    private struct Entry {
        let english: String
        /// Nil for an assertion.
        let step: Step?
        let words: [String]
        let gists: [Language: Gist]
    }

    let stage: Stage

    private static let entries: [Entry] = Suggestions.examples.filter { $0.language == .english }.map { example in
        let step = (try? SentenceReader.exact(example.english))?.step
        let twins = Suggestions.examples.filter { $0.english == example.english }
        let texts = twins.map(\.text) + Language.allCases.compactMap { step?.label[$0] }
        return Entry(
            english: example.english, step: step, words: texts.flatMap(Word.all).map(\.key),
            gists: Dictionary(twins.map { ($0.language, $0.gist) }) { first, _ in first })
    }

    static func prepare() { _ = entries }

    /// Each with its sentence in the vocabulary's English.
    func read(_ line: String) throws(InputError) -> [(instruction: Script.Instruction, sentence: String)] {
        let (role, text) = StepRole.reading(line)
        guard let meanings = try meanings(of: text, under: role) else {
            throw Suggestions.error(for: text, under: role)
        }
        return meanings.map { ($0.instruction, $0.reading?.english ?? text) }
    }

    func items(matching filter: String) -> [Menu.Item] {
        let (role, text) = StepRole.reading(filter)
        let words = Word.all(in: text).map(\.key)
        // By their beginnings, so that "locked" does not find "unlocked".
        func matches(_ own: [String]) -> Bool { words.allSatisfy { word in own.contains { $0.hasPrefix(word) } } }
        let gists = Language.allCases.map { ($0, Gist(text, in: $0)) }
        let akin = Self.entries.filter { entry in
            !matches(entry.words) && gists.contains { entry.gists[$0]?.covers($1) == true }
        }
        let found = Self.entries.filter { matches($0.words) } + akin

        let typed = (try? meanings(of: text, under: role)) ?? []
        let steps = found.compactMap(\.step).filter { step in
            let fits = !stage.world.isGuest || step.action.misfitForGuests == nil
            return fits && typed.map(\.instruction.step) != [step]
        }
        let offered = Binding.all.filter { $0.isInPalette && stage.offers($0.command) }
        let bindings = offered.filter { matches(Word.all(in: stage.say($0.label)).map(\.key)) }
        let checks = words.isEmpty ? [] : found.filter { $0.step == nil }.map { say($0.english) }

        var items = item(forTyped: typed, text: text, line: filter).map { [$0] } ?? []
        items += possibleFirst(steps).map { Menu.Item(label: say($0.description), command: .step($0.action)) }
        items += bindings.map { Menu.Item(label: stage.say($0.label), detail: $0.keys[0].name, command: $0.command) }
        items += checks.filter { $0 != items.first?.label }.map {
            Menu.Item(label: $0, detail: stage.say(.menu(.check)), command: .compose(start: $0))
        }
        return items
    }

    private func meanings(of text: String, under role: StepRole?) throws(InputError) -> [Meaning]? {
        try SentenceReader(words: stage.words).meanings(of: text, under: SentenceReader.Keyword(role))
    }

    private func say(_ english: String) -> String { Translation.say(english, in: stage.language) }

    /// What the whole sentence was read as, so that it can be seen before it is taken.
    private func item(forTyped meanings: [Meaning], text: String, line: String) -> Menu.Item? {
        guard !meanings.isEmpty else { return nil }
        let label = meanings.prefix(8).map { say($0.instruction.step?.description ?? $0.reading?.english ?? text) }
            .joined(separator: "; ")
        if meanings.count == 1, let step = meanings[0].instruction.step, !step.isByStranger {
            return Menu.Item(label: label, command: .step(step.action))
        }
        let isCheck = meanings.allSatisfy { $0.instruction.assertion != nil }
        return Menu.Item(label: label, detail: isCheck ? stage.say(.menu(.check)) : "", command: .sentence(line))
    }

    private func possibleFirst(_ steps: [Step]) -> [Step] {
        let world = stage.world
        let groups = Dictionary(grouping: steps) { world.refusal(of: $0.action) == nil }
        return groups[true, default: []] + groups[false, default: []]
    }
}

extension Binding {
    /// The others are steps, which are listed as sentences, or only move the focus.
    fileprivate var isInPalette: Bool { (group == .run || group == .view) && keys[0].isPrintable }
}
