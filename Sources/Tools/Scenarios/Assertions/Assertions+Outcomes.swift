import PD107
import Simulation
import Text
import Vocabulary

/// The checks that a tester's looser sentences come to, where the others are too exact or have no opposite.
extension Assertions {
    static let outcomes: [Entry] = denials + ofAnyApp(access + sensor + contents) + history

    private static let denials: [Entry] = [
        Entry("the app state is not {word}", as: "the app state is not UNLOCKED") {
            let state: AppState = try Choice.named($0[0], Phrase("an app state", "un état de l'app"))
            return Assertion(
                .observation(.anythingBut(value: state.rawValue)), holds: { $0.state != state }, else: \.shownState
            )
            .denying(.state(state))
        },
        Entry("the failure count is not {int}", as: "the failure count is not 0") {
            let count = try $0.integer(0)
            return Assertion(
                .observation(.anythingBut(value: String(count))), holds: { $0.store.failureCount != count },
                else: { _ in Phrase(String(count)) }
            )
            .denying(.failureCount)
        },
        Entry(
            "the password is not required",
            Assertion(.observation(.anythingBut(value: AppState.requirePassword.rawValue))) { world in
                // An app that is out of sight has not decided yet.
                guard world.simulation.appIsInFront else { return .observation(.appNotInFront) }
                return world.state == .requirePassword
                    ? world.shownState : .observation(.anythingBut(value: AppState.requirePassword.rawValue))
            }.denying(.password(nil))),
        denial(of: .securityPage, as: "the security settings are not shown"),
        denial(of: .passwordForm, as: "the password form is not shown").map { $0.forAnyApp() },
        denial(of: .inFront, as: "the app is not in front").map { $0.forAnyApp() },
    ]

    private static let access: [Entry] =
        [
            Entry(
                "authentication is asked for",
                Assertion(.observation(.asksForAuthentication), \.demandForAuthentication).about(.authentication)),
            Entry(
                "no authentication is asked for",
                Assertion(.observation(.asksForNothing), \.demandForAuthentication).denying(.authentication)),
        ]
        + trying("a scan would open the vault", "a scan would not open the vault", about: .scan) {
            try $0.scanWouldOpen(for: .owner)
        }
        + trying(
            "the stranger's scan would open the vault", "the stranger's scan would not open the vault", about: .scan
        ) { try $0.scanWouldOpen(for: .stranger) }
        + trying("the holder's scan would open the vault", "the holder's scan would not open the vault", about: .scan) {
            try $0.scanWouldOpen(for: $0.holder)
        }
        + trying("the password would open the vault", "the password would not open the vault", about: .passwordEntry) {
            try $0.passwordWouldOpen()
        }
        + trying("a scan is on offer", "no scan is on offer", about: .scanOffer) { try $0.offersScan() }
        + trying("another try is allowed", "no other try is allowed", about: .scanOffer) { try $0.allowsAnotherTry() }

    private static let sensor: [Entry] = [
        Entry(
            "the phone has a sensor",
            Assertion(
                .observation(.aSensor), holds: { $0.setup.model != .noSensor }, else: { _ in .observation(.noSensor) })),
        Entry(
            "the owner is enrolled",
            Assertion(
                .observation(.anEnrollment), holds: { $0.phone.sensor.enrolled.contains(.owner) },
                else: { _ in .observation(.noEnrollment) })),
    ]

    private static let contents: [Entry] = either(
        "the vault's contents are shown", "the vault's contents are not shown", about: .contents,
        deeds: (Situation.appUnlocked.action, nil)
    ) { $0.showsContents }

    private static let history: [Entry] =
        either("the last unlock was by a scan", "the last unlock was not by a scan", about: .unlockByScan) {
            if case .scan = $0.attempts.lastEntrant { true } else { false }
        }
        + either(
            "the last unlock was by the password", "the last unlock was not by the password", about: .unlockByPassword
        ) { $0.attempts.lastEntrant == .password }
        + either("biometric unlock was revoked", "biometric unlock was not revoked", about: .revocation) {
            $0.lifecycle != .enabled && $0.recordedEvents.endedInRevocation
        }

    private static func denial(of situation: Situation, as sentence: String) -> Entry {
        let assertion = Assertion(
            Translation.phrase(sentence), holds: { !$0.isIn(situation) },
            else: { _ in Translation.phrase(situation.rawValue) })
        return Entry(sentence, assertion.denying(situation.claim.topic))
    }

    /// For an experiment on a copy of the world. Neither sentence holds if it cannot be made.
    private static func trying(
        _ yes: String, _ no: String, about topic: Claim.Topic,
        _ experiment: @escaping @Sendable (JudgedWorld) throws -> Bool
    ) -> [Entry] {
        let answers = (yes: Translation.phrase(yes), no: Translation.phrase(no))
        let observe: @Sendable (JudgedWorld) -> Phrase = { world in
            guard world.forking != .never else { return .observation(.trialNeedsServer) }
            guard !world.vaultIsOpen || !world.isIn(.promptShown) else { return .observation(.notJudgedAtPrompt) }
            do { return try experiment(world) ? answers.yes : answers.no } catch {
                return .observation(.notJudged(cause: error.message))
            }
        }
        return [
            Entry(yes, Assertion(answers.yes, observe).about(topic)),
            Entry(no, Assertion(answers.no, observe).denying(topic)),
        ]
    }
}

extension JudgedWorld {
    /// A guest's count in the app switcher too, whose picture is its view.
    fileprivate var showsContents: Bool {
        if isGuest { return simulation.guarantees.vault.isVisible && screen.sheet.isEmpty }
        guard isIn(.appUnlocked), screen.sheet.isEmpty else { return false }
        return [.notes, .app(PageName.note.rawValue)].contains(screen.page)
    }

    /// An app that is out of sight neither asks nor lets in.
    fileprivate var demandForAuthentication: Phrase {
        guard simulation.appIsInFront else { return .observation(.appNotInFront) }
        let asks = !vaultIsOpen || isIn(.promptShown) || isIn(.passwordForm)
        return .observation(asks ? .asksForAuthentication : .asksForNothing)
    }
}
