import AppInterface
import Basics
import Phone
import Text

/// Puts one page of the phone's Settings together.
struct SettingsComposer {
    let world: World
    let words: Wording
    let page: SettingsPage

    private var phone: Phone { world.phone }
    private var readsFaces: Bool { phone.traits.sensor.readsFaces }
    private var controls: [SettingsControl] { page.controls(on: phone) }

    var back: Screen.Button? { controls.first { $0 == .back || $0 == .cancel }.map { button($0) } }

    /// That of the row which leads to it.
    var title: String {
        switch page {
        case .root: words(.settings)
        case .dateAndTime: label(of: .openDateAndTime)
        case .autoLock: label(of: .openAutoLock)
        case .app: label(of: .openApp)
        case .eraseQuestion: label(of: .erase)
        case .security: label(of: .openSecurity)
        case .screenLock: label(of: .openScreenLock)
        case .fingerprints: label(of: .openFingerprints)
        case .finger(let index): label(of: .openFinger(index))
        case .gate(.changePasscode): say(.enterOldPasscode)
        case .gate(.erase): label(of: .erase)
        case .gate: say(.enterPasscode)
        case .newPasscode: say(phone.passcode == nil ? .turnPasscodeOn : .changePasscode)
        case .verifyPasscode: say(.verifyPasscode)
        case .enrollmentIntroduction, .enrollmentScan, .enrollmentDone: words(.promptTitle)
        }
    }

    var elements: [Screen.Element] {
        switch page {
        case .root: [airplaneMode] + securityDelay + rows
        case .dateAndTime: dateAndTime
        case .app: permission
        case .security, .fingerprints: sensorRemarks + securityDelay + rows + familiarPlace
        case .autoLock, .screenLock: rows
        case .finger(let index): [.caption(names(of: [phone.sensor.enrollments[index]]))] + rows
        case .eraseQuestion: [.text(say(.eraseQuestion)), .buttons([button(.confirmErase)])]
        case .gate(.erase): [.text(say(.eraseQuestion))] + world.passcodeEntry(words)
        case .gate: world.passcodeEntry(words)
        case .newPasscode(let didNotMatch): [.caption(say(.didNotMatch))].only(if: didNotMatch) + [keypad(.newPasscode)]
        case .verifyPasscode: [keypad(.passcode)]
        case .enrollmentIntroduction:
            enrolling(face: (.face, .introduceFace), finger: (.finger, .introduceFinger)) + [next(.getStarted)]
        case .enrollmentScan: enrolling(face: (.emptyRing, .scanFace), finger: (.emptyPrint, .scanFinger))
        case .enrollmentDone:
            enrolling(face: (.fullRing, .scanIsComplete), finger: (.fullPrint, .scanIsComplete)) + [next(.done)]
        }
    }

    private var rows: [Screen.Element] {
        controls.filter { $0 != .back }.map { control in
            var row = button(control)
            row.detail = detail(of: control)
            row.isEnabled = control.obstacle(in: world) == nil
            guard control == .theftProtection else { return .row(row) }
            return .toggle(row, isOn: phone.theftProtection.isOn, isEnabled: row.isEnabled)
        }
    }

    private func detail(of control: SettingsControl) -> String {
        switch control {
        case .autoLock(let span): "✓".only(if: span == phone.idleRules.autoLock)
        case .openAutoLock: label(of: .autoLock(phone.idleRules.autoLock))
        case .openFinger(let index): say(phone.sensor.enrollments[index].settingsLabel)
        case .openScreenLock: say(phone.passcode == nil ? .turnPasscodeOff : .turnPasscodeOn)
        default: ""
        }
    }

    private var airplaneMode: Screen.Element {
        let action = Action.phone(world.isOnline ? .goOffline : .goOnline)
        return .toggle(Screen.Button(label: say(.airplaneMode), action: action), isOn: !world.isOnline, isEnabled: true)
    }

    /// A real phone cannot say whose the faces are, but an audience must see it.
    private var sensorRemarks: [Screen.Element] {
        guard phone.traits.sensor.exists else { return [] }
        if phone.passcode == nil { return [.caption(say(.needsPasscode))] }
        return [.caption(names(of: phone.sensor.enrollments))].only(if: readsFaces && phone.sensor.hasEnrollments)
    }

    private var securityDelay: [Screen.Element] {
        guard phone.guardsChanges else { return [] }
        guard let delay = phone.securityDelay else {
            var row = Screen.Button(label: say(.startDelay), action: .startSecurityDelay(world.holder))
            row.isEnabled = world.refusal(of: row.action) == nil
            return [.row(row)]
        }
        let left = Span.text(delay.left, in: words.language)
        return [.caption(say(delay.left > 0 ? .delayLeft : .delayIsOver, value: left))]
    }

    /// Without it, the switch would seem to do nothing.
    private var familiarPlace: [Screen.Element] {
        guard phone.theftProtection.isOn, phone.passcode != nil else { return [] }
        return [.caption(say(.atFamiliarPlace))].only(if: !phone.theftProtection.isAwayFromFamiliarPlaces)
    }

    private var permission: [Screen.Element] {
        guard phone.permission.answer != .notAsked else { return [.caption(say(.hasNotAsked))] }
        let isOn = !phone.permission.isDenied
        let toggle = Screen.Button(label: say(.faceID), action: .phone(isOn ? .denyPermission : .allowPermission))
        return [.caption(say(.accessOfApp)), .toggle(toggle, isOn: isOn, isEnabled: true)]
    }

    private var dateAndTime: [Screen.Element] {
        var rows: [(label: String, action: Action)] = []
        let error = phone.clocks.wall - world.backend.time
        if error != 0 { rows.append((say(.setAutomatically), .setClock(by: -error))) }
        rows += [(say(.hourBack), .setClock(by: -.hours(1))), (say(.hourForward), .setClock(by: .hours(1)))]
        rows += [(say(.dayBack), .setClock(by: -.days(1))), (say(.dayForward), .setClock(by: .days(1)))]
        rows += [(say(.zoneWest), .changeTimeZone(hours: -1)), (say(.zoneEast), .changeTimeZone(hours: 1))]
        return [world.clock(words)] + rows.map { .row(Screen.Button(label: $0.label, action: $0.action)) }
    }

    private func enrolling(face: (Picture, SettingsLabel), finger: (Picture, SettingsLabel)) -> [Screen.Element] {
        let (picture, text) = if readsFaces { face } else { finger }
        return [.picture(picture), .text(say(text))]
    }

    private func keypad(_ field: Field) -> Screen.Element {
        .keypad(Keypad(field, label: say(.newPasscode), length: Phone.passcodeLength))
    }

    private func next(_ control: SettingsControl) -> Screen.Element { .buttons([button(control, isPrimary: true)]) }

    private func names(of people: [Person]) -> String {
        say(.enrolled, value: people.map { say($0.settingsLabel) }.joined(separator: ", "))
    }

    private func button(_ control: SettingsControl, isPrimary: Bool = false) -> Screen.Button {
        let tap = SettingsTap(control, on: phone.model, appName: words.appName)
        return Screen.Button(label: tap.label[words.language], action: .settings(tap), isPrimary: isPrimary)
    }

    private func label(of control: SettingsControl) -> String { button(control).label }

    private func say(_ label: SettingsLabel, value: String = "") -> String {
        words(label.template(on: phone.model), value: value)
    }
}

extension Person {
    fileprivate var settingsLabel: SettingsLabel {
        switch self {
        case .owner: .owner
        case .partner: .partner
        case .stranger: .stranger
        }
    }
}
