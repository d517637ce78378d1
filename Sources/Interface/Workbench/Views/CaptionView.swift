/// A story's caption, or else the last step and why it went as it did.
struct CaptionView {
    let stage: Stage
    let playback: Playback?

    func lines(width: Int) -> [Line] {
        guard let playback, playback.isOnTrack(stage.history) else {
            let step = stage.node.recorded?.label ?? .story(.phoneIsReady)
            return stage.say(step).lines(width: width, .bold) + reason(width: width)
        }
        let told = stage.say(playback.caption).lines(width: width, .bold)
        guard playback.hasParted, playback.stop.refusal == nil else { return told }
        return [[Run(stage.say(.story(.hasParted)), .warning)]] + told + reason(width: width)
    }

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
