import Sentences
import Simulation
import Text

/// The checks that a tester's looser sentences come to, where the others are too exact or have no opposite.
extension Assertions {
    var outcomes: [Entry] { denials + access + experiments + sensor + contents + history }

    private var denials: [Entry] {
        let noPassword = Assertion(.observation(.anythingBut(value: terms.name(of: .requirePassword)))) { world in
            // An app that is out of sight has not decided yet.
            guard world.simulation.appIsInFront else { return .differs(.observation(.appNotInFront)) }
            guard world.probe?.state.role == .requirePassword else { return .holds }
            return .differs(world.shownState)
        }
        return [
            check(Sentence("the app state is not {word}", "l'état de l'app n'est pas {word}", Phrase("UNLOCKED"))) {
                [terms] in
                let state = try terms.state(named: $0[0])
                let assertion = Assertion(
                    .observation(.anythingBut(value: state.name)), holds: { $0.probe?.state != state },
                    else: \.shownState
                )
                .denying(.state(state.role)).needing(.probe)
                guard state.role == .unlocked else { return assertion }
                return assertion.seen(.inApp(.vaultIsClosed))
            },
            check(Sentence("the failure count is not {int}", "le compteur d'échecs ne vaut pas {int}", Phrase(0))) {
                let count = try $0.integer(0)
                return Assertion(
                    .observation(.anythingBut(value: String(count))), holds: { $0.probe?.failures.count != count },
                    else: { _ in Phrase(count) }
                )
                .denying(.failureCount).needing(.probe)
            },
            check(
                Sentence("the password is not required", "le mot de passe n'est pas requis"),
                noPassword.denying(.password(nil)).seen(.inApp(.noPassword)).needing(.probe)),
            check(
                Sentence("the security settings are not shown", "les réglages de sécurité ne sont pas affichés"),
                Self.denial(of: .securityPage).seen(.inApp(.noSecurityPage)).needing(.probe)),
            check(
                Sentence("the password form is not shown", "le formulaire du mot de passe n'est pas affiché"),
                Self.denial(of: .passwordForm).seen(.inApp(.noPassword))),
            check(
                Sentence("the app is not in front", "l'app n'est pas au premier plan"),
                Self.denial(of: .inFront).seen(.onPhone(.appNotInFront))),
        ]
    }

    private var access: [Entry] {
        [
            check(
                Sentence("authentication is asked for", "une authentification est demandée"),
                Self.authentication(isAsked: true).seen(.inApp(.authentication))),
            check(
                Sentence("no authentication is asked for", "aucune authentification n'est demandée"),
                Self.authentication(isAsked: false).seen(.inApp(.noAuthentication))),
        ]
    }

    private var experiments: [Entry] {
        let offer: (Sight?, Sight?) = (.inApp(.scanOffered), .inApp(.noScanOffered))
        var entries = trying(
            Sentence("a scan would open the vault", "un scan ouvrirait le coffre"),
            Sentence("a scan would not open the vault", "un scan n'ouvrirait pas le coffre"), about: .scan,
            seen: (.byTrying(.scanOpens), .byTrying(.scanOpensNothing))
        ) { try $0.scanWouldOpen(for: .owner) }
        entries += trying(
            Sentence("the stranger's scan would open the vault", "le scan de l'inconnu ouvrirait le coffre"),
            Sentence("the stranger's scan would not open the vault", "le scan de l'inconnu n'ouvrirait pas le coffre"),
            about: .scan
        ) { try $0.scanWouldOpen(for: .stranger) }
        entries += trying(
            Sentence("the holder's scan would open the vault", "le scan du porteur du téléphone ouvrirait le coffre"),
            Sentence(
                "the holder's scan would not open the vault",
                "le scan du porteur du téléphone n'ouvrirait pas le coffre"), about: .scan,
            seen: (nil, .byTrying(.scanOpensNothing))
        ) { try $0.scanWouldOpen(for: $0.holder) }
        entries += trying(
            Sentence("the password would open the vault", "le mot de passe ouvrirait le coffre"),
            Sentence("the password would not open the vault", "le mot de passe n'ouvrirait pas le coffre"),
            about: .passwordEntry, seen: (.inApp(.passwordOffered), nil)
        ) { try $0.passwordWouldOpen() }
        entries += trying(
            Sentence("a scan is on offer", "un scan peut être demandé"),
            Sentence("no scan is on offer", "aucun scan ne peut être demandé"), about: .scanOffer, seen: offer
        ) { try $0.offersScan() }
        entries += trying(
            Sentence("another try is allowed", "un essai de plus est permis"),
            Sentence("no other try is allowed", "aucun essai de plus n'est permis"), about: .scanOffer, seen: offer
        ) { try $0.allowsAnotherTry() }
        return entries
    }

    private var sensor: [Entry] {
        [
            check(
                Sentence("the phone has a sensor", "le téléphone a un capteur"),
                Assertion(
                    .observation(.aSensor), holds: \.phone.traits.sensor.exists, else: { _ in .observation(.noSensor) })
            ),
            check(
                Sentence("the owner is enrolled", "le visage ou l'empreinte du propriétaire est enregistré"),
                Assertion(
                    .observation(.anEnrollment), holds: { $0.phone.sensor.enrolled.contains(.owner) },
                    else: { _ in .observation(.noEnrollment) })),
        ]
    }

    private var contents: [Entry] {
        either(
            Sentence("the vault's contents are shown", "le contenu du coffre est affiché"),
            Sentence("the vault's contents are not shown", "le contenu du coffre n'est pas affiché"), about: .contents,
            deeds: (Situation.appUnlocked.action, nil), seen: (.inApp(.vaultIsOpen), .inApp(.vaultIsClosed))
        ) { $0.guarantees.vault.isVisible && $0.screen.sheet.isEmpty }
    }

    private var history: [Entry] {
        var entries = either(
            Sentence("the last unlock was by a scan", "le dernier déverrouillage s'est fait par un scan"),
            Sentence("the last unlock was not by a scan", "le dernier déverrouillage ne s'est pas fait par un scan"),
            about: .unlockByScan, needing: .probe
        ) {
            if case .scan = $0.attempts.lastEntrant { true } else { false }
        }
        entries += either(
            Sentence("the last unlock was by the password", "le dernier déverrouillage s'est fait par le mot de passe"),
            Sentence(
                "the last unlock was not by the password",
                "le dernier déverrouillage ne s'est pas fait par le mot de passe"), about: .unlockByPassword,
            needing: .probe
        ) { $0.attempts.lastEntrant == .password }
        entries += either(
            Sentence("biometric unlock was revoked", "la biométrie a été révoquée"),
            Sentence("biometric unlock was not revoked", "la biométrie n'a pas été révoquée"), about: .revocation,
            needing: .probe, seen: (.biometricSwitch(isOn: false), nil)
        ) { !$0.isIn(.biometricsOn) && $0.probe?.recordedEvents.endedInRevocation == true }
        return entries
    }

    private static func denial(of situation: Situation) -> Assertion {
        Assertion(holds: { !$0.isIn(situation) }, else: { _ in situation.names.sentence.phrase }).denying(
            situation.claim.topic)
    }

    /// An app that is out of sight neither asks nor lets in.
    private static func authentication(isAsked: Bool) -> Assertion {
        let assertion = Assertion(isAsked) { world in
            guard world.simulation.appIsInFront else { return nil }
            return !world.vaultIsOpen || world.isIn(.promptShown) || world.isIn(.passwordForm)
        } shown: { (asks: Bool?) in
            guard let asks else { return .observation(.appNotInFront) }
            return .observation(asks ? .asksForAuthentication : .asksForNothing)
        }
        return assertion.claiming(Claim(.authentication, holds: isAsked))
    }

    /// For an experiment on a copy of the world. Neither sentence holds if it cannot be made.
    private func trying(
        _ yes: Sentence, _ no: Sentence, about topic: Claim.Topic, seen: (yes: Sight?, no: Sight?) = (nil, nil),
        _ experiment: @escaping @Sendable (JudgedWorld) throws -> Bool
    ) -> [Entry] {
        func assertion(expecting answer: Bool, else opposite: Sentence) -> Assertion {
            let assertion = Assertion { world in
                guard world.forking != .never else { return .unjudged(.trialNeedsServer) }
                guard !world.vaultIsOpen || !world.isIn(.promptShown) else { return .unjudged(.notJudgedAtPrompt) }
                do { return try experiment(world) == answer ? .holds : .differs(opposite.phrase) } catch {
                    return .unjudged(.notJudged(cause: error.message))
                }
            }
            return assertion.claiming(Claim(topic, holds: answer))
        }
        return [
            check(yes, assertion(expecting: true, else: no).seen(seen.yes)),
            check(no, assertion(expecting: false, else: yes).seen(seen.no)),
        ]
    }
}
