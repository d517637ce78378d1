import AppInterface
import Basics
import Judging
import Scenarios
import Simulation

/// A scenario run in the ways that a real test differs from it: at a hand's pace, and with a real phone's prompts.
struct Rehearsal {
    let setup: RunSetup
    /// As it was written.
    let result: ScenarioResult
    /// With no check to stop it, and then on to the app's settings. Its frames count the script's steps.
    private let plain: ScenarioResult
    /// The same steps with a pause before each, and without the pauses' frames.
    private let paced: [Frame]
    private let stepCount: Int
    let everyCheckHoldsAtHandsPace: Bool

    /// They are run together, so that what they begin with is done once.
    static func all(of scripts: [Script], under defaults: RunSetup) -> [Rehearsal] {
        var runner = Runner(setup: defaults, keepsFrames: true)
        runner.explainsFrames = false
        let variants = scripts.map(onThreads: .max) { script in
            let steps = script.lines.filter { $0.step != nil }
            let hasSettings = script.setup(over: defaults).design.misfit(of: Situation.securityPage.action) == nil
            let toSettings = script.lines.suffix(hasSettings ? 1 : 0).map { $0.implying(Situation.securityPage.action) }
            return [script, script.with(steps + toSettings), script.with(steps).atHandsPace, script.atHandsPace]
        }
        var results = runner.run(Array(variants.joined()))[...]
        return scripts.map { script in
            Rehearsal(
                setup: script.setup(over: defaults), result: results.removeFirst(), plain: results.removeFirst(),
                slow: results.removeFirst(), slowWithChecks: results.removeFirst())
        }
    }

    private init(
        setup: RunSetup, result: ScenarioResult, plain: ScenarioResult, slow: ScenarioResult,
        slowWithChecks: ScenarioResult
    ) {
        everyCheckHoldsAtHandsPace = slowWithChecks.passesForTester
        self.setup = setup
        self.result = result
        self.plain = plain
        stepCount = result.script.steps.count
        paced = slow.frames.filter { frame in
            let line = slow.script.lines[frame.index]
            return !line.isImplied || line.step?.action.isSetup != false
        }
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
        return end - (frame(after: number - 1)?.time ?? World.startTime)
    }

    func frame(after count: Int) -> Frame? {
        if plain.frames.indices.contains(count - 1) { plain.frames[count - 1] } else { nil }
    }
}

extension Script {
    /// Between two things that a person does.
    private static let pause: Milliseconds = .seconds(3)

    /// With a pause before each action.
    var atHandsPace: Script {
        with(
            lines.flatMap { line in
                [line.implying(.wait(Self.pause))].only(if: line.step?.action.isSetup == false) + [line]
            })
    }

    var withRealPrompts: Script { with(lines.prefix(1).map { $0.implying(.setUp(.realPrompts)) } + lines) }
}

extension ScenarioResult {
    /// What a step breaks inside the app cannot be seen, so it does not count.
    var passesForTester: Bool {
        guard let failure else { return true }
        return script.lines[failure.index].step != nil && !failure.isRefusal
    }
}
