import Explorer
import PD107
import Scenarios
import Simulation
import Text

extension Workbench {
    /// Why a command cannot be used now.
    func obstacle(to command: Command) -> Phrase? {
        let cannotRewind = Phrase.notice(.cannotRewind)
        let isRemote = world.backend.isRemote
        switch command {
        case .step(let action): return world.refusal(of: action)?.reason
        case .waitOut:
            return world.imposedWait == nil ? .notice(.noWait) : nil
        case .undo, .redo, .jump, .previousBeat:
            if world.forking == .never { return cannotRewind }
            if command == .undo, history.depth == 0 {
                return .notice(.nothingToUndo)
            }
            return command == .redo && history.cursor == history.line.last
                ? .notice(.nothingToRedo) : nil
        case .export where isRemote:
            return .notice(.serverKeepsItsLog)
        case .export where history.depth == 0 && history.nodes[0].checks.isEmpty:
            return .notice(.nothingToExport)
        case .compare:
            return history.depth == 0
                ? .notice(.nothingToCompare) : nil
        case .open(.stories) where stories.isEmpty:
            return .notice(.noStories)
        default: return nil
        }
    }

    mutating func perform(_ command: Command) {
        if let obstacle = obstacle(to: command) { return tell(obstacle, isProblem: true) }
        switch command {
        case .step(let action): take(Step(action))
        case .toggleNetwork: take(Step(.phone(world.isOnline ? .goOffline : .goOnline)))
        case .waitOut: take(Step(.wait(world.imposedWait ?? 0)))
        case .open(let kind): overlay = .menu(Menu(kind: kind))
        case .chooseMenuItem(let index): choose(itemAt: index)
        case .closeOverlay: overlay = nil
        case .compose(let text):
            overlay = .menu(
                text.hasPrefix(" ") ? Menu(kind: .palette, suffix: text) : Menu(kind: .palette, filter: text))
        case .show(let new):
            pane = new
            paneOffset = 0
            selectedTransition = nil
        case .cyclePane(let step):
            let panes = Pane.allCases.dropFirst(isWide ? 1 : 0).map(\.self)
            perform(.show(panes[((panes.firstIndex(of: shownPane) ?? 0) + step + panes.count) % panes.count]))
        case .scroll(let lines): scroll(by: lines)
        case .moveFocus, .activateFocus, .focusField, .leaveField, .submitField, .fillInSecret: performOnPhone(command)
        case .keepFailedCheck(let text): keep(text, holds: false)
        case .dropFailedCheck(let text):
            history.dropFailing(assertion: text)
            effects.append(.autosave)
        case .undo: travel(to: history.nodes[history.cursor].parent)
        case .redo: travel(to: history.line[history.depth + 1])
        case .jump(let node): travel(to: node)
        case .selectTransition(let index): select(transitionAt: index)
        case .help: overlay = .page(title: .frame(.helpTitle), content: .help, offset: 0)
        case .quit: effects.append(.quit)
        case .switchLanguage: setLanguage(language.next)
        case .save: effects.append(.saveScenario)
        case .export: effects.append(.exportEvidence)
        case .compare: compareProfiles()
        case .togglePresentation: isPresenting.toggle()
        case .draft(let setup, let kind):
            draft = setup
            overlay = .menu(Menu(kind: kind))
        case .startOver: startOver(with: draft)
        case .tell(let index): play(stories[index])
        case .nextBeat: advanceStory()
        case .previousBeat: rewindStory()
        case .toggleTimer: playback?.isTimed.toggle()
        case .leaveStory:
            playback = nil
            isPresenting = false
            resetFocus()
        }
    }

    mutating func take(_ step: Step) {
        if let refusal = attempt(step) { tell(refusal.reason, isProblem: true) }
    }

    /// Nil if the step was taken.
    mutating func attempt(_ step: Step) -> Refusal? {
        if case .setLanguage(let new) = step.action {
            setLanguage(new)
            return nil
        }
        let before = screen
        do { try history.apply(step) } catch { return error }
        didMove(from: before, keepsFocus: true)
        if case .changePassword(_?) = step.action {
            tell(
                .notice(.passwordLeftOut))
        }
        return nil
    }

    mutating func travel(to node: Int) {
        let before = screen
        do { try history.jump(to: node) } catch { return tell(error.reason, isProblem: true) }
        didMove(from: before, keepsFocus: false)
    }

    mutating func startOver(with setup: RunSetup) {
        history = History(setup: setup, environment: world.environment)
        draft = setup
        playback = nil
        overlay = nil
        paneOffset = 0
        resetFocus()
        effects.append(.newRun)
    }

    private mutating func didMove(from before: Screen, keepsFocus: Bool) {
        let after = screen
        let isSameForm =
            before.page == after.page && before.sheet.isEmpty == after.sheet.isEmpty && before.field == after.field
            && before.buttons.count == after.buttons.count
        if !keepsFocus || !isSameForm { resetFocus() }
        if let playback, playback.isTimed, !playback.isOnTrack(history) { self.playback?.isTimed = false }
        paneOffset = 0
        if effects.last != .autosave { effects.append(.autosave) }
    }

    private mutating func setLanguage(_ new: Language) {
        language = new
        if history.nodes.count > 1 { effects.append(.autosave) }
    }

    private mutating func choose(itemAt index: Int) {
        guard case .menu(var menu) = overlay, index >= 0, let item = items(of: menu).dropFirst(index).first else {
            return
        }
        menu.selection = index
        if let obstacle = obstacle(to: item.command) {
            overlay = menu.kind == .palette ? nil : .menu(menu)
            return tell(obstacle, isProblem: true)
        }
        overlay = nil
        perform(item.command)
    }

    private mutating func scroll(by lines: Int) {
        switch overlay {
        case .menu(var menu):
            menu.selection = max(0, min(items(of: menu).count - 1, menu.selection + lines))
            menu.selectionWasMoved = true
            overlay = .menu(menu)
        case .page(let title, let content, let offset):
            let last = self.lines(of: content, width: pageArea.width - 4).count - (pageArea.height - 2)
            overlay = .page(title: title, content: content, offset: max(0, min(last, offset + lines)))
        case nil where shownPane == .timeline:
            paneOffset = max(
                -history.depth, min(history.line.count - history.depth + history.tips.count, paneOffset + lines))
        case nil:
            let area = inspectorArea.inset(x: 2, y: 1)
            paneOffset = max(0, min(self.lines(of: shownPane, in: area).count - area.height, paneOffset + lines))
        }
    }

    private mutating func compareProfiles() {
        let variants = Profile.allCases.map { profile in
            var setup = world.setup
            if profile != setup.profile { setup.apply(.profile(profile)) }
            return Comparison.Variant(label: JudgedWorld(setup: setup).profileLabel, setup: setup)
        }
        let steps = history.line[...history.depth].compactMap { history.nodes[$0].recorded }.filter {
            if case .setUp = $0.action { false } else { true }
        }
        overlay = .page(
            title: .frame(.comparisonTitle),
            content: .comparison(Comparison(steps: steps, variants: variants)), offset: 0)
    }

    /// Once to select it, and again to be shown the way there.
    private mutating func select(transitionAt index: Int) {
        guard selectedTransition == index else {
            selectedTransition = index
            return
        }
        let edge = Transition.all[index]
        guard world.forking != .never else {
            return tell(
                .notice(.cannotSearch),
                isProblem: true)
        }
        let found: [Step]?
        do { found = try Directions.steps(to: edge, after: history.reports, setup: history.setup) } catch {
            return tell(error.reason, isProblem: true)
        }
        guard let steps = found else {
            return tell(
                .notice(.noWayFound), isProblem: true)
        }
        let list = Phrase { language in steps.map { $0.label[language] }.joined(separator: ". ") + "." }
        selectedTransition = nil
        play(
            Story(
                title: Phrase(edge.name), introduction: .story(.shortestWay(steps: list)),
                steps: steps))
    }
}
