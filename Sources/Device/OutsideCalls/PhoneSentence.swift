import Basics
import Phone
import Sentences
import Simulation

/// A sentence of the vocabulary that is about the phone, as the actions that it stands for.
package struct PhoneSentence: Sendable {
    private static let steps: StepList = StepList()

    package let text: String
    private(set) var actions: [Action]
    /// It goes as far as it can.
    private(set) var isOptional: Bool

    package init(_ text: String) throws(InputError) {
        self.text = text
        let step: Step
        do { step = try Self.steps.step(text) } catch {
            throw InputError(
                "\(error) A test takes the steps that `unlocksim steps` lists for the prompt, the phone and opening the app."
            )
        }
        if let objection = Self.objection(to: step.action) { throw InputError("\"\(text)\" \(objection)") }
        isOptional = step.isOptional
        switch step.action {
        case .shortcut(.leaveAndReturn): actions = [.app(.leave), .app(.open)]
        case .shortcut(.reinstall): actions = [.app(.uninstall), .app(.install)]
        case .repeated(let single, let count) where isOptional: actions = Array(repeating: single, count: count)
        default: actions = [step.action]
        }
    }

    package init(_ action: Action) {
        text = action.sentence.description
        isOptional = false
        actions = [action]
    }

    package var isWait: Bool {
        switch actions.first {
        case .wait, .waitUntil: true
        default: false
        }
    }

    /// One that no prompt could ever take is refused, since it would only cancel them all.
    package func asAnswerToPrompts() throws(InputError) -> PhoneSentence {
        switch actions.first {
        // An answer is repeated anyway, and a repetition is refused as a whole if its first scan ends the prompt.
        case .repeated(let single, _): return try PhoneSentence(single).asAnswerToPrompts()
        case .phone(.enterPasscode), .enterWrongPasscode:
            throw InputError(
                "\"\(text)\" is for a keypad that is on screen. Write \"\(Step(.prompt(.enterPasscode)))\".")
        case .setUp:
            throw InputError("\"\(text)\" sets the phone up, and answers no prompt. Apply it first.")
        default:
            // An answer that is not possible cancels the prompt in any case.
            var answer = self
            answer.isOptional = false
            answer.actions = actions.uniqued
            return answer
        }
    }

    /// Whatever could not reach the code under test is refused, since a test would pass without having tried it.
    private static func objection(to action: Action) -> String? {
        switch action {
        case .setUp(.device(let model)) where model.traits.system.usesKeystore:
            "cannot be used, since Security and LocalAuthentication exist only on an iPhone. Choose an iPhone."
        case .setUp(.device), .setUp(.realPrompts), .setUp(.missingItems), .setUp(.theftProtection), .setUp(.seed),
            .setUp(.firstUse), .setUp(.autoLock), .setUp(.restartWhenLocked), .setUp(.activationDelay):
            nil
        case .phone(.goOffline), .phone(.goOnline):
            "does not reach your code, whose network is the real one. Give it a network of the test's own."
        case .shortcut(.leaveAndReturn), .shortcut(.reinstall), .tap(.choosePassword): nil
        case .app, .scan, .prompt, .failPrompt, .takePhone, .phone, .enroll, .unenroll, .startSecurityDelay,
            .enterWrongPasscode, .missInAnotherApp, .wait, .waitUntil, .setClock, .changeTimeZone, .keychain:
            nil
        case .fault(.breakSensor), .fault(.repairSensor), .fault(.failNextKeyWrite), .fault(.failDeletes),
            .fault(.mendDeletes), .fault(.copyEverything), .fault(.restoreEverything), .fault(.clearAll):
            nil
        case .repeated(let single, _): objection(to: single)
        default:
            "is about the built-in app or its server, and not about the phone. Call your own code for that."
        }
    }
}
