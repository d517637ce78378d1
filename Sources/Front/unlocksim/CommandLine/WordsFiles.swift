import Foundation
import History
import Scenarios
import Storage

extension Option {
    static let words: Option = Option(
        name: "words", value: "FILE",
        help: "A team's own sentences. It can be repeated. The .words files beside the scenarios are read without it.")
}

/// Finds the `.words` files that apply to a file of scenarios, and keeps one reader for each set of them.
struct WordsFiles {
    private struct Key: Hashable {
        let files: [String]
        let isSavedRun: Bool
    }

    private let named: [String]
    private var inFolder: [String: [String]] = [:]
    private var readers: [Key: ScriptReader] = [:]

    init(named: [String]) { self.named = named }

    static func read(_ files: [String]) throws -> TeamWords {
        try TeamWords(files: files.map { ($0, try Inputs.read($0)) }, vocabulary: .pd107)
    }

    mutating func withReader(for selection: ScenarioFiles.Selection, _ use: (inout ScriptReader) -> Void) throws {
        let isSavedRun = selection.all.first.map { RunWriter.isOfSavedRun(featureName: $0.feature.name) } ?? false
        let key = Key(files: named + folders(of: selection).flatMap { files(in: $0) }, isSavedRun: isSavedRun)
        var reader = try readers.removeValue(forKey: key) ?? Self.reader(for: key)
        use(&reader)
        readers[key] = reader
    }

    private static func reader(for key: Key) throws -> ScriptReader {
        var words = try read(key.files)
        words.yieldsToVocabulary = key.isSavedRun
        return ScriptReader(vocabulary: .pd107, words: words)
    }

    /// The file's own, and those above it as far as the one that the command line named. A pipe is beside nothing.
    private func folders(of selection: ScenarioFiles.Selection) -> [String] {
        guard Files.size(of: selection.file) != nil else { return [] }
        guard let root = selection.root else { return [(selection.file as NSString).deletingLastPathComponent] }
        let below = selection.file.dropFirst(root.count).split(separator: "/").dropLast()
        return below.reduce(into: [root]) { $0.append(Files.join($0[$0.count - 1], String($1))) }
    }

    /// A folder that cannot be listed may still hold a scenario that can be read.
    private mutating func files(in folder: String) -> [String] {
        if let known = inFolder[folder] { return known }
        let names = (try? Files.names(in: folder.nonEmpty ?? ".")) ?? []
        let paths = names.filter { $0.lowercased().hasSuffix(".words") && !$0.hasPrefix(".") }
            .map { folder.isEmpty ? $0 : Files.join(folder, $0) }
        inFolder[folder] = paths.filter { Files.size(of: $0) != nil }
        return inFolder[folder] ?? []
    }
}
