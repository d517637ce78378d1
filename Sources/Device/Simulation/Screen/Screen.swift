import AppInterface
import Phone
import Text

/// What the phone shows, as data. Assertions read it, and the workbench and the storyboard lay it out.
package struct Screen: Sendable, Hashable {
    package enum Page: Sendable, Hashable {
        case home, lockScreen, switcher, phoneSettings, anotherApp
        /// By the app's name for it.
        case app(String)
    }

    /// What the sensor made of the last scan.
    package enum ScanResult: Sendable { case match, miss }

    package typealias Element = ScreenElement<Action>
    package typealias Button = Element.Button

    package let model: PhoneModel
    package let time: String
    package let isOnline: Bool
    /// The installed app's own, if it has one.
    package let appColor: AppColor?
    package var page: Page = .home
    /// Of the app's page, if that is on show.
    package var role: PageRole?
    /// Above the title of a page of Settings.
    package var back: Button?
    package var title: String = ""
    package var elements: [Element] = []
    /// The system's prompt, above the app. While it is open nothing else can be tapped.
    package var sheet: [Element] = []
    /// While the phone still shows it.
    package var scanResult: ScanResult?
    /// What touching the face or the finger does: it scans whoever holds the phone. Nil while nothing waits for a scan.
    package var scan: Action?

    package var isOfApp: Bool { if case .app = page { true } else { false } }

    /// The one that asks for a demo secret.
    package var field: Field? {
        fields.map(\.field).first { $0.isAppPIN || [.password, .code, .secret, .passcode, .newPasscode].contains($0) }
    }

    package var fields: [(field: Field, label: String)] {
        let own: [(Field, String)] = elements.compactMap {
            if case .field(let field, let label, _) = $0 { (field, label) } else { nil }
        }
        guard let keypad else { return own }
        return [(keypad.field, keypad.label)] + own
    }

    /// The one that takes digits now.
    package var keypad: Keypad? { (sheet.nonEmpty ?? elements).lazy.compactMap(\.keypad).first }

    package mutating func changeKeypad(_ change: (inout Keypad) -> Void) {
        guard var changed = keypad else { return }
        change(&changed)
        sheet = sheet.map { $0.keypad == nil ? $0 : .keypad(changed) }
        elements = elements.map { $0.keypad == nil ? $0 : .keypad(changed) }
    }

    package var banners: [Banner] { elements.compactMap(\.banner) }
    /// What can be tapped now.
    package var buttons: [Button] { [back].compactMap(\.self) + (sheet.nonEmpty ?? elements).flatMap(\.buttons) }

    /// The face or the finger then says it, and nothing else has to.
    package var showsMissInItsPicture: Bool {
        scanResult == .miss && (elements + sheet).contains { $0 == .picture(.face) || $0 == .picture(.finger) }
    }

    package var texts: [String] {
        [time] + [back?.label].compactMap(\.self) + [title] + (elements + sheet).flatMap(\.texts)
    }
}

extension World {
    /// `tap` gives the step behind each of the app's buttons.
    package func screen(in language: Language, tap: @escaping (ButtonID) -> Tap = Tap.init(on:)) -> Screen {
        ScreenComposer(world: self, words: wording(in: language), tap: tap).screen
    }

    /// The lock screen in the moment of a match, with its padlock open.
    package func openedLockScreen(in language: Language) -> Screen {
        ScreenComposer(world: self, words: wording(in: language), tap: Tap.init(on:)).openedLockScreen
    }

    /// The running app's latest, whether or not it is on screen.
    package var appView: View? { host.app?.view(wording(in: language)) }
    package var appTexts: [String] { appView?.texts ?? [] }

    /// Of the first button with that role in the same view.
    func label(of button: ButtonID) -> String? {
        let buttons = appView?.elements.flatMap(\.buttons)
        return buttons?.first { $0.action.button == button }?.label
    }

    func wording(in language: Language) -> Wording {
        Wording(
            language: language, terms: setup.model.terms, appName: host.program.name,
            contentsName: host.program.contentsName)
    }
}
