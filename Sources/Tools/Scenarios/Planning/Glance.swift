import PD107
import Text

/// The phone between two steps of a case, and what a person can tell from it.
struct Glance {
    /// Nil before the first action, and after one that was not possible.
    let frame: Frame?
    /// The same point, had the steps so far taken a person's time.
    let atHandsPace: Frame?
    /// At the end of a case, the phone after going on to the app's settings, if that is possible.
    let settingsAfterEnd: Frame?
    let isEnd: Bool
    let wording: Wording

    /// What the simulated phone shows, for a step with no check of its own.
    var description: [SightText] {
        guard let frame = atHandsPace else { return [] }
        guard frame.screen.sheet.isEmpty else { return [.prompt] }
        let banners = frame.screen.elements.compactMap(\.banner).map { SightText.shows(text: $0.text) }
        return [page(of: frame)] + banners
    }

    /// Empty if the check cannot be made now.
    func sights(of check: VisibleCheck) -> [SightText] {
        switch check {
        case .onPhone(let sight), .text(let sight): [sight]
        case .inApp(let sight): showsApp ? [sight] : []
        case .error(let error, true): showsApp ? [.shows(text: text(of: error))] : []
        case .error(let error, false): showsApp ? [.lacks(text: text(of: error))] : []
        case .passwordForm(let reason): showsApp ? [.password, .shows(text: wording(reason.message))] : []
        case .biometricSwitch(let isOn): sightsOfSwitch(isOn: isOn)
        case .byTrying(let sight): isEnd ? [sight] : []
        case .possible(let step, true): [.offered(step: step.instruction())]
        case .possible(let step, false): [.notOffered(step: step.instruction())]
        }
    }

    /// Where the simulator could not follow, the scenario is taken at its word.
    private var showsApp: Bool {
        guard let page = frame?.screen.page else { return true }
        guard case .app(let name) = page else { return false }
        return name != PageName.cover.rawValue
    }

    /// An error may have more than one wording.
    private func text(of error: AppError) -> String {
        let banner = frame?.screen.elements.compactMap(\.banner).first { $0.code == error.rawValue }
        return banner?.text ?? wording(error.message)
    }

    private func sightsOfSwitch(isOn: Bool) -> [SightText] {
        guard let frame else { return [.switchAfterSignInIs(on: isOn)] }
        if showsApp, frame.vaultIsOpen, frame.screen.sheet.isEmpty, frame.lifecycle != .enabling {
            return [.switchIs(on: isOn)]
        }
        // The app may learn something on the way to its settings that moves the switch.
        guard let later = settingsAfterEnd, later.lifecycle == frame.lifecycle else { return [] }
        return [.switchAfterSignInIs(on: isOn)]
    }

    private func page(of frame: Frame) -> SightText {
        switch frame.screen.page {
        case .home: .homeScreen
        case .lockScreen: .lockScreen
        case .switcher: .switcher
        case .phoneSettings: .phoneSettings
        case .anotherApp: .anotherApp
        case .app(let name): frame.lifecycle == nil ? guestPage(of: frame) : Self.ownPage(named: name)
        }
    }

    private func guestPage(of frame: Frame) -> SightText {
        if frame.vaultIsOpen { return .vaultIsOpen }
        return frame.screen.field == .password ? .password : .vaultIsClosed
    }

    private static func ownPage(named name: String) -> SightText {
        switch PageName(rawValue: name) {
        case .locked: .lockedPage
        case .password: .password
        case .code: .code
        case .consent: .consentForm
        case .notes: .vaultIsOpen
        case .note: .note
        case .security: .securityPage
        case .cover, nil: .vaultIsClosed
        }
    }
}
