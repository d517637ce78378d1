import Simulation
import Text

/// The keyboard's place on the phone, and its one text field.
extension Workbench {
    /// What the arrows move through, from top to bottom.
    func focusStops(on screen: Screen) -> [Command] {
        (screen.sheet.isEmpty ? screen.elements : screen.sheet).flatMap { element -> [Command] in
            if case .field = element { [Command.focusField] } else { element.buttons.map { .step($0.action) } }
        }
    }

    func focusedCommand(on screen: Screen) -> Command? { focus.flatMap { focusStops(on: screen).dropFirst($0).first } }

    var fieldHasFocus: Bool { focusedCommand(on: screen) == .focusField }

    /// Whichever demo secret the screen asks for.
    var wantedSecret: (name: String, value: String)? {
        let passcode = Wording(language: language, terms: world.setup.model.terms).passcode
        switch screen.field {
        case .password: return world.simulation.password(.correct).map { (say(.frame(.demoPassword)), $0) }
        case .code: return world.twoFactorCode.map { (say(.frame(.demoCode)), $0) }
        case .passcode:
            return world.phone.passcode.map { (say(.frame(.demoPasscode(name: passcode))), $0) }
        case nil: return nil
        }
    }

    /// A field takes the focus when it appears, except while a story is told, whose keys it would swallow.
    mutating func resetFocus() {
        let screen = screen
        let stops = focusStops(on: screen)
        let primary = screen.buttons.first(where: \.isPrimary).map { Command.step($0.action) }
        fieldText = ""
        focus =
            playback?.isOnTrack(history) == true
            ? nil : stops.firstIndex(of: .focusField) ?? stops.firstIndex { $0 == primary }
    }

    mutating func performOnPhone(_ command: Command) {
        let stops = focusStops(on: screen)
        switch command {
        case .moveFocus(let step) where !stops.isEmpty:
            focus = ((focus ?? (step > 0 ? -1 : 0)) + step + stops.count) % stops.count
        case .activateFocus:
            if let target = focusedCommand(on: screen) ?? stops.first(where: { $0 == .focusField }) { perform(target) }
        case .focusField: focus = stops.firstIndex(of: .focusField)
        case .leaveField: focus = nil
        case .fillInSecret:
            fieldText = wantedSecret?.value ?? ""
            focus = stops.firstIndex(of: .focusField)
        case .submitField: submitField()
        default: break
        }
    }

    private mutating func submitField() {
        guard let field = screen.field else { return }
        guard !fieldText.isEmpty else {
            performOnPhone(.focusField)
            return tell(
                .notice(.emptyField))
        }
        let typed = fieldText

        fieldText = ""
        switch field {
        case .password: take(Step(.enterPassword(.text(typed))))
        case .code:
            take(
                Step(.enterCode(isCorrect: world.owner.isRightCode(typed, at: world.backend.time))))
        case .passcode: take(Step(typed == world.phone.passcode ? .phone(.enterPasscode) : .enterWrongPasscode))
        }
    }
}
