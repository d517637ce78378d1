import AppInterface
import Phone
import Simulation
import Text

/// Every sentence that acts on a world. Scenarios, the recorder, the palette and the explorer all use these.
package struct StepList: Sendable {
    package typealias Entry = Definition<Action>

    /// What one app adds to the sentences that every app has, or lists in an order of its own.
    package struct Additions: Sendable {
        package var setup: [Entry] = []
        package var shortcuts: [Shortcut] = []
        package var hasErrands: Bool = false
        package var taps: [Tap] = Tap.common
        package var inApp: [Entry] = []
        package var faults: [Action] = Fault.allCases.map(Action.fault)

        package init() {}
    }

    package let sections: [(title: String, entries: [Entry])]
    package let definitions: [Entry]

    package init(adding own: Additions = Additions()) {
        sections = [
            ("Setting up (before the first action)", Self.setup + own.setup + [Self.seed]),
            ("Shortcuts", Self.plain(own.shortcuts.map(Action.shortcut)) + (own.hasErrands ? Self.errands : [])),
            (
                "The app",
                Self.plain(AppControl.allCases.map(Action.app) + own.taps.map(Action.tap)) + Self.typing + own.inApp
            ),
            ("The prompt", Self.prompt),
            ("The phone", Self.phone),
            ("The backend (the owner's account)", Self.backend),
            ("Faults", Self.plain(own.faults) + [Self.crash]),
            ("The keychain, as a second app of the tester's", Self.keychain),
        ]
        definitions = sections.flatMap(\.entries)
    }

    /// In either language. Throws if the sentence is unknown, or a value in it cannot be used.
    package func step(_ sentence: String) throws(InputError) -> Step {
        if let step = try step(inEitherLanguage: sentence) { return step }
        let examples = definitions.map(\.example)
        let spelling = Spelling(sentences: examples + examples.map { Translation.say($0, in: .french) })
        let repair = spelling.repairs(of: sentence).first { (try? step(inEitherLanguage: $0)) != nil }
        throw InputError(unknownStep: sentence, suggesting: repair)
    }

    private func step(inEitherLanguage text: String) throws(InputError) -> Step? {
        if let step = try step(reading: Sentence(text)) { return step }
        guard let english = Translation.intoEnglish.sentence(for: text) else { return nil }
        return try step(reading: Sentence(english))
    }

    /// Nil if the sentence is unknown.
    package func step(reading sentence: Sentence) throws(InputError) -> Step? {
        let held = sentence.asTheUser
        // "The stranger is scanned" is a sentence of its own, so a fault in the other reading counts only after it.
        if let held, let action = try? Definition.read(held, among: definitions) {
            return Step(action, isByStranger: true)
        }
        if let action = try Definition.read(sentence, among: definitions) { return Step(action) }
        guard let held, let action = try Definition.read(held, among: definitions) else { return nil }
        return Step(action, isByStranger: true)
    }
}

/// The sentences that every app has.
extension StepList {
    private static func plain(_ actions: [Action]) -> [Entry] { actions.map { Entry($0.sentence, $0) } }

    private static let setup: [Entry] = {
        let screens = Language.allCases.filter { $0 != .english }.map(SetupChange.screens)
        let changes =
            PhoneModel.allCases.map(SetupChange.device) + [
                .realPrompts, .missingItems, .theftProtection, .twoFactor, .guest,
            ]
            + screens
        return plain(changes.map(Action.setUp) + Language.allCases.map(Action.setLanguage))
    }()

    private static let seed: Entry = Entry("the random seed is {int}", as: "the random seed is 7") {
        .setUp(.seed(try $0.integer(0, in: .min ... .max)))
    }

    private static let errands: [Entry] =
        plain(Situation.allCases.map { .errand(.bringAbout($0)) } + [.errand(.failScan)]) + [
            Entry("a scan fails {int} time(s)", as: "a scan fails 3 times") {
                try $0.repeating(.errand(.failScan), times: 0)
            },
            Entry("{person} tries a scan", as: "the owner tries a scan") { .errand(.tryScan(try $0.person(0))) },
        ]

    private static let typing: [Entry] =
        plain([.enterCode(isCorrect: true), .enterCode(isCorrect: false)])
        + plain([PasswordChoice.correct, .old, .wrong].map(Action.enterPassword)) + [
            Entry("the user enters a wrong password {int} time(s)", as: "the user enters a wrong password 5 times") {
                try $0.repeating(.enterPassword(.wrong), times: 0)
            },
            Entry("the user enters the password {string}", as: "the user enters the password \"123456\"") {
                .enterPassword(.text($0[0]))
            },
            Entry("the user taps {string}", as: "the user taps \"Lock\"") { .tapLabel($0[0]) },
            Entry("the user types {string} into {string}", as: "the user types \"123456\" into \"Account password\"") {
                .type($0[0], into: $0[1])
            },
            Entry("the user enters the address {string}", as: "the user enters the address \"partner@example.com\"") {
                guard (1...100).contains($0[0].utf8.count) else {
                    throw InputError(.input(.addressLength))
                }
                return .enterAddress($0[0])
            },

        ]

    private static let prompt: [Entry] =
        [
            Entry("{person} is scanned", as: "the owner is scanned") { .scan(try $0.person(0)) },
            Entry("{person} is scanned {int} time(s)", as: "the stranger is scanned 3 times") {
                try $0.repeating(.scan($0.person(0)), times: 1)
            },
        ] + plain(PromptControl.allCases.map(Action.prompt)) + [
            Entry("the prompt fails with {word}", as: "the prompt fails with notInteractive") {
                .failPrompt(
                    try Choice.among(
                        LAError.allCases, $0[0],
                        Phrase("an error of a prompt", "une erreur de la demande d'authentification"), name: \.name))
            }
        ]

    private static let phone: [Entry] =
        plain(PhoneControl.allCases.map(Action.phone)) + [
            Entry("{person} takes the phone", as: "the stranger takes the phone") { .takePhone(try $0.person(0)) },
            Entry("{person} enrolls", as: "the stranger enrolls") { .enroll(try $0.person(0)) },
            Entry("{person}'s enrollment is removed", as: "the owner's enrollment is removed") {
                .unenroll(try $0.person(0))
            },
            Entry("{person} starts the security delay", as: "the owner starts the security delay") {
                .startSecurityDelay(try $0.person(0))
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

    private static let crash: Entry = Entry(
        "the app crashes after {int} more write(s)", as: "the app crashes after 1 more write"
    ) {
        .crash(afterWrites: try $0.integer(0, in: 0...100_000))
    }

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
