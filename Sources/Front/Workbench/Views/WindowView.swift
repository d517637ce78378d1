import Simulation

/// One whole frame: a header, three areas, a line of guidance and a footer, with any overlay and notice above them.
struct WindowView {
    let workbench: Workbench

    private var stage: Stage { workbench.stage }
    private var layout: WindowLayout { workbench.layout }
    private var caption: CaptionView { CaptionView(stage: stage, playback: workbench.playback) }

    private var holder: Run {
        let person = stage.world.holder
        let style = Style(
            foreground: person == .stranger ? .warning : .terminal, isBold: true, isReversed: person == .stranger)
        return Run(" \(stage.say(GuaranteeText.holds(person: person.label))) ", style, .handOver)
    }

    var grid: Grid {
        var grid = Grid(width: layout.width, height: layout.height)
        guard layout.hasRoom else {
            drawWantOfRoom(on: &grid)
            return grid
        }
        if workbench.playback != nil { grid.scrollKeys = (.character("<"), .character(">")) }
        let screen = stage.screen
        let focused = workbench.focus.command(on: screen)
        let phone = phone(showing: screen, focused: focused)
        if workbench.isPresenting {
            PresentationView(stage: stage, playback: workbench.playback, layout: layout).draw(phone, on: &grid)
        } else {
            grid.draw(Header(stage: stage, layout: layout).line, x: 0, y: 0)
            phone.draw(in: layout.phone, on: &grid)
            caption.drawBox(in: layout.caption, on: &grid)
            workbench.side.draw(in: workbench.paneContext, on: &grid)
            let guidance = Guidance(stage: stage, playback: workbench.playback, focused: focused)
            grid.draw(guidance.line, x: 1, y: layout.height - 2)
        }
        drawOverlay(on: &grid)
        let noticeTop = drawNotice(on: &grid)
        drawWantOfSaving(above: min(noticeTop, layout.height - 2), on: &grid)
        let footer = Footer(
            stage: stage, layout: layout, overlay: workbench.overlay, playback: workbench.playback,
            isPresenting: workbench.isPresenting, fieldHasFocus: focused?.field != nil)
        let holderWidth = if workbench.overlay == nil { 0 } else { holder.text.width }
        grid.draw(footer.line(width: layout.width - holderWidth), x: 1, y: layout.height - 1)
        // An overlay may hide the phone's frame, and leaves room in the footer.
        if workbench.overlay != nil {
            grid.draw([Run(holder.text, holder.style)], x: layout.width - holder.text.width, y: layout.height - 1)
        }
        return grid
    }

    private func phone(showing screen: Screen, focused: Command?) -> PhoneView {
        var resting = screen
        resting.changeKeypad { $0.typedCount = workbench.focus.digits.count }
        let frame = workbench.animation.frame ?? Animation.Frame(screen: resting, duration: 0, focused: focused)
        return PhoneView(
            screen: frame.screen, language: stage.language, focused: frame.focused, typed: workbench.focus.texts,
            holder: holder, motion: frame.motion)
    }

    private func drawWantOfRoom(on grid: inout Grid) {
        let text = stage.say(FrameText.tooSmall(width: layout.width, height: layout.height))
        let area = Rect(x: 1, y: layout.height / 3, width: layout.width - 1, height: layout.height)
        grid.draw(text.lines(width: max(1, layout.width - 2), .bold), in: area)
    }

    private func drawOverlay(on grid: inout Grid) {
        guard let overlay = workbench.overlay else { return }
        grid.target(layout.whole, .closeOverlay)
        switch overlay {
        case .menu(let menu):
            MenuView(menu: menu, items: workbench.menus.items(of: menu), stage: stage).draw(in: layout, on: &grid)
        case .page(let page): page.draw(in: layout.page, language: stage.language, on: &grid)
        }
    }

    /// It grows upward, so that a long path or reason is shown whole. Returns its first row.
    private func drawNotice(on grid: inout Grid) -> Int {
        guard let notice = stage.notice else { return layout.height - 1 }
        let text = (notice.isProblem ? "✕ " : "✓ ") + stage.say(notice.text)
        let paragraphs = text.split(separator: "\n").map(String.init)
        let lines = paragraphs.flatMap { $0.lines(width: layout.width - 2, notice.isProblem ? .bad : .good) }.prefix(12)
        let area = Rect(x: 0, y: layout.height - 1 - lines.count, width: layout.width, height: lines.count)
        grid.fill(area)
        grid.target(area, nil)
        grid.draw(lines, in: area.inset(x: 1, y: 0))
        return area.y
    }

    /// For as long as it lasts, on the panes' lower edge.
    private func drawWantOfSaving(above row: Int, on grid: inout Grid) {
        guard workbench.isFailingToSave || stage.world.backend.isRemote else { return }
        let warning =
            workbench.isFailingToSave
            ? Run(" ✕ \(stage.say(NoticeText.stillNotBeingSaved)) ", .bad, .save)
            : Run(" \(stage.say(ServerText.runIsNotSaved)) ", .warning, .save)
        grid.draw([warning], x: layout.width - warning.text.width - 2, y: row - 1)
    }
}
