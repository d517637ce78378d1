import AppInterface
import PD107
import Simulation

/// The keyboard's place among the phone's field and buttons, and what has been typed into that field.
struct PhoneFocus: Sendable {
    var text: String = ""
    private var index: Int?

    /// On nothing.
    init() {}

    /// A field takes the focus when it appears. Without one, the primary button does.
    init(arrivingOn screen: Screen) {
        let stops = Self.stops(on: screen)
        let primary = screen.buttons.first(where: \.isPrimary).map { Command.step($0.action) }
        index = stops.firstIndex(of: .focusField) ?? stops.firstIndex { $0 == primary }
    }

    func command(on screen: Screen) -> Command? { index.flatMap { Self.stops(on: screen).dropFirst($0).first } }

    func isInField(on screen: Screen) -> Bool { command(on: screen) == .focusField }

    /// With the focus on nothing, Enter goes to the field.
    func commandForEnter(on screen: Screen) -> Command? {
        command(on: screen) ?? Self.stops(on: screen).first { $0 == .focusField }
    }

    mutating func move(by step: Int, on screen: Screen) {
        let count = Self.stops(on: screen).count
        if count > 0 { index = cycled(index, by: step, count: count) }
    }

    mutating func enterField(on screen: Screen) { index = Self.stops(on: screen).firstIndex(of: .focusField) }

    mutating func leave() { index = nil }

    mutating func pressInField(_ key: Keystroke) -> KeyResponse {
        switch key {
        case .character(let character): return .text(String(character))
        case .backspace: text = String(text.dropLast())
        case .control("u") where !text.isEmpty: text = ""
        case .enter: return .command(.submitField)
        case .escape, .tab, .backTab: leave()
        default: return .notTaken
        }
        return .taken
    }

    /// Empties the field, and returns what typing that into it amounts to.
    mutating func submit(_ field: SecretField, in world: JudgedWorld) -> Action {
        defer { text = "" }
        switch field {
        case .password: return .enterPassword(.text(text))
        case .code: return .enterCode(isCorrect: world.owner.isRightCode(text, at: world.trueTime))
        case .passcode: return text == world.phone.passcode ? .phone(.enterPasscode) : .enterWrongPasscode
        }
    }

    /// What the arrows move through, from top to bottom.
    private static func stops(on screen: Screen) -> [Command] {
        let elements = screen.sheet.isEmpty ? screen.elements : screen.sheet
        return elements.flatMap { $0.field == nil ? $0.buttons.map { Command.step($0.action) } : [.focusField] }
    }
}
