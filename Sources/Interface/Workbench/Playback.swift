import Scenarios
import UnlockCore
import VaultApp

/// A story that is being told. The user may act at any point, and the story waits where they left it.
struct Playback: Sendable {
    let story: Story
    /// The history's node at the start, and after each beat told so far.
    var nodes: [Int]
    var isTimed: Bool = false
    var hasFailed: Bool = false

    var position: Int { nodes.count - 1 }
    var isOver: Bool { position == story.beats.count }
    var caption: Phrase { position == 0 ? story.introduction : story.beats[position - 1].caption }

    func isOnTrack(_ history: History) -> Bool { history.cursor == nodes.last }
}

extension Workbench {
    package mutating func play(_ story: Story) {
        if let script = story.script {
            var setup = script.setup(over: baseSetup)
            if setup.language != baseSetup.language { language = setup.language }
            setup.speak(language)
            startOver(with: setup)
        }
        playback = Playback(story: story, nodes: [history.cursor])
        resetFocus()
    }

    mutating func advanceStory() {
        guard let playback, let last = playback.nodes.last else { return }
        guard playback.isOnTrack(history) else {
            self.playback?.isTimed = false
            return perform(.jump(last))
        }
        guard !playback.isOver else {
            self.playback?.isTimed = false
            guard !playback.hasFailed else {
                return tell(
                    Phrase(
                        "It has ended, and an expectation did not hold.",
                        "C'est fini, et une attente n'a pas été tenue."), isProblem: true)
            }
            return tell(
                Phrase(
                    "The story has ended. Carry on by hand, or press D for another.",
                    "L'histoire est finie. Continuez à la main, ou appuyez sur D."))
        }
        let beat = playback.story.beats[playback.position]
        self.playback?.isTimed = false
        guard take(beat.step) else {
            sawFailedExpectation = true
            let lead = Phrase(
                "The story cannot go on with this phone and profile. ",
                "L'histoire ne peut pas continuer avec ce téléphone et ce profil. ")
            return tell(lead + Phrase(notice?.text ?? ""), isProblem: true)
        }
        self.playback?.nodes.append(history.cursor)
        self.playback?.isTimed = playback.isTimed && playback.position + 1 < playback.story.beats.count
        resetFocus()
        // Screen assertions are written for the scenario's language, which the presenter may have switched.
        let told = world.speaking(beat.language)
        for line in beat.expectations {
            guard let mismatch = line.assertion?.mismatch(told) else { continue }
            sawFailedExpectation = true
            self.playback?.hasFailed = true
            let lead = Phrase("Line \(line.source.line) expects ", "La ligne \(line.source.line) attend ")
            return tell(
                lead + Phrase(mismatch.expected) + Phrase(". Actual: ", ". Constaté : ") + Phrase(mismatch.actual),
                isProblem: true)
        }
    }

    mutating func rewindStory() {
        guard let playback else { return }
        if playback.isOnTrack(history), playback.position > 0 { self.playback?.nodes.removeLast() }
        self.playback?.isTimed = false
        travel(to: self.playback?.nodes.last ?? 0)
    }
}
