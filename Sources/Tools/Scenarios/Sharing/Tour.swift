import PD107
import Simulation
import Text

/// A story as it goes under one setup, with only those captions that are true there.
package struct Tour: Sendable {
    package struct Stop: Sendable {
        package let spot: Spot
        package let caption: Phrase
        /// Nil at the last stop.
        package var nextStep: Step?
    }

    package let story: Story
    package let result: ScenarioResult
    /// The start, and one for each step up to the end or the failure.
    package private(set) var stops: [Stop]
    /// Whether it goes otherwise than it does under the setup that it was written for.
    package let hasParted: Bool

    package init(_ script: Script, under defaults: RunSetup) {
        story = Story(script)
        result = Runner(setup: defaults, keepsFrames: true).finalWorld(of: script).result
        let captions = Captions(of: result)
        let written = captions.introduction(of: script)
        hasParted = captions.partingLine != nil || (captions.isRetold && written == nil)
        var spot = Spot(JudgedWorld(setup: script.setup(over: defaults)))
        stops = [Stop(spot: spot, caption: written ?? (hasParted && captions.isRetold ? .story(.retold) : story.title))]

        let setupCount = script.steps.count - story.beats.count
        for beat in story.beats.prefix(max(0, result.frames.count - setupCount)) {
            guard let next = try? spot.taking(beat.step) else { break }
            spot = next
            stops[stops.count - 1].nextStep = beat.step
            stops.append(Stop(spot: spot, caption: beat.line.flatMap(captions.caption) ?? spot.label + Phrase(".")))
        }
    }

    /// Of what failed, if anything did.
    package var failingLine: Int? {
        result.failure.map { failure in
            failure.index.map { result.script.lines[$0].source.line } ?? result.script.pickle.line
        }
    }
}
