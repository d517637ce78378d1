import History
import Judging
import Stories
import Text

/// A story that is being told. The user may act at any point, and the story waits where they left it.
struct Playback: Sendable {
    /// Where the story stood at its start, or after a beat.
    struct Stop: Sendable {
        let node: Int
        /// Has the language in which the scenario's texts are looked for, whichever the presenter has switched to.
        let speech: RunSetup
        /// Why the beat's step was skipped, if it was.
        var refusal: Phrase?
        /// Here or earlier, a step was skipped or an expectation did not hold.
        let hasFailed: Bool
    }

    let story: Story
    var isTimed: Bool = false
    /// Nil for a story that comes from no file.
    private let captions: Captions?
    private var stops: [Stop]

    /// Checks what the story expects before its first step.
    init(_ story: Story, spokenAs speech: RunSetup, on stage: inout Stage) {
        self.story = story
        let openingHolds = story.script.map { stage.check(story.opening, of: $0, spokenAs: speech) } ?? true
        stops = [Stop(node: stage.history.cursor, speech: speech, hasFailed: !openingHolds)]
        captions = story.script.map { [defaults = stage.defaults] in Captions(of: $0, under: defaults) }
    }

    var position: Int { stops.count - 1 }
    var isOver: Bool { position == story.beats.count }
    var stop: Stop { stops[position] }

    /// Whether what happens is no longer what the story was written to show.
    var hasParted: Bool { hasParted(at: position) }

    var caption: Phrase {
        guard position > 0 else { return introduction }
        let beat = story.beats[position - 1]
        if let refusal = stop.refusal { return StoryText.skipped(step: beat.step.label, reason: refusal) }
        return writtenCaption(at: position) ?? beat.step.label + Phrase(".")
    }

    /// Nil for a story that comes from no file. The introduction may not be true of a what-if.
    func narration(of history: History) -> Narration? {
        guard let script = story.script else { return nil }
        var told: [Int: Phrase] = [:]
        for place in stops.indices.dropFirst() where stops[place].node != stops[place - 1].node {
            told[stops[place].node] = writtenCaption(at: place)
        }
        let introduction = isOnTrack(history) && !hasParted ? captions?.introduction(of: script) : nil
        let isWhole = isOver && isOnTrack(history) && !hasParted && captions?.isRetold == false
        return Narration(of: story, isWhole: isWhole, introduction: introduction, captions: told)
    }

    private func hasParted(at place: Int) -> Bool {
        guard place > 0 else { return false }
        guard let parting = captions?.partingLine, let line = story.beats[place - 1].line else {
            return stops[place].hasFailed
        }
        return stops[place].hasFailed || line.source.line >= parting
    }

    private func writtenCaption(at place: Int) -> Phrase? {
        if hasParted(at: place) { nil } else { story.beats[place - 1].line.flatMap { captions?.caption(of: $0) } }
    }

    private var introduction: Phrase {
        guard let script = story.script, let captions, captions.isRetold else { return story.introduction }
        return captions.introduction(of: script) ?? StoryText.retold
    }

    func isOnTrack(_ history: History) -> Bool { history.cursor == stop.node }

    /// With how far it has come.
    func title(in language: Language, width: Int) -> String {
        let count = " \(position)/\(story.beats.count)"
        return story.title[language].clipped(to: width - count.count) + count
    }

    /// Tells the next beat, or that there is none. The run must stand where the story does.
    mutating func advance(on stage: inout Stage) {
        if !isOver {
            stops.append(tell(story.beats[position], on: &stage))
        } else if stop.hasFailed {
            stage.warn(StoryText.endedWithFailure)
        } else {
            stage.tell(StoryText.ended)
        }
        if isOver { isTimed = false }
    }

    /// Goes back a beat. If the user has taken over, it stays, so that going back returns to the story.
    mutating func rewind(from history: History) {
        if isOnTrack(history), position > 0 { stops.removeLast() }
        isTimed = false
    }

    /// A step that is not possible is skipped with its expectations, so that the story never sticks.
    private func tell(_ beat: Story.Beat, on stage: inout Stage) -> Stop {
        do { try stage.take(beat.step) } catch {
            stage.keep(refused: beat.step)
            return Stop(node: stage.history.cursor, speech: stop.speech, refusal: error.reason, hasFailed: true)
        }
        var speech = stop.speech
        speech.apply(beat.step.action)
        var holds = stage.node.report?.serverTrouble == nil
        if holds, let script = story.script {
            holds = stage.check(beat.expectations, of: script, spokenAs: speech) && stage.check(beat, of: script)
        }
        return Stop(node: stage.history.cursor, speech: speech, hasFailed: !holds || stop.hasFailed)
    }
}
