import Judging
import Scenarios
import Simulation
import Text

/// A story as it goes under one setup, with only those captions that are true there.
///
/// As on screen, it goes on after a check that fails, and skips a step that is not possible.
package struct Tour: Sendable {
    package struct Stop: Sendable {
        package let spot: Spot
        package let caption: Phrase
        /// From where it goes otherwise than it was written.
        package var warning: Phrase?
        /// Nil at the last stop.
        package var nextStep: Step?
    }

    package let story: Story
    package let result: ScenarioResult
    /// The start, and one for each step.
    package private(set) var stops: [Stop] = []
    private let captions: Captions

    package init(_ written: Script, under defaults: RunSetup) {
        result = Runner(setup: defaults, keepsFrames: true).finalWorld(of: written).result
        let script = result.script
        story = Story(script)
        captions = Captions(of: result)
        let start = Spot(JudgedWorld(setup: script.setup(over: defaults)))
        let introduction = captions.introduction(of: script) ?? (captions.isRetold ? StoryText.retold : story.title)
        stops = [Stop(spot: start, caption: introduction)]
        for beat in story.beats {
            let next = stop(for: beat, after: stops[stops.count - 1].spot)
            stops[stops.count - 1].nextStep = beat.step
            stops.append(next)
        }
        warnOfFailure()
    }

    /// The story's own, which is repeated only where the story passes and goes as it was written.
    package var finding: Phrase? {
        guard let written = story.finding else { return nil }
        guard captions.isRetold else { return result.passed ? written : .share(.notConfirmed) }
        guard result.passed, captions.partingLine == nil else { return .share(.toldOtherwise) }
        return written + Phrase(" ") + .share(.writtenForAnotherSetup)
    }

    /// Nil if every check holds.
    package var failure: Phrase? {
        guard let failure = result.failure else { return result.verdict == .unchecked ? .share(.checksNothing) : nil }
        let failed = result.script.lines[failure.index]
        let line = failed.source.line
        let sentence = Phrase.share(captions.isRetold ? .differsFrom(line: line) : .failsAt(line: line))
        return sentence + .share(.mismatch(expected: failure.expectation, actual: failure.observation))
    }

    /// Each guarantee that a step broke, and each invariant that one violated.
    package var faults: [Phrase] {
        let reports = stops.compactMap(\.spot.report)
        var seen: Set<Invariant> = []
        var violations: [Phrase] = []
        for case .violated(let invariant, let text) in reports.flatMap(\.entries) where seen.insert(invariant).inserted
        {
            violations.append(Explanation(text, invariant.requirement).phrase)
        }
        return reports.flatMap(\.broken).uniqued.map(\.breach) + violations
    }

    private func stop(for beat: Story.Beat, after spot: Spot) -> Stop {
        let hasParted = beat.line?.source.line ?? 0 >= captions.partingLine ?? .max
        do {
            let next = try spot.taking(beat.step)
            let caption = beat.line.flatMap(captions.caption) ?? next.label + Phrase(".")
            return Stop(spot: next, caption: caption, warning: hasParted ? .share(.partsFromStory) : nil)
        } catch {
            let label = spot.world.withoutPasswordText(beat.step).recorded.label
            return Stop(spot: spot, caption: StoryText.skipped(step: label, reason: error.reason))
        }
    }

    private mutating func warnOfFailure() {
        guard let failure else { return }
        let stepsAfter = result.script.lines.dropFirst((result.failure?.index ?? result.script.lines.count) + 1).count {
            $0.step != nil
        }
        for index in stops.indices.suffix(stepsAfter + 1) { stops[index].warning = failure }
    }
}
