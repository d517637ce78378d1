import Basics
import UnlockCore
import VaultApp

/// The views that look inside the phone and the backend.
struct Inspector {
    let world: World
    let language: Language
    let width: Int

    func say(_ english: String, _ french: String) -> String { language == .english ? english : french }

    func heading(_ english: String, _ french: String) -> [Line] { [[], [Run(say(english, french), .bold)]] }

    /// A name on the left and a value on the right.
    func pair(_ name: String, _ value: String, _ style: Style = .faint) -> Line {
        let room = max(0, width - value.width - 1)
        return [Run(name.clipped(to: room).padded(to: room + 1)), Run(value, style)]
    }

    func remark(_ english: String, _ french: String) -> [Line] { say(english, french).lines(width: width, .faint) }

    func preview(_ bytes: Bytes) -> String { Bytes(bytes.prefix(4)).hex + "…" }

    var faults: [Line] {
        let armed = world.armedFaults.flatMap { ("! " + Step($0).label[language]).lines(width: width, .warning) }
        let keepsakes = world.keepsakes
        let held = [
            keepsakes.backup.map { _ in say("A backup", "Une sauvegarde") },
            keepsakes.files.map { _ in say("The app's files", "Les fichiers de l'app") },
            keepsakes.everything.map { _ in say("The files and the keychain", "Les fichiers et le trousseau") },
        ].compactMap(\.self)
        var lines =
            heading("Armed now", "Pannes armées").dropFirst() + (armed.isEmpty ? remark("None.", "Aucune.") : armed)
        lines +=
            heading("Copies taken", "Copies prises")
            + (held.isEmpty ? remark("None.", "Aucune.") : held.map { [Run($0)] })
        lines += [
            [],
            [
                Run(say("[ Arm a fault… ]", "[ Armer une panne… ]"), .key, .open(.faults)), Run(" "),
                Run(say("[ Clear all ]", "[ Tout lever ]"), .key, .step(.fault(.clearAll))),
            ],
        ]
        return Array(lines)
    }
}
