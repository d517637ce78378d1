import Sentences
import Text

/// The program's arguments, read once. Nothing is refused here, so that an error can be in the language of `--lang`.
struct Arguments: Sendable {
    /// An option as it was typed, which its command has yet to accept.
    struct Given: Sendable {
        let word: String
        let name: String
        var value: String?
    }

    private(set) var options: [Given] = []
    /// The command's name, and then its operands.
    private(set) var words: [String] = []
    /// The last one that `--lang` names.
    private(set) var language: Language = .english
    private(set) var wantsHelp: Bool
    private(set) var wantsVersion: Bool = false
    /// The first plain word and the one after it, since a command's name has up to two.
    private var opening: [String] = []

    init(_ all: ArraySlice<String>, flags: [String]) {
        wantsHelp = all.first == "help"
        var rest = if wantsHelp { all.dropFirst() } else { all }
        while let word = rest.popFirst(), word != "--" {
            if word == "--help" || word == "-h" {
                wantsHelp = true
            } else if word == "--version" {
                wantsVersion = true
            } else if word.hasPrefix("-"), word != "-" {
                read(option: word, rest: &rest, flags: flags)
            } else {
                if words.isEmpty { opening = [word] + rest.prefix(1) }
                words.append(word)
            }
        }
        words += rest
    }

    private mutating func read(option word: String, rest: inout ArraySlice<String>, flags: [String]) {
        let parts = word.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(String.init)
        var option = Given(word: word, name: parts[0], value: parts.dropFirst().first)
        // An unknown option is taken to have a value, so that the error names the option.
        let wantsValue = option.value == nil && word.hasPrefix("--") && !flags.contains(word.lowercased())
        if wantsValue, let next = rest.first, !next.hasPrefix("--"), next != "-h" { option.value = rest.removeFirst() }
        if option.name.lowercased() == "--lang", let named = Language(rawValue: option.value?.lowercased() ?? "") {
            language = named
        }
        options.append(option)
    }

    /// Options may come before its name.
    func command(among commands: [Command]) throws(InputError) -> Command {
        let named = commands.filter { $0.name.isEmpty == opening.isEmpty && opening.starts(with: $0.words) }
        if let command = named.first { return command }
        let typed = opening.prefix(opening.first == "audit" ? 2 : 1).joined(separator: " ")
        if typed.lowercased().hasSuffix(".feature") { throw InputError(CommandText.fileForCommand(file: typed)) }
        return try Choice.among(
            commands.filter { !$0.name.isEmpty }, typed, Phrase("a command", "une commande"), name: \.name)
    }
}
