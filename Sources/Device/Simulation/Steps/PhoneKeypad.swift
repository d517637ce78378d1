import AppInterface
import Basics
import Phone
import Text

/// The phone's own keypads, and what a code does at each.
enum PhoneKeypad {
    case lockScreen, prompt
    case gate(SettingsControl)
    case newPasscode
    case verifyPasscode(String)

    /// Nil if none is on screen.
    init?(in world: World) {
        switch world.settingsPage {
        case .gate(let control): self = .gate(control)
        case .newPasscode: self = .newPasscode
        case .verifyPasscode(let chosen): self = .verifyPasscode(chosen)
        case nil where world.phone.isLocked: self = .lockScreen
        case nil where world.phone.prompt?.showsKeypad == true: self = .prompt
        default: return nil
        }
    }

    static func refusal(in world: World) -> Refusal? {
        switch PhoneKeypad(in: world) {
        case nil: Refusal(.noKeypad)
        case .gate(let control): world.needsPasscodeTry ?? control.obstacle(in: world)
        case .lockScreen, .prompt: world.needsPasscodeTry
        case .newPasscode: nil
        case .verifyPasscode: SecurityDelay.refusal(in: world)
        }
    }

    static func refusal(ofChoosing passcode: String, in world: World) -> Refusal? {
        guard case .newPasscode = PhoneKeypad(in: world) else { return Refusal(.notOnScreen) }
        let isWhole = passcode.utf8.count == Phone.passcodeLength && passcode.allSatisfy(\.isDigit)
        return if isWhole { nil } else { Refusal(.passcodeLength(digits: Phone.passcodeLength)) }
    }

    /// What someone who knows the passcode types here.
    func rightCode(on phone: Phone) -> String {
        switch self {
        case .lockScreen, .prompt, .gate: phone.passcode ?? ""
        case .newPasscode: phone.nextPasscode
        case .verifyPasscode(let chosen): chosen
        }
    }

    /// Each guess is a new one, since a real phone does not count the same one twice.
    func wrongCode(on phone: Phone) -> String {
        let guess = phone.lockScreen.wrongPasscodes.padded(to: Phone.passcodeLength)
        return if guess == rightCode(on: phone) { Phone.usualPasscode } else { guess }
    }

    func type(_ code: String, in world: inout World) {
        switch self {
        case .lockScreen:
            world.system.phone.unlock(passcode: code)
            guard !world.phone.isLocked else { return Self.noteWrongPasscode(in: &world) }
            world.host.resumeAfterUnlock(&world.system)
        case .prompt:
            guard world.system.phone.check(passcode: code) else { return Self.noteWrongPasscode(in: &world) }
            PromptControl.enterPasscode.perform(in: &world)
        case .gate(let control):
            guard world.system.phone.check(passcode: code) else { return Self.noteWrongPasscode(in: &world) }
            world.system.note(.passcodeWasAccepted)
            control.takeEffect(in: &world)
        case .newPasscode: world.host.settingsPage = .verifyPasscode(code)
        case .verifyPasscode(code):
            PhoneControl.setPasscode(to: code, in: &world)
            world.host.settingsPage = .security
        case .verifyPasscode:
            world.host.settingsPage = .newPasscode(didNotMatch: true)
            world.system.note(.passcodesDiffer)
        }
    }

    private static func noteWrongPasscode(in world: inout World) {
        let lockScreen = world.phone.lockScreen
        world.system.note(.wrongPasscode(count: lockScreen.wrongPasscodes, wait: lockScreen.wait))
        if lockScreen.passcodeObstacle == .disabled { PhoneControl.lock.perform(in: &world) }
    }
}

/// Which passcode the phone asks for.
package enum PasscodeRequest: Sendable { case current, new, newAgain }

extension World {
    /// What the keypad on screen takes from someone who knows the passcode.
    package var wantedPasscode: String? { PhoneKeypad(in: self)?.rightCode(on: phone) }

    package var passcodeRequest: PasscodeRequest? {
        switch PhoneKeypad(in: self) {
        case .lockScreen: .current
        case .prompt, .gate: if phone.lockScreen.wait == 0 { .current } else { nil }
        case .newPasscode: .new
        case .verifyPasscode: .newAgain
        case nil: nil
        }
    }

    mutating func typePasscode(isRight: Bool) {
        guard let keypad = PhoneKeypad(in: self) else { return }
        let code = if isRight { keypad.rightCode(on: phone) } else { keypad.wrongCode(on: phone) }
        keypad.type(code, in: &self)
    }
}
