import PD107
import Simulation
import Text
import Vocabulary
import Wire

/// The checks that a tester's looser sentences come to, where the others are too exact or have no opposite.
extension Assertions {
    static let outcomes: [Entry] = denials + ofAnyApp(access + sensor) + contents + revocation + events

    private static let denials: [Entry] = [
        Entry("the app state is not {word}", as: "the app state is not UNLOCKED") {
            let state: AppState = try Choice.named($0[0], "an app state")
            return Assertion(
                .observation(.anythingBut(value: state.rawValue)), holds: { $0.state != state }, else: \.shownState
            )
            .about(.absence)
        },
        Entry("the failure count is not {int}", as: "the failure count is not 0") {
            let count = try $0.integer(0)
            return Assertion(
                .observation(.anythingBut(value: String(count))), holds: { $0.store.failureCount != count },
                else: { _ in Phrase(String(count)) }
            )
            .about(.absence)
        },
        Entry(
            "the password is not required",
            Assertion(.observation(.anythingBut(value: AppState.requirePassword.rawValue))) { world in
                // An app that is out of sight has not decided yet.
                guard world.simulation.appIsInFront else { return .observation(.appNotInFront) }
                return world.state == .requirePassword
                    ? world.shownState : .observation(.anythingBut(value: AppState.requirePassword.rawValue))
            }.about(.absence)),
        Entry(
            "an error is shown",
            Assertion(.observation(.anError), holds: { !$0.screen.errors.isEmpty }, else: \.shownErrors)),
        denial(of: .securityPage, as: "the security settings are not shown"),
        denial(of: .passwordForm, as: "the password form is not shown").map { $0.forAnyApp() },
        denial(of: .inFront, as: "the app is not in front").map { $0.forAnyApp() },
    ]

    private static let access: [Entry] = [
        Entry(
            "authentication is asked for", Assertion(.observation(.asksForAuthentication), \.demandForAuthentication)),
        Entry("no authentication is asked for", Assertion(.observation(.asksForNothing), \.demandForAuthentication)),
        Entry("a scan would open the vault", Assertion(.observation(.scanWouldOpen), \.outcomeOfOwnersScan)),
        Entry("a scan would not open the vault", Assertion(.observation(.scanWouldNotOpen), \.outcomeOfOwnersScan)),
    ]

    private static let sensor: [Entry] = [
        Entry(
            "the phone has a sensor",
            Assertion(
                .observation(.aSensor), holds: { $0.setup.model != .noSensor }, else: { _ in .observation(.noSensor) }
            )
            .about(.surroundings)),
        Entry(
            "the owner is enrolled",
            Assertion(
                .observation(.anEnrollment), holds: { $0.phone.sensor.enrolled.contains(.owner) },
                else: { _ in .observation(.noEnrollment) }
            )
            .about(.surroundings)),
    ]

    private static let contents: [Entry] =
        ofAnyApp(either("the vault's contents are shown", "the vault's contents are not shown") { $0.showsContents })
        + either("the last unlock was by a scan", "the last unlock was not by a scan") { $0.recordedEvents.endedInScan }

    private static let revocation: [Entry] = either("biometric unlock was revoked", "biometric unlock was not revoked")
    {
        $0.lifecycle != .enabled && $0.recordedEvents.endedInRevocation
    }

    private static let events: [Entry] = [
        Entry("the app recorded at least {int} {word}", as: "the app recorded at least 1 BIOMETRIC_ENABLED") {
            try atLeast($0) { $0.recordedEvents.count(of: $1) }
        },
        Entry("the backend holds at least {int} {word}", as: "the backend holds at least 1 BIOMETRIC_ENABLED") {
            try atLeast($0) { $0.reviewedLedger.count(of: $1) }.about(.ledger)
        },
        Entry(
            "some audit events are waiting",
            Assertion(
                .observation(.aWaitingEvent), holds: { !$0.store.waitingEvents.isEmpty },
                else: { _ in .observation(.noneWaiting) })),
        Entry("every audit event was delivered", Assertion(.observation(.allDelivered)) { $0.delivery }.about(.ledger)),
    ]

    private static func denial(of situation: Situation, as sentence: String) -> Entry {
        let assertion = Assertion(
            Translation.phrase(sentence), holds: { !$0.isIn(situation) },
            else: { _ in Translation.phrase(situation.rawValue) })
        return Entry(sentence, assertion.about(.absence))
    }

    private static func atLeast(
        _ arguments: Arguments, _ count: @escaping @Sendable (JudgedWorld, AuditEventType) -> Int
    ) throws(InputError) -> Assertion {
        let least = try arguments.integer(0, in: 1...Int.max)
        let type = try AuditEventType.named(arguments[1])
        return Assertion(
            .observation(.atLeast(count: least)), holds: { count($0, type) >= least },
            else: { Phrase(String(count($0, type))) })
    }
}

extension JudgedWorld {
    fileprivate var showsContents: Bool {
        guard isIn(.appUnlocked), screen.sheet.isEmpty else { return false }
        return isGuest || [.notes, .app(PageName.note.rawValue)].contains(screen.page)
    }

    /// An app that is out of sight neither asks nor lets in.
    fileprivate var demandForAuthentication: Phrase {
        guard simulation.appIsInFront else { return .observation(.appNotInFront) }
        let asks = !vaultIsOpen || isIn(.promptShown) || isIn(.passwordForm)
        return .observation(asks ? .asksForAuthentication : .asksForNothing)
    }

    /// Tried on a copy, with the vault closed first.
    fileprivate var outcomeOfOwnersScan: Phrase {
        guard simulation.forking != .never else { return .observation(.scanNotJudgedOnServer) }
        guard !vaultIsOpen || !isIn(.promptShown) else { return .observation(.notJudgedAtPrompt) }
        var copy = forked
        do { try copy.perform(Step(.errand(.tryScan(.owner)))) } catch {
            return .observation(.notJudged(cause: error.message))
        }
        return .observation(copy.vaultIsOpen ? .scanWouldOpen : .scanWouldNotOpen)
    }

    fileprivate var delivery: Phrase {
        let recorded = AuditEventType.ofPhone.map(recordedEvents.count)
        guard recorded.contains(where: { $0 > 0 }) else { return .observation(.nothingRecorded) }
        guard !backend.isRemote else { return .observation(.logNotAtHand) }
        let held = AuditEventType.ofPhone.map { reviewedLedger.count(of: $0) }
        let missing = zip(recorded, held).map { max(0, $0 - $1) }.reduce(0, +)
        return missing == 0 ? .observation(.allDelivered) : .observation(.backendLacks(count: missing))
    }
}

extension AuditEventType {
    static func named(_ text: String) throws(InputError) -> AuditEventType {
        try Choice.among(ofPhone, text, "an audit event", name: \.rawValue)
    }
}
