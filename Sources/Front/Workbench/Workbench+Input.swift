import Judging
import Simulation

/// Where each input goes: a story's own keys first, then an overlay, then a field, then the States pane, then the bindings.
extension Workbench {
    mutating func route(_ input: Input) {
        let wasAnimating = !animation.isOver
        if input != .tick { animation = Animation() }
        switch input {
        case .resize: break
        case .tick: tick()
        // The phone showed a page that it has left already.
        case .click(let x, let y) where wasAnimating && phoneArea.contains(x: x, y: y): break
        case .wheel(let down): perform(.scroll(down ? 3 : -3))
        case .paste(let text): paste(text)
        case .click(let x, let y):
            guard let command = render().command(atX: x, y: y) else { return }
            stage.notice = nil
            perform(command)
        case .key(let key):
            stage.notice = nil
            press(key)
        }
    }

    private mutating func tick() {
        if !animation.isOver {
            animation.advance()
        } else if waySearch != nil {
            showWayIfFound()
        } else if playback?.isTimed == true {
            perform(.nextBeat)
        }
    }

    private mutating func press(_ key: Keystroke) {
        if let move = storyMove(for: key) {
            overlay = nil
            return perform(move)
        }
        switch offer(key) {
        case .taken: break
        case .command(let command): perform(command)
        case .text(let text): type(text)
        case .submitPalette: submitPalette()
        case .notTaken: if let refusal = refusal(ofDigit: key) { stage.warn(refusal.reason) } else { pressBinding(key) }
        }
    }

    /// Digits that were meant for a keypad which has just closed must not change the view.
    private func refusal(ofDigit key: Keystroke) -> Refusal? {
        guard case .character(let digit) = key, digit.isDigit, stage.world.simulation.wantedPasscode != nil else {
            return nil
        }
        return stage.world.refusal(of: .enterWrongPasscode)
    }

    /// A clicker has only these keys, so nothing may take them from a story.
    private func storyMove(for key: Keystroke) -> Command? {
        guard playback != nil else { return nil }
        switch key {
        case .pageDown: return .nextBeat
        case .pageUp: return .previousBeat
        case .character(" ") where !spaceIsText: return .nextBeat
        default: return nil
        }
    }

    /// Only between the words of a sentence, or of the demo password.
    private var spaceIsText: Bool {
        if case .menu(let menu) = overlay { return menu.takesText && !menu.filter.isEmpty }
        guard overlay == nil, let field = focus.field(on: stage.screen), !focus[field].isEmpty else { return false }
        if case .other = field { return true }
        return stage.wantedSecret?.value.hasPrefix(focus[field] + " ") == true
    }

    private mutating func offer(_ key: Keystroke) -> KeyResponse {
        switch overlay {
        case .menu(var menu):
            let open = menu
            let response = menu.press(key, items: menus.items(of: open))
            overlay = .menu(menu)
            return response
        case .page(let page): return page.response(to: key)
        case nil:
            // A chosen arrow offers Enter, so no field may take that from it. Typing lets go of the arrow.
            if key.isPrintable { side.states.selection = nil }
            let response = offerToStates(key)
            return if response == .notTaken { focus.press(key, on: stage.screen) } else { response }
        }
    }

    private mutating func offerToStates(_ key: Keystroke) -> KeyResponse {
        let isShown = side.shown(in: layout) == .states && playback == nil
        guard isShown || side.states.selection != nil, !isPresenting, let diagram = stage.diagram else {
            return .notTaken
        }
        return side.states.press(key, edgeCount: diagram.edges.count)
    }

    private mutating func pressBinding(_ key: Keystroke) {
        let usable = Binding.all.filter { $0.group != .story || playback != nil }
        if let binding = usable.first(where: { $0.keys.contains(key) }) {
            perform(binding.command)
        } else if key == .escape, isPresenting {
            perform(.togglePresentation)
        }
    }

    /// Pasted text never acts as keys.
    private mutating func paste(_ pasted: String) {
        let lines = pasted.prefix(Input.textLimit + 1).split(whereSeparator: \.isNewline)
        type(lines.joined(separator: " ").printable)
    }

    private mutating func type(_ text: String) {
        if case .menu(var menu) = overlay, menu.takesText {
            menu.setFilter(limited(menu.filter + text))
            overlay = .menu(menu)
        } else if overlay == nil, let field = focus.field(on: stage.screen) {
            focus[field] = limited(focus[field] + text)
        } else if overlay == nil, let keypad = stage.screen.keypad, text.allSatisfy(\.isDigit) {
            for digit in text.prefix(keypad.length - focus.digits.count) { press(digit: digit) }
        } else {
            stage.warn(NoticeText.nowhereToPaste)
        }
    }

    private mutating func limited(_ text: String) -> String {
        guard text.unicodeScalars.count > Input.textLimit else { return text }
        stage.warn(NoticeText.fieldIsFull(limit: Input.textLimit))
        return String(text.unicodeScalars.prefix(Input.textLimit))
    }

    /// A whole sentence is taken as it stands, and anything else picks the first match.
    private mutating func submitPalette() {
        guard case .menu(var menu) = overlay else { return }
        do {
            let instructions = try Palette(stage: stage).read(menu.sentence)
            overlay = nil
            follow(instructions)
        } catch {
            let hasMatch = menu.suffix.isEmpty && !menus.items(of: menu).isEmpty
            if hasMatch { return perform(.chooseMenuItem(0)) }
            menu.problem = stage.say(error.phrase)
            overlay = .menu(menu)
        }
    }

    /// As far as the first that is refused or does not hold.
    mutating func follow(_ instructions: [Instruction]) {
        for instruction in instructions {
            switch instruction {
            case .step(let step): take(step)
            case .assertion(let assertion): check(assertion)
            }
            if stage.notice?.isProblem == true { return }
        }
    }

    private mutating func check(_ assertion: Assertion) {
        if let misfit = assertion.misfit(for: stage.world.design) { return stage.warn(misfit.reason) }
        guard let mismatch = stage.judge(assertion) else { return stage.keep(assertion.written, holds: true) }
        overlay = .menu(Menu(kind: .failedCheck(assertion.written)))
        stage.warn(NoticeText.doesNotHold(actual: stage.say(mismatch.observation)))
    }
}
