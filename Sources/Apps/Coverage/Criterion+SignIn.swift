import AppInterface
import Judging
import Phone
import Scenarios
import Simulation
import Text
import VaultApp

/// The sign-in requirements' three stories: AC is an acceptance criterion and E an edge case, in the document's order.
extension Criterion {
    static let signInRequirements: [Criterion] = enabling + signingIn + sessions

    private static let turnsOff: Course = .at { $0.did(.tap(.turnOff)) && $0.biometrics == .disabled }
    private static let isOffered: Course = Course.at { $0.demands(.signedOut) }
        .then({ $0.has(.openedByPassword) && $0.offers(.tap(.acceptOffer)) }, unless: \.opens)
    private static let missIsSaid: Course = .at {
        $0.walks(from: .promptBiometric, to: .biometricFailed) && $0.says(AppError.mismatch.message)
    }

    private static let enabling: [Criterion] = [
        row(
            "S1-AC1",
            Phrase("the security settings have the toggle", "les réglages de sécurité proposent l'interrupteur"),
            Way([.showing(.label(.toggle))], .at { $0.screen.role == .security && $0.toggleIsEnabled != nil })),
        row(
            "S1-AC2", Phrase("turning it on takes a scan", "l'activation exige un scan"),
            Way([.isOn], .at { $0.has(.enabled) && $0.hasMatch && $0.biometrics == .enabled })),
        row(
            "S1-AC3", Phrase("with no sensor, the settings say so", "sans capteur, les réglages le signalent"),
            Way(
                [.showing(Unavailability.noSensor.message)],
                .at {
                    !$0.screen.model.traits.sensor.exists && $0.screen.role == .security
                        && $0.says(Unavailability.noSensor.message)
                })),
        row(
            "S1-AC4",
            Phrase(
                "with nothing enrolled, turning it on gives a message and a way to the phone's settings",
                "sans visage ni empreinte enregistrés, l'activation affiche un message et mène aux réglages du téléphone"
            ),
            Way(
                [.showing(Unavailability.notEnrolled.message), Claim(.error(nil))],
                .at {
                    $0.has(.cannotEnable(.notEnrolled)) && $0.says(Unavailability.notEnrolled.message)
                        && $0.offers(.phone(.openSettings))
                })),
        row(
            "S1-AC5",
            Phrase(
                "once it is off, the next unlock takes the password",
                "après la désactivation, le déverrouillage suivant exige le mot de passe"),
            Way(.demandOfPassword, turnsOff.then({ $0.demands(.notEnabled) }, unless: \.opens)),
            Way([.scanIsRefused], turnsOff)),
        row(
            "S1-E1", Phrase("with no sensor, it is never offered", "sans capteur, la biométrie n'est jamais proposée"),
            Way([.not(.offer), .scanIsRefused], find: signInsWithNoOffer)),
        row(
            "S1-E2",
            Phrase(
                "removing every enrollment turns it off",
                "supprimer tous les visages et empreintes désactive la biométrie"),
            Way(
                .revocation(),
                .at(\.removesEnrollment).then({ $0.isRevoked(for: .enrollmentChanged) }, unless: \.enrolls))),
        row(
            "S1-E3", Phrase("the password works beside it", "le mot de passe reste utilisable"),
            Way(
                [.vaultIsOpen],
                .at { $0.has(.enabled) }.then(
                    { $0.has(.openedByPassword) && $0.biometrics == .enabled && !$0.has(.enabled) },
                    unless: { $0.biometrics != .enabled })),
            Way([Claim(.passwordEntry)], .at { $0.biometrics == .enabled })),
        row(
            "S1-E4",
            Phrase(
                "it is offered after the first sign-in, and can be declined",
                "la biométrie est proposée après la première connexion, et peut être refusée"),
            Way(
                [.not(.offer), .isOff],
                isOffered.then(
                    { $0.did(.tap(.dismissOffer)) && !$0.offers(.tap(.acceptOffer)) && $0.biometrics == .disabled },
                    unless: { !$0.vaultIsOpen })),
            Way([Claim(.step(.tap(.dismissOffer)))], isOffered)),
    ]

    private static let signingIn: [Criterion] = [
        row(
            "S2-AC1",
            Phrase("a button stands in place of the password field", "un bouton remplace le champ du mot de passe"),
            scope: .signIn,
            Way(
                [.showing(.label(.useBiometrics)), Claim(.scanOffer)],
                .at {
                    $0.walks(from: .startupCheck, to: .locked) && $0.offers(.tap(.askForBiometrics))
                        && $0.screen.field == nil
                })),
        row(
            "S2-AC2", Phrase("a match signs in", "un scan reconnu connecte l'utilisateur"),
            Way([.vaultIsOpen], .at { $0.hasMatch && $0.has(.openedByKey) && $0.screen.role == .list })),
        row(
            "S2-AC3", Phrase("a miss says so, and can be retried", "un échec est signalé, et l'on peut réessayer"),
            Way([.vaultIsOpen], missIsSaid.then({ $0.hasMatch && $0.has(.openedByKey) }, unless: \.opens)),
            Way([Claim(.scanOffer), Claim(.scan), Claim(.prompt)], missIsSaid)),
        row(
            "S2-AC4", Phrase("the third miss leads to the password", "le troisième échec mène au mot de passe"),
            Way(
                .demandOfPassword + [.showing(.label(.usePassword))],
                .at {
                    $0.lastCountedFailure == 3 && $0.demands(.lockout) && $0.says(.label(.usePassword))
                        && $0.screen.field == .password
                })),
        row(
            "S2-AC5",
            Phrase("choosing the password leaves it on", "choisir le mot de passe laisse la biométrie activée"),
            Way(
                [.isOn],
                .at { $0.demands(.userChoice) && $0.screen.field == .password && $0.biometrics == .enabled }),
            Way([.isOn], .at { $0.demands(.userChoice) }.then({ $0.has(.openedByPassword) }, unless: \.opens))),
        row(
            "S2-E1",
            Phrase(
                "after enrollments are removed, the form says why",
                "après la suppression des visages et empreintes, le formulaire explique pourquoi il s'affiche"),
            Way(
                [Claim(.password(.enrollmentChanged)), Claim(.error(.biometricsChanged))],
                .at(\.removesEnrollment).then(
                    { $0.screen.field == .password && $0.says(PasswordReason.enrollmentChanged.message) },
                    unless: \.enrolls))),
        row(
            "S2-E2",
            Phrase(
                "a reinstall takes the password, then offers it again",
                "après une réinstallation, le mot de passe est exigé, puis la biométrie est reproposée"),
            Way(
                [Claim(.offer)],
                .at { $0.did(.app(.uninstall)) }
                    .then({ $0.revokes(.reinstalled) }, unless: \.opens)
                    .then({ $0.has(.openedByPassword) && $0.offers(.tap(.acceptOffer)) }, unless: \.opens))),
        row(
            "S2-E3",
            Phrase(
                "under five minutes away needs no sign-in",
                "une absence de moins de cinq minutes n'oblige pas à se reconnecter"
            ), scope: .signIn,
            Way(
                [.vaultIsOpen, .not(.authentication), .not(.password(nil)), .not(.prompt)],
                .at { ($0.did(.app(.leave)) || $0.did(.phone(.goHome))) && $0.vaultIsOpen }
                    .then({ $0.has(.keptOpen) && $0.vaultIsOpen }, unless: { !$0.vaultIsOpen || $0.has(.keptOpen) })
                    .lasting(1 ... .minutes(5) - 1))),
        row(
            "S2-E4",
            Phrase("the phone's own lockout is respected", "le blocage du capteur par le téléphone est respecté"),
            Way(
                .demandOfPassword + [.showing(Unavailability.lockedOut.message)],
                .at {
                    $0.demands(.unavailable) && $0.says(Unavailability.lockedOut.message) && $0.screen.sheet.isEmpty
                })),
        row(
            "S2-E5",
            Phrase("the password is on offer at the prompt", "la demande d'authentification propose le mot de passe"),
            Way(
                [.showing(.label(.usePassword)), Claim(.passwordEntry)],
                .at { !$0.vaultIsOpen && !$0.screen.sheet.isEmpty && $0.offers(.tap(.choosePassword)) }),
            Way(
                [.passwordIsDemanded],
                .at { $0.demands(.userChoice) && $0.walks(from: .promptBiometric, to: .requirePassword) })),
    ]

    private static let sessions: [Criterion] = [
        row(
            "S3-AC1",
            Phrase(
                "either kind of unlock gives the same roles", "les deux modes de déverrouillage donnent les mêmes rôles"
            ), Way([.showing(.label(.roles))], find: showingsOfSameRoles)),
        row(
            "S3-AC2",
            Phrase(
                "seven days unused take the password and the code, and it is offered again",
                "après sept jours sans usage, le mot de passe et le code sont exigés, puis la biométrie est reproposée"),
            scope: .signIn,
            Way(
                [Claim(.offer)],
                .at { $0.revokes(.dormant) }
                    .then({ $0.has(.askedForCode) }, unless: \.opens)
                    .then({ $0.has(.openedByPassword) && $0.offers(.tap(.acceptOffer)) }, unless: \.opens))),
        row(
            "S3-AC3", Phrase("a password change revokes", "changer de mot de passe révoque la biométrie"),
            revoking(for: .passwordChanged)),
        row(
            "S3-AC4",
            Phrase(
                "an enrollment change revokes", "changer les visages et empreintes enregistrés révoque la biométrie"),
            revoking(for: .enrollmentChanged)),
        row(
            "S3-AC5", Phrase("signing out turns it off", "la déconnexion désactive la biométrie"),
            Way(.revocation(), .at { $0.has(.signedOut) && $0.has(.turnedOff) && $0.biometrics == .disabled })),
        row(
            "S3-E1", Phrase("a suspended account stays shut", "un compte suspendu reste inaccessible"),
            Way(
                [.not(.vault), Claim(.error(.blocked))],
                .at { $0.isRevoked(for: .accountBlocked) }
                    .then(
                        { $0.did(.enterPassword(.correct)) && $0.has(.loginFailed(.blocked)) && !$0.vaultIsOpen },
                        unless: \.opens)),
            Way([.scanIsRefused, .not(.passwordEntry)], .at { $0.isRevoked(for: .accountBlocked) })),
        row(
            "S3-E2", Phrase("a forced reset revokes", "une réinitialisation imposée révoque la biométrie"),
            revoking(for: .resetRequired)),
        row(
            "S3-E3", Phrase("an erased phone starts afresh", "un téléphone effacé repart de zéro"),
            Way(
                .revocation(for: .signedOut) + [.not(.account), .passwordIsDemanded],
                .at { $0.biometrics == .enabled }
                    .then({ $0.did(.phone(.erase)) }, unless: { $0.biometrics != .enabled })
                    .then(
                        { $0.demands(.signedOut) && $0.biometrics == .disabled && $0.hasBiometricKey == false },
                        unless: \.opens))),
        row(
            "S3-E4",
            Phrase(
                "a session ends after 30 days, however it was resumed",
                "une session prend fin après 30 jours, quelle que soit la façon dont elle a été reprise"),
            scope: .signIn,
            Way(
                .demandOfPassword,
                .at(\.acceptsPassword)
                    .then { $0.has(.openedByKey) }
                    .then({ $0.demands(.sessionExpired) && !$0.vaultIsOpen }, unless: \.acceptsPassword)
                    .lasting(.days(30) ... .max))),
    ]

    private static func row(_ id: String, _ meaning: Phrase, scope: Scope = .judgedOrSignIn, _ ways: Way...)
        -> Criterion
    {
        Criterion(id, meaning, scope: scope, ways)
    }

    private static func revoking(for reason: PasswordReason) -> Way {
        Way(.revocation(for: reason), .at { $0.isRevoked(for: reason) })
    }

    @Sendable private static func signInsWithNoOffer(in frames: [Frame]) -> [Int] {
        guard !frames.contains(where: { $0.offers(.tap(.acceptOffer)) || $0.toggleIsEnabled == true }) else {
            return []
        }
        return Course.at { !$0.screen.model.traits.sensor.exists && $0.has(.openedByPassword) }.ends(in: frames)
    }

    /// From an unlock by a scan, for as long as the vault stays open with the roles that the password gave.
    @Sendable private static func showingsOfSameRoles(in frames: [Frame]) -> [Int] {
        guard let roles = frames.first(where: { $0.has(.openedByPassword) })?.roles, !roles.isEmpty else { return [] }
        var isByScan = false
        return frames.indices.filter { index in
            if frames[index].opens { isByScan = frames[index].has(.openedByKey) }
            return isByScan && frames[index].roles == roles
        }
    }
}

extension Frame {
    fileprivate var opens: Bool { has(.openedByPassword) || has(.openedByKey) }

    fileprivate var acceptsPassword: Bool { report.entries.contains(.recorded(.passwordSuccess, reason: nil)) }

    fileprivate var hasMatch: Bool {
        report.entries.contains { if case .phone(.scanned(_, matched: true)) = $0 { true } else { false } }
    }

    fileprivate var removesEnrollment: Bool { did(.phone(.removeEnrollments)) || did(.unenroll(.owner)) }

    fileprivate var enrolls: Bool { if case .enroll = report.step.action { true } else { false } }

    fileprivate var lastCountedFailure: Int? {
        report.entries.compactMap { if case .countedFailure(let count) = $0.appNote { count } else { nil } }.last
    }

    /// Nil where the app's toggle is not on the screen.
    fileprivate var toggleIsEnabled: Bool? {
        for case .toggle(let button, _, let isEnabled) in screen.elements
        where [.tap(.turnOn), .tap(.turnOff)].contains(button.action) { return isEnabled }
        return nil
    }

    fileprivate func isRevoked(for reason: PasswordReason) -> Bool {
        revokes(reason) && biometrics == .disabled && hasBiometricKey == false
    }

    fileprivate func walks(from: AppState, to: AppState) -> Bool {
        report.transitions.contains { $0.from == .app(from) && $0.to == .app(to) }
    }

    fileprivate func says(_ message: Phrase) -> Bool {
        screen.texts.contains(Wording(language: language, terms: screen.model.terms)(message))
    }

    fileprivate func offers(_ action: Action) -> Bool { screen.buttons.contains { $0.action == action } }
}
