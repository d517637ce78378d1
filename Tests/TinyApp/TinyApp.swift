import AppInterface
import Basics
import Text

/// The least that an app can be: it keeps one word behind the sensor, and shows it for a minute after a match.
package struct TinyProgram: AppProgram {
    package let name: Phrase = Phrase("Tiny")
    package let accessGroup: String = "TINY.app"
    package let forking: Forking
    private let flags: AccessFlags

    package init(flags: AccessFlags, forking: Forking = .byValue) {
        self.flags = flags
        self.forking = forking
    }

    package func launch(on system: inout some System) -> any App {
        TinyApp(flags: flags, isEnabled: system.readFile(TinyApp.marker) != nil)
    }
}

struct TinyApp: App {
    static let marker = "enabled"
    private static let item: ItemDictionary = ["class": .text("genp"), "svce": .text("tiny"), "acct": .text("word")]

    let flags: AccessFlags
    var isEnabled: Bool
    var word: String?
    private var promptCount: Int = 0

    init(flags: AccessFlags, isEnabled: Bool) {
        self.flags = flags
        self.isEnabled = isEnabled
    }

    private var context: Authentication { Authentication(context: String(promptCount), reuse: 0) }

    mutating func handle(_ event: AppEvent, _ system: inout some System) {
        switch event {
        case .user(.tapped(.enable)):
            let protection = AccessControl(accessibility: .whenPasscodeSetThisDeviceOnly, flags: flags)
            let values: ItemDictionary = [
                "v_Data": .bytes(Bytes(utf8: "swordfish")), "accc": .accessControl(protection),
            ]
            let progress = system.begin(.keychain(.add(Self.item.adding(values))))
            guard progress == .answered(.keychain(.errSecSuccess, nil)) else { return }
            system.writeFile(Self.marker, [1])
            isEnabled = true
        case .user(.tapped(.unlock)):
            promptCount += 1
            _ = system.begin(.evaluatePolicy(.deviceOwnerAuthenticationWithBiometrics, context))
        case .answered(_, .evaluated(nil)):
            let query = Self.item.adding(["r_Data": .flag(true), "u_AuthCtx": .context(context)])
            if case .answered(.keychain(_, .bytes(let value))) = system.begin(.keychain(.copyMatching(query))) {
                word = value.text
            }
            system.setTimer("hide", after: .minutes(1))
        case .leftFront, .timerFired: word = nil
        default: break
        }
    }

    func view(_ words: Wording) -> View {
        if let word { return View(page: "word", title: "Tiny", elements: [.text(word)]) }
        let button = View.Element.Button(
            label: isEnabled ? "Show" : "Protect", action: .button(isEnabled ? .unlock : .enable))
        return View(page: "start", title: "Tiny", elements: [.buttons([button])])
    }
}

extension ItemDictionary {
    func adding(_ others: ItemDictionary) -> ItemDictionary { ItemDictionary(Array(self) + others) }
}
