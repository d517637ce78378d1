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
    private static let item = ItemName(service: "tiny", account: "word")

    let flags: AccessFlags
    var isEnabled: Bool
    var word: String?

    mutating func handle(_ event: AppEvent, _ system: inout some System) {
        switch event {
        case .user(.tapped(.enable)):
            let protection = AccessControl(accessibility: .whenPasscodeSetThisDeviceOnly, flags: flags)
            guard (try? system.addItem(Self.item, value: Bytes(utf8: "swordfish"), protection: protection)) != nil
            else { return }
            system.writeFile(Self.marker, [1])
            isEnabled = true
        case .user(.tapped(.unlock)): _ = system.evaluatePolicy(.deviceOwnerAuthenticationWithBiometrics)
        case .promptEnded(.success(let proof)):
            word = (try? system.copyItem(Self.item, spending: proof))?.text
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
