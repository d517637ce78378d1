import PD107
import Text

/// A list to choose from. The palette is one that filters as the user types.
struct Menu: Sendable {
    enum Kind: Sendable, Equatable {
        case palette, wait, clock, app, phone, backend, faults, keychain, stories, startOver, settings
        case values(of: Setting)
        /// What to do with a typed assertion that does not hold.
        case failedCheck(String)
    }

    struct Item: Sendable {
        let label: String
        var detail: String = ""
        let command: Command
    }

    let kind: Kind
    var filter: String = ""
    /// The fixed end of a sentence whose start the user types.
    var suffix: String = ""
    var selection: Int = 0
    /// Once the user has moved it, the selection wins over what was typed.
    var selectionWasMoved: Bool = false
    var problem: String?

    var sentence: String { filter + suffix }

    var title: Phrase {
        switch kind {
        case .palette: .menu(.paletteTitle)
        case .settings: .menu(.settingsTitle)
        case .values(let setting): Phrase(setting.rawValue)
        case .failedCheck(let text): .menu(.failedCheckTitle(check: text))
        default:
            Binding.of(.open(kind)).map { binding in Phrase { String(binding.label[$0].dropLast()) } } ?? Phrase("")
        }
    }

    /// The key that picks an item at once.
    static func shortcut(at index: Int) -> Character? { "123456789abcdefghijklmnoprstuvwxyz".dropFirst(index).first }
}
