import Basics
import Phone

/// The lock screen, the phone's settings, backups and time.
extension World {
    mutating func execute(_ control: PhoneControl) {
        switch control {
        case .lock: lockPhone()
        case .enterPasscode:
            surroundings.phone.unlock(passcode: phone.passcode ?? "")
            resumeAfterUnlock()
        case .restart:
            endProcess()
            place = .home
            surroundings.phone.restart(random: &surroundings.random)
            surroundings.witness.restarted = true
            note(.restarted)
        case .goHome: go(to: .home)
        case .openSettings: go(to: .phoneSettings)
        case .removeEnrollments: setEnrolled([])
        case .removePasscode: setPasscode(nil)
        case .changePasscode: setPasscode(phone.passcode == Phone.usualPasscode ? "654321" : Phone.usualPasscode)
        case .setPasscode: setPasscode(phone.passcode ?? Phone.usualPasscode)
        case .denyPermission, .allowPermission:
            changeSettings { $0.phone.faceIDIsPermitted = control == .allowPermission }
        case .backUp:
            keepsakes.backup = phone.backUp(with: keepsakes.backupKey, random: &surroundings.random)
            surroundings.witness.stored += keepsakes.backup?.bytes ?? []
        case .restoreHere, .restoreElsewhere, .erase:
            lastWipe = control
            replacePhone(
                isNewHardware: control == .restoreElsewhere, restoring: control == .erase ? nil : keepsakes.backup)
        case .goOffline: surroundings.isOnline = false
        case .goOnline:
            guard !surroundings.isOnline else { return }
            surroundings.isOnline = true
            deliver(.networkReturned)
        }
    }

    mutating func unlockPhone(scanning person: Person) {
        surroundings.phone.unlock(scanning: person)
        noteScan(of: person, matched: !phone.isLocked)
        resumeAfterUnlock()
    }

    mutating func enterWrongPasscode() {
        surroundings.phone.unlock(passcode: phone.lockScreen.wrongPasscodes.padded(to: 6))
        note(.wrongPasscode(count: phone.lockScreen.wrongPasscodes, wait: phone.lockScreen.wait))
    }

    mutating func missInAnotherApp() {
        go(to: .anotherApp)
        surroundings.phone.missElsewhere()
        noteScan(of: nil, matched: false)
    }

    mutating func setEnrolled(_ people: [Person]) {
        changeSettings { $0.phone.setEnrolled(people, random: &$0.random) }
    }

    mutating func changeSettings(_ change: (inout Surroundings) -> Void) {
        go(to: .phoneSettings)
        let enrolled = phone.sensor.enrolled
        let keys = phone.enclave.gateKeys
        change(&surroundings)
        surroundings.witness.enrollmentsChanged = enrolled != phone.sensor.enrolled
        if keys != phone.enclave.gateKeys {
            note(phone.enclave.hasPasscode ? .enrollmentKeyDestroyed : .passcodeKeysDestroyed)
        } else if surroundings.witness.enrollmentsChanged {
            note(.enrollmentKeyKept)
        }
    }

    /// Zero if the phone shows that time already.
    func span(untilMinute minute: Int) -> Milliseconds {
        let now = (phone.clocks.localTime % .days(1) + .days(1)) % .days(1)
        return now / .minutes(1) == minute ? 0 : (.minutes(minute) - now + .days(1)) % .days(1)
    }

    mutating func wait(_ span: Milliseconds) {
        let end = phone.clocks.monotonic + span
        while let due = app?.retry?.due, due <= end {
            advance(by: max(0, due - phone.clocks.monotonic))
            // Nothing else changes during a wait, so only a fault that strikes once lets a later try do better.
            deliver(
                .retryTimerFired(
                    failingThrough: surroundings.faults.losesNextReceipt && surroundings.auditIsReachable ? due : end))
        }
        advance(by: end - phone.clocks.monotonic)
    }

    private mutating func advance(by span: Milliseconds) {
        surroundings.phone.advance(by: span)
        surroundings.web.time += span
        surroundings.witness.elapsed += span
    }

    private mutating func setPasscode(_ passcode: String?) {
        changeSettings { $0.phone.setPasscode(passcode, random: &$0.random) }
    }

    private mutating func lockPhone() {
        guard !phone.isLocked else { return }
        let before = place
        go(to: .home)
        deliver(.phoneLocked)
        if before != .switcher, before != .app || app != nil { place = before }
        surroundings.phone.lock(random: &surroundings.random)
    }

    private mutating func resumeAfterUnlock() {
        if !phone.isLocked, place == .app { bringAppToFront() }
    }

    private mutating func replacePhone(isNewHardware: Bool, restoring backup: Backup?) {
        endProcess()
        place = .home
        isInstalled = true
        let old = phone
        var random = surroundings.random
        var new = Phone(
            model: old.model, time: surroundings.web.time,
            hardwareKey: isNewHardware ? HardwareKey(random: &random) : old.enclave.hardwareKey,
            backupKey: keepsakes.backupKey,
            crypto: workshop.crypto, random: &random)
        new.promptsAllowRetries = old.promptsAllowRetries
        new.enclave.sensor.isBroken = old.sensor.isBroken && !isNewHardware
        if let backup { new.restore(backup, with: keepsakes.backupKey, random: &random) }
        surroundings.phone = new
        surroundings.random = random
        surroundings.witness.restarted = true
        surroundings.witness.enrollmentsChanged = true
        surroundings.witness.keychainWasReplaced = true
        note(backup == nil ? .erased : .restored(toNewPhone: isNewHardware))
    }
}
