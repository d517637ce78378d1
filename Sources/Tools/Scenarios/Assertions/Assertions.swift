import AppInterface
import Foundation
import PD107
import Simulation
import Text
import Vocabulary

/// Every sentence that asserts.
package enum Assertions {
    package typealias Entry = Definition<Assertion>

    package static let definitions: [Entry] =
        app + screen + ofAnyApp(phone + [keychain] + storage) + audit + judgments + guarantees + outcomes + attempts

    private static let app: [Entry] =
        [
            Entry("the app state is {word}", as: "the app state is UNLOCKED") {
                let state: AppState = try Choice.named($0[0], Phrase("an app state", "un état de l'app"))
                return Assertion(Phrase(state.rawValue), holds: { $0.state == state }, else: \.shownState)
                    .about(.state(state)).broughtAbout(by: state.situation?.action)
            },
            Entry("the password is required because of {word}", as: "the password is required because of lockout") {
                let reason = try Choice.among(
                    PasswordReason.allCases, $0[0], Phrase("a reason", "un motif"), name: \.name)
                let state = Phrase.observation(.state(name: AppState.requirePassword.rawValue, reason: reason.label))
                return Assertion(state, \.shownState).about(.password(reason))
            },
            Entry(
                "the password is required",
                Assertion(
                    Phrase(AppState.requirePassword.rawValue), holds: { $0.state == .requirePassword },
                    else: \.shownState
                )
                .about(.password(nil)).broughtAbout(by: Situation.passwordForm.action)),
            Entry("the app went through {word}", as: "the app went through BIOMETRIC_FAILED") {
                wentThrough(.app(try Choice.named($0[0], Phrase("an app state", "un état de l'app"))))
            },
            Entry("biometric unlock went through {word}", as: "biometric unlock went through REVOKED") {
                wentThrough(
                    .biometric(
                        try Choice.named($0[0], Phrase("a state of biometric unlock", "un état de la biométrie"))))
            },
            Entry("biometric unlock is {word}", as: "biometric unlock is ENABLED") {
                let lifecycle: Lifecycle = try Choice.named(
                    $0[0], Phrase("a state of biometric unlock", "un état de la biométrie"))
                return Assertion(Phrase(lifecycle.rawValue)) { Phrase($0.lifecycle.rawValue) }
                    .about(.lifecycle(lifecycle)).broughtAbout(by: lifecycle.situation?.action)
            },
            Entry("the failure count is {int}", as: "the failure count is 3") {
                try count($0) { $0.store.failureCount }.about(.failureCount)
            },
        ]
        + ofAnyApp(
            either(
                "the vault is open", "the vault is closed", about: .vault,
                deeds: (Situation.appUnlocked.action, Situation.appLocked.action)
            ) { $0.vaultIsOpen })
        + either("the app's biometric key exists", "the app's biometric key is gone", about: .key) {
            $0.bioKeyRow != nil
        }

    private static let phone: [Entry] =
        either("the phone is locked", "the phone is unlocked", about: .surroundings, deeds: (.phone(.lock), nil)) {
            $0.phone.isLocked
        } + [
            Entry("the sensor's miss count is {int}", as: "the sensor's miss count is 5") {
                try count($0) { $0.phone.sensor.missCount }
            },
            Entry("preflight answers {word}", as: "preflight answers biometryLockout") {
                let answers = ["success"] + LAError.allCases.map(\.name)
                let answer = try Choice.among(
                    answers, $0[0], Phrase("an answer of preflight", "une réponse du contrôle préalable")
                ) { $0 }
                return Assertion(Phrase(answer)) { Phrase($0.phone.preflight()?.meaning.name ?? "success") }
            },
        ]

    private static let keychain: Entry = Entry("the keychain answers {word}", as: "the keychain answers errSecSuccess")
    {
        let status = try Choice.among(
            KeychainStatus.allCases, $0[0], Phrase("a keychain status", "un statut du trousseau"), name: \.name)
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

    private static let judgments: [Entry] =
        ofAnyApp(
            either(
                "the last step created a backend session", "the last step created no backend session", about: .session
            ) {
                $0.lastStepCreatedSession
            }) + [
            Entry(
                "no invariant is violated",
                Assertion(.observation(.noViolation)) { $0.violations }.denying(.invariant(nil)).forAnyApp()),
            Entry("{word} is violated", as: "INV-107-07 is violated") {
                let invariant = try Choice.among(
                    Invariant.allCases, $0[0], Phrase("an invariant", "un invariant"), name: \.id)
                let assertion = Assertion(
                    .observation(.violated(ids: invariant.id)), holds: { $0.monitors.violated.contains(invariant) },
                    else: \.violations)
                let isJudged = !Invariant.notJudgedForGuests.contains(invariant)
                return assertion.about(.invariant(invariant)).forAnyApp(
                    unless: isJudged ? nil : Refusal(.notJudgedForGuests(id: invariant.id)))
            },
            Entry("{string} is possible", as: "\"the owner is scanned\" is possible") {
                try possibility(of: $0[0], is: true)
            },
            Entry("{string} is not possible", as: "\"the owner is scanned\" is not possible") {
                try possibility(of: $0[0], is: false)
            },
        ]

    /// `deeds` bring each about.
    static func either(
        _ yes: String, _ no: String, about topic: Claim.Topic, deeds: (yes: Action?, no: Action?) = (nil, nil),
        _ test: @escaping @Sendable (JudgedWorld) -> Bool
    ) -> [Entry] {
        let affirmation = Assertion(Translation.phrase(yes), holds: test, else: { _ in Translation.phrase(no) })
        let denial = Assertion(Translation.phrase(no), holds: { !test($0) }, else: { _ in Translation.phrase(yes) })
        return [
            Entry(yes, affirmation.about(topic).broughtAbout(by: deeds.yes)),
            Entry(no, denial.denying(topic).broughtAbout(by: deeds.no)),
        ]
    }

    private static func possibility(of sentence: String, is isPossible: Bool) throws(InputError) -> Assertion {
        let step: Step
        do { step = try Step(sentence) } catch {
            throw InputError(.input(.notAnAction(cause: error.message)))
        }
        let claim: Claim = isPossible ? Claim(.step(step.action)) : .not(.step(step.action))
        return Assertion(.observation(isPossible ? .possible : .impossible)) { $0.possibility(of: step) }
            .claiming(claim).forAnyApp(unless: step.action.misfitForGuests)
    }

    private static func wentThrough(_ state: MachineState) -> Assertion {
        Assertion(.observation(.lastStepEntered(state: state.name))) {
            $0.statesEntered.contains(state)
        } else: { world in
            let names = world.statesEntered.map(\.name).uniqued
            return names.isEmpty
                ? .observation(.enteredNoState) : .observation(.entered(states: names.joined(separator: ", ")))
        }
        .about(.entered(state))
    }

    static func ofAnyApp(_ entries: [Entry]) -> [Entry] { entries.map { $0.map { $0.forAnyApp() } } }

    private static func searchingStorage(for text: String, expecting isThere: Bool) -> Assertion {
        @Sendable func finding(_ isFound: Bool) -> Phrase {
            isFound ? .observation(.inTheClear) : .observation(.notInTheClear)
        }
        let assertion = Assertion(finding(isThere)) { finding($0.stores(text)) }
        return looking(for: text, isThere ? assertion.about(.storage) : assertion.denying(.storage))
    }

    /// Looking for no text would check nothing, as when an example's cell was left blank.
    static func looking(for text: String, _ assertion: Assertion) -> Assertion {
        guard text.allSatisfy(\.isWhitespace) else { return assertion }
        return Assertion(.observation(.aText)) { _ in .observation(.emptyQuotes) }
    }

    static func count(_ arguments: Arguments, _ observe: @escaping @Sendable (JudgedWorld) -> Int)
        throws(InputError)
        -> Assertion
    {
        let count = try arguments.integer(0)
        return Assertion(Phrase(String(count)), holds: { observe($0) == count }, else: { Phrase(String(observe($0))) })
    }
}

extension Situation {
    var action: Action { .errand(.bringAbout(self)) }
}

extension AppState {
    fileprivate var situation: Situation? {
        switch self {
        case .unlocked: .appUnlocked
        case .locked: .appLocked
        case .promptBiometric: .promptShown
        case .requirePassword: .passwordForm
        case .startupCheck, .biometricFailed: nil
        }
    }
}

extension Lifecycle {
    fileprivate var situation: Situation? {
        switch self {
        case .enabled: .biometricsOn
        case .disabled: .biometricsOff
        case .enabling, .revoked: nil
        }
    }
}
