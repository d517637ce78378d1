import Basics
import PD107
import Simulation
import Text

/// The views that look inside the phone and the backend.
struct Inspector {
    let world: JudgedWorld
    let language: Language
    let width: Int

    func say(_ text: InspectorText) -> String { Phrase.inspector(text)[language] }

    func heading(_ text: InspectorText) -> [Line] { [[], [Run(say(text), .bold)]] }

    /// A name on the left and a value on the right.
    func pair(_ name: String, _ value: String, _ style: Style = .faint) -> Line {
        let room = max(0, width - value.width - 1)
        return [Run(name.clipped(to: room).padded(to: room + 1)), Run(value, style)]
    }

    func remark(_ text: InspectorText) -> [Line] { say(text).lines(width: width, .faint) }

    func preview(_ bytes: Bytes) -> String { Bytes(bytes.prefix(4)).hex + "…" }

    var faults: [Line] {
        let armed = world.armedFaults.flatMap { ("! " + Step($0).label[language]).lines(width: width, .warning) }
        let copies = world.copies
        let held = [
            copies.backup.map { _ in say(.backupCopy) },
            copies.files.map { _ in say(.filesCopy) },
            copies.everything.map { _ in say(.fullCopy) },
        ].compactMap(\.self)
        var lines =
            heading(.armedFaults).dropFirst() + (armed.isEmpty ? remark(.noneOfThem) : armed)
        lines +=
            heading(.copiesTaken)
            + (held.isEmpty ? remark(.noneOfThem) : held.map { [Run($0)] })
        lines += [
            [],
            [
                Run(say(.armFault), .key, .open(.faults)), Run(" "),
                Run(say(.clearFaults), .key, .step(.fault(.clearAll))),
            ],
        ]
        return Array(lines)
    }
}
