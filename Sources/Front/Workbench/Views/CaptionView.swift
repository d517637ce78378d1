import Judging
import Text

/// A story's caption, or else the last step and why it went as it did.
struct CaptionView {
    let stage: Stage
    let playback: Playback?

    /// Nil once the user has taken over.
    private var telling: Playback? { if playback?.isOnTrack(stage.history) == true { playback } else { nil } }

    var text: Phrase { telling?.caption ?? stage.node.recorded?.label ?? StoryText.phoneIsReady }

    func lines(width: Int) -> [Line] {
        let told = stage.say(text).lines(width: width, .bold)
        guard let telling else { return told + reason(width: width) }
        guard telling.hasParted, telling.stop.refusal == nil else { return told }
        return [[Run(stage.say(StoryText.hasParted), .warning)]] + told + reason(width: width)
    }

    /// The engine's own reason, where `lines` has only a story's words.
    func unsaidReason(width: Int) -> [Line] { if telling?.hasParted == false { reason(width: width) } else { [] } }

    /// Draws nothing unless a story is being told.
    func drawBox(in area: Rect, on grid: inout Grid) {
        guard let title = playback?.title(in: stage.language, width: area.width - 4) else { return }
        grid.box(area, title: [Run(" \(title) ", .key)], style: Style(foreground: .accent))
        grid.draw(lines(width: area.width - 4), in: area.inset(x: 2, y: 1))
    }

    private func reason(width: Int) -> [Line] {
        stage.explanations.headline.map { stage.say($0.text).lines(width: width) } ?? []
    }
}
