import Basics
import Simulation
import Text

extension Step {
    /// Its sentence, in every language's vocabulary.
    package var phrase: Phrase { Translation.phrase(description) }

    /// For menus, captions and the timeline. It is shorter than the vocabulary's own sentence.
    package var label: Phrase {
        Phrase { language in
            // Only a whole sentence has a place for who acts.
            let short = isByStranger ? nil : action.label(in: language)
            return (short ?? Translation.say(description, in: language)).startingWithCapital
        }
    }
}

extension Action {
    /// Nil where the vocabulary's sentence serves, as it does for the keychain and the setup, which are mostly names.
    package func label(in language: Language) -> String? {
        let key: StepText? =
            switch self {
            case .setUp, .setLanguage, .keychain: nil
            case .repeated(let single, let count): single.label(in: language).map { .repeated(step: $0, count: count) }
            case .updateApp(let profile): .updateApp(profile: profile)
            case .tap(let tap): tap.label
            case .tapLabel(let label): .tapLabel(label: label)
            case .type(_, let label), .fill(.other(_, let label, _), _): .type(label: label)
            case .takePhone(let person): .takePhone(person: person.label)
            case .enterAddress(let address): .enterAddress(address: address)
            case .enterPassword(.text): .enterSomePassword
            case .scan(let person): .scan(person: person.label)
            case .failPrompt(let error): .failPrompt(error: error.name)
            case .enroll(let person): .enroll(person: person.label)
            case .unenroll(let person): .unenroll(person: person.label)
            case .startSecurityDelay(let person): .startSecurityDelay(person: person.label)
            case .wait(let span): .wait(span: .duration(span))
            case .waitUntil(let minute): .waitUntil(time: CivilTime(.minutes(minute)).hoursAndMinutes)
            case .setClock(let span) where span < 0: .setClockBack(span: .duration(span))
            case .setClock(let span): .setClockForward(span: .duration(span))
            case .changeTimeZone(let hours): .changeTimeZone(hours: hours)
            case .changePassword: .changePassword
            case .crash(let count): .crash(writes: count)
            default: .plain(sentence: sentence)
            }
        return key.flatMap(language.label)
    }
}
