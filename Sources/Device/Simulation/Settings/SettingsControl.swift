import Basics
import Phone

/// Something to tap in the phone's Settings.
package enum SettingsControl: Sendable, Hashable {
    case back, cancel
    case openSecurity, openDateAndTime, openAutoLock, openApp, openScreenLock, openFingerprints
    case erase, confirmErase
    /// Nil is never.
    case autoLock(Milliseconds?)
    case enroll, enrollAppearance, getStarted, done, resetFaces
    case openFinger(Int)
    case deleteFinger
    case theftProtection, changePasscode, turnPasscodeOff, turnPasscodeOn

    func refusal(in world: World) -> Refusal? {
        if let refusal = world.needsUnlockedPhone { return refusal }
        guard world.settingsPage?.controls(on: world.phone).contains(self) == true else { return Refusal(.notOnScreen) }
        return obstacle(in: world)
    }

    /// Why it cannot be used, although it is on screen.
    func obstacle(in world: World) -> Refusal? {
        switch self {
        case .openApp: return world.needsApp
        case .enroll, .enrollAppearance:
            return world.needsPasscode ?? world.needsWorkingSensor ?? SecurityDelay.refusal(in: world)
        case .theftProtection where !world.phone.theftProtection.isOn:
            if !world.phone.sensor.hasEnrollments { return Refusal(.nobodyIsEnrolled) }
            return world.needsPasscode
        case .erase, .done, .resetFaces, .deleteFinger, .theftProtection, .changePasscode, .turnPasscodeOff:
            return SecurityDelay.refusal(in: world)
        default: return nil
        }
    }

    func perform(in world: inout World) {
        guard takesPasscode(on: world.phone) else { return takeEffect(in: &world) }
        world.host.settingsPage = .gate(self)
        world.system.note(.passcodeIsAsked)
    }

    /// What it does once its keypad, if it has one, is passed.
    func takeEffect(in world: inout World) {
        let page = world.host.settingsPage
        change(&world, from: page)
        world.host.settingsPage = destination(from: page, on: world.phone)
    }

    private func takesPasscode(on phone: Phone) -> Bool {
        guard phone.passcode != nil else { return false }
        switch self {
        case .erase, .openScreenLock, .openFingerprints: return true
        case .openSecurity, .changePasscode, .turnPasscodeOff: return !phone.traits.system.splitsSecuritySettings
        default: return false
        }
    }

    private func change(_ world: inout World, from page: SettingsPage) {
        var enrollments = world.phone.sensor.enrollments
        switch (self, page) {
        case (.erase, .gate), (.confirmErase, _): PhoneControl.erase.perform(in: &world)
        case (.autoLock(let span), _): world.system.phone.idleRules.autoLock = span
        case (.done, .enrollmentDone(let person)): SensorSteps.setEnrolled(enrollments + [person], in: &world)
        case (.resetFaces, _): SensorSteps.setEnrolled([], in: &world)
        case (.deleteFinger, .finger(let index)):
            enrollments.remove(at: index)
            SensorSteps.setEnrolled(enrollments, in: &world)
        case (.theftProtection, _):
            SecurityDelay.noteSecondMatch(in: &world)
            world.system.phone.theftProtection.isOn.toggle()
            if world.phone.theftProtection.isOn {
                world.system.note(.theftProtection(changesAreGuarded: world.phone.guardsChanges))
            }
        case (.turnPasscodeOff, _): PhoneControl.setPasscode(to: nil, in: &world)
        default: break
        }
    }

    private func destination(from page: SettingsPage, on phone: Phone) -> SettingsPage {
        switch self {
        case .back, .cancel, .done, .deleteFinger: page.parent(on: phone) ?? .root
        case .openSecurity, .turnPasscodeOff: .security
        case .openDateAndTime: .dateAndTime
        case .openAutoLock: .autoLock
        case .openApp: .app
        case .openScreenLock: .screenLock
        case .openFingerprints: .fingerprints
        case .erase where page == .root: .eraseQuestion
        case .erase, .confirmErase: .root
        case .enroll, .enrollAppearance: .enrollmentIntroduction
        case .getStarted: .enrollmentScan
        case .openFinger(let index): .finger(index)
        case .changePasscode, .turnPasscodeOn: .newPasscode(didNotMatch: false)
        case .autoLock, .resetFaces, .theftProtection: page
        }
    }
}
