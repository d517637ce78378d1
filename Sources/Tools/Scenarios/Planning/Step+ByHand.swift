import Basics
import PD107
import Simulation
import Text
import Vocabulary

/// What a step is to someone who has a real phone, a browser and an administrator.
extension Step {
    /// Nil if that person can do it.
    package func obstacle(in language: Language) -> PlanText? {
        let said = Translation.say(description, in: language)
        switch action {
        case .repeated(let single, _): return Step(single).obstacle(in: language)
        case .fault, .tamper, .crash, .failPrompt, .prompt(.forgeSuccess), .prompt(.failOddly), .prompt(.openSecond):
            return .needsTampering(step: said)
        case .setClock(let span) where !span.isMultiple(of: .minutes(1)): return .tooFine
        case .keychain: return .needsTestApp(step: said)
        case .app(.launchInBackground): return .systemDecides(step: said)
        case .setUp, .setLanguage, .shortcut, .errand, .updateApp, .app, .tap, .tapLabel, .type, .fill, .enterAddress,
            .enterPassword, .enterCode, .scan, .prompt, .takePhone, .phone, .enroll, .unenroll, .startSecurityDelay,
            .enterWrongPasscode, .missInAnotherApp, .wait, .waitUntil, .setClock, .changeTimeZone, .account,
            .changePassword:
            return nil
        }
    }

    /// A real test begins at any time of day, so a wait for one is given as `timeTaken`.
    package func instruction(timeTaken: Milliseconds = 0) -> Phrase {
        let own = Phrase.instruction(action.instruction(timeTaken: timeTaken))
        return isByStranger ? .instruction(.byStranger(step: own)) : own
    }
}

extension Action {
    fileprivate func instruction(timeTaken: Milliseconds) -> InstructionText {
        switch self {
        case .repeated(let single, 1): single.instruction(timeTaken: timeTaken)
        case .repeated(let single, let count): .repeated(step: Step(single).instruction(), count: count)
        case .setLanguage(let language): .speak(language)
        case .errand(.tryScan(let person)): .tryScan(person: person.label)
        case .updateApp(let profile): .updateApp(profile: profile)
        case .tap(let tap) where tap.label == .readNote: .readNote
        case .tapLabel(let label): .tap(label: label)
        case .type(let text, let label), .fill(.other(_, let label, _), let text): .type(text: text, label: label)
        case .enterAddress(let address): .enterAddress(address: address)
        case .enterPassword(let choice): choice.instruction
        case .scan(.owner): .scanYourself
        case .scan(let person): .scan(person: person.label)
        case .takePhone(.owner): .takeBack
        case .takePhone(let person): .handOver(person: person.label)
        case .enroll(let person): .enroll(person: person.label)
        case .unenroll(let person): .unenroll(person: person.label)
        case .startSecurityDelay(let person): .startSecurityDelay(person: person.label)
        case .enterWrongPasscode: .enterWrongPasscode
        case .missInAnotherApp: .missInAnotherApp
        case .wait(let span): .wait(span: .duration(span.inWholeSeconds))
        case .waitUntil: .wait(span: .duration(timeTaken.inWholeSeconds))
        case .setClock(let span) where span < 0: .setClockBack(span: .duration(span))
        case .setClock(let span): .setClockForward(span: .duration(span))
        case .changeTimeZone(let hours): .changeTimeZone(hours: hours)
        case .changePassword(let new): new.map { .changePasswordTo(text: $0) } ?? .changePassword
        default: .plain(sentence: sentence)
        }
    }
}

extension PasswordChoice {
    fileprivate var instruction: InstructionText {
        switch self {
        case .correct: .enterCorrectPassword
        case .old: .enterOldPassword
        case .wrong: .enterWrongPassword
        case .text(let text): .enterPassword(text: text)
        }
    }
}

extension Milliseconds {
    /// Rounded up, since a person can wait at least that long and no more exactly.
    fileprivate var inWholeSeconds: Milliseconds { .seconds(Swift.max(1, (self + 999) / 1000)) }
}
