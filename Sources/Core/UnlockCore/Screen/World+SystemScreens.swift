import Basics
import Phone
import Text

extension World {
    package var screen: Screen { screen(in: language) }

    package func screen(in language: Language) -> Screen {
        let words = Wording(language: language, terms: setup.model.terms)
        let time = CivilTime(phone.clocks.localTime)
        var screen = Screen(
            model: setup.model, time: time.hoursAndMinutes, isOnline: surroundings.isOnline, page: .home)
        let date = Phrase.calendar(
            .date(weekday: .calendar(.weekday(time.weekday)), day: time.day, month: .calendar(.month(time.month))))
        let clock = Screen.Element.clock(time: time.hoursAndMinutes, date: date[language])
        let home = Screen.Button(label: words(.home), action: .phone(.goHome))
        if phone.isLocked {
            screen.page = .lockScreen
            screen.elements = [clock] + lockScreen(words)
            return screen
        }
        switch place {
        case .home:
            let vault = Screen.Button(label: words(.appName), action: .app(.open), isPrimary: true)
            let settings = Screen.Button(label: words(.settings), action: .phone(.openSettings))
            screen.elements = [clock, .icons(isInstalled ? [vault, settings] : [settings])]
            if !isInstalled {
                screen.elements.append(
                    .buttons([Screen.Button(label: words(.install), action: .app(.install))]))
            }
        case .switcher:
            screen.page = .switcher
            screen.elements = [
                .picture(.cover), .caption(words(.switcherCover)),
                .buttons([Screen.Button(label: words(.appName), action: .app(.open), isPrimary: true)]),
                .buttons([home, Screen.Button(label: words(.closeApp), action: .app(.forceQuit))]),
            ]
        case .phoneSettings:
            screen.page = .phoneSettings
            screen.title = words(.settingsTitle)
            screen.elements = phoneSettings(words) + [.buttons([home])]
        case .anotherApp:
            screen.page = .anotherApp
            screen.title = words(.anotherApp)
            screen.elements = [.picture(sensorPicture), .text(words(.anotherAppMissed)), .buttons([home])]
        case .app:
            if let app { AppScreens(app: app, words: words).fill(&screen) }
            screen.sheet = phone.prompt.map { sheet(for: $0, words) } ?? []
        }
        return screen
    }

    private var sensorPicture: Screen.Picture { phone.traits.sensor.readsFaces ? .face : .finger }

    private func lockScreen(_ words: Wording) -> [Screen.Element] {
        let notice: String
        switch phone.scanObstacle {
        case .disabled: return [.picture(.padlock), .text(words(.disabled))]
        case .waiting(let wait):
            return [
                .picture(.padlock), .text(words(.tryAgainIn, value: Span.text(wait, in: words.language))),
            ]
        case .restarted: notice = words(.passcodeAfterRestart)
        case nil where phone.sensorObstacle == nil:
            notice = words(phone.traits.sensor.readsFaces ? LabelText.lookToUnlock : .touchToUnlock)
        case nil, .unusedFor48Hours, .passcodeIsStale: notice = words(.passcodeIsNeeded)
        }
        let wrong = phone.lockScreen.wrongPasscodes
        return [.picture(.padlock), .text(notice)]
            + (wrong > 0 ? [.caption(words(.wrongPasscode, value: String(wrong)))] : [])
            + [.field(.passcode, label: words(.passcode), submit: nil)]
    }

    private func phoneSettings(_ words: Wording) -> [Screen.Element] {
        func toggle(_ label: LabelText, isOn: Bool, on: Action, off: Action) -> Screen.Element {
            let action = isOn ? off : on
            return .toggle(
                Screen.Button(label: words(label), action: action), isOn: isOn, isEnabled: refusal(of: action) == nil)
        }
        var elements: [Screen.Element] = []
        if phone.traits.sensor.exists {
            elements.append(.caption(words(.enrolled)))
            for (person, label) in zip(Person.allCases, [LabelText.owner, .partner, .stranger]) {
                elements.append(
                    toggle(
                        label, isOn: phone.sensor.enrolled.contains(person), on: .enroll(person), off: .unenroll(person)
                    ))
            }
            elements.append(
                .row(Screen.Button(label: words(.removeAll), action: .phone(.removeEnrollments))))
        }
        elements.append(
            toggle(.passcode, isOn: phone.passcode != nil, on: .phone(.setPasscode), off: .phone(.removePasscode)))
        if phone.passcode != nil {
            elements.append(
                .row(Screen.Button(label: words(.changePasscode), action: .phone(.changePasscode))))
        }
        if phone.traits.sensor.asksPermission {
            elements.append(
                toggle(
                    .permission, isOn: phone.faceIDIsPermitted, on: .phone(.allowPermission),
                    off: .phone(.denyPermission)))
        }
        return elements
    }

    private func sheet(for prompt: Prompt, _ words: Wording) -> [Screen.Element] {
        let hint: LabelText =
            prompt.hasStoppedScanning
            ? .stoppedScanning
            : prompt.misses > 0 ? .notRecognized : phone.traits.sensor.readsFaces ? .lookAtPhone : .touchSensor
        let passcode = Screen.Button(label: words(.usePasscode), action: .prompt(.enterPasscode))
        let buttons =
            (prompt.policy == .deviceOwnerAuthentication ? [passcode] : []) + [
                Screen.Button(label: words(.usePassword), action: .tap(.choosePassword)),
                Screen.Button(label: words(.cancel), action: .prompt(.cancel)),
            ]
        return [.picture(sensorPicture), .text(words(.promptTitle)), .caption(words(hint))]
            + buttons.map { .buttons([$0]) }
    }
}
