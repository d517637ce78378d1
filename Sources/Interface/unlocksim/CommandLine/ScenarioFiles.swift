import Gherkin
import Scenarios
import Storage
import UnlockCore

/// Reads the scenarios that a command line names: files, folders, and `FILE:LINE`.
enum ScenarioFiles {
    /// Every file is read before any error is shown, and with no path the shipped scenarios are taken.
    static func pickles(at paths: [String], tags: String?, for purpose: GherkinParser.Purpose) throws -> [(
        file: String, pickles: [Pickle]
    )] {
        let filter = try TagExpression(tags ?? "")
        var files: [(file: String, pickles: [Pickle])] = []
        var problems = ScriptErrors()
        for argument in paths.isEmpty ? [try Places.shippedScenarios()] : paths {
            let (path, line) = split(argument)
            for file in Files.isFolder(path) ? try Files.find(suffix: ".feature", under: path) : [path] {
                do {
                    let pickles = try select(
                        line, among: ScriptReader.pickles(in: TextFile.read(file), file: file, for: purpose), file: file
                    )
                    files.append((file, pickles.filter { filter.matches($0.tags) }))
                } catch {
                    problems.add(contentsOf: error as? ScriptErrors ?? ScriptErrors("\(error)"))
                }
            }
        }
        guard problems.isEmpty else { throw problems }
        return files
    }

    /// Never empty.
    static func scripts(at paths: [String], tags: String? = nil) throws -> [Script] {
        var reader = ScriptReader()
        var scripts: [Script] = []
        var problems = ScriptErrors()
        for (file, pickles) in try pickles(at: paths, tags: tags, for: .running) {
            do { scripts += try reader.scripts(from: pickles, file: file) } catch { problems.add(contentsOf: error) }
        }
        guard problems.isEmpty else {
            problems.advice = "Nothing was run. For every known sentence, see: unlocksim steps"
            throw problems
        }
        guard !scripts.isEmpty else {
            let cause =
                tags.map { "No scenario has the tags \"\($0)\"" }
                ?? "There is no scenario in \(paths.joined(separator: ", "))"
            throw InputError("Nothing to run. \(cause). Scenarios are read from files that end in .feature.")
        }
        return scripts
    }

    /// The scenario at the line, or else the file's first.
    static func script(at argument: String) throws -> Script {
        let (path, line) = split(argument)
        guard !Files.isFolder(path) else { throw InputError("\(path) is a folder. Name one .feature file.") }
        let all = try scripts(at: [argument])
        if all.count > 1 {
            Console.tell(
                "Taking \"\(all[0].name)\", the first of \(all.count) scenarios\(line == nil ? "" : " there"). For another, name its line, as in \(all[1].location)"
            )
        }
        return all[0]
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
        let found =
            exact.isEmpty
            ? pickles.filter { line >= $0.scenarioLine && line <= max($0.scenarioLine, $0.steps.last?.line ?? 0) }
            : exact
        guard !found.isEmpty else {
            throw InputError(
                "\(file):\(line): No scenario is at this line. To see their lines, use: unlocksim list \(file)")
        }
        return found
    }
}
