import Judging

/// Only the phone and what is said of it, as large as the window allows.
struct PresentationView {
    let stage: Stage
    let playback: Playback?
    let layout: WindowLayout

    private var caption: CaptionView { CaptionView(stage: stage, playback: playback) }

    func draw(_ phone: PhoneView, on grid: inout Grid) {
        let margin = layout.presentationMargin
        let frame = layout.presentedPhone
        phone.draw(in: frame, on: &grid)

        let left = frame.right + margin + 2
        let area = Rect(x: left, y: frame.y, width: layout.width - left - margin, height: frame.height)
        let top = design(width: area.width) + heading(width: area.width)
        let bottom = stage.world.labeledCounters.map { [Run(stage.say($0))] }.flowing(in: area.width)
        let room = area.height - top.count - bottom.count
        let middle = narration(width: area.width, height: room - 1)
        grid.draw(top + Array(repeating: [], count: max(0, room - middle.count) / 2) + middle, in: area)
        if middle.count < room { grid.draw(bottom, in: area.splitting(bottom: bottom.count).bottom) }
    }

    /// With no header on show, nothing else would tell an audience that this is not the specified design.
    private func design(width: Int) -> [Line] {
        let design = stage.world.design
        guard let departure = design.settings == nil ? design.label : design.specification.departure else { return [] }
        let isWeak = design.settings?.profile.isWeak == true
        let warning = isWeak ? stage.say(StoryText.weakDesign).uppercased().wrapped(to: width - 2) : []
        let style = Style(foreground: isWeak ? .bad : .warning, isBold: true, isReversed: true)
        let texts = warning + stage.say(departure).wrapped(to: width - 2).prefix(2)
        return texts.map { [Run((" " + $0).padded(to: width), style)] } + [[]]
    }

    private func heading(width: Int) -> [Line] {
        guard let playback else { return [] }
        let done = width * playback.position / max(1, playback.story.beats.count)
        let progress = [
            Run(String(repeating: "━", count: done), .key), Run(String(repeating: "─", count: width - done), .faint),
        ]
        let title = playback.title(in: stage.language, width: 200)
        guard layout.isLarge, let large = BigLetters.rows(of: title, width: width), large.count <= 8 else {
            return title.lines(width: width, .key) + [progress]
        }
        return large.map { [Run($0, .key)] } + [progress]
    }

    /// The caption is repeated below its large letters, where it can be copied and read aloud by a screen reader.
    private func narration(width: Int, height: Int) -> [Line] {
        let plain = caption.lines(width: min(width, 100))
        guard layout.isWide else { return plain }
        let why = [[]] + caption.unsaidReason(width: min(width, 100))
        guard let large = BigLetters.rows(of: stage.say(caption.text), width: width)?.map({ [Run($0, .bold)] }) else {
            return plain + why
        }
        return [large + [[]] + plain + why, large + plain].first { $0.count <= height } ?? plain + why
    }
}
