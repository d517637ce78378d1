import AppInterface
import Simulation
import Text
import Vocabulary

/// The name and the color that a team gives the app. They are written like settings, and change no rule.
package struct Branding: Sendable, Hashable {
    package enum Key: String, Sendable, CaseIterable {
        case name = "app-name"
        case color = "app-color"
    }

    /// In cells, so that it fits on the smallest phone.
    private static let nameLimit: Int = 20

    private(set) var name: String?
    private(set) var color: AppColor?

    /// Those that give this branding.
    var changes: [SetupChange] {
        let values: [(Key, String?)] = [(.name, name), (.color, color?.hex)]
        return values.compactMap { key, value in value.map { .setting(name: key.rawValue, value: $0) } }
    }

    mutating func assign(_ text: String, to key: Key) throws(InputError) {
        let value = text.split(whereSeparator: \.isWhitespace).joined(separator: " ").printable
        switch key {
        case .name:
            guard (1...Self.nameLimit).contains(value.width) else {
                throw InputError(.input(.nameLength(limit: Self.nameLimit)))
            }
            // The monitors would take the app's title for the vault's contents.
            guard NoteText(value) == nil else { throw InputError(.input(.nameIsANote(name: value))) }
            name = value
        case .color:
            guard let parsed = AppColor(hex: value) else {
                throw InputError(.input(.notAColor(text: String(value.prefix(40)))))
            }
            color = parsed
        }
    }
}
