import AppInterface
import Basics
import Judging
import Text

/// A pane that looks inside the phone or the backend.
protocol Inspector {
    var stage: Stage { get }
    var width: Int { get }
}

/// The kinds of line that inspectors are made of.
extension Inspector {
    var world: JudgedWorld { stage.world }

    func say(_ text: InspectorText) -> String { stage.say(text.phrase) }

    func title(_ text: InspectorText) -> Line { [Run(say(text), .bold)] }

    /// A title with an empty line above it.
    func heading(_ text: InspectorText) -> [Line] { [[], title(text)] }

    /// A name on the left and a value on the right.
    func pair(_ name: String, _ value: String, _ style: Style = .faint) -> Line {
        let room = max(0, width - value.width - 1)
        return [Run(name.clipped(to: room).padded(to: room + 1)), Run(value, style)]
    }

    func remark(_ text: InspectorText) -> [Line] { say(text).lines(width: width, .faint) }

    func preview(_ bytes: Bytes) -> String { Bytes(bytes.prefix(4)).hex + "…" }
}

extension Accessibility {
    /// Of the key that does this class's job in Keystore.
    var androidName: Phrase {
        switch self {
        case .whenPasscodeSetThisDeviceOnly: Phrase("screen lock key", "clé du verrouillage")
        case .afterFirstUnlockThisDeviceOnly: Phrase("Keystore master key", "clé maîtresse du Keystore")
        default: InspectorText.unlockedDeviceKey.phrase
        }
    }
}
