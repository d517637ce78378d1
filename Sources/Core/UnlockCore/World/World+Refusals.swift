import Basics
import Phone

/// What is possible now. Nothing here changes the world or does any cryptography.
extension World {
    /// The year 9000, which keeps every date at four digits and every sum far from overflow.
    private static let endOfTime: Milliseconds = 221_845_392_000_000

    /// For a shortcut or a repetition, this speaks only of its start.
    package func refusal(of action: Action) -> Refusal? {
        switch action {
        case .setUp(.twoFactor) where workshop.server != nil: .needsEmbeddedBackend
        case .setUp:
            hasBegun
                ? Refusal(
                    "Setting up must come before the first action.",
                    "La mise en place doit précéder la première action.") : nil
        case .setLanguage, .shortcut, .repeated, .crash, .account, .changePassword: nil
        case .app(let control): refusal(of: control)
        case .updateApp: needsApp
        case .tap(.choosePassword) where phone.prompt != nil: nil
        case .tap, .readNote, .enterAddress, .enterPassword, .enterCode: refusal(ofUserAction: action)
        case .scan: refusalOfScan
        case .prompt(.enterPasscode) where phone.prompt?.policy == .deviceOwnerAuthenticationWithBiometrics:
            Refusal(
                "This prompt does not take the device passcode.", "Cette invite n'accepte pas le code de l'appareil.")
        case .prompt: phone.prompt == nil ? .noPrompt : nil
        case .phone(let control): refusal(of: control)
        case .enroll(let person): needsUnlockedPhone ?? refusal(ofEnrolling: person)
        case .unenroll(let person): needsUnlockedPhone ?? refusal(ofRemoving: person)
        case .enterWrongPasscode: refusal(of: PhoneControl.enterPasscode)
        case .missInAnotherApp: needsUnlockedPhone ?? phone.sensorObstacle.map(Refusal.init(sensor:))
        case .wait(let span): refusal(ofReaching: max(phone.clocks.wall, surroundings.web.time) + span)
        case .waitUntil(let minute): refusal(of: .wait(span(untilMinute: minute)))
        case .setClock(let span): needsUnlockedPhone ?? refusal(ofReaching: phone.clocks.wall + span)
        case .changeTimeZone(let hours) where abs(phone.clocks.timeZoneHours + hours) > 26:
            Refusal(
                "No time zone is more than 26 hours from the first.",
                "Aucun fuseau n'est à plus de 26 heures du premier.")
        case .changeTimeZone: needsUnlockedPhone
        case .fault(let fault): refusal(of: fault)
        case .keychain:
            setup.model == .android
                ? Refusal("Android has no keychain. Use an iPhone.", "Android n'a pas de trousseau. Prenez un iPhone.")
                : nil
        }
    }

    private var needsApp: Refusal? { isInstalled ? nil : .notInstalled }
    private var needsUnlockedPhone: Refusal? { phone.isLocked ? .phoneIsLocked : nil }
    private var needsPasscode: Refusal? { phone.passcode == nil ? .noPasscode : nil }

    private func refusal(of control: AppControl) -> Refusal? {
        switch control {
        case .open: needsUnlockedPhone ?? needsApp
        case .leave, .showSwitcher: needsUnlockedPhone ?? (place == .app || place == .switcher ? nil : .notInFront)
        case .launchInBackground:
            needsApp ?? (app == nil ? nil : Refusal("The app is running already.", "L'app tourne déjà."))
        case .update: needsApp
        case .forceQuit, .uninstall, .install: nil
        }
    }

    private func refusal(ofUserAction action: Action) -> Refusal? {
        guard appIsInFront, let app else { return needsUnlockedPhone ?? .notInFront }
        if case .enterCode = action { return app.obstacle(to: .enterCode("")).map(Refusal.init) }
        guard let userAction = userAction(for: action) else {
            return action == .enterPassword(.old)
                ? Refusal(
                    "This account's password was never changed.", "Le mot de passe de ce compte n'a jamais changé.")
                : Refusal(
                    "The simulator knows no password for this address.",
                    "Le simulateur ne connaît pas le mot de passe de cette adresse.")
        }
        return app.obstacle(to: userAction).map(Refusal.init)
    }

    private var refusalOfScan: Refusal? {
        if phone.isLocked {
            return phone.scanObstacle.map(Refusal.init) ?? phone.sensorObstacle.map(Refusal.init(sensor:))
        }
        guard let prompt = phone.prompt else {
            return Refusal(
                "Nothing is waiting for a scan: no prompt is open.",
                "Rien n'attend de lecture : aucune invite n'est ouverte.")
        }
        if prompt.hasStoppedScanning {
            return Refusal(
                "Face ID has stopped after two misses. Cancel, or choose the password.",
                "Face ID s'est arrêté après deux échecs. Annulez, ou choisissez le mot de passe.")
        }
        return phone.sensorObstacle.map(Refusal.init(sensor:))
    }

    private func refusal(of control: PhoneControl) -> Refusal? {
        switch control {
        case .lock: needsPasscode
        case .enterPasscode: phone.isLocked ? phone.lockScreen.passcodeObstacle.map(Refusal.init) : .phoneIsUnlocked
        case .changePasscode: needsUnlockedPhone ?? needsPasscode
        case .denyPermission where setup.model != .faceID:
            Refusal("Only Face ID asks for a permission.", "Seul Face ID demande une autorisation.")
        case .goHome, .openSettings, .removeEnrollments, .removePasscode, .setPasscode, .denyPermission,
            .allowPermission:
            needsUnlockedPhone
        case .restoreHere, .restoreElsewhere:
            keepsakes.backup == nil
                ? Refusal("There is no backup. Back the phone up first.", "Il n'y a pas de sauvegarde. Faites-en une.")
                : nil
        case .restart, .backUp, .erase, .goOffline, .goOnline: nil
        }
    }

    private func refusal(ofEnrolling person: Person) -> Refusal? {
        if setup.model == .noSensor { return .noSensor }
        if phone.sensor.enrolled.contains(person) {
            return Refusal("That person is enrolled already.", "Cette personne est déjà inscrite.")
        }
        if phone.sensor.isFull {
            return Refusal(
                "Face ID holds two appearances. Remove them first.",
                "Face ID contient deux apparences. Supprimez-les d'abord.")
        }
        return needsPasscode ?? (phone.sensor.isBroken ? Refusal(sensor: .apple(.biometryNotAvailable)) : nil)
    }

    private func refusal(ofRemoving person: Person) -> Refusal? {
        guard phone.sensor.enrolled.contains(person) else {
            return Refusal("That person is not enrolled.", "Cette personne n'est pas inscrite.")
        }
        guard setup.model == .faceID, phone.sensor.isFull else { return nil }
        return Refusal(
            "Face ID's two appearances can only be removed together.",
            "Les deux apparences de Face ID ne se suppriment qu'ensemble.")
    }

    private func refusal(ofReaching time: Milliseconds) -> Refusal? {
        (0..<Self.endOfTime).contains(time)
            ? nil : Refusal("Clocks run from 1970 to the year 9000.", "Les horloges vont de 1970 à l'an 9000.")
    }

    private func refusal(of fault: Fault) -> Refusal? {
        if let file = fault.file, phone.files[file.rawValue] == nil {
            return Refusal("The app has not stored that yet.", "L'app n'a pas encore enregistré cela.")
        }
        switch fault {
        case .breakSensor: return setup.model == .noSensor ? .noSensor : nil
        case .deleteCounter, .copyFiles, .copyEverything: return needsApp
        case .putFilesBack: return needsApp ?? (keepsakes.files == nil ? .nothingCopied : nil)
        case .restoreEverything: return needsApp ?? (keepsakes.everything == nil ? .nothingCopied : nil)
        case .loseSecurityEvent, .stopAuditService, .startAuditService:
            return workshop.server == nil ? nil : .needsEmbeddedBackend
        case .replayAuditRequest where surroundings.lastAuditRequest == nil:
            return Refusal("No audit request was sent yet.", "Aucune requête d'audit n'a encore été envoyée.")
        case .replayProof where surroundings.earlierProof == nil:
            return Refusal(
                "There is no earlier proof. Log in once first.",
                "Il n'y a pas de preuve antérieure. Connectez-vous une fois.")
        default: return nil
        }
    }
}
