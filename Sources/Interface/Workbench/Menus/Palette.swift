import PD107
import Scenarios
import Simulation
import Text
import Vocabulary

/// Finds steps, commands and assertions by their words, and reads a whole sentence.
struct Palette {
    let stage: Stage

    private static let keywords: [String] = ["given ", "when ", "then ", "and ", "but "]

    /// A step is found by its words in any language.
    private static let sentences: [(step: Step, words: String)] = StepList.pd107.definitions.compactMap { definition in
        guard let step = try? Step(definition.example) else { return nil }
        return (step, Language.allCases.map { step.label[$0] }.joined(separator: " ").lowercased())
    }

    /// Also returns the sentence without its keyword.
    static func read(_ sentence: String) throws(InputError) -> (instruction: Script.Instruction, text: String) {
        let typed = sentence.drop(while: \.isWhitespace)
        let keyword = keywords.first(where: typed.lowercased().hasPrefix) ?? ""
        let text = String(typed.dropFirst(keyword.count))
        return (try ScriptReader.instruction(text, under: keyword == "then " ? .outcome : .action), text)
    }

    func items(matching filter: String) -> [Menu.Item] {
        let words = filter.lowercased().split(separator: " ")
        func matches(_ lowercased: String) -> Bool { words.allSatisfy { lowercased.contains($0) } }

        let typed = try? Step(reading: Sentence(filter))
        let found = Self.sentences.filter { $0.step != typed && matches($0.words) }.map(\.step)
        let fitting = found.filter { !stage.world.isGuest || $0.action.misfitForGuests == nil }
        let steps = [typed].compactMap(\.self) + possibleFirst(fitting)
        let bindings = Binding.all.filter { $0.isInPalette && matches(stage.say($0.label).lowercased()) }
        let assertions = words.isEmpty ? [] : Assertions.definitions.map(\.example).filter { matches($0.lowercased()) }

        var items = steps.map(item)
        items += bindings.map { Menu.Item(label: stage.say($0.label), detail: $0.keys[0].name, command: $0.command) }
        items += assertions.map { Menu.Item(label: $0, detail: stage.say(.menu(.check)), command: .compose(start: $0)) }
        return items
    }

    private func possibleFirst(_ steps: [Step]) -> [Step] {
        let world = stage.world
        let groups = Dictionary(grouping: steps) { world.refusal(of: $0.action) == nil }
        return groups[true, default: []] + groups[false, default: []]
    }

    private func item(for step: Step) -> Menu.Item {
        let translation = stage.language == .english ? "" : stage.say(step.label)
        return Menu.Item(label: step.description, detail: translation, command: .step(step.action))
    }
}

extension Binding {
    /// The others are steps, which are listed as sentences, or only move the focus.
    fileprivate var isInPalette: Bool { (group == .run || group == .view) && keys[0].isPrintable }
}
