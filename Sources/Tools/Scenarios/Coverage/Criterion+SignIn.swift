import PD107
import Simulation
import Text

/// The sign-in requirements' three stories: AC is an acceptance criterion and E an edge case, in the document's order.
extension Criterion {
    static let signInRequirements: [Criterion] = enabling + signingIn + sessions

    private static let enabling: [Criterion] = [
        row(
            "S1-AC1", .criterion(.hasToggle),
            .at { $0.screen.page == .security && $0.toggleIsEnabled != nil }),
        row(
            "S1-AC2", .criterion(.enablingTakesScan),
            .at { $0.has(.enabled) && $0.hasMatch && $0.lifecycle == .enabled }),
        row(
            "S1-AC3", .criterion(.noSensorIsSaid),
            .at {
                !$0.screen.model.traits.sensor.exists && $0.screen.page == .security
                    && $0.says(Unavailability.noSensor.message)
            }),
        row(
            "S1-AC4", .criterion(.nothingEnrolledIsSaid),
            .at {
                $0.has(.cannotEnable(.notEnrolled)) && $0.says(Unavailability.notEnrolled.message)
                    && $0.offers(.phone(.openSettings))
            }),
        row(
            "S1-AC5", .criterion(.offTakesPassword),
            .at { $0.did(.tap(.turnOff)) && $0.lifecycle == .disabled }
                .then({ $0.demands(.notEnabled) }, unless: \.opens)
                .then({ $0.has(.openedByPassword) }, unless: \.opens)),
        Criterion("S1-E1", .criterion(.noSensorNoOffer), scope: .judgedOrSignIn) { (frames: [Frame]) in
            guard !frames.contains(where: { $0.offers(.tap(.acceptOffer)) || $0.toggleIsEnabled == true }) else {
                return []
            }
            return Course.at { !$0.screen.model.traits.sensor.exists && $0.has(.openedByPassword) }.ends(in: frames)
        },
        row(
            "S1-E2", .criterion(.removalTurnsOff),
            .at { $0.did(.phone(.removeEnrollments)) }.then(
                { $0.isRevoked(for: .enrollmentChanged) }, unless: \.enrolls)),
        row(
            "S1-E3", .criterion(.passwordStillWorks),
            .at { $0.has(.enabled) }.then(
                { $0.has(.openedByPassword) && $0.lifecycle == .enabled && !$0.has(.enabled) },
                unless: { $0.lifecycle != .enabled })),
        row(
            "S1-E4", .criterion(.offeredAtFirstSignIn),
            .at { $0.demands(.signedOut) }
                .then({ $0.has(.openedByPassword) && $0.offers(.tap(.acceptOffer)) }, unless: \.opens)
                .then(
                    { $0.did(.tap(.dismissOffer)) && !$0.offers(.tap(.acceptOffer)) && $0.lifecycle == .disabled },
                    unless: { !$0.vaultIsOpen })),
    ]

    private static let signingIn: [Criterion] = [
        row(
            "S2-AC1", .criterion(.buttonReplacesField), scope: .signIn,
            .at {
                $0.walks(from: .startupCheck, to: .locked) && $0.offers(.tap(.askForBiometrics))
                    && $0.screen.field == nil
            }),
        row(
            "S2-AC2", .criterion(.matchSignsIn), .at { $0.hasMatch && $0.has(.openedByKey) && $0.screen.page == .notes }
        ),
        row(
            "S2-AC3", .criterion(.missIsSaid),
            .at { $0.walks(from: .promptBiometric, to: .biometricFailed) && $0.says(AppError.mismatch.message) }
                .then({ $0.hasMatch && $0.has(.openedByKey) }, unless: \.opens)),
        row(
            "S2-AC4", .criterion(.thirdMiss),
            .at {
                $0.lastCountedFailure == 3 && $0.demands(.lockout) && $0.says(.label(.usePassword))
                    && $0.screen.field == .password
            }),
        row(
            "S2-AC5", .criterion(.passwordLeavesItOn),
            .at { $0.demands(.userChoice) && $0.screen.field == .password && $0.lifecycle == .enabled }),
        row(
            "S2-E1", .criterion(.removalIsExplained),
            .at { $0.did(.phone(.removeEnrollments)) }
                .then(
                    { $0.screen.field == .password && $0.says(PasswordReason.enrollmentChanged.message) },
                    unless: \.enrolls)),
        row(
            "S2-E2", .criterion(.reinstall),
            .at { $0.did(.shortcut(.reinstall)) || $0.did(.app(.uninstall)) }
                .then({ $0.revokes(.reinstalled) }, unless: \.opens)
                .then({ $0.has(.openedByPassword) && $0.offers(.tap(.acceptOffer)) }, unless: \.opens)),
        row(
            "S2-E3", .criterion(.shortAbsence), scope: .signIn,
            .at { $0.did(.app(.leave)) && $0.vaultIsOpen }
                .then({ $0.has(.keptOpen) && $0.vaultIsOpen }, unless: { !$0.vaultIsOpen || $0.has(.keptOpen) })
                .lasting(1 ... .minutes(5) - 1)),
        row(
            "S2-E4", .criterion(.phoneLockout),
            .at { $0.demands(.unavailable) && $0.says(Unavailability.lockedOut.message) && $0.screen.sheet.isEmpty }),
        row(
            "S2-E5", .criterion(.passwordAtPrompt),
            .at { !$0.vaultIsOpen && !$0.screen.sheet.isEmpty && $0.offers(.tap(.choosePassword)) }),
    ]

    private static let sessions: [Criterion] = [
        Criterion("S3-AC1", .criterion(.sameRoles), scope: .judgedOrSignIn) { (frames: [Frame]) in
            guard let roles = frames.first(where: { $0.has(.openedByPassword) })?.roles, !roles.isEmpty else {
                return []
            }
            return Course.at { $0.has(.openedByKey) && $0.roles == roles }.ends(in: frames)
        },
        row(
            "S3-AC2", .criterion(.dormancy), scope: .signIn,
            .at { $0.revokes(.dormant) }
                .then({ $0.has(.askedForCode) }, unless: \.opens)
                .then({ $0.has(.openedByPassword) && $0.offers(.tap(.acceptOffer)) }, unless: \.opens)),
        row("S3-AC3", .criterion(.passwordChangeRevokes), .at { $0.isRevoked(for: .passwordChanged) }),
        row("S3-AC4", .criterion(.enrollmentChangeRevokes), .at { $0.isRevoked(for: .enrollmentChanged) }),
        row(
            "S3-AC5", .criterion(.signOutTurnsOff),
            .at { $0.has(.signedOut) && $0.has(.turnedOff) && $0.lifecycle == .disabled }),
        row(
            "S3-E1", .criterion(.suspendedStaysShut),
            .at { $0.isRevoked(for: .accountBlocked) }
                .then(
                    { $0.did(.enterPassword(.correct)) && $0.has(.loginFailed(.blocked)) && !$0.vaultIsOpen },
                    unless: \.opens)),
        row("S3-E2", .criterion(.resetRevokes), .at { $0.isRevoked(for: .resetRequired) }),
        row(
            "S3-E3", .criterion(.erasedStartsAfresh),
            .at { $0.lifecycle == .enabled }
                .then({ $0.did(.phone(.erase)) }, unless: { $0.lifecycle != .enabled })
                .then({ $0.demands(.signedOut) && $0.lifecycle == .disabled && !$0.hasBiometricKey }, unless: \.opens)),
        row(
            "S3-E4", .criterion(.sessionEnds), scope: .signIn,
            .at(\.acceptsPassword)
                .then { $0.has(.openedByKey) }
                .then({ $0.demands(.sessionExpired) && !$0.vaultIsOpen }, unless: \.acceptsPassword)
                .lasting(.days(30) ... .max)),
    ]

    private static func row(_ id: String, _ meaning: Phrase, scope: Scope = .judgedOrSignIn, _ course: Course)
        -> Criterion
    {
        Criterion(id, meaning, scope: scope, find: course.ends)
    }
}

extension Frame {
    fileprivate var opens: Bool { has(.openedByPassword) || has(.openedByKey) }

    fileprivate var acceptsPassword: Bool { report.entries.contains(.recorded(.passwordSuccess, reason: nil)) }

    fileprivate var hasMatch: Bool {
        report.entries.contains { if case .phone(.scanned(_, matched: true)) = $0 { true } else { false } }
    }

    fileprivate var enrolls: Bool { if case .enroll = report.step.action { true } else { false } }

    fileprivate var lastCountedFailure: Int? {
        report.entries.compactMap { if case .app(.countedFailure(let count)) = $0 { count } else { nil } }.last
    }

    /// Nil where the app's toggle is not on the screen.
    fileprivate var toggleIsEnabled: Bool? {
        for case .toggle(let button, _, let isEnabled) in screen.elements
        where [.tap(.turnOn), .tap(.turnOff)].contains(button.action) { return isEnabled }
        return nil
    }

    fileprivate func isRevoked(for reason: PasswordReason) -> Bool {
        revokes(reason) && lifecycle == .disabled && !hasBiometricKey
    }

    fileprivate func walks(from: AppState, to: AppState) -> Bool {
        report.transitions.contains { $0.from == .app(from) && $0.to == .app(to) }
    }

    fileprivate func says(_ message: Phrase) -> Bool {
        screen.texts.contains(Wording(language: language, terms: screen.model.terms)(message))
    }

    fileprivate func offers(_ action: Action) -> Bool { screen.buttons.contains { $0.action == action } }
}
