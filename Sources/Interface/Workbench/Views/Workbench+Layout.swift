import Basics
import PD107

/// The frame: a header, three areas, a line of guidance and a footer.
extension Workbench {
    private var bodyHeight: Int { height - 3 }
    private var phoneWidth: Int { isWide ? 34 : 31 }
    private var actionsWidth: Int { 27 }
    private var captionHeight: Int { playback == nil ? 0 : 7 }

    var inspectorArea: Rect {
        let x = phoneWidth + (isWide ? actionsWidth + 2 : 0)
        return Rect(x: x, y: 1 + captionHeight, width: width - x, height: bodyHeight - captionHeight)
    }

    package func render() -> Grid {
        var grid = Grid(width: width, height: height)
        guard hasRoom else {
            let text = say(.frame(.tooSmall(width: width, height: height)))
            grid.draw(
                text.lines(width: max(1, width - 2), .bold),
                in: Rect(x: 1, y: height / 3, width: width - 1, height: height))
            return grid
        }
        let screen = screen
        let phone = PhoneView(screen: screen, focused: focusedCommand(on: screen), typedCount: fieldText.count)
        if isPresenting {
            drawPresentation(of: phone, on: &grid)
        } else {
            grid.draw(header, x: 0, y: 0)
            phone.draw(in: Rect(x: 0, y: 1, width: phoneWidth, height: min(bodyHeight, 33)), on: &grid)
            drawSide(on: &grid)
            grid.draw(guidance, x: 1, y: height - 2, limit: width - 1)
        }
        drawOverlay(on: &grid)
        drawNotice(on: &grid)
        grid.draw(footer, x: 1, y: height - 1, limit: width - 1)
        return grid
    }

    private func drawSide(on grid: inout Grid) {
        if let playback {
            let x = phoneWidth + (isWide ? 1 : 0)
            let area = Rect(x: x, y: 1, width: width - x, height: captionHeight)
            grid.box(
                area, title: [Run(" \(storyTitle(playback, width: area.width - 4)) ", .key)],
                style: Style(foreground: .accent))
            grid.draw(caption(width: area.width - 4), in: area.inset(x: 2, y: 1))
        }
        var area = inspectorArea
        if isWide {
            let actions = Rect(x: phoneWidth + 1, y: area.y, width: actionsWidth, height: area.height)
            grid.box(actions, title: [Run(" " + say(.frame(.actionsTitle)) + " ", .bold)])
            grid.draw(
                actionLines(width: actionsWidth - 3, height: actions.height - 2, columns: 1),
                in: actions.inset(x: 1, y: 1))
            if shownPane == .why, area.height >= 30 {
                let timeline = Rect(x: area.x, y: area.bottom - 10, width: area.width, height: 10)
                grid.box(timeline, title: [Run(" \(Pane.timeline.title[language]) ", .bold, .show(.timeline))])
                grid.draw(
                    timelineLines(width: timeline.width - 4, height: 8, offset: 0), in: timeline.inset(x: 2, y: 1))
                area.height -= timeline.height
            }
        }
        grid.box(area, title: tabs(width: area.width - 2))
        let inner = area.inset(x: 2, y: 1)
        let lines = lines(of: shownPane, in: inner)
        let offset = shownPane == .timeline ? 0 : max(0, min(paneOffset, lines.count - inner.height))
        grid.draw(lines.dropFirst(offset), in: inner)
        drawScrollMarks(above: offset > 0, below: lines.count > offset + inner.height, of: area, on: &grid)
    }

    func drawScrollMarks(above: Bool, below: Bool, of area: Rect, on grid: inout Grid) {
        let marks =
            (above ? [Run(" ▲ PgUp ", .key, .scroll(-10))] : []) + (below ? [Run(" ▼ PgDn ", .key, .scroll(10))] : [])
        grid.draw(marks, x: area.right - marks.width - 2, y: area.bottom - 1)
    }

    /// As many as fit around the one on show.
    private func tabs(width: Int) -> Line {
        var panes = Pane.allCases.dropFirst(isWide ? 1 : 0)
        func line() -> Line {
            [Run("‹", .key, .cyclePane(-1))]
                + panes.map { Run(" \($0.title[language]) ", $0 == shownPane ? .selected : .plain, .show($0)) }
                + [Run("›", .key, .cyclePane(1))]
        }
        while line().width > width, let first = panes.first, let last = panes.last {
            if last.rawValue - shownPane.rawValue > shownPane.rawValue - first.rawValue {
                panes.removeLast()
            } else {
                panes.removeFirst()
            }
        }
        return line()
    }

    private var header: Line {
        let time = CivilTime(world.phone.clocks.localTime)
        let isOnline = world.isOnline
        let state = Run(
            " \(world.state.rawValue) ",
            Style(foreground: world.state == .unlocked ? .good : .terminal, isBold: true, isReversed: true), .show(.why)
        )
        let device = world.setup.model.label[language]
        let last = history.line.count - 1
        let step =
            isWide
            ? say(.frame(.position(step: history.depth, last: last))) : "\(history.depth)/\(last)"
        let departs = world.settings != Profile.pd107.settings
        // Those with the lowest rank give way first when the window is narrow.
        var parts: [(run: Run, rank: Int)] = [
            (Run(" unlocksim ", .key, .help), 0),
            (Run(" \(isWide ? device : device.replacing("iPhone · ", with: "")) ", .plain, .open(.startOver)), 3),
            (
                Run(
                    " \(world.profileLabel[language])\(departs ? " ≠ PD-107" : "") ", departs ? .warning : .plain,
                    .open(.startOver)), 5
            ),
            (
                Run(
                    " \(say(.calendar(.weekday(time.weekday))).prefix(3)) \(time.clock) (\(say(.frame(.paused)))) ",
                    .plain,
                    .open(.wait)), 4
            ),
            (
                Run(
                    " " + (isOnline ? say(.frame(.online)) : say(.frame(.offline))) + " ",
                    isOnline ? .plain : .warning, .toggleNetwork), 2
            ),
            (
                Run(" \(step) ", .faint, .show(.timeline)), 1
            ),
        ]
        for rank in 0..<4 where parts.map(\.run).width + state.text.width > width {
            parts.removeAll { $0.rank == rank }
        }
        let left = parts.map(\.run)
        return left + [Run(String(repeating: " ", count: max(0, width - left.width - state.text.width))), state]
    }

    func storyTitle(_ playback: Playback, width: Int) -> String {
        let count = " \(playback.position)/\(playback.story.beats.count)"
        return playback.story.title[language].clipped(to: width - count.count) + count
    }

    /// A story's caption, or else the last step and why it went as it did.
    func caption(width: Int) -> [Line] {
        if let playback, playback.isOnTrack(history) {
            let told = playback.caption[language].lines(width: width, .bold)
            guard playback.hasParted, playback.stop.refusal == nil else { return told }
            let warning = say(.story(.hasParted))
            return [[Run(warning, .warning)]] + told + (headline?.text[language].lines(width: width) ?? [])
        }
        let step =
            history.nodes[history.cursor].recorded?.label[language]
            ?? say(.story(.phoneIsReady))
        return step.lines(width: width, .bold) + (headline?.text[language].lines(width: width) ?? [])
    }

    private func drawPresentation(of phone: PhoneView, on grid: inout Grid) {
        let textWidth = min(48, width - 38)
        let frame = Rect(
            x: (width - 37 - textWidth) / 2, y: max(0, (height - 35) / 2), width: 33, height: min(height - 2, 33))
        phone.draw(in: frame, on: &grid)
        let title = playback.map { storyTitle($0, width: 200).lines(width: textWidth, .key) + [[]] } ?? []
        let lines = title + caption(width: textWidth)
        grid.draw(
            lines,
            in: Rect(
                x: frame.right + 4, y: frame.y + max(0, (frame.height - lines.count) / 2), width: textWidth,
                height: frame.height))
    }

    /// It grows upward, so that a long path or reason is shown whole.
    private func drawNotice(on grid: inout Grid) {
        guard let notice else { return }
        let lines = ((notice.isProblem ? "✕ " : "✓ ") + notice.text).lines(
            width: width - 2, notice.isProblem ? .bad : .good
        ).prefix(8)
        let area = Rect(x: 0, y: height - 1 - lines.count, width: width, height: lines.count)
        grid.fill(area)
        grid.target(area, nil)
        grid.draw(lines, in: area.inset(x: 1, y: 0))
    }
}
