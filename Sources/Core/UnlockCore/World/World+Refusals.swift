import Basics
import Phone

/// What is possible now. Nothing here changes the world or does any cryptography.
extension World {
    /// The year 9000, which keeps every date at four digits and every sum far from overflow.
    private static let endOfTime: Milliseconds = 221_845_392_000_000

    /// For a shortcut or a repetition, this speaks only of its start.
    package func refusal(of action: Action) -> Refusal? {
        switch action {
        case .setUp(.twoFactor) where workshop.server != nil: Refusal(.needsEmbeddedBackend)
        case .setUp:
            hasBegun
                ? Refusal(.setupComesFirst) : nil
        case .setLanguage, .shortcut, .repeated, .crash, .account, .changePassword: nil
        case .app(let control): refusal(of: control)
        case .updateApp: needsApp
        case .tap(.choosePassword) where phone.prompt != nil: nil
        case .tap, .readNote, .enterAddress, .enterPassword, .enterCode: refusal(ofUserAction: action)
        case .scan: refusalOfScan
        case .prompt(.enterPasscode) where phone.prompt?.policy == .deviceOwnerAuthenticationWithBiometrics:
            Refusal(.promptTakesNoPasscode)
        case .prompt: phone.prompt == nil ? Refusal(.noPrompt) : nil
        case .phone(let control): refusal(of: control)
        case .enroll(let person): needsUnlockedPhone ?? refusal(ofEnrolling: person)
        case .unenroll(let person): needsUnlockedPhone ?? refusal(ofRemoving: person)
        case .enterWrongPasscode: refusal(of: PhoneControl.enterPasscode)
        case .missInAnotherApp: needsUnlockedPhone ?? phone.sensorObstacle.map(Refusal.init(sensor:))
        case .wait(let span): refusal(ofReaching: max(phone.clocks.wall, surroundings.web.time) + span)
        case .waitUntil(let minute): refusal(of: .wait(span(untilMinute: minute)))
        case .setClock(let span): needsUnlockedPhone ?? refusal(ofReaching: phone.clocks.wall + span)
        case .changeTimeZone(let hours) where abs(phone.clocks.timeZoneHours + hours) > 26:
            Refusal(.timeZoneTooFar)
        case .changeTimeZone: needsUnlockedPhone
        case .fault(let fault): refusal(of: fault)
        case .keychain:
            phone.traits.system.usesKeystore
                ? Refusal(.noKeychain)
                : nil
        }
    }

    private var needsApp: Refusal? { isInstalled ? nil : Refusal(.notInstalled) }
    private var needsUnlockedPhone: Refusal? { phone.isLocked ? Refusal(.phoneIsLocked) : nil }
    private var needsPasscode: Refusal? { phone.passcode == nil ? Refusal(.noPasscode) : nil }

    private func refusal(of control: AppControl) -> Refusal? {
        switch control {
        case .open: needsUnlockedPhone ?? needsApp
        case .leave, .showSwitcher:
            needsUnlockedPhone ?? (place == .app || place == .switcher ? nil : Refusal(.notInFront))
        case .launchInBackground:
            needsApp ?? (app == nil ? nil : Refusal(.alreadyRunning))
        case .update: needsApp
        case .forceQuit, .uninstall, .install: nil
        }
    }

    private func refusal(ofUserAction action: Action) -> Refusal? {
        guard appIsInFront, let app else { return needsUnlockedPhone ?? Refusal(.notInFront) }
        if case .enterCode = action { return app.obstacle(to: .enterCode("")).map(Refusal.init) }
        guard let userAction = userAction(for: action) else {
            return action == .enterPassword(.old)
                ? Refusal(.passwordNeverChanged)
                : Refusal(.unknownAddress)
        }
        return app.obstacle(to: userAction).map(Refusal.init)
    }

    private var refusalOfScan: Refusal? {
        if phone.isLocked {
            return phone.scanObstacle.map(Refusal.init(lockScreen:)) ?? phone.sensorObstacle.map(Refusal.init(sensor:))
        }
        guard let prompt = phone.prompt else {
            return Refusal(.nothingAwaitsScan)
        }
        if prompt.hasStoppedScanning {
            return Refusal(.scanningHasStopped)
        }
        return phone.sensorObstacle.map(Refusal.init(sensor:))
    }

    private func refusal(of control: PhoneControl) -> Refusal? {
        switch control {
        case .lock: needsPasscode
        case .enterPasscode:
            phone.isLocked
                ? phone.lockScreen.passcodeObstacle.map(Refusal.init(lockScreen:)) : Refusal(.phoneIsUnlocked)
        case .changePasscode: needsUnlockedPhone ?? needsPasscode
        case .denyPermission where !phone.traits.sensor.asksPermission:
            Refusal(.noPermissionToDeny)
        case .goHome, .openSettings, .removeEnrollments, .removePasscode, .setPasscode, .denyPermission,
            .allowPermission:
            needsUnlockedPhone
        case .restoreHere, .restoreElsewhere:
            keepsakes.backup == nil
                ? Refusal(.noBackup)
                : nil
        case .restart, .backUp, .erase, .goOffline, .goOnline: nil
        }
    }

    private func refusal(ofEnrolling person: Person) -> Refusal? {
        if !phone.traits.sensor.exists { return Refusal(.noSensor) }
        if phone.sensor.enrolled.contains(person) {
            return Refusal(.alreadyEnrolled)
        }
        if phone.sensor.isFull {
            return Refusal(.sensorIsFull)
        }
        return needsPasscode ?? (phone.sensor.isBroken ? Refusal(sensor: .apple(.biometryNotAvailable)) : nil)
    }

    private func refusal(ofRemoving person: Person) -> Refusal? {
        guard phone.sensor.enrolled.contains(person) else {
            return Refusal(.notEnrolled)
        }
        guard phone.traits.sensor.removesEnrollmentsOnlyTogether, phone.sensor.isFull else { return nil }
        return Refusal(.removedOnlyTogether)
    }

    private func refusal(ofReaching time: Milliseconds) -> Refusal? {
        (0..<Self.endOfTime).contains(time)
            ? nil : Refusal(.endOfTime)
    }

    private func refusal(of fault: Fault) -> Refusal? {
        if let file = fault.file, phone.files[file.rawValue] == nil {
            return Refusal(.nothingStored)
        }
        switch fault {
        case .breakSensor: return !phone.traits.sensor.exists ? Refusal(.noSensor) : nil
        case .deleteCounter, .copyFiles, .copyEverything: return needsApp
        case .putFilesBack: return needsApp ?? (keepsakes.files == nil ? Refusal(.nothingCopied) : nil)
        case .restoreEverything: return needsApp ?? (keepsakes.everything == nil ? Refusal(.nothingCopied) : nil)
        case .loseSecurityEvent, .stopAuditService, .startAuditService:
            return workshop.server == nil ? nil : Refusal(.needsEmbeddedBackend)
        case .replayAuditRequest where surroundings.lastAuditRequest == nil:
            return Refusal(.noAuditRequest)
        case .replayProof where surroundings.earlierProof == nil:
            return Refusal(.noEarlierProof)
        default: return nil
        }
    }
}
