import AppInterface
import Foundation
import PD107
import Simulation
import Text
import Vocabulary
import Wire

/// Every sentence that asserts.
package enum Assertions {
    package typealias Entry = Definition<Assertion>

    package static let definitions: [Entry] =
        app + screen + ofAnyApp(phone.map(aboutSurroundings) + [keychain] + storage) + audit + judgments + guarantees
        + outcomes

    private static let app: [Entry] =
        [
            Entry("the app state is {word}", as: "the app state is UNLOCKED") {
                let state: AppState = try Choice.named($0[0], "an app state")
                return Assertion(Phrase(state.rawValue), holds: { $0.state == state }, else: \.shownState)
            },
            Entry("the password is required because of {word}", as: "the password is required because of lockout") {
                let reason = try Choice.among(PasswordReason.allCases, $0[0], "a reason", name: \.name)
                return Assertion(.observation(.state(name: AppState.requirePassword.rawValue, reason: reason.label))) {
                    $0.shownState
                }
            },
            Entry(
                "the password is required",
                Assertion(
                    Phrase(AppState.requirePassword.rawValue), holds: { $0.state == .requirePassword },
                    else: \.shownState)
            ),
            Entry("the app went through {word}", as: "the app went through BIOMETRIC_FAILED") {
                wentThrough(.app(try Choice.named($0[0], "an app state")))
            },
            Entry("biometric unlock went through {word}", as: "biometric unlock went through REVOKED") {
                wentThrough(.biometric(try Choice.named($0[0], "a state of biometric unlock")))
            },
            Entry("biometric unlock is {word}", as: "biometric unlock is ENABLED") {
                let lifecycle: Lifecycle = try Choice.named($0[0], "a state of biometric unlock")
                return Assertion(Phrase(lifecycle.rawValue)) { Phrase($0.lifecycle.rawValue) }
            },
            Entry("the failure count is {int}", as: "the failure count is 3") {
                try count($0) { $0.store.failureCount }
            },
        ] + ofAnyApp(either("the vault is open", "the vault is closed") { $0.vaultIsOpen })
        + either("the app's biometric key exists", "the app's biometric key is gone") {
            $0.bioKeyRow != nil
        }

    private static let screen: [Entry] =
        ofAnyApp(either("a prompt is open", "no prompt is open") { !$0.screen.sheet.isEmpty })
        + either("a two-factor code is asked for", "no two-factor code is asked for") { $0.screen.field == .code }
        + offer + errors + ofAnyApp(texts)

    private static let offer: [Entry] = either(
        "the offer to turn on biometric unlock is shown", "the offer to turn on biometric unlock is not shown"
    ) {
        $0.screen.elements.flatMap(\.buttons).contains { $0.action == .tap(.acceptOffer) }
    }

    private static let errors: [Entry] = [
        Entry("no error is shown", Assertion(.observation(.noError)) { $0.shownErrors }),
        Entry("{word} is shown", as: "ERR-107-030 is shown") {
            let error: AppError = try Choice.named($0[0], "an error")
            return Assertion(Phrase(error.rawValue), holds: { $0.screen.errors.contains(error) }, else: \.shownErrors)
        },
        Entry("{word} is not shown", as: "ERR-107-090 is not shown") {
            let error: AppError = try Choice.named($0[0], "an error")
            return Assertion(
                .observation(.without(error: error.rawValue)), holds: { !$0.screen.errors.contains(error) },
                else: \.shownErrors
            )
            .about(.absence)
        },
    ]

    private static let texts: [Entry] = [
        Entry("the screen shows {string}", as: "the screen shows \"Passport\"") {
            let text = $0[0]
            return looking(
                for: text,
                Assertion(
                    .observation(.screenWith(text: text)), holds: { $0.shows(text) || $0.showsRewording(of: text) },
                    else: \.screenText))
        },
        Entry("the screen does not show {string}", as: "the screen does not show \"Passport\"") {
            let text = $0[0]
            let absent = Assertion(
                .observation(.screenWithout(text: text)), holds: { !$0.shows(text) }, else: \.screenText)
            return looking(for: text, absent.about(.absence))
        },
    ]

    private static let phone: [Entry] =
        either("the phone is locked", "the phone is unlocked") { $0.phone.isLocked } + [
            Entry("the sensor's miss count is {int}", as: "the sensor's miss count is 5") {
                try count($0) { $0.phone.sensor.missCount }
            },
            Entry("preflight answers {word}", as: "preflight answers biometryLockout") {
                let answers = ["success"] + LAError.allCases.map(\.name)
                let answer = try Choice.among(answers, $0[0], "an answer of preflight") { $0 }
                return Assertion(Phrase(answer)) { Phrase($0.phone.preflight()?.meaning.name ?? "success") }
            },
        ]

    private static let keychain: Entry = Entry("the keychain answers {word}", as: "the keychain answers errSecSuccess")
    {
        let status = try Choice.among(KeychainStatus.allCases, $0[0], "a keychain status", name: \.name)
        return Assertion(Phrase(status.name)) {
            $0.testerApp.lastStatus.map { Phrase($0.name) } ?? .observation(.noKeychainStep)
        }.about(.keychain)
    }

    private static let storage: [Entry] = [
        Entry(
            "the phone's storage holds {string} in the clear",
            as: "the phone's storage holds \"owner@example.com\" in the clear"
        ) { searchingStorage(for: $0[0], expecting: true) },
        Entry(
            "the phone's storage does not hold {string} in the clear",
            as: "the phone's storage does not hold \"Passport\" in the clear"
        ) { searchingStorage(for: $0[0], expecting: false) },
    ]

    private static let audit: [Entry] = [
        Entry("the app recorded {int} {word}", as: "the app recorded 3 BIOMETRIC_AUTH_FAILURE") {
            let type = try AuditEventType.named($0[1])
            return try count($0) { $0.recordedEvents.count(of: type) }
        },
        Entry("the backend holds {int} {word}", as: "the backend holds 1 BIOMETRIC_ENABLED") {
            let type = try AuditEventType.named($0[1])
            return try count($0) { $0.reviewedLedger.count(of: type) }.about(.ledger)
        },
        Entry("the backend holds {int} {word} for {person}", as: "the backend holds 1 SIGNED_OUT for the owner") {
            let type = try AuditEventType.named($0[1])
            let accounts = [("the owner", DemoAccount.owner), ("the partner", .partner)]
            let identity = try Choice.among(accounts, $0[2], "a person with an account", name: \.0).1.identity
            return try count($0) { $0.reviewedLedger.count(of: type, for: identity) }.about(.ledger)
        },
        Entry("the last {word} has reason {word}", as: "the last BIOMETRIC_DISABLED has reason user") { arguments in
            let type = try AuditEventType.named(arguments[0])
            return Assertion(Phrase(arguments[1])) { world in
                let tally = world.recordedEvents
                if let reason = tally.lastReason(of: type) { return Phrase(reason.lowercased()) }
                return tally.count(of: type) == 0 ? .observation(.noSuchEvent) : .observation(.noReason)
            }
        },
        Entry("{int} audit event(s) is/are waiting", as: "0 audit events are waiting") {
            try count($0) { $0.store.waitingEvents.count }
        },
        Entry("the audit log verifies", Assertion(.observation(.logVerifies)) { $0.auditLogVerdict }.about(.ledger)),
    ]

    private static let judgments: [Entry] =
        ofAnyApp(
            either("the last step created a backend session", "the last step created no backend session") {
                $0.lastStepCreatedSession
            }) + [
            Entry(
                "no invariant is violated",
                Assertion(.observation(.noViolation)) { $0.violations }.about(.invariants).forAnyApp()),
            Entry("{word} is violated", as: "INV-107-07 is violated") {
                let invariant = try Choice.among(Invariant.allCases, $0[0], "an invariant", name: \.id)
                var assertion = Assertion(
                    .observation(.violated(ids: invariant.id)), holds: { $0.monitors.violated.contains(invariant) },
                    else: \.violations)
                assertion.claimedViolation = invariant
                let isJudged = !Invariant.notJudgedForGuests.contains(invariant)
                return assertion.about(.invariants).forAnyApp(
                    unless: isJudged ? nil : Refusal(.notJudgedForGuests(id: invariant.id)))
            },
            Entry("{string} is possible", as: "\"the owner is scanned\" is possible") {
                try possibility(of: $0[0], is: .observation(.possible))
            },
            Entry("{string} is not possible", as: "\"the owner is scanned\" is not possible") {
                try possibility(of: $0[0], is: .observation(.impossible))
            },
        ]

    static func either(_ yes: String, _ no: String, _ test: @escaping @Sendable (JudgedWorld) -> Bool)
        -> [Entry]
    {
        [(yes, no, true), (no, yes, false)].map { sentence, opposite, wanted in
            let assertion = Assertion(
                Translation.phrase(sentence), holds: { test($0) == wanted }, else: { _ in Translation.phrase(opposite) }
            )
            return Entry(sentence, assertion)
        }
    }

    private static func possibility(of sentence: String, is expected: Phrase) throws(InputError) -> Assertion {
        let step: Step
        do { step = try Step(sentence) } catch {
            throw InputError(.input(.notAnAction(cause: error.message)))
        }
        return Assertion(expected) { $0.possibility(of: step) }.about(step.action.subject)
            .forAnyApp(unless: step.action.misfitForGuests)
    }

    private static func wentThrough(_ state: MachineState) -> Assertion {
        Assertion(.observation(.lastStepEntered(state: state.name))) {
            $0.statesEntered.contains(state)
        } else: { world in
            let names = world.statesEntered.map(\.name).uniqued
            return names.isEmpty
                ? .observation(.enteredNoState) : .observation(.entered(states: names.joined(separator: ", ")))
        }
    }

    static func ofAnyApp(_ entries: [Entry]) -> [Entry] { entries.map { $0.map { $0.forAnyApp() } } }

    private static func aboutSurroundings(_ entry: Entry) -> Entry { entry.map { $0.about(.surroundings) } }

    private static func searchingStorage(for text: String, expecting isThere: Bool) -> Assertion {
        @Sendable func finding(_ isFound: Bool) -> Phrase {
            isFound ? .observation(.inTheClear) : .observation(.notInTheClear)
        }
        return looking(for: text, Assertion(finding(isThere)) { finding($0.stores(text)) })
    }

    /// Looking for no text would check nothing, as when an example's cell was left blank.
    private static func looking(for text: String, _ assertion: Assertion) -> Assertion {
        guard text.allSatisfy(\.isWhitespace) else { return assertion }
        return Assertion(.observation(.aText)) { _ in .observation(.emptyQuotes) }
    }

    private static func count(_ arguments: Arguments, _ observe: @escaping @Sendable (JudgedWorld) -> Int)
        throws(InputError)
        -> Assertion
    {
        let count = try arguments.integer(0)
        return Assertion(Phrase(String(count)), holds: { observe($0) == count }, else: { Phrase(String(observe($0))) })
    }
}
