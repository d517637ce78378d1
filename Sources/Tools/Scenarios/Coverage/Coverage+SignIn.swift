import UnlockCore
import VaultApp

/// The sign-in requirements' three stories: AC is an acceptance criterion and E an edge case, in the document's order.
extension Coverage {
    static let signInRows: [Row] = enabling + signingIn + sessions

    private static let enabling: [Row] = [
        Row(
            "S1-AC1", "the security settings have the toggle",
            shownBy: { $0.screen.page == .security && $0.says(AppLabel.toggle) }),
        Row("S1-AC2", "turning it on takes a scan", shownBy: { $0.has(.enabled) }),
        Row(
            "S1-AC3", "with no sensor, the settings say so",
            shownBy: { $0.screen.page == .security && $0.says(Unavailability.noSensor) }),
        Row(
            "S1-AC4", "with nothing enrolled, a message and a way to the phone's settings",
            shownBy: { $0.says(Unavailability.notEnrolled) && $0.offers(.phone(.openSettings)) }),
        Row(
            "S1-AC5", "once it is off, the next unlock takes the password",
            shownByRun: { $0.shows({ $0.has(.turnedOff) }, then: { $0.demands(.notEnabled) }) }),
        Row(
            "S1-E1", "with no sensor, it is never offered",
            shownBy: { $0.screen.model == .noSensor && $0.has(.openedByPassword) && !$0.offers(.tap(.acceptOffer)) }),
        Row(
            "S1-E2", "removing every enrollment turns it off",
            shownByRun: { $0.shows({ $0.did(.phone(.removeEnrollments)) }, then: { $0.revokes(.enrollmentChanged) }) }),
        Row(
            "S1-E3", "the password works beside it",
            shownBy: { $0.did(.enterPassword(.correct)) && $0.has(.openedByPassword) && $0.lifecycle == .enabled }),
        Row(
            "S1-E4", "it is offered after the first sign-in, and can be declined",
            shownBy: { $0.did(.tap(.dismissOffer)) }),
    ]

    private static let signingIn: [Row] = [
        Row(
            "S2-AC1", "a button stands in place of the password field", only: .signin,
            shownBy: { $0.did(.app(.open)) && $0.screen.page == .locked && $0.offers(.tap(.askForBiometrics)) }),
        Row("S2-AC2", "a match signs in", shownBy: { $0.has(.openedByKey) && $0.screen.page == .notes }),
        Row(
            "S2-AC3", "a miss says so, and can be retried",
            shownByRun: {
                $0.shows({ $0.has(.countedFailure(1)) && $0.says(AppError.mismatch) }, then: { $0.has(.openedByKey) })
            }),
        Row(
            "S2-AC4", "the third miss leads to the password",
            shownBy: { $0.demands(.lockout) && $0.says(AppLabel.usePassword) }),
        Row(
            "S2-AC5", "choosing the password leaves it on",
            shownBy: { $0.demands(.userChoice) && $0.lifecycle == .enabled }),
        Row(
            "S2-E1", "after enrollments are removed, the form says why",
            shownBy: { $0.says(PasswordReason.enrollmentChanged) }),
        Row(
            "S2-E2", "a reinstall takes the password, then offers it again",
            shownByRun: { $0.shows({ $0.revokes(.reinstalled) }, then: { $0.offers(.tap(.acceptOffer)) }) }),
        Row("S2-E3", "under five minutes away needs no sign-in", only: .signin, shownBy: { $0.has(.keptOpen) }),
        Row(
            "S2-E4", "the phone's own lockout is respected",
            shownBy: { $0.demands(.unavailable) && $0.says(Unavailability.lockedOut) }),
        Row(
            "S2-E5", "the password is on offer at the prompt",
            shownBy: { !$0.screen.sheet.isEmpty && $0.offers(.tap(.choosePassword)) }),
    ]

    private static let sessions: [Row] = [
        Row(
            "S3-AC1", "either kind of unlock gives the same roles",
            shownByRun: { frames in
                guard let roles = frames.first(where: { $0.has(.openedByPassword) })?.roles else { return false }
                return frames.contains { $0.has(.openedByKey) && $0.roles == roles }
            }),
        Row(
            "S3-AC2", "seven days unused take the password and the code", only: .signin,
            shownByRun: { $0.shows({ $0.revokes(.dormant) }, then: { $0.has(.askedForCode) }) }),
        Row("S3-AC3", "a password change revokes", shownBy: { $0.revokes(.passwordChanged) }),
        Row("S3-AC4", "an enrollment change revokes", shownBy: { $0.revokes(.enrollmentChanged) }),
        Row("S3-AC5", "signing out turns it off", shownBy: { $0.has(.signedOut) && $0.has(.turnedOff) }),
        Row("S3-E1", "a suspended account stays shut", shownBy: { $0.revokes(.accountBlocked) }),
        Row("S3-E2", "a forced reset revokes", shownBy: { $0.revokes(.resetRequired) }),
        Row(
            "S3-E3", "an erased phone starts afresh",
            shownByRun: { $0.shows({ $0.did(.phone(.erase)) }, then: { $0.demands(.signedOut) }) }),
        Row(
            "S3-E4", "a session ends after 30 days, however it was resumed", only: .signin,
            shownBy: { $0.demands(.sessionExpired) }),
    ]
}

extension Frame {
    func did(_ action: Action) -> Bool { report.step.action == action }

    fileprivate func says(_ key: some MessageKey) -> Bool {
        screen.texts.contains(Wording(language: language, model: screen.model)(key))
    }

    fileprivate func offers(_ action: Action) -> Bool { screen.buttons.contains { $0.action == action } }
}

extension [Frame] {
    fileprivate func shows(_ first: (Frame) -> Bool, then second: (Frame) -> Bool) -> Bool {
        drop { !first($0) }.dropFirst().contains(where: second)
    }
}
