import AppInterface
import Basics
import Phone
import Text

/// Puts the screen together: the phone's own pages, or the app's view with the prompt above it.
struct ScreenComposer {
    let world: World
    let words: Wording
    let tap: (ButtonID) -> Tap

    private var phone: Phone { world.phone }
    private var time: CivilTime { CivilTime(phone.clocks.localTime) }
    private var sensorPicture: Picture { if phone.traits.sensor.readsFaces { .face } else { .finger } }
    private var homeButton: Screen.Button { button(.home, .phone(.goHome)) }

    private var appButton: Screen.Button {
        Screen.Button(label: world.host.program.name[words.language], action: .app(.open), isPrimary: true)
    }

    var screen: Screen {
        var screen = currentPage
        let scan = Action.scan(world.holder)
        if world.refusal(of: scan) == nil { screen.scan = scan }
        if screen.page == .anotherApp || phone.prompt?.misses ?? 0 > 0 { screen.scanResult = .miss }
        return screen
    }

    private var currentPage: Screen {
        guard !phone.isLocked else { return page(.lockScreen, [clock] + lockScreen) }
        switch world.host.place {
        case .home: return page(.home, [clock] + homeScreen)
        case .switcher: return page(.switcher, switcher)
        case .phoneSettings:
            return page(.phoneSettings, title: words(.settingsTitle), settings + [.buttons([homeButton])])
        case .anotherApp:
            let elements: [Screen.Element] = [
                .picture(sensorPicture), .text(words(.anotherAppMissed)), .buttons([homeButton]),
            ]
            return page(.anotherApp, title: words(.anotherApp), elements)
        case .app:
            guard let view = world.host.app?.view(words) else { return page(.home, []) }
            var screen = page(.app(view.page), title: view.title, view.elements.map { $0.map(action) })
            screen.role = view.role
            screen.sheet = phone.prompt.map(sheet) ?? []
            return screen
        }
    }

    private var clock: Screen.Element {
        let date = Phrase.calendar(
            .date(weekday: .calendar(.weekday(time.weekday)), day: time.day, month: .calendar(.month(time.month))))
        return .clock(time: time.hoursAndMinutes, date: date[words.language])
    }

    private var homeScreen: [Screen.Element] {
        let settings = button(.settings, .phone(.openSettings))
        guard world.isInstalled else { return [.icons([settings]), .buttons([button(.install, .app(.install))])] }
        return [.icons([appButton, settings])]
    }

    private var switcher: [Screen.Element] {
        let texts = world.host.app?.view(words).elements.flatMap(\.texts) ?? []
        let cover: [Screen.Element] = [.picture(.cover), .caption(words(.switcherCover))]
        let snapshot = if texts.isEmpty { cover } else { texts.map(Screen.Element.text) }
        return snapshot + [.buttons([appButton]), .buttons([homeButton, button(.closeApp, .app(.forceQuit))])]
    }

    private var lockScreen: [Screen.Element] {
        let notice: PhoneLabel
        var picture = Picture.padlock
        switch phone.scanObstacle {
        case .disabled: return [.picture(.padlock), .text(words(.disabled))]
        case .waiting(let wait):
            return [.picture(.padlock), .text(words(.tryAgainIn, value: Span.text(wait, in: words.language)))]
        case .restarted: notice = .passcodeAfterRestart
        case nil where phone.sensorObstacle == nil:
            notice = if phone.traits.sensor.readsFaces { .lookToUnlock } else { .touchToUnlock }
            picture = sensorPicture
        case nil, .unusedFor48Hours, .passcodeIsStale: notice = .passcodeIsNeeded
        }
        var elements: [Screen.Element] = [.picture(picture), .text(words(notice))]
        let wrong = phone.lockScreen.wrongPasscodes
        let label: PhoneLabel = if phone.lockScreen.schedule.limit == nil { .wrongPIN } else { .wrongPasscode }
        if wrong > 0 { elements.append(.caption(words(label, value: String(wrong)))) }
        return elements + [.field(.passcode, label: words(.passcode), submit: nil)]
    }

    private var theftProtection: [Screen.Element] {
        guard phone.guardsChanges else { return [] }
        let heading = Screen.Element.text(words(.theftProtection))
        guard let delay = phone.securityDelay else {
            let starter = phone.sensor.enrolled.first ?? .owner
            // It takes that person's match, so the row says whose.
            let label = words(.startDelay, value: words(starter.settingsLabel))
            return [heading, .row(Screen.Button(label: label, action: .startSecurityDelay(starter)))]
        }
        let left = Span.text(delay.left, in: words.language)
        return [heading, .caption(words(delay.left > 0 ? .delayLeft : .delayIsOver, value: left))]
    }

    private var settings: [Screen.Element] {
        var elements = theftProtection
        if phone.traits.sensor.exists {
            elements.append(.caption(words(.enrolled)))
            for person in Person.allCases {
                let isEnrolled = phone.sensor.enrolled.contains(person)
                elements.append(
                    toggle(person.settingsLabel, isOn: isEnrolled, on: .enroll(person), off: .unenroll(person)))
            }
            elements.append(.row(button(.removeAll, .phone(.removeEnrollments))))
        }
        let hasPasscode = phone.passcode != nil
        elements.append(toggle(.passcode, isOn: hasPasscode, on: .phone(.setPasscode), off: .phone(.removePasscode)))
        if hasPasscode { elements.append(.row(button(.changePasscode, .phone(.changePasscode)))) }
        if phone.traits.sensor.asksPermission {
            elements.append(
                toggle(
                    .permission, isOn: phone.faceIDIsPermitted, on: .phone(.allowPermission),
                    off: .phone(.denyPermission)))
        }
        return elements
    }

    private func sheet(for prompt: Prompt) -> [Screen.Element] {
        var elements: [Screen.Element] = [.picture(.padlock), .text(words(.passcode))]
        if prompt.kind.takesScan {
            elements = [.picture(sensorPicture), .text(words(.promptTitle)), .caption(words(hint(for: prompt)))]
        }
        if prompt.kind.takesPasscode {
            elements.append(.buttons([button(.usePasscode, .prompt(.enterPasscode))]))
        }
        elements.append(.buttons([button(.usePassword, .tap(.choosePassword))]))
        elements.append(.buttons([button(.cancel, .prompt(.cancel))]))
        return elements
    }

    private func hint(for prompt: Prompt) -> PhoneLabel {
        if prompt.hasStoppedScanning { return .stoppedScanning }
        if prompt.misses > 0 { return .notRecognized }
        return if phone.traits.sensor.readsFaces { .lookAtPhone } else { .touchSensor }
    }

    private func action(for target: View.Target) -> Action {
        switch target {
        case .phoneSettings: .phone(.openSettings)
        case .button(let button): .tap(tap(button))
        case .named(let name, _): .tapLabel(name)
        case .account(let address): .enterAddress(address)
        }
    }

    private func page(_ page: Screen.Page, title: String = "", _ elements: [Screen.Element]) -> Screen {
        Screen(
            model: phone.model, time: time.hoursAndMinutes, isOnline: world.isOnline,
            appColor: world.host.program.color, page: page, title: title,
            elements: elements)
    }

    private func toggle(_ label: PhoneLabel, isOn: Bool, on: Action, off: Action) -> Screen.Element {
        let action = if isOn { off } else { on }
        return .toggle(button(label, action), isOn: isOn, isEnabled: world.refusal(of: action) == nil)
    }

    private func button(_ label: PhoneLabel, _ action: Action) -> Screen.Button {
        Screen.Button(label: words(label), action: action)
    }
}

extension Person {
    fileprivate var settingsLabel: PhoneLabel {
        switch self {
        case .owner: .owner
        case .partner: .partner
        case .stranger: .stranger
        }
    }
}
