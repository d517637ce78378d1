import AppInterface
import Sentences
import Simulation
import Text

/// The checks of the app's states, and of the phone around it.
extension Assertions {
    var app: [Entry] {
        let requirePassword = terms.name(of: .requirePassword)
        let entries = [
            check(.appState(is: "UNLOCKED")) { [terms] in
                let state = try terms.state(named: $0[0])
                return Assertion(Phrase(state.name), holds: { $0.probe?.state == state }, else: \.shownState)
                    .about(.state(state.role)).broughtAbout(by: state.role.situation?.action).seen(state.role.sight)
                    .needing(.probe)
            },
            check(.passwordIsRequired(for: "lockout")) { [terms] in
                let demand = try Choice.among(terms.demands, $0[0], Phrase("a reason", "un motif"), name: \.name)
                let expected = Phrase.observation(.state(name: requirePassword, reason: demand.label))
                return Assertion(expected, holds: { $0.probe?.demand?.name == demand.name }, else: \.shownState)
                    .about(.password(demand.name)).seen(.passwordForm(saying: demand.message)).needing(.probe)
            },
            check(
                Sentence("the password is required", "le mot de passe est requis"),
                Assertion(
                    Phrase(requirePassword), holds: { $0.probe?.state.role == .requirePassword }, else: \.shownState
                )
                .about(.password(nil)).broughtAbout(by: Situation.passwordForm.action).seen(.inApp(.password)).needing(
                    .probe)),
            check(Sentence("the app went through {word}", "l'app est passée par {word}", Phrase("BIOMETRIC_FAILED"))) {
                [terms] in Self.wentThrough(try terms.state(named: $0[0]))
            },
            check(
                Sentence(
                    "biometric unlock went through {word}", "la biométrie est passée par {word}", Phrase("REVOKED"))
            ) { [terms] in Self.wentThrough(try terms.lifecycle(named: $0[0])) },
            check(.lifecycle(is: "ENABLED")) { [terms] in
                let state = try terms.lifecycle(named: $0[0])
                return Assertion(state, is: { $0.probe?.lifecycle }, shown: { Phrase($0?.name ?? "") })
                    .about(.lifecycle(state.role)).broughtAbout(by: state.role.situation?.action).seen(state.role.sight)
                    .needing(.probe)
            },
            check(.failureCount(is: 3)) {
                try Self.count($0) { $0.probe?.failures.count ?? 0 }.about(.failureCount).needing(.probe)
            },
        ]
        let vault = either(
            .vaultIsOpen, .vaultIsClosed, about: .vault,
            deeds: (Situation.appUnlocked.action, Situation.appLocked.action),
            seen: (.inApp(.vaultIsOpen), .inApp(.vaultIsClosed)), \.vaultIsOpen)
        let key = either(
            Sentence("the app's biometric key exists", "la clé biométrique de l'app existe"),
            Sentence("the app's biometric key is gone", "la clé biométrique de l'app a disparu"), about: .key,
            needing: .probe
        ) { $0.probe?.biometricKey != nil }
        return entries + vault + key
    }

    var phone: [Entry] {
        let lock = either(
            .phoneIsLocked, .phoneIsUnlocked, about: .surroundings, deeds: (.phone(.lock), nil),
            seen: (.onPhone(.lockScreen), .onPhone(.phoneIsUnlocked)), \.phone.isLocked)
        return lock + [
            check(.missCount(is: 5)) { try Self.count($0) { $0.phone.sensor.missCount } },
            check(
                Sentence("preflight answers {word}", "le contrôle préalable répond {word}", Phrase("biometryLockout"))
            ) {
                let answers: [LAError?] = [nil] + LAError.allCases
                let answer = try Choice.among(
                    answers, $0[0], Phrase("an answer of preflight", "une réponse du contrôle préalable")
                ) { $0?.name ?? "success" }
                return Assertion(
                    answer, is: { $0.phone.preflight()?.meaning }, shown: { Phrase($0?.name ?? "success") })
            },
            check(.keychainAnswers(.errSecSuccess)) {
                let status = try Choice.among(
                    KeychainStatus.allCases, $0[0], Phrase("a keychain status", "un statut du trousseau"), name: \.name)
                let assertion = Assertion(status, is: \.testerApp.lastStatus) {
                    $0.map { Phrase($0.name) } ?? .observation(.noKeychainStep)
                }
                return assertion.about(.keychain)
            },
            check(
                Sentence(
                    "the phone's storage holds {string} in the clear",
                    "le stockage du téléphone contient {string} en clair", Phrase(DemoAddress.owner))
            ) { Self.searchingStorage(for: $0[0], expecting: true) },
            check(
                Sentence(
                    "the phone's storage does not hold {string} in the clear",
                    "le stockage du téléphone ne contient pas {string} en clair", Phrase("Passport"))
            ) { Self.searchingStorage(for: $0[0], expecting: false) },
        ]
    }

    private static func wentThrough(_ state: MachineState) -> Assertion {
        let assertion = Assertion(.observation(.lastStepEntered(state: state.name))) {
            $0.statesEntered.contains(state)
        } else: { world in
            let names = world.statesEntered.map(\.name).uniqued
            if names.isEmpty { return .observation(.enteredNoState) }
            return .observation(.entered(states: names.joined(separator: ", ")))
        }
        return assertion.about(.entered(state)).needing(.probe)
    }

    private static func searchingStorage(for text: String, expecting isThere: Bool) -> Assertion {
        let assertion = Assertion(
            isThere, is: { $0.stores(text) }, shown: { .observation($0 ? .inTheClear : .notInTheClear) })
        return looking(for: text, assertion.claiming(Claim(.storage, holds: isThere)))
    }
}
