import Foundation
import Sentences
import Text

/// A parsed command line.
struct Invocation {
    let command: Command
    private(set) var operands: [String] = []
    private var values: [String: [String]] = [:]

    /// The command that the words name, and the words that are left. Options may come before its name.
    static func command(in words: [String], among commands: [Command]) throws(InputError) -> (
        command: Command, rest: [String]
    ) {
        // An unknown option is taken to have a value, so that the error names the option.
        let flags = ["--help"] + commands.flatMap(\.options).filter { $0.value == nil }.map { "--" + $0.name }
        func takesValue(_ word: String) -> Bool { word.hasPrefix("--") && !word.contains("=") && !flags.contains(word) }
        let start =
            words.indices.first { !words[$0].hasPrefix("-") && ($0 == 0 || !takesValue(words[$0 - 1])) }
            ?? words.count
        let named = commands.filter { words[start...].starts(with: $0.name.split(separator: " ").map(String.init)) }
        func found(_ command: Command) -> (Command, [String]) {
            (command, Array(words[..<start] + words[start...].dropFirst(command.name.split(separator: " ").count)))
        }
        guard let command = named.max(by: { $0.name.count < $1.name.count }),
            !command.name.isEmpty || start == words.count
        else {
            let typed = words[start] == "audit" ? words[start...].prefix(2).joined(separator: " ") : words[start]
            if typed.lowercased().hasSuffix(".feature") {
                throw InputError(.command(.fileForCommand(file: typed)))
            }
            return found(
                try Choice.among(
                    commands.filter { !$0.name.isEmpty }, typed, Phrase("a command", "une commande"), name: \.name))
        }
        return found(command)
    }

    /// The last one that `--lang` names, whatever else is wrong with the words.
    static func language(in words: [String]) -> Language {
        let options = Array(words.prefix { $0 != "--" })
        let named = zip(options, options.dropFirst() + [""]).compactMap { word, next -> Language? in
            if word.lowercased() == "--lang" { return Language(rawValue: next.lowercased()) }
            return Language.allCases.first { word.lowercased() == "--lang=" + $0.rawValue }
        }
        return named.last ?? .english
    }

    init(_ command: Command, words: [String]) throws(InputError) {
        self.command = command
        var rest = words[...]
        while let word = rest.popFirst() {
            if word == "--" {
                operands += rest
                break
            }
            if word.hasPrefix("-"), word != "-" { try read(option: word, rest: &rest) } else { operands.append(word) }
        }
        if let missing = command.options.first(where: { $0.isRequired && values[$0.name] == nil }) {
            throw InputError(.command(.misuse(problem: .command(.missing(name: missing.usage)), usage: command.usage)))
        }
        guard command.operandCount.contains(operands.count) else {
            throw InputError(.command(.misuse(problem: operandProblem, usage: command.usage)))
        }
    }

    private var operandProblem: Phrase {
        guard let extra = operands.dropFirst(command.operandCount.upperBound).first else {
            return .command(.missing(name: command.operands))
        }
        let problem = Phrase.command(.extraWord(word: extra))
        return has("app") ? problem + Phrase.command(.quoteTheApp) : problem
    }

    subscript(name: String) -> String? { values[name]?.last }

    func all(_ name: String) -> [String] { values[name] ?? [] }

    func has(_ name: String) -> Bool { values[name] != nil }

    func integer(_ name: String, in range: ClosedRange<Int>) throws(InputError) -> Int? {
        guard let text = self[name] else { return nil }
        guard let value = Int(text), range.contains(value) else {
            throw InputError(
                .command(.takesNumber(option: name, least: range.lowerBound, most: range.upperBound, text: text)))
        }
        return value
    }

    /// Its values, which commas part, however often it was given.
    func list(_ option: String) throws(InputError) -> [String] {
        has(option) ? try Self.items(in: all(option).joined(separator: ","), of: option) : []
    }

    static func items(in text: String, of option: String) throws(InputError) -> [String] {
        let items = text.split(separator: ",").map { $0.trimmingCharacters(in: .whitespaces) }.filter { !$0.isEmpty }
        guard !items.isEmpty else { throw InputError(.command(.emptyList(option: option))) }
        return items
    }

    private mutating func read(option word: String, rest: inout ArraySlice<String>) throws(InputError) {
        let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
        let kind = Phrase.command(.optionOf(command: command.name.isEmpty ? "unlocksim" : command.name))
        guard !command.options.isEmpty else { throw InputError(.command(.hasNoOptions(word: word, kind: kind))) }
        let option = try Choice.among(command.options, parts[0], kind) { "--" + $0.name }
        var value = parts.count == 2 ? parts[1] : nil
        if option.value == nil, value != nil { throw InputError(.command(.takesNoValue(option: option.name))) }
        if option.value != nil, value == nil, rest.first?.hasPrefix("--") == false { value = rest.removeFirst() }
        guard value?.isEmpty == false || option.value == nil || option.valueIsOptional else {
            throw InputError(.command(.needsValue(option: option.name, usage: option.usage)))
        }
        if option.value == "", let typed = value {
            value = try Choice.among(option.choices, typed, .input(.valueOf(name: "--" + option.name))) { $0 }
        }
        values[option.name, default: []].append(value ?? "")
    }
}
