import AppInterface
import Phone
import Text

/// The ways through Settings, for whoever shows or suggests them.
extension World {
    /// The next step on the way to enrolling that person. Nil on a page that is not on that way.
    package func stepTowardEnrolling(_ person: Person) -> Action? {
        switch settingsPage {
        case .root: tap(.openSecurity)
        case .gate(.openSecurity), .gate(.openFingerprints): .phone(.enterPasscode)
        case .security, .fingerprints: firstOnScreen(of: [.openFingerprints, .enroll, .enrollAppearance])
        case .enrollmentIntroduction: tap(.getStarted)
        case .enrollmentScan: .scan(person)
        case .enrollmentDone: tap(.done)
        default: nil
        }
    }

    /// The screens that a shortcut stands for, in order. Empty for a step that passes through none.
    package func pages(passedBy step: Step) -> [PassingPage] {
        guard let route = route(of: step.action) else { return [] }
        var walker = self
        // Only the phone's pages are wanted, so the app is told nothing.
        walker.host.app = nil
        walker.system.phone.prompt = nil
        var pages: [PassingPage] = []
        guard (try? walker.perform(.phone(.openSettings))) != nil else { return [] }
        for action in route where walker.refusal(of: action) == nil {
            pages.append(PassingPage(world: walker, next: action))
            _ = try? walker.perform(action)
        }
        return pages + [PassingPage(world: walker, next: nil)]
    }

    private func firstOnScreen(of controls: [SettingsControl]) -> Action? {
        controls.first { settingsPage?.controls(on: phone).contains($0) == true }.map(tap)
    }

    /// It has the steps for every phone, of which those that are not possible are passed over.
    private func route(of action: Action) -> [Action]? {
        let passcode = Action.phone(.enterPasscode)
        let toEnrollments = [tap(.openSecurity), tap(.openFingerprints), passcode]
        let toPasscode = [tap(.openSecurity), tap(.openScreenLock), passcode]
        let enrollments = phone.sensor.enrollments
        func removing(_ places: some Sequence<Int>) -> [Action] {
            let deletions = places.reversed().flatMap { [tap(.openFinger($0)), tap(.deleteFinger)] }
            return toEnrollments + [tap(.resetFaces)] + deletions
        }
        switch action {
        case .enroll(let person):
            return toEnrollments + [tap(.enroll), tap(.enrollAppearance), tap(.getStarted), .scan(person), tap(.done)]
        case .unenroll(let person): return removing(enrollments.indices.filter { enrollments[$0] == person })
        case .phone(.removeEnrollments): return removing(enrollments.indices)
        case .phone(.removePasscode): return toPasscode + [tap(.turnPasscodeOff), passcode]
        case .phone(.changePasscode): return toPasscode + [tap(.changePasscode), passcode, passcode, passcode]
        case .phone(.setPasscode): return toPasscode + [tap(.turnPasscodeOn), passcode, passcode]
        case .phone(.erase): return [tap(.erase), passcode, tap(.confirmErase)]
        case .phone(.denyPermission), .phone(.allowPermission): return [tap(.openApp), action]
        case .setClock, .changeTimeZone: return [tap(.openDateAndTime), action]
        default: return nil
        }
    }
}

/// One page of Settings that a shortcut passes through. It holds no key, since only its screens are kept.
package struct PassingPage: Sendable {
    private let screens: [Screen]
    /// What is done on it. Nil on the last.
    package let next: Action?

    fileprivate init(world: World, next: Action?) {
        self.next = next
        screens = Language.allCases.map { language in
            var screen = world.screen(in: language)
            if next == .phone(.enterPasscode) { screen.changeKeypad { $0.typedCount = $0.length } }
            return screen
        }
    }

    package func screen(in language: Language) -> Screen { screens[Language.allCases.firstIndex(of: language) ?? 0] }
}
