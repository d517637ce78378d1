import Basics
import Phone

/// Where the phone's Settings stand. They begin at the root whenever they come to the front, so no guarded page stays open.
package enum SettingsPage: Sendable, Hashable {
    case root, dateAndTime, autoLock, app, eraseQuestion
    /// On an iPhone this is Face ID & Passcode. On Android it leads to the next two.
    case security
    case screenLock, fingerprints
    /// By its place among the enrollments.
    case finger(Int)
    /// The keypad that stands between that control and its effect.
    case gate(SettingsControl)
    case newPasscode(didNotMatch: Bool)
    case verifyPasscode(String)
    case enrollmentIntroduction, enrollmentScan
    /// Nothing has changed until Done is tapped.
    case enrollmentDone(Person)

    private static let autoLockChoices: [Milliseconds?] = [.seconds(30)] + (1...5).map(Milliseconds.minutes) + [nil]

    /// The page that lists the enrollments.
    static func enrollments(on phone: Phone) -> SettingsPage {
        if phone.traits.system.splitsSecuritySettings { .fingerprints } else { .security }
    }

    /// Where Back or Cancel leads.
    func parent(on phone: Phone) -> SettingsPage? {
        switch self {
        case .root: nil
        case .dateAndTime, .autoLock, .app, .eraseQuestion, .security, .gate(.openSecurity), .gate(.erase): .root
        case .screenLock, .fingerprints, .gate, .newPasscode, .verifyPasscode: .security
        case .finger, .enrollmentIntroduction, .enrollmentScan, .enrollmentDone: Self.enrollments(on: phone)
        }
    }

    /// All that it has of its own, from top to bottom. Its other rows are steps that have a sentence already.
    func controls(on phone: Phone) -> [SettingsControl] {
        switch self {
        case .root:
            let ofApp: [SettingsControl] = [.openApp].only(if: phone.traits.sensor.asksPermission)
            return [.openSecurity, .openDateAndTime, .openAutoLock, .erase] + ofApp
        case .security where phone.traits.system.splitsSecuritySettings:
            return [.back, .openScreenLock, .openFingerprints]
        case .security:
            let protection: [SettingsControl] = [.theftProtection].only(if: phone.traits.offersTheftProtection)
            return [.back] + Self.enrollmentControls(on: phone) + protection + Self.passcodeControls(on: phone)
        case .fingerprints: return [.back] + Self.enrollmentControls(on: phone)
        case .screenLock: return [.back] + Self.passcodeControls(on: phone)
        case .autoLock: return [.back] + Self.autoLockChoices.map(SettingsControl.autoLock)
        case .finger: return [.back, .deleteFinger]
        case .eraseQuestion: return [.cancel, .confirmErase]
        case .enrollmentIntroduction: return [.cancel, .getStarted]
        case .enrollmentDone: return [.cancel, .done]
        case .dateAndTime, .app: return [.back]
        case .gate, .newPasscode, .verifyPasscode, .enrollmentScan: return [.cancel]
        }
    }

    private static func enrollmentControls(on phone: Phone) -> [SettingsControl] {
        let sensor = phone.sensor
        guard phone.traits.sensor.exists else { return [] }
        guard phone.traits.sensor.readsFaces else {
            return sensor.enrollments.indices.map(SettingsControl.openFinger) + [.enroll].only(if: !sensor.isFull)
        }
        guard sensor.hasEnrollments else { return [.enroll] }
        return [.enrollAppearance].only(if: !sensor.isFull) + [.resetFaces]
    }

    private static func passcodeControls(on phone: Phone) -> [SettingsControl] {
        if phone.passcode == nil { [.turnPasscodeOn] } else { [.changePasscode, .turnPasscodeOff] }
    }
}

extension World {
    /// Nil unless Settings are on screen.
    package var settingsPage: SettingsPage? {
        if host.place == .phoneSettings && !phone.isLocked { host.settingsPage } else { nil }
    }
}
