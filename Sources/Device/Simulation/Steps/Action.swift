import AppInterface
import Basics
import Phone
import Text

/// One thing that someone does, and the way it was said.
package struct Step: Sendable, Hashable {
    package let action: Action
    /// "The stranger" was written for "the user". The stranger then holds the phone.
    package let isByStranger: Bool
    /// It was written with "if possible", so that an app which does not allow it fails nothing.
    package var isOptional: Bool = false

    package init(_ action: Action, isByStranger: Bool = false) {
        self.action = action
        self.isByStranger = isByStranger
    }

    /// Said of the stranger, if they hold the phone and its sentence has a place for them.
    package init(_ action: Action, heldBy holder: Person) {
        self.init(action, isByStranger: holder == .stranger && action.sentence.isOfUser && !action.provesOwner)
    }

    /// Without "if possible".
    package var asTaken: Step { Step(action, isByStranger: isByStranger) }

    /// Another action, said in the same way.
    package func doing(_ other: Action) -> Step {
        var step = Step(other, isByStranger: isByStranger)
        step.isOptional = isOptional
        return step
    }

    /// Whom the sentence hands the phone to.
    package var subject: Person? { if isByStranger { .stranger } else { action.subject } }
}

/// What a step means. Each family of steps has a file beside this one, with its refusals and its effects.
package enum Action: Sendable, Hashable {
    case setUp(SetupChange)
    case setLanguage(Language)
    indirect case repeated(Action, Int)
    /// These three depend on the app, so a world alone refuses them, and the app's own module performs them.
    case shortcut(Shortcut)
    case errand(Errand)
    case updateApp(profile: String)

    case app(AppControl)
    case tap(Tap)
    /// These two go by what is on screen, and stand for one of the others.
    case tapLabel(String)
    case type(String, into: String)
    case fill(Field, with: String)
    case enterAddress(String)
    case enterPassword(PasswordChoice)
    case enterCode(isCorrect: Bool)
    case enterPIN(isCorrect: Bool)
    case enterSecret

    case scan(Person)
    case prompt(PromptControl)
    case failPrompt(LAError)

    case takePhone(Person)
    case phone(PhoneControl)
    case settings(SettingsTap)
    case openLink(String)
    case notification(NotificationControl)
    case enroll(Person)
    case unenroll(Person)
    case startSecurityDelay(Person)
    case enterWrongPasscode, missInAnotherApp

    case wait(Milliseconds)
    case waitUntil(minuteOfDay: Int)
    case setClock(by: Milliseconds)
    case changeTimeZone(hours: Int)

    case account(AccountControl)
    case changePassword(to: String?)

    case fault(Fault)
    case tamper(Tampering)
    case file(String, FileChange)
    case crash(afterWrites: Int)
    case keychain(item: String, KeychainOperation)

    package var isSetup: Bool {
        switch self {
        case .setUp, .setLanguage: true
        default: false
        }
    }

    /// It names a state of the app, and takes whatever leads there.
    package var isStateOfApp: Bool {
        switch self {
        case .errand(.bringAbout(let situation)): situation != .offline && situation != .online
        case .shortcut(let shortcut): shortcut == .signIn || shortcut == .setUpBiometrics
        default: false
        }
    }

    package var isCompound: Bool {
        switch self {
        case .shortcut, .errand, .repeated: true
        default: false
        }
    }

    /// The person that its sentence begins with, who holds the phone from then on.
    package var subject: Person? {
        switch self {
        case .takePhone(let person), .scan(let person), .enroll(let person), .startSecurityDelay(let person): person
        case .repeated(let single, _): single.subject
        case .errand(let errand): errand.subject
        case .shortcut(.getIn), .shortcut(.setUpBiometrics): .owner
        case .shortcut(.strangerTries): .stranger
        case .shortcut(.partnerSignsIn): .partner
        default: nil
        }
    }

    /// Only the account's holder can take it, so it hands them the phone.
    package var provesOwner: Bool {
        [.enterPassword(.correct), .enterPIN(isCorrect: true), .enterSecret].contains(self)
    }

    /// What it types, which may be a secret.
    package var typedText: String? {
        switch self {
        case .enterPassword(.text(let text)), .changePassword(to: let text?), .type(let text, _), .fill(_, let text):
            text
        case .repeated(let action, _): action.typedText
        default: nil
        }
    }

    /// Without telling the app anything first.
    package var endsProcess: Bool {
        switch self {
        case .app(let control): [.forceQuit, .update, .uninstall, .install].contains(control)
        case .phone(let control): [.restart, .upgrade, .restoreHere, .restoreElsewhere, .erase].contains(control)
        case .file: true
        case .fault(let fault): [.copyFiles, .putFilesBack, .copyEverything, .restoreEverything].contains(fault)
        default: false
        }
    }

    /// Whether someone has their hands on the phone for it, which puts off its locking by itself.
    func isTouch(in world: World) -> Bool {
        switch self {
        // A choice under Auto-Lock starts the count afresh.
        case .setUp(.autoLock): true
        // That page has the switch for Airplane Mode.
        case .phone(.goOffline), .phone(.goOnline): world.settingsPage == .root
        case .wait, .waitUntil, .takePhone, .account, .changePassword, .fault, .tamper, .file, .crash, .keychain,
            .failPrompt, .notification(.arrive), .app(.launchInBackground), .app(.update), .prompt(.interrupt),
            .prompt(.openSecond),
            .prompt(.failOddly), .prompt(.forgeSuccess), .phone(.backUp), .phone(.goAway), .phone(.comeBack), .setUp:
            false
        default: true
        }
    }

    func perform(in world: inout World) throws(Refusal) {
        switch self {
        case .setLanguage, .repeated, .shortcut, .errand, .updateApp, .tapLabel, .type, .takePhone: break
        case .setUp(let change): change.apply(to: &world.system.phone)
        case .settings(let tap): tap.control.perform(in: &world)
        case .openLink(let link):
            world.host.open(link: link, &world.system)
            if world.system.links.isEmpty { world.system.note(.linkWasNotTaken) }
        case .notification(let control): control.perform(in: &world)
        case .fill(.newPasscode, let code): PhoneKeypad.newPasscode.type(code, in: &world)
        case .enterPIN, .fill(.newPIN, _), .fill(.pin, _): AppKeypad.perform(self, in: &world)
        case .app(let control): control.perform(in: &world)
        case .tap, .fill, .enterAddress, .enterPassword, .enterCode, .enterSecret:
            try UserSteps.perform(self, in: &world)
        case .scan(let person): SensorSteps.scan(person, in: &world)
        case .prompt(let control): control.perform(in: &world)
        case .failPrompt(let error): world.host.endPrompt(error, &world.system)
        case .phone(let control): control.perform(in: &world)
        case .enroll(let person): SensorSteps.setEnrolled(world.phone.sensor.enrollments + [person], in: &world)
        case .unenroll(let person):
            SensorSteps.setEnrolled(world.phone.sensor.enrollments.filter { $0 != person }, in: &world)
        case .startSecurityDelay(let person): SecurityDelay.start(by: person, in: &world)
        case .enterWrongPasscode: world.typePasscode(isRight: false)
        case .missInAnotherApp: SensorSteps.missInAnotherApp(in: &world)
        case .wait(let span): TimeSteps.wait(span, in: &world)
        case .waitUntil(let minute): TimeSteps.wait(TimeSteps.span(until: minute, on: world.phone), in: &world)
        case .setClock(let span): PhoneControl.changeSettings(in: &world) { $0.phone.clocks.wall += span }
        case .changeTimeZone(let hours):
            PhoneControl.changeSettings(in: &world) { $0.phone.clocks.timeZoneHours += hours }
        case .account(let control): try control.perform(in: &world)
        case .changePassword(let new): try AccountControl.changePassword(to: new, in: &world)
        case .fault(let fault): fault.perform(in: &world)
        case .tamper(let tampering): tampering.perform(in: &world)
        case .file(let name, let change): change.perform(onFile: name, in: &world)
        case .crash(afterWrites: 0): world.host.endProcess(&world.system)
        case .crash(let count): world.system.faults.writesUntilCrash = count
        case .keychain(let item, let operation): world.testerApp.perform(operation, on: item, &world.system)
        }
    }
}

extension World {
    /// Why the action cannot happen now. For a repetition, this speaks only of its start. It does no cryptography.
    package func refusal(of action: Action) -> Refusal? {
        switch action {
        case .shortcut, .errand, .updateApp, .setUp(.profile), .setUp(.setting): Refusal(.notForThisApp)

        case .setUp(.twoFactor): needsEmbeddedBackend ?? needsFreshStart
        case .setUp(.theftProtection): needsFreshStart ?? SecurityDelay.refusal(ofProtecting: setup.model)
        case .setUp(.device(let model)) where setup.hasTheftProtection:
            needsFreshStart ?? SecurityDelay.refusal(ofProtecting: model)
        case .setUp(let change): if change.mayComeLater { nil } else { needsFreshStart }
        case .settings(let tap): tap.control.refusal(in: self)
        case .openLink: needsUnlockedPhone ?? needsApp
        case .notification(let control): control.refusal(in: self)
        case .fill(.newPasscode, let code): PhoneKeypad.refusal(ofChoosing: code, in: self)
        case .enterPIN, .fill(.newPIN, _), .fill(.pin, _): AppKeypad.refusal(of: action, in: self)
        case .setLanguage, .repeated, .crash, .account, .takePhone: nil
        case .changePassword: needsUnspentCode
        case .app(let control): control.refusal(in: self)
        case .tap, .fill, .enterAddress, .enterPassword, .enterCode, .enterSecret:
            UserSteps.refusal(of: action, in: self)
        case .tapLabel, .type: refusal(ofLabeled: action)
        case .scan(let person): SensorSteps.refusal(ofScanning: person, in: self)
        case .prompt(let control): control.refusal(in: self)
        case .failPrompt(let error): PromptControl.refusal(ofFailingWith: error, in: self)
        case .phone(let control): control.refusal(in: self)
        case .enroll(let person): needsWayIntoSettings ?? SensorSteps.refusal(ofEnrolling: person, in: self)
        case .unenroll(let person): needsWayIntoSettings ?? SensorSteps.refusal(ofRemoving: person, in: self)
        case .startSecurityDelay(let person): SecurityDelay.refusal(ofStartingBy: person, in: self)
        case .enterWrongPasscode: PhoneKeypad.refusal(in: self)
        case .missInAnotherApp: needsUnlockedPhone ?? needsUsableSensor
        case .wait(let span): TimeSteps.refusal(ofReaching: max(phone.clocks.wall, backend.time) + span)
        case .waitUntil(let minute): refusal(of: .wait(TimeSteps.span(until: minute, on: phone)))
        case .setClock(let span): needsUnlockedPhone ?? TimeSteps.refusal(ofReaching: phone.clocks.wall + span)
        case .changeTimeZone(let hours):
            TimeSteps.refusal(ofZone: phone.clocks.timeZoneHours + hours) ?? needsUnlockedPhone
        case .fault(let fault): fault.refusal(in: self)
        case .tamper(let tampering): tampering.refusal(in: self)
        case .file(let name, let change): change.refusal(ofFile: name, in: self)
        case .keychain: if system.usesKeystore { Refusal(.noKeychain) } else { nil }
        }
    }
}

extension Action {
    package var single: Action { if case .repeated(let single, _) = self { single } else { self } }

    package var setsClock: Bool {
        switch self {
        case .setClock, .changeTimeZone: true
        default: false
        }
    }
}
