import PD107
import Scenarios
import Text

/// A story that is being told. The user may act at any point, and the story waits where they left it.
struct Playback: Sendable {
    /// Where the story stood at its start, or after a beat.
    struct Stop: Sendable {
        let node: Int
        /// Has the language in which the scenario's texts are looked for, whichever the presenter has switched to.
        var speech: RunSetup
        /// Why the beat's step was skipped, if it was.
        var refusal: Phrase?
        /// Here or earlier, a step was skipped or an expectation did not hold.
        var hasFailed: Bool = false
    }

    let story: Story
    /// Nil for a story that comes from no file.
    let captions: Captions?
    var stops: [Stop]
    var isTimed: Bool = false

    var position: Int { stops.count - 1 }
    var isOver: Bool { position == story.beats.count }
    var stop: Stop { stops[position] }

    /// Whether what happens is no longer what the story was written to show.
    var hasParted: Bool {
        guard position > 0 else { return false }
        guard let parting = captions?.partingLine, let line = story.beats[position - 1].line else {
            return stop.hasFailed
        }
        return stop.hasFailed || line.source.line >= parting
    }

    var caption: Phrase {
        guard position > 0 else { return introduction }
        let beat = story.beats[position - 1]
        if let refusal = stop.refusal {
            return .story(.skipped(step: beat.step.label, reason: refusal))
        }
        let written = hasParted ? nil : beat.line.flatMap { captions?.caption(of: $0) }
        return written ?? beat.step.label + Phrase(".")
    }

    private var introduction: Phrase {
        guard let script = story.script, let captions, captions.isRetold else { return story.introduction }
        return captions.introduction(of: script)
            ?? .story(.retold)
    }

    func isOnTrack(_ history: History) -> Bool { history.cursor == stop.node }
}

extension Workbench {
    package mutating func play(_ story: Story) {
        var setup = world.setup
        if let script = story.script {
            setup = script.setup(over: baseSetup)
            if setup.language != baseSetup.language { language = setup.language }
            var spoken = setup
            spoken.speak(language)
            startOver(with: spoken)
        }
        var start = Playback.Stop(node: history.cursor, speech: setup)
        start.hasFailed = !check(story.opening, spokenAs: setup)
        playback = Playback(
            story: story, captions: story.script.map { Captions(of: $0, under: baseSetup) }, stops: [start])
        resetFocus()
    }

    mutating func advanceStory() {
        guard let playback else { return }
        self.playback?.isTimed = false
        guard playback.isOnTrack(history) else { return perform(.jump(playback.stop.node)) }
        guard !playback.isOver else { return tellOfTheEnd(hasFailed: playback.stop.hasFailed) }
        let stop = tell(playback.story.beats[playback.position], after: playback.stop)
        self.playback?.stops.append(stop)
        self.playback?.isTimed = playback.isTimed && playback.position + 1 < playback.story.beats.count
        resetFocus()
    }

    mutating func rewindStory() {
        guard let playback else { return }
        if playback.isOnTrack(history), playback.position > 0 { self.playback?.stops.removeLast() }
        self.playback?.isTimed = false
        travel(to: self.playback?.stop.node ?? 0)
    }

    /// A step that is not possible is skipped with its expectations, so that the story never sticks.
    private mutating func tell(_ beat: Story.Beat, after previous: Playback.Stop) -> Playback.Stop {
        if let refusal = attempt(beat.step) {
            sawFailedExpectation = true
            history.keep(refused: beat.step, language: language)
            effects.append(.autosave)
            return Playback.Stop(
                node: history.cursor, speech: previous.speech, refusal: refusal.reason, hasFailed: true)
        }
        var stop = Playback.Stop(node: history.cursor, speech: previous.speech)
        stop.speech.apply(beat.step.action)
        stop.hasFailed = !check(beat.expectations, spokenAs: stop.speech) || previous.hasFailed
        return stop
    }

    /// False if one does not hold. It then stays in the run, so that an export of the run fails as the scenario does.
    private mutating func check(_ expectations: [Script.Line], spokenAs speech: RunSetup) -> Bool {
        for line in expectations {
            guard let assertion = line.assertion,
                case (let mismatch?, let language) = history.judge(assertion, spokenAs: speech)
            else { continue }
            sawFailedExpectation = true
            history.keep(assertion: line.source.text, language: language, holds: false)
            tell(
                .story(.expectationFails(line: line.source.line, expected: mismatch.expected, actual: mismatch.actual)),
                isProblem: true)
            return false
        }
        return true
    }

    private mutating func tellOfTheEnd(hasFailed: Bool) {
        guard hasFailed else {
            return tell(
                .story(.ended))
        }
        tell(
            .story(.endedWithFailure),
            isProblem: true)
    }
}
