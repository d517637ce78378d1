import AppInterface
import Basics
import Phone
import Text

/// A tap on a control of Settings, with the label by which its sentence names it on one phone.
package struct SettingsTap: Sendable, Hashable {
    package let control: SettingsControl
    /// Behind a reference, so that an action stays small.
    @Boxed package private(set) var label: Phrase

    package init(_ control: SettingsControl, on model: PhoneModel, appName: Phrase) {
        self.control = control
        label = if control == .openApp { appName } else { control.label(on: model) }
    }

    /// One on each control that some page of that phone has, for a search to try.
    package static func all(on model: PhoneModel, appName: Phrase) -> [SettingsTap] {
        let traits = model.traits
        var controls: [SettingsControl] = [
            .back, .cancel, .openSecurity, .openAutoLock, .autoLock(.minutes(5)), .autoLock(nil), .erase, .confirmErase,
            .changePasscode, .turnPasscodeOff, .turnPasscodeOn,
        ]
        if traits.system.splitsSecuritySettings { controls += [.openScreenLock, .openFingerprints] }
        if traits.offersTheftProtection { controls.append(.theftProtection) }
        if traits.sensor.exists { controls += [.enroll, .getStarted, .done] }
        if traits.sensor.readsFaces {
            controls += [.enrollAppearance, .resetFaces]
        } else if traits.sensor.exists {
            controls += [.openFinger(0), .openFinger(1), .deleteFinger]
        }
        return controls.map { SettingsTap($0, on: model, appName: appName) }
    }

    package static func == (left: SettingsTap, right: SettingsTap) -> Bool { left.control == right.control }

    package func hash(into hasher: inout Hasher) { hasher.combine(control) }
}

extension World {
    package func tap(_ control: SettingsControl) -> Action {
        .settings(SettingsTap(control, on: setup.model, appName: host.program.name))
    }
}

extension SettingsControl {
    func label(on model: PhoneModel) -> Phrase {
        switch self {
        case .autoLock(let span?): .duration(span)
        case .openFinger(let index): SettingsLabel.finger.phrase(on: model, value: String(index + 1))
        default: name(on: model.traits).phrase(on: model)
        }
    }

    private func name(on traits: DeviceTraits) -> SettingsLabel {
        switch self {
        case .back: .back
        case .cancel: .cancel
        case .openSecurity: if traits.sensor.exists { .sensorAndPasscode } else { .passcode }
        case .openDateAndTime: .dateAndTime
        case .openAutoLock: .autoLock
        case .openApp: .faceID
        case .openScreenLock: .screenLock
        case .openFingerprints: .fingerprint
        case .erase: .erase
        case .confirmErase: .confirmErase
        case .autoLock: .never
        case .enroll: if traits.sensor.readsFaces { .setUpFace } else { .addFinger }
        case .enrollAppearance: .setUpAppearance
        case .getStarted: .getStarted
        case .done: .done
        case .resetFaces: .resetFaces
        case .openFinger: .finger
        case .deleteFinger: .deleteFinger
        case .theftProtection: .theftProtection
        case .changePasscode: .changePasscode
        case .turnPasscodeOff: .turnPasscodeOff
        case .turnPasscodeOn: .turnPasscodeOn
        }
    }
}
