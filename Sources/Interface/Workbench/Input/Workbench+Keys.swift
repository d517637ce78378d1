import PD107
import Scenarios
import Text

/// Where each input goes: an overlay first, then a field, then the bindings.
extension Workbench {
    mutating func route(_ input: Input) {
        switch input {
        case .resize: break
        case .tick: if playback?.isTimed == true { advanceStory() }
        case .wheel(let down): perform(.scroll(down ? 3 : -3))
        case .paste(let text): paste(text)
        case .click(let x, let y):
            guard let command = render().command(atX: x, y: y) else { return }
            notice = nil
            perform(command)
        case .key(let key):
            notice = nil
            press(key)
        }
    }

    private mutating func press(_ key: Keystroke) {
        if case .menu(let menu) = overlay, press(key, in: menu) { return }
        if case .page = overlay, pressInPage(key) { return }
        if overlay == nil, fieldHasFocus, pressInField(key) { return }
        if overlay == nil, shownPane == .states, !isPresenting, playback == nil, pressInStates(key) { return }
        let binding = Binding.all.first { $0.keys.contains(key) && ($0.group != .story || playback != nil) }
        if let binding {
            perform(binding.command)
        } else if key == .escape, isPresenting {
            perform(.togglePresentation)
        }
    }

    /// Pasted text never acts as keys.
    private mutating func paste(_ pasted: String) {
        let text = String(pasted.prefix(Self.textLimit + 1).split(whereSeparator: \.isNewline).joined(separator: " "))
            .printable
        if case .menu(var menu) = overlay, menu.kind == .palette {
            type(text, into: &menu)
            overlay = .menu(menu)
        } else if overlay == nil, fieldHasFocus {
            fieldText = limited(fieldText + text)
        } else {
            tell(
                .notice(.nowhereToPaste))
        }
    }

    private mutating func limited(_ text: String) -> String {
        guard text.unicodeScalars.count > Self.textLimit else { return text }
        tell(
            .notice(.fieldIsFull(limit: Self.textLimit)), isProblem: true)
        return String(text.unicodeScalars.prefix(Self.textLimit))
    }

    private mutating func pressInField(_ key: Keystroke) -> Bool {
        switch key {
        case .character(let character): fieldText = limited(fieldText + String(character))
        case .backspace: fieldText = String(fieldText.dropLast())
        case .control("u") where !fieldText.isEmpty: fieldText = ""
        case .enter: perform(.submitField)
        case .escape, .tab, .backTab: perform(.leaveField)
        default: return false
        }
        return true
    }

    private mutating func pressInStates(_ key: Keystroke) -> Bool {
        let count = Transition.all.count
        switch key {
        case .left, .right:
            selectedTransition =
                ((selectedTransition ?? (key == .left ? 0 : -1)) + (key == .left ? count - 1 : 1)) % count
        case .escape: selectedTransition = nil
        case .enter:
            guard let selectedTransition else { return false }
            perform(.selectTransition(selectedTransition))
        default: return false
        }
        return true
    }

    private mutating func pressInPage(_ key: Keystroke) -> Bool {
        switch key {
        case .up, .down: perform(.scroll(key == .up ? -1 : 1))
        case .character(" "): perform(.scroll(10))
        case .escape, .enter, .help, .character("q"), .character("?"): overlay = nil
        case .pageUp, .pageDown, .control, .character(":"), .character("L"): return false
        default: break
        }
        return true
    }

    private mutating func press(_ key: Keystroke, in open: Menu) -> Bool {
        var menu = open
        lazy var items = self.items(of: open)
        switch key {
        case .escape: overlay = nil
        case .character("q") where menu.kind != .palette: overlay = nil
        case .character(":") where menu.kind != .palette: return false
        case .enter where menu.kind == .palette && !menu.selectionWasMoved && !menu.filter.isEmpty:
            submit(palette: menu, items: items)
        case .enter: perform(.chooseMenuItem(menu.selection))
        case .up, .down: perform(.scroll(key == .up ? -1 : 1))
        case .character(let character) where menu.kind != .palette:
            if let index = items.indices.first(where: { Menu.shortcut(at: $0) == character }) {
                perform(.chooseMenuItem(index))
            }
        case .character, .backspace, .tab, .control("u"):
            if key == .control("u"), menu.filter.isEmpty { return false }
            guard menu.kind == .palette else { break }
            if case .character(let character) = key { type(String(character), into: &menu) }
            if key == .backspace { menu.edit { $0 = String($0.dropLast()) } }
            if key == .control("u") { menu = Menu(kind: .palette) }
            if key == .tab, items.indices.contains(menu.selection) {
                menu = Menu(kind: .palette, filter: items[menu.selection].label)
            }
            overlay = .menu(menu)
        case .control, .help, .pageUp, .pageDown: return false
        case .left, .right, .backTab: break
        }
        return true
    }

    private mutating func type(_ text: String, into menu: inout Menu) { menu.edit { $0 = limited($0 + text) } }

    /// A whole sentence is taken as it stands, and anything else picks the first match.
    private mutating func submit(palette: Menu, items: [Menu.Item]) {
        var menu = palette
        let keywords = ["given ", "when ", "then ", "and ", "but "]
        let typed = menu.sentence.drop(while: \.isWhitespace)
        let keyword = keywords.first(where: typed.lowercased().hasPrefix) ?? ""
        let text = String(typed.dropFirst(keyword.count))
        do {
            let instruction = try ScriptReader.instruction(text, under: keyword == "then " ? .outcome : .action)
            overlay = nil
            switch instruction {
            case .step(let step): take(step)
            case .assertion(let assertion): check(assertion, text: text)
            }
        } catch {
            guard items.isEmpty || !menu.suffix.isEmpty else { return perform(.chooseMenuItem(0)) }
            menu.problem = error.description
            overlay = .menu(menu)
        }
    }

    private mutating func check(_ assertion: Assertion, text: String) {
        guard let mismatch = assertion.mismatch(world.speaking(language)) else { return keep(text, holds: true) }
        overlay = .menu(Menu(kind: .failedCheck(text)))
        tell(
            .notice(.doesNotHold(actual: mismatch.actual)),
            isProblem: true)
    }

    mutating func keep(_ assertion: String, holds: Bool) {
        guard history.keep(assertion: assertion, language: language, holds: holds) else {
            let verdict = holds ? .notice(.holds) : Phrase("")
            return tell(
                verdict
                    + Phrase.notice(.mayHoldPassword),
                isProblem: !holds)
        }
        effects.append(.autosave)
        guard !holds else {
            return tell(
                .notice(.holdsAndIsKept))
        }
        tell(
            .notice(.failureIsKept))
    }
}

extension Menu {
    fileprivate mutating func edit(_ change: (inout String) -> Void) {
        change(&filter)
        selection = 0
        selectionWasMoved = false
        problem = nil
    }
}
