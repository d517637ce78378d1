import AppInterface
import Basics
import Judging
import Scenarios
import Simulation

/// A scenario run in the ways that a real test differs from it: at a hand's pace, and with a real phone's prompts.
struct Rehearsal {
    /// Between two things that a person does.
    private static let pause: Milliseconds = .seconds(3)

    private let script: Script
    let setup: RunSetup
    /// As it was written.
    let result: ScenarioResult
    /// With no check to stop it, and then on to the app's settings. Its frames count the script's steps.
    private let plain: ScenarioResult
    /// The same steps with a pause before each, and without the pauses' frames.
    private let paced: [Frame]
    private let runner: Runner
    private let stepCount: Int

    init(of script: Script, under defaults: RunSetup) {
        let runner = Runner(setup: defaults, keepsFrames: true)
        self.script = script
        self.runner = runner
        setup = script.setup(over: defaults)
        result = runner.finalWorld(of: script).result
        let hasSettings = setup.design.misfit(of: Situation.securityPage.action) == nil
        let toSettings = script.lines.suffix(hasSettings ? 1 : 0).map { $0.implying(Situation.securityPage.action) }
        let steps = script.lines.filter { $0.step != nil }
        stepCount = steps.count
        plain = runner.finalWorld(of: script.with(steps + toSettings)).result
        let slow = steps.flatMap { Self.pause(before: $0) + [$0] }
        let pauses = Set(slow.indices.filter { slow[$0].isImplied && slow[$0].step?.action.isSetup == false })
        paced = runner.finalWorld(of: script.with(slow)).result.frames.filter { !pauses.contains($0.index) }
    }

    /// The number of the first step that is not possible, from 1.
    var impossibleStep: Int? { if plain.frames.count < stepCount { plain.frames.count + 1 } else { nil } }

    /// After that many of the script's steps.
    func glance(after count: Int) -> Glance {
        let frame = frame(after: count)
        let isEnd = count == stepCount
        return Glance(
            frame: frame, atHandsPace: paced.indices.contains(count - 1) ? paced[count - 1] : frame,
            settingsAfterEnd: isEnd ? self.frame(after: count + 1) : nil, isEnd: isEnd,
            wording: Wording(language: frame?.language ?? setup.language, terms: setup.model.terms))
    }

    /// By the step of that number, from 1.
    func timeTaken(byStep number: Int) -> Milliseconds {
        guard let end = frame(after: number)?.time else { return 0 }
        return end - (frame(after: number - 1)?.time ?? JudgedWorld(setup: setup).trueTime)
    }

    /// Whether these lines still pass with a pause before each action.
    func holdsAtHandsPace(_ lines: [Script.Line]) -> Bool {
        passes(lines.flatMap { Self.pause(before: $0) + [$0] })
    }

    func holdsWithRealPrompts(_ lines: [Script.Line]) -> Bool {
        passes(lines.prefix(1).map { $0.implying(.setUp(.realPrompts)) } + lines)
    }

    private static func pause(before line: Script.Line) -> [Script.Line] {
        if line.step?.action.isSetup == false { [line.implying(.wait(pause))] } else { [] }
    }

    /// An invariant's violation cannot be seen, so it does not count.
    private func passes(_ lines: [Script.Line]) -> Bool {
        let result = runner.finalWorld(of: script.with(lines)).result
        guard let failed = result.failure?.index else { return true }
        return result.frames.contains { $0.index == failed }
    }

    func frame(after count: Int) -> Frame? {
        if plain.frames.indices.contains(count - 1) { plain.frames[count - 1] } else { nil }
    }
}
