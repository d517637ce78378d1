import AppInterface
import Judging
import Phone
import Simulation
import Text

/// A world that a reader of a shared page can reach, with the step that led there.
package struct Spot: Sendable {
    package let world: JudgedWorld
    /// Nil at a story's start.
    package private(set) var report: StepReport?
    /// It never holds a password's text, since the page is passed around.
    package private(set) var label: Phrase = StoryText.phoneIsReady
    /// From the story's start.
    package private(set) var transitions: [Transition] = []

    init(_ world: JudgedWorld) { self.world = world }

    package func taking(_ step: Step) throws(Refusal) -> Spot {
        var next = world
        let report = try next.performOrSpoil(step)
        var spot = Spot(next)
        spot.report = report
        spot.label = world.withoutPasswordText(step).recorded.label
        spot.transitions = transitions + report.transitions
        return spot
    }

    /// Nil if one of them is not possible.
    package func taking(_ steps: [Step]) -> Spot? { try? steps.reduce(self) { try $0.taking($1) } }

    /// Said of the stranger, if that is who holds the phone.
    package func step(for action: Action) -> Step {
        Step(action, heldBy: world.holder)
    }

    package func screen(in language: Language) -> Screen { world.screen(in: language).after(report) }

    /// What can be done on the phone, and then what else leads somewhere: opening the app, and another's scan.
    package var moves: [Action] {
        let screen = world.screen
        var actions = [screen.scan, typing(on: screen)].compactMap(\.self) + screen.buttons.map(\.action)
        if let keypad = screen.keypad { actions.append(keypad.entries.wrong) }
        if screen.page != .home, screen.page != .lockScreen { actions.append(.phone(.goHome)) }
        if screen.page == .phoneSettings, world.isInstalled { actions.append(.app(.open)) }
        if screen.scan != nil { actions += [.scan(.owner), .scan(.stranger)] }
        return actions.uniqued
    }

    /// What filling in the screen's field amounts to. As in the stories, the stranger knows only the device passcode.
    package func typing(on screen: Screen) -> Action? {
        if let keypad = screen.keypad { return keypad.entries.right }
        guard screen.sheet.isEmpty else { return nil }
        let isStranger = world.holder == .stranger
        switch screen.field {
        case .password: return .enterPassword(isStranger ? .wrong : .correct)
        case .code: return .enterCode(isCorrect: !isStranger)
        case .secret: return if isStranger { nil } else { .enterSecret }
        case .passcode, .newPasscode, .pin, .newPIN, .repeatedPIN, .other, nil: return nil
        }
    }

    /// What the page's keypad takes. One that a scenario chose itself stays a secret, and the usual one stands in for it.
    package var passcode: String? {
        if let pin = world.simulation.wantedPIN {
            return if pin == AppKeypad.zeros(length: pin.count) { pin } else { AppKeypad.demoPIN(length: pin.count) }
        }
        guard let wanted = world.simulation.wantedPasscode else { return nil }
        return if wanted == Phone.otherPasscode { wanted } else { Phone.usualPasscode }
    }

    /// Whether it leads on toward a second enrollment, of whoever holds the phone. One wrong passcode may lie on the way.
    package func isOnWayToEnrolling(_ action: Action) -> Bool {
        switch action {
        case .phone(.goHome): world.simulation.appIsInFront
        case .phone(.openSettings): world.screen.page == .home
        case .enterWrongPasscode:
            world.settingsPage != nil && world.simulation.passcodeRequest == .current
                && world.phone.lockScreen.wrongPasscodes == 0
        default:
            action == world.simulation.stepTowardEnrolling(world.holder) && world.phone.sensor.enrollments.count < 2
        }
    }

    /// Whether doing that here is the same as taking that step.
    package func action(_ action: Action, amountsTo step: Step) -> Bool {
        let holders = [step, Step(action)].map { $0.subject ?? world.holder }
        let resolved = [action, step.action].map { try? world.simulation.resolve($0) }
        return resolved[0] == resolved[1] && holders[0] == holders[1]
    }
}
