import Phone
import Text

/// Every sentence that acts on a world. Scenarios, the recorder, the palette and the explorer all use these.
package enum Vocabulary {
    package typealias Entry = Definition<Action>

    package static let sections: [(title: String, entries: [Entry])] = [
        ("Setting up (before the first action)", setup),
        ("Shortcuts", plain(Shortcut.allCases.map(Action.shortcut))),
        ("The app", app),
        ("The prompt", prompt),
        ("The phone", phone),
        ("The backend (the owner's account)", backend),
        ("Faults", faults),
        ("The keychain, as a second app of the tester's", keychain),
    ]

    package static let definitions: [Entry] = sections.flatMap(\.entries)

    private static func plain(_ actions: [Action]) -> [Entry] { actions.map { Entry($0.sentence, $0) } }

    private static let setup: [Entry] =
        plain(
            (PhoneModel.allCases.map(SetupChange.device) + [.realPrompts, .twoFactor]
                + Language.allCases.dropFirst().map(SetupChange.screens)).map(
                    Action.setUp))
        + plain(Language.allCases.map(Action.setLanguage)) + [
            Entry("the {word} profile", as: "the signin profile") {
                .setUp(.profile(try Choice.named($0[0], "a profile")))
            },
            Entry("the setting {word} is {string}", as: "the setting max-failures is \"4\"") {
                .setUp(try .setting(named: $0[0], value: $0[1]))
            },
            Entry("the random seed is {int}", as: "the random seed is 7") {
                .setUp(.seed(try $0.integer(0, in: .min ... .max)))
            },
        ]

    private static let app: [Entry] =
        plain(AppControl.allCases.map(Action.app) + Tap.allCases.map(Action.tap))
        + plain([.readNote(1), .enterCode(isCorrect: true), .enterCode(isCorrect: false)])
        + plain([PasswordChoice.correct, .old, .wrong].map(Action.enterPassword)) + [
            Entry("the user enters a wrong password {int} time(s)", as: "the user enters a wrong password 5 times") {
                try $0.repeating(.enterPassword(.wrong), times: 0)
            },
            Entry("the user enters the password {string}", as: "the user enters the password \"123456\"") {
                .enterPassword(.text($0[0]))
            },
            Entry("the user enters the address {string}", as: "the user enters the address \"partner@example.com\"") {
                guard (1...100).contains($0[0].utf8.count) else {
                    throw InputError("An address is 1 to 100 bytes long.")
                }
                return .enterAddress($0[0])
            },
            Entry("the user reads note {int}", as: "the user reads note 2") {
                .readNote(try $0.integer(0, in: 1...100))
            },
            Entry("the app is updated to the {word} profile", as: "the app is updated to the pd107 profile") {
                .updateApp(try Choice.named($0[0], "a profile"))
            },
        ]

    private static let prompt: [Entry] =
        [
            Entry("{person} is scanned", as: "the owner is scanned") { .scan(try $0.person(0)) },
            Entry("{person} is scanned {int} time(s)", as: "the stranger is scanned 3 times") {
                try $0.repeating(.scan($0.person(0)), times: 1)
            },
        ] + plain(PromptControl.allCases.map(Action.prompt))

    private static let phone: [Entry] =
        plain(PhoneControl.allCases.map(Action.phone)) + [
            Entry("{person} enrolls", as: "the stranger enrolls") { .enroll(try $0.person(0)) },
            Entry("{person}'s enrollment is removed", as: "the owner's enrollment is removed") {
                .unenroll(try $0.person(0))
            },
            Entry("the user enters a wrong passcode", .enterWrongPasscode),
            Entry("the user enters a wrong passcode {int} time(s)", as: "the user enters a wrong passcode 4 times") {
                $0[0] == "1" ? .enterWrongPasscode : try $0.repeating(.enterWrongPasscode, times: 0)
            },
            Entry("another app's prompt misses {int} time(s)", as: "another app's prompt misses 5 times") {
                $0[0] == "1" ? .missInAnotherApp : try $0.repeating(.missInAnotherApp, times: 0)
            },
            Entry("{duration} pass/passes", as: "31 minutes pass") { .wait(try Span.parse($0[0])) },
            Entry("the time reaches {word}", as: "the time reaches 12:30") {
                .waitUntil(minuteOfDay: try $0.minuteOfDay(0))
            },
            Entry("the clock is set back {duration}", as: "the clock is set back 1 hour") {
                .setClock(by: try -Span.parse($0[0]))
            },
            Entry("the clock is set forward {duration}", as: "the clock is set forward 1 hour") {
                .setClock(by: try Span.parse($0[0]))
            },
            Entry("the time zone changes by {int} hour(s)", as: "the time zone changes by -9 hours") {
                .changeTimeZone(hours: try $0.integer(0, in: -26...26))
            },
        ]

    private static let backend: [Entry] =
        plain([.changePassword(to: nil)] + AccountControl.allCases.map(Action.account)) + [
            Entry(
                "the password is changed on the web to {string}",
                as: "the password is changed on the web to \"new secret\""
            ) {
                .changePassword(to: $0[0])
            }
        ]

    private static let faults: [Entry] =
        plain(Fault.allCases.map(Action.fault)) + [
            Entry("the app crashes after {int} more write(s)", as: "the app crashes after 1 more write") {
                .crash(afterWrites: try $0.integer(0, in: 0...100_000))
            }
        ]

    private static let keychain: [Entry] =
        KeychainOperation.Simple.allCases.map { simple in
            item(simple.rawValue, as: simple.rawValue) { _ in .simple(simple) }
        } + [
            item("is stored as {word}", as: "is stored as AfterFirstUnlock") { .store(try $0.accessibility(1), []) },
            item(
                "is stored as {word} with {control}",
                as: "is stored as WhenUnlockedThisDeviceOnly with biometryCurrentSet"
            ) {
                try .store($0.accessibility(1), $0.flags(2))
            },
            item("is read by scanning {person}", as: "is read by scanning the owner") {
                .readByScanning(try $0.person(1), withPasscode: false)
            },
            item(
                "is read by scanning {person} and with the passcode",
                as: "is read by scanning the owner and with the passcode"
            ) {
                .readByScanning(try $0.person(1), withPasscode: true)
            },
            item("is updated by scanning {person}", as: "is updated by scanning the owner") {
                .updateByScanning(try $0.person(1))
            },
        ]

    private static func item(
        _ predicate: String, as example: String, _ build: @escaping @Sendable (Arguments) throws -> KeychainOperation
    ) -> Entry {
        Entry("keychain item {string} " + predicate, as: "keychain item \"token\" " + example) {
            .keychain(item: $0[0], try build($0))
        }
    }
}
