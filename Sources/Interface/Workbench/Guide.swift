import UnlockCore
import VaultApp

/// The next thing to try. It leads through signing in, a lockout and a revocation, from wherever the user is.
struct Guide {
    let text: Phrase
    let command: Command?

    init(_ english: String, _ french: String, _ command: Command?) {
        text = Phrase(english, french)
        self.command = command
    }

    static func next(in world: World) -> Guide {
        if let wait = world.imposedWait {
            return Guide(
                "Time is paused. Let \(Span.text(wait)) pass.",
                "Le temps est en pause. Laissez passer \(Span.text(wait, in: .french)).", .waitOut)
        }
        if world.phone.isLocked {
            return world.phone.lockScreen.passcodeObstacle == nil
                ? Guide(
                    "Type the device passcode, shown below, and press Enter.",
                    "Tapez le code de l'appareil, affiché ci-dessous, puis Entrée.", .fillInSecret)
                : Guide("Erase the phone, or restore it.", "Effacez le téléphone, ou restaurez-le.", .open(.phone))
        }
        guard world.isInstalled else {
            return Guide("Install the app again.", "Réinstallez l'app.", .step(.app(.install)))
        }
        guard world.appIsInFront, let app = world.app else {
            return world.monitors.enrollmentsChanged && world.lifecycle == .enabled
                ? Guide(
                    "Open the app, and watch what it makes of that.", "Ouvrez l'app, et voyez ce qu'elle en fait.",
                    .step(.app(.open)))
                : Guide("Open the app.", "Ouvrez l'app.", .step(.app(.open)))
        }
        return inApp(app, of: world)
    }

    private static func inApp(_ app: VaultApp, of world: World) -> Guide {
        let tally = world.surroundings.tally
        let hasSeenRevocation = tally.count(of: .revoked) > 0
        let strangerIsKnown = world.phone.sensor.enrolled.contains(.stranger)
        if world.phone.prompt != nil {
            if world.refusal(of: .scan(.owner)) != nil {
                return Guide("Cancel the prompt.", "Annulez l'invite.", .step(.prompt(.cancel)))
            }
            return app.lifecycle == .enabling || hasSeenRevocation || strangerIsKnown
                ? Guide("Let the owner be scanned.", "Présentez le propriétaire au capteur.", .step(.scan(.owner)))
                : Guide(
                    "Let a stranger try, until the app has had enough.",
                    "Laissez un inconnu essayer, jusqu'à ce que l'app refuse.", .step(.scan(.stranger)))
        }
        if app.reason == .lockout, !hasSeenRevocation, world.refusal(of: .enroll(.stranger)) == nil {
            return Guide(
                "Now the stranger, who knows the passcode, enrolls.", "L'inconnu, qui connaît le code, s'inscrit.",
                .step(.enroll(.stranger)))
        }
        if app.error == .offline, !world.surroundings.isOnline {
            return Guide("Turn the network back on.", "Rétablissez le réseau.", .toggleNetwork)
        }
        if app.error == .blocked {
            return Guide("Lift the block at the backend.", "Levez le blocage sur le serveur.", .open(.backend))
        }
        if app.awaitingCode != nil {
            return Guide(
                "Type the demo code, shown below, and press Enter.",
                "Tapez le code démo, affiché ci-dessous, puis Entrée.", .fillInSecret)
        }
        if app.state == .requirePassword || app.showsEnablingForm {
            return Guide(
                "Type the demo password, shown below, and press Enter.",
                "Tapez le mot de passe démo, affiché ci-dessous, puis Entrée.", .fillInSecret)
        }
        if app.state == .locked {
            return Guide("Ask for biometric unlock.", "Demandez la biométrie.", .step(.tap(.askForBiometrics)))
        }
        if hasSeenRevocation || (app.lifecycle != .enabled && app.obstacleToEnabling != nil) {
            return Guide(
                "Try a story, or undo and take another path.", "Essayez une histoire, ou annulez pour changer de voie.",
                .open(.stories))
        }
        if app.lifecycle != .enabled {
            return Guide(
                "Turn biometric unlock on.", "Activez la biométrie.",
                .step(.tap(app.vault?.offersBiometrics == true ? .acceptOffer : .turnOn)))
        }
        return app.settings.backgroundGrace == nil
            ? Guide("Leave the app, then come back.", "Quittez l'app, puis revenez.", .step(.app(.leave)))
            : Guide("Lock the vault.", "Fermez le coffre.", .step(.tap(.lockVault)))
    }
}
