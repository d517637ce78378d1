import AppInterface
import Judging
import Simulation

/// The keyboard's place among the phone's fields and buttons, and what has been typed.
struct PhoneFocus: Sendable {
    private(set) var texts: [Field: String] = [:]
    private var index: Int?
    /// On a keypad, which takes them wherever the focus is. Letters stay keys there.
    private(set) var digits: String = ""

    /// On nothing.
    init() {}

    /// A field takes the focus when it appears. Without one, the suggested button does, or else the primary one.
    init(arrivingOn screen: Screen, suggesting suggestion: Command?) {
        let stops = Self.stops(on: screen)
        let primary = screen.buttons.first(where: \.isPrimary).map { Command.step($0.action) }
        index = stops.firstIndex { $0.field != nil } ?? stops.firstIndex { $0 == suggestion || $0 == primary }
    }

    subscript(field: Field) -> String {
        get { texts[field] ?? "" }
        set { texts[field] = newValue }
    }

    func command(on screen: Screen) -> Command? { index.flatMap { Self.stops(on: screen).dropFirst($0).first } }

    /// The one that has the focus.
    func field(on screen: Screen) -> Field? { command(on: screen)?.field }

    /// With the focus on nothing, Enter goes to the first field.
    func commandForEnter(on screen: Screen) -> Command? {
        command(on: screen) ?? Self.stops(on: screen).first { $0.field != nil }
    }

    mutating func move(by step: Int, on screen: Screen) {
        let count = Self.stops(on: screen).count
        if count > 0 { index = cycled(index, by: step, count: count) }
    }

    mutating func enter(_ field: Field, on screen: Screen) {
        index = Self.stops(on: screen).firstIndex(of: .focusField(field))
    }

    mutating func leave() { index = nil }

    /// Returns the code once it is whole.
    mutating func add(digit: Character, on keypad: Keypad) -> String? {
        digits.append(digit)
        guard digits.count == keypad.length else { return nil }
        defer { clearDigits() }
        return digits
    }

    mutating func deleteDigit() { digits = String(digits.dropLast()) }

    mutating func clearDigits() { digits = "" }

    mutating func press(_ key: Keystroke, on screen: Screen) -> KeyResponse {
        if let field = field(on: screen) { return press(key, in: field) }
        switch key {
        case .character(let digit) where digit.isDigit && screen.keypad != nil: return .command(.pressDigit(digit))
        case .backspace where screen.keypad != nil: return .command(.deleteDigit)
        case .escape: return screen.back.map { .command(.step($0.action)) } ?? .notTaken
        default: return .notTaken
        }
    }

    private mutating func press(_ key: Keystroke, in field: Field) -> KeyResponse {
        switch key {
        case .character(let character): return .text(String(character))
        case .backspace: self[field] = String(self[field].dropLast())
        case .control("u") where !self[field].isEmpty: self[field] = ""
        case .enter: return .command(.submitField(field))
        case .escape, .tab, .backTab: leave()
        default: return .notTaken
        }
        return .taken
    }

    /// Empties the field, and returns what typing that into it amounts to.
    mutating func submit(_ field: Field, in world: JudgedWorld) -> Action {
        defer { self[field] = "" }
        return world.simulation.action(typing: self[field], into: field)
    }

    /// What the arrows move through.
    private static func stops(on screen: Screen) -> [Command] {
        let elements = if screen.sheet.isEmpty { screen.elements } else { screen.sheet }
        let own = elements.flatMap { element in
            element.field.map { [.focusField($0)] } ?? element.buttons.map { Command.step($0.action) }
        }
        // Back comes last, so that the first arrow lands on the page's first row.
        return own + [screen.back].compactMap(\.self).map { .step($0.action) }
    }
}

extension Command {
    /// The one that it gives the focus to.
    var field: Field? { if case .focusField(let field) = self { field } else { nil } }
}
