import Judging
import Scenarios
import Simulation
import Text

extension History {
    /// A branch that later ones may leave.
    fileprivate struct Rebuilt {
        /// The node at its start, then one for each of its steps.
        var nodes: [Int]
        let setup: RunSetup
    }

    /// Rebuilds every branch, and stands at the end of the first. The setup is the first scenario's.
    package init(resuming trees: [ScriptTree], setup defaults: RunSetup, environment: Environment? = nil)
        throws(ScriptErrors)
    {
        let first = trees.lazy.compactMap { tree in tree.selected.first.map(tree.script(at:)) }.first
        self.init(setup: first?.headerSetup(over: defaults) ?? defaults, environment: environment)
        var end: Int?
        for tree in trees {
            var rebuilt: [Int: Rebuilt] = [:]
            for index in tree.selected {
                let branch = tree.branches[index]
                if let origin = branch.origin, let parent = rebuilt[origin.branch],
                    let start = parent.node(after: origin.stepCount, in: self)
                {
                    rebuilt[index] = try rebuild(branch.script, from: start, over: parent.setup)
                } else {
                    rebuilt[index] = try rebuild(tree.script(at: index), from: 0, over: defaults)
                }
                end = end ?? cursor
            }
        }
        showCursorsBranch()
        do { try jump(to: end ?? 0) } catch { throw ScriptErrors(error.reason) }
    }

    private mutating func rebuild(_ script: Script, from start: Int, over inherited: RunSetup) throws(ScriptErrors)
        -> Rebuilt
    {
        var branch = Rebuilt(nodes: [start], setup: script.headerSetup(over: inherited))
        guard branch.setup.differsOnlyInLanguage(from: setup) else {
            throw ScriptErrors(ResumeText.branchHasOtherSetup.at(script.location))
        }
        do { try move(to: start) } catch { throw ScriptErrors(error.reason.at(script.location)) }
        var speech = branch.setup
        let headerCount = script.header.count
        for (index, line) in script.lines.enumerated() where index >= headerCount || line.step == nil {
            guard let step = line.step else {
                recheck(lineAt: index, of: script, spokenAs: speech)
                continue
            }
            guard !step.action.setsLanguage else {
                speech.apply(step.action)
                continue
            }
            do { try advance(by: migrated(step)) } catch {
                guard script.wasSoWhenSaved(lineAt: index), !error.isAppFailure else {
                    let place = "\(script.file):\(line.source.line)"
                    throw ScriptErrors(ResumeText.savedStepIsImpossible(reason: error.reason).at(place))
                }
                skip(step)
                remark(onLineAt: index, of: script)
            }
            branch.nodes.append(cursor)
        }
        return branch
    }

    /// Version 1.1.0 saved a tap by its label as it was typed, which may be in another language than the file's.
    private func migrated(_ step: Step) -> Step {
        guard case .tapLabel = step.action, world.design.isSeenFromInside else { return step }
        return Language.allCases.compactMap { world.speaking($0).withoutLabel(step) }.first ?? step
    }

    /// One that fails stays in the run, since it may be the very thing that the file was saved to show.
    private mutating func recheck(lineAt index: Int, of script: Script, spokenAs speech: RunSetup) {
        let mismatch = judge(lineAt: index, of: script, spokenAs: speech, keepsAll: true)
        if mismatch != nil { remark(onLineAt: index, of: script) }
    }

    private mutating func remark(onLineAt index: Int, of script: Script) {
        guard remarkOnResuming == nil else { return }
        let source = script.lines[index].source
        let line = "\(script.file):\(source.line): \(source.text)"
        if script.wasSoWhenSaved(lineAt: index) {
            remarkOnResuming = world.design.causeOfChange + ResumeText.noLongerSo(line: line)
        } else {
            remarkOnResuming = ResumeText.failedOnResuming(check: line)
        }
    }
}

extension History.Rebuilt {
    fileprivate func node(after stepCount: Int, in history: History) -> Int? {
        let offset = stepCount - history.nodes[nodes[0]].depth
        guard nodes.indices.contains(offset) else { return nil }
        return nodes[offset]
    }
}

extension RunSetup {
    fileprivate func differsOnlyInLanguage(from other: RunSetup) -> Bool {
        var left = self
        var right = other
        left.speak(.english)
        right.speak(.english)
        return left == right
    }
}
