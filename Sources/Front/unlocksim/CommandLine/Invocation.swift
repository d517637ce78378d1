import Cryptography
import Foundation
import Sentences
import Text

/// A command line that its command has accepted.
struct Invocation {
    let command: Command
    let operands: [String]
    /// Only the worlds that this call builds use it, and `serve` builds none.
    let cache: CryptoCache = CryptoCache()
    private var values: [String: [String]] = [:]

    init(_ command: Command, arguments: Arguments) throws(InputError) {
        self.command = command
        operands = Array(arguments.words.dropFirst(command.words.count))
        for option in arguments.options { try accept(option) }
        if let missing = command.options.first(where: { $0.isRequired && values[$0.name] == nil }) {
            throw InputError(
                CommandText.misuse(problem: CommandText.missing(name: missing.usage), usage: command.usage))
        }
        guard command.operandCount.contains(operands.count) else {
            throw InputError(CommandText.misuse(problem: operandProblem, usage: command.usage))
        }
    }

    private var operandProblem: Phrase {
        guard let extra = operands.dropFirst(command.operandCount.upperBound).first else {
            return CommandText.missing(name: command.operands)
        }
        let problem = CommandText.extraWord(word: extra)
        return if has("app") { problem + CommandText.quoteTheApp } else { problem }
    }

    subscript(name: String) -> String? { values[name]?.last }

    func all(_ name: String) -> [String] { values[name] ?? [] }

    func has(_ name: String) -> Bool { values[name] != nil }

    func integer(_ name: String, in range: ClosedRange<Int>) throws(InputError) -> Int? {
        guard let text = self[name] else { return nil }
        guard let value = Int(text), range.contains(value) else {
            throw InputError(
                CommandText.takesNumber(option: name, least: range.lowerBound, most: range.upperBound, text: text))
        }
        return value
    }

    /// Its values, which commas part, however often it was given.
    func list(_ option: String) throws(InputError) -> [String] {
        if has(option) { try Self.items(in: all(option).joined(separator: ","), of: option) } else { [] }
    }

    static func items(in text: String, of option: String) throws(InputError) -> [String] {
        let items = text.split(separator: ",").map { $0.trimmingCharacters(in: .whitespaces) }.filter { !$0.isEmpty }
        guard !items.isEmpty else { throw InputError(CommandText.emptyList(option: option)) }
        return items
    }

    private mutating func accept(_ given: Arguments.Given) throws(InputError) {
        let kind = CommandText.optionOf(command: command.name.nonEmpty ?? "unlocksim")
        guard !command.options.isEmpty else { throw InputError(CommandText.hasNoOptions(word: given.word, kind: kind)) }
        let option = try Choice.among(command.options, given.name, kind) { "--" + $0.name }
        var value = given.value
        if option.value == nil, value != nil { throw InputError(CommandText.takesNoValue(option: option.name)) }
        guard value?.isEmpty == false || option.value == nil || option.valueIsOptional else {
            throw InputError(CommandText.needsValue(option: option.name, usage: option.usage))
        }
        if option.value == "", let typed = value {
            value = try Choice.among(option.choices, typed, InputText.valueOf(name: "--" + option.name)) { $0 }
        }
        values[option.name, default: []].append(value ?? "")
    }
}
