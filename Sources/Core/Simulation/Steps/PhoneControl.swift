import Phone

/// The lock screen, the phone's settings, backups and the network. The raw value is the sentence.
package enum PhoneControl: String, Sendable, CaseIterable {
    case lock = "the user locks the phone"
    case enterPasscode = "the user enters the passcode"
    case restart = "the phone restarts"
    case upgrade = "the system is upgraded"
    case goHome = "the user goes to the home screen"
    case openSettings = "the user opens the phone's settings"
    case removeEnrollments = "all enrollments are removed"
    case removePasscode = "the passcode is removed"
    case changePasscode = "the passcode is changed"
    case setPasscode = "a passcode is set"
    case denyPermission = "Face ID permission is denied"
    case allowPermission = "Face ID permission is allowed"
    case backUp = "the phone is backed up"
    case restoreHere = "the backup is restored to the same phone"
    case restoreElsewhere = "the backup is restored to a new phone"
    case erase = "the phone is erased"
    case goAway = "the phone is away from familiar places"
    case comeBack = "the phone is at a familiar place"
    case goOffline = "the phone goes offline"
    case goOnline = "the phone goes online"

    func refusal(in world: World) -> Refusal? {
        switch self {
        case .lock: world.needsPasscode
        case .enterPasscode where !world.phone.isLocked: Refusal(.phoneIsUnlocked)
        case .enterPasscode: world.phone.lockScreen.passcodeObstacle.map(Refusal.init(lockScreen:))
        case .changePasscode: world.needsUnlockedPhone ?? world.needsPasscode ?? SecurityDelay.refusal(in: world)
        case .removeEnrollments, .removePasscode: world.needsUnlockedPhone ?? SecurityDelay.refusal(in: world)
        case .erase: SecurityDelay.refusal(in: world)
        case .denyPermission where !world.phone.traits.sensor.asksPermission: Refusal(.noPermissionToDeny)
        case .goHome, .openSettings, .setPasscode, .denyPermission, .allowPermission: world.needsUnlockedPhone
        case .restoreHere, .restoreElsewhere: world.copies.backup == nil ? Refusal(.noBackup) : nil
        case .restart, .upgrade, .backUp, .goAway, .comeBack, .goOffline, .goOnline: nil
        }
    }

    func perform(in world: inout World) {
        switch self {
        case .lock:
            guard !world.phone.isLocked else { return }
            world.host.prepareForLock(&world.system)
            world.system.phone.lock(random: &world.system.random)
        case .enterPasscode:
            world.system.phone.unlock(passcode: world.phone.passcode ?? "")
            world.host.resumeAfterUnlock(&world.system)
        case .restart:
            Self.shutDown(&world)
            world.system.phone.restart(random: &world.system.random)
            world.system.note(.restarted)
        case .upgrade:
            Self.shutDown(&world)
            world.system.phone.upgrade(random: &world.system.random)
            world.system.note(.restarted)
            if !world.system.usesKeystore { world.system.note(.upgraded) }
        case .goHome: world.host.go(to: .home, &world.system)
        case .openSettings:
            world.host.go(to: .phoneSettings, &world.system)
            if world.phone.guardsChanges { world.system.note(.theftProtection(changesAreGuarded: true)) }
        case .removeEnrollments: SensorSteps.setEnrolled([], in: &world)
        case .removePasscode: Self.setPasscode(to: nil, in: &world)
        case .changePasscode:
            Self.setPasscode(
                to: world.phone.passcode == Phone.usualPasscode ? "654321" : Phone.usualPasscode, in: &world)
        case .setPasscode: Self.setPasscode(to: world.phone.passcode ?? Phone.usualPasscode, in: &world)
        case .denyPermission: Self.changeSettings(in: &world) { $0.phone.faceIDIsPermitted = false }
        case .allowPermission: Self.changeSettings(in: &world) { $0.phone.faceIDIsPermitted = true }
        case .backUp:
            let backup = world.phone.backUp(with: world.copies.backupKey, random: &world.system.random)
            world.copies.backup = backup
            world.system.note(fact: .backupWasWritten(decrypted: world.decryptedBackup))
        case .restoreHere, .restoreElsewhere, .erase: replacePhone(in: &world)
        case .goAway, .comeBack:
            world.system.phone.theftProtection.isAwayFromFamiliarPlaces = self == .goAway
            world.system.note(.theftProtection(changesAreGuarded: world.phone.guardsChanges))
        case .goOffline: world.system.network.isOnline = false
        case .goOnline:
            guard !world.isOnline else { return }
            world.system.network.isOnline = true
            world.host.deliver(.networkReturned, &world.system)
        }
    }

    static func enterWrongPasscode(in world: inout World) {
        world.system.phone.unlock(passcode: world.phone.lockScreen.wrongPasscodes.padded(to: 6))
        let lockScreen = world.phone.lockScreen
        world.system.note(.wrongPasscode(count: lockScreen.wrongPasscodes, wait: lockScreen.wait))
    }

    /// Opens the phone's settings, makes the change, and notes what it did to the keys.
    static func changeSettings(in world: inout World, _ change: (inout PhoneSystem) -> Void) {
        world.host.go(to: .phoneSettings, &world.system)
        let enrolledBefore = world.phone.sensor.enrolled
        let keysBefore = world.phone.enclave.gateKeys
        change(&world.system)
        let enrollmentsChanged = world.phone.sensor.enrolled != enrolledBefore
        if enrollmentsChanged { world.system.note(fact: .enrollmentsChanged) }
        if world.phone.enclave.gateKeys != keysBefore {
            world.system.note(world.phone.enclave.hasPasscode ? .enrollmentKeyDestroyed : .passcodeKeysDestroyed)
        } else if enrollmentsChanged {
            world.system.note(.enrollmentKeyKept)
        }
    }

    private static func setPasscode(to passcode: String?, in world: inout World) {
        if passcode != world.phone.passcode { SecurityDelay.noteSecondMatch(in: &world) }
        changeSettings(in: &world) { $0.phone.setPasscode(passcode, random: &$0.random) }
    }

    private static func shutDown(_ world: inout World) {
        world.host.endProcess(&world.system)
        world.host.place = .home
        world.system.note(fact: .booted)
    }

    private func replacePhone(in world: inout World) {
        if self == .erase { SecurityDelay.noteSecondMatch(in: &world) }
        Self.shutDown(&world)
        let old = world.phone
        let backupKey = world.copies.backupKey
        let backup = self == .erase ? nil : world.copies.backup
        let isNewHardware = self == .restoreElsewhere
        let hardwareKey = isNewHardware ? HardwareKey(random: &world.system.random) : old.enclave.hardwareKey
        var new = Phone(
            model: old.model, time: world.backend.time, hardwareKey: hardwareKey, backupKey: backupKey,
            crypto: world.environment.crypto, random: &world.system.random)
        new.inherit(from: old)
        new.enclave.sensor.isBroken = old.sensor.isBroken && !isNewHardware
        if let backup { new.restore(backup, with: backupKey, random: &world.system.random) }
        world.system.phone = new
        world.host.isInstalled = true
        world.lastWipe = self
        world.system.note(fact: .enrollmentsChanged)
        world.system.note(fact: .keychainWasReplaced)
        world.system.note(backup == nil ? .erased : .restored(toNewPhone: isNewHardware))
    }
}
