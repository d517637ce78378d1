import Gherkin
import History
import Judging
import Scenarios
import Sentences
import Storage
import Stories
import Text

/// Reads the scenarios that a command line names: files, folders, `FILE:LINE`, and shipped stories.
enum ScenarioFiles {
    /// A file's scenarios, and the lines of those that the command line chose.
    struct Selection {
        let file: String
        let all: [Pickle]
        let lines: Set<Int>
        /// The folder that the command line named, if it named one.
        let root: String?

        var pickles: [Pickle] { all.filter { lines.contains($0.line) } }
    }

    /// Every file is read before any error is shown, and with no path the shipped scenarios are taken.
    ///
    /// `own` are a design's stories, which then take the place of those.
    static func selections(
        at paths: [String], tags: String?, for purpose: GherkinParser.Purpose, own: [StoryFile]? = nil,
        reading read: (String) throws -> String = text
    ) throws -> [Selection] {
        var filter = try TagFilter(tags ?? "")
        var selections: [Selection] = []
        var problems = ScriptErrors()
        for argument in try paths.nonEmpty ?? own?.map({ Story.name(ofFile: $0.name) }) ?? [Places.shippedScenarios()] {
            let (named, line) = split(argument)
            let path =
                if paths.isEmpty, own != nil { named + ".feature" } else {
                    try ShippedStories.file(standingFor: named, among: own)
                }
            let story = own?.first { $0.name == path && (paths.isEmpty || path != named) }
            for file in Files.isFolder(path) ? try Files.find(suffix: ".feature", under: path) : [path] {
                if story == nil { Inputs.note(file) }
                do {
                    let all = try ScriptReader.pickles(
                        in: story?.text ?? read(file), file: file, vocabulary: .pd107, for: purpose)
                    let chosen = try select(line, among: all, file: file).filter { filter.admits($0.tags) }
                    let root = file == path ? nil : path
                    selections.append(Selection(file: file, all: all, lines: Set(chosen.map(\.line)), root: root))
                } catch {
                    problems.add(contentsOf: error as? ScriptErrors ?? ScriptErrors(error.message))
                }
            }
        }
        guard problems.isEmpty else { throw problems }
        try check(filter.names, against: selections)
        return selections
    }

    /// A tag in another letter case is a slip that would leave its scenario out in silence.
    private static func check(_ wanted: [String], against selections: [Selection]) throws(InputError) {
        guard !wanted.isEmpty else { return }
        let names = Set(wanted)
        let byLowercase = Dictionary(grouping: wanted.uniqued) { $0.lowercased() }
        var used: Set<String> = []
        for selection in selections {
            for pickle in selection.all {
                let tags = Set(pickle.tags)
                used.formUnion(tags)
                for twin in pickle.tags where !names.contains(twin) {
                    guard let name = byLowercase[twin.lowercased()]?.first(where: { !tags.contains($0) }) else {
                        continue
                    }
                    let place = "\(selection.file):\(pickle.line)"
                    throw InputError(CommandText.tagInOtherCase(wanted: name, found: twin, place: place))
                }
            }
        }
        for name in wanted.uniqued where !used.contains(name) && wanted.count > 1 {
            Console.tell(CommandText.unusedTag(tag: name))
        }
    }

    /// Never empty. What is not understood spoils only its own scenario, and is told here.
    static func scripts(at paths: [String], tags: String? = nil, words: [String] = [], under setup: RunSetup? = nil)
        throws -> [Script]
    {
        let trees = try trees(at: paths, tags: tags, words: words, under: setup)
        if let problems = problems(of: trees) { Console.tell(problems.phrase) }
        return try trees.flatMap { try $0.scripts() }
    }

    /// The scenario at the line, or else the file's first.
    static func script(at argument: String, words: [String], under setup: RunSetup) throws -> Script {
        let (path, line) = split(argument)
        guard !Files.isFolder(path) else { throw InputError(CommandText.needsOneFile(path: path)) }
        let tree = try trees(at: [argument], words: words, under: setup)[0]
        let selected = tree.selected
        let first = tree.script(at: selected[0])
        if !first.problems.isEmpty, let problems = problems(of: [tree]) { throw problems }
        if selected.count > 1 {
            let name = first.pickle.title(in: Console.language)
            let next = tree.location(of: selected[1])
            let notice = if line == nil { CommandText.takingFirst } else { CommandText.takingFirstThere }
            Console.tell(notice(name, selected.count, next))
        }
        return first
    }

    static func savedRun(at argument: String, words: [String]) throws -> [ScriptTree] {
        let trees = try trees(at: [argument], words: words, reading: textOfSavedRun)
        if let problems = problems(of: trees) { throw problems }
        return trees
    }

    private static func problems(of trees: [ScriptTree]) -> ScriptErrors? {
        var problems = ScriptErrors()
        for tree in trees { problems.add(contentsOf: tree.problems) }
        problems.advice = CommandText.seeSteps
        if problems.isEmpty { return nil }
        return problems
    }

    /// Never empty, and each has a selected scenario.
    private static func trees(
        at paths: [String], tags: String? = nil, words: [String], under setup: RunSetup? = nil,
        reading read: (String) throws -> String = text
    )
        throws -> [ScriptTree]
    {
        var readers = WordsFiles(named: words)
        var trees: [ScriptTree] = []
        for selection in try selections(
            at: paths, tags: tags, for: .running, own: setup.flatMap(StoryFile.all), reading: read)
        where !selection.lines.isEmpty {
            try readers.withReader(for: selection) { reader in
                trees.append(reader.tree(of: selection.all, file: selection.file) { selection.lines.contains($0.line) })
            }
        }
        guard !trees.isEmpty else {
            let cause: Phrase =
                tags.map { CommandText.noneTagged(tags: $0) }
                ?? CommandText.noneIn(paths: paths.joined(separator: ", "))
            throw InputError(CommandText.nothingToRun(cause: cause))
        }
        return trees
    }

    private static func text(of file: String) throws -> String {
        if Files.size(of: file) ?? 0 > TextFile.sizeLimit { return try textOfSavedRun(file) }
        return try TextFile.read(file)
    }

    /// What the program saved must open again, so only what it has without its repetitions is limited.
    private static func textOfSavedRun(_ file: String) throws -> String {
        guard Files.size(of: file) != nil else { return try TextFile.read(file) }
        var reader = try ByteReader(file)
        let first = try reader.nextLine() ?? []
        guard var run = RepeatingRun(firstLine: first, vocabulary: .pd107) else {
            let heading = try first + [UInt8(ascii: "\n")] + (reader.nextLine() ?? [])
            let isFrenchRun = heading.elementsEqual(RunWriter.frenchHeading.utf8)
            return try TextFile.read(file, limit: isFrenchRun ? RepeatingRun.sizeLimit : TextFile.sizeLimit)
        }
        guard try mayRepeatBeginnings(file) else { return try TextFile.read(file, limit: RepeatingRun.sizeLimit) }
        while let line = try reader.nextLine() {
            guard run.read(line: line) else { return try TextFile.read(file, limit: RepeatingRun.sizeLimit) }
        }
        return try run.finish() ?? TextFile.read(file, limit: RepeatingRun.sizeLimit)
    }

    private static func mayRepeatBeginnings(_ file: String) throws -> Bool {
        var reader = try ByteReader(file)
        return try RepeatingRun.hasRepeatingBranch { try reader.nextLine() }
    }

    private static func split(_ argument: String) -> (path: String, line: Int?) {
        guard !Files.exists(argument), let colon = argument.lastIndex(of: ":"),
            let line = Int(argument[colon...].dropFirst())
        else {
            return (argument, nil)
        }
        return (String(argument[..<colon]), line)
    }

    /// An example's row selects that example. A scenario's title, or any of its steps, selects the scenario.
    private static func select(_ line: Int?, among pickles: [Pickle], file: String) throws(InputError) -> [Pickle] {
        guard let line else { return pickles }
        let exact = pickles.filter { $0.line == line }
        let around = pickles.filter {
            line >= $0.scenarioLine && line <= max($0.scenarioLine, $0.steps.last?.line ?? 0)
        }
        let found = if exact.isEmpty { around } else { exact }
        guard !found.isEmpty else { throw InputError(CommandText.noneAtLine(file: file, line: line)) }
        return found
    }
}
