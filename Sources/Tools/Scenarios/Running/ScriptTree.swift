import Gherkin
import Text

/// Scenarios of one file, each with only its own lines. A saved run is resumed in this form, and so shares every beginning.
package struct ScriptTree: Sendable {
    package struct Branch: Sendable {
        package let script: Script
        /// The earlier branch that it leaves, and after how many steps.
        package let origin: (branch: Int, stepCount: Int)?
        /// False if it is here only because a selected branch begins with it.
        let isSelected: Bool
        /// Where its counted steps are among its lines.
        let stepIndices: [Int]

        init(script: Script, origin: (branch: Int, stepCount: Int)?, isSelected: Bool) {
            self.script = script
            self.origin = origin
            self.isSelected = isSelected
            stepIndices = script.lines.indices.dropFirst(script.header.count).filter {
                script.lines[$0].step?.action.setsLanguage == false
            }
        }

        var inheritedCount: Int { origin?.stepCount ?? 0 }
        var stepCount: Int { inheritedCount + stepIndices.count }
    }

    package internal(set) var branches: [Branch] = []
    /// Those of all its scenarios, with the advice on mending them.
    package internal(set) var problems: ScriptErrors = ScriptErrors()

    package var selected: [Int] { branches.indices.filter { branches[$0].isSelected } }

    /// Each branch without its beginning.
    package var ownParts: [Script] { branches.map(\.script) }

    package func location(of index: Int) -> String { branches[index].script.location }

    /// Why no branch can begin there.
    func problem(ofLeaving index: Int, after stepCount: Int) -> Phrase? {
        let branch = branches[index]
        guard branch.script.problems.isEmpty else { return WordsText.brokenBeginning }
        guard stepCount > branch.stepCount else { return nil }
        return WordsText.tooFewSteps(count: branch.stepCount)
    }

    /// The selected scenarios, each whole.
    package func scripts() throws(ScriptErrors) -> [Script] {
        var scripts: [Script] = []
        var lineCount = 0
        for index in selected {
            scripts.append(script(at: index))
            lineCount += scripts[scripts.count - 1].lines.count
            guard lineCount <= GherkinLimit.steps else {
                throw ScriptErrors(WordsText.branchesTooLong(place: location(of: index), limit: GherkinLimit.steps))
            }
        }
        return scripts
    }

    /// With every line of its beginning, so that what fails there fails it too.
    package func script(at index: Int) -> Script {
        let own = branches[index].script
        var origin = branches[index].origin
        if origin == nil { return own }
        var parts = [own.lines]
        while let (parent, count) = origin {
            let branch = branches[parent]
            if count >= branch.inheritedCount {
                let end = branch.stepIndices.dropFirst(count - branch.inheritedCount).first ?? branch.script.lines.count
                parts.append(Array(branch.script.lines[..<end]))
            }
            origin = branch.origin.map { ($0.branch, min(count, $0.stepCount)) }
        }
        return Script(
            file: own.file, pickle: own.pickle, lines: Array(parts.reversed().joined()), vocabulary: own.vocabulary,
            problems: own.problems,
            secretsOfFile: own.secretsOfFile)
    }
}
