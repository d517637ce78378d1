import Basics
import Simulation
import Text

extension Step: CustomStringConvertible {
    /// The step's sentence, in its usual spelling.
    package var description: String {
        let text = action.sentence
        return isByStranger && text.hasPrefix("the user") ? "the stranger" + text.dropFirst("the user".count) : text
    }
}

extension Action {
    /// The sentence that reads back as this action.
    package var sentence: String {
        switch self {
        case .setUp(let change): change.sentence
        case .setLanguage(let language): "the language is " + language.name.english
        case .shortcut(let shortcut): shortcut.rawValue
        case .errand(.bringAbout(let situation)): situation.rawValue
        case .errand(.tryScan(let person)): "the \(person.rawValue) tries a scan"
        case .errand(.failScan): "a scan fails"
        case .repeated(let action, let count): "\(action.stem) \(count) time\(count == 1 ? "" : "s")"
        case .app(let control): control.rawValue
        case .updateApp(let profile): "the app is updated to the \(profile) profile"
        case .tap(let tap): tap.sentence
        case .tapLabel(let label): "the user taps " + Sentence.quote(label)
        case .type(let text, let label), .fill(.other(_, let label, _), let text):
            "the user types \(Sentence.quote(text)) into \(Sentence.quote(label))"
        case .fill(_, let text): Action.enterPassword(.text(text)).sentence
        case .takePhone(let person): "the \(person.rawValue) takes the phone"
        case .enterAddress(let address): "the user enters the address " + Sentence.quote(address)
        case .enterPassword(.correct): "the user enters the correct password"
        case .enterPassword(.old): "the user enters the old password"
        case .enterPassword(.wrong): "the user enters a wrong password"
        case .enterPassword(.text(let text)): "the user enters the password " + Sentence.quote(text)
        case .enterCode(let isCorrect): "the user enters the \(isCorrect ? "correct" : "wrong") two-factor code"
        case .scan(let person): "the \(person.rawValue) is scanned"
        case .prompt(let control): control.rawValue
        case .failPrompt(let error): "the prompt fails with " + error.name
        case .phone(let control): control.rawValue
        case .enroll(let person): "the \(person.rawValue) enrolls"
        case .unenroll(let person): "the \(person.rawValue)'s enrollment is removed"
        case .startSecurityDelay(let person): "the \(person.rawValue) starts the security delay"
        case .enterWrongPasscode, .missInAnotherApp: stem + " 1 time"
        case .wait(let span):
            Span.text(span) + ([1, .seconds(1), .minutes(1), .hours(1), .days(1)].contains(span) ? " passes" : " pass")
        case .waitUntil(let minute): "the time reaches " + CivilTime(.minutes(minute)).hoursAndMinutes
        case .setClock(let span): "the clock is set \(span < 0 ? "back" : "forward") \(Span.text(span))"
        case .changeTimeZone(let hours): "the time zone changes by \(hours) hour\(abs(hours) == 1 ? "" : "s")"
        case .account(let control): control.rawValue
        case .changePassword(let new):
            "the password is changed on the web" + (new.map { " to " + Sentence.quote($0) } ?? "")
        case .fault(let fault): fault.rawValue
        case .tamper(let tampering): tampering.sentence
        case .crash(let count): "the app crashes after \(count) more write\(count == 1 ? "" : "s")"
        case .keychain(let item, let operation): "keychain item \(Sentence.quote(item)) \(operation.predicate)"
        }
    }

    private var stem: String {
        switch self {
        case .enterWrongPasscode: "the user enters a wrong passcode"
        case .missInAnotherApp: "another app's prompt misses"
        default: sentence
        }
    }
}

extension SetupChange {
    var sentence: String {
        switch self {
        case .device(let model): model.traits.names.sentence
        case .realPrompts: "prompts allow retries as on a real phone"
        case .missingItems: "invalidated items read as missing"
        case .theftProtection: "Stolen Device Protection is on"
        case .ownLimits: "the limits are the profile's"
        case .guest: "the app is a guest"
        case .twoFactor: "the account has two-factor on"
        case .profile(let profile): "the \(profile) profile"
        case .setting(let setting, let value): "the setting \(setting) is \(Sentence.quote(value))"
        case .screens(let language): "the screens are shown in " + language.name.english
        case .seed(let seed): "the random seed is \(seed)"
        }
    }
}

extension KeychainOperation {
    /// What follows the item's name in its sentence.
    package var predicate: String {
        switch self {
        case .store(let accessibility, let flags):
            "is stored as \(accessibility.name)" + (flags.isEmpty ? "" : " with " + flags.name)
                + (flags.contains([.or, .and]) ? " and" : "")
        case .simple(let simple): simple.rawValue
        case .readByScanning(let person, let withPasscode):
            "is read by scanning the \(person.rawValue)" + (withPasscode ? " and with the passcode" : "")
        case .updateByScanning(let person): "is updated by scanning the \(person.rawValue)"
        }
    }
}
