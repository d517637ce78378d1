import Basics
import Sentences
import Text

/// Ties a setting, as people write it, to its field. Each value is as `Setting.value(reading:)` gives it.
package struct SettingField: Sendable {
    package typealias Path<Value> = WritableKeyPath<UnlockSettings, Value> & Sendable

    package let setting: Setting
    package let read: @Sendable (UnlockSettings) -> String
    package let write: @Sendable (String, inout UnlockSettings) -> Void

    static func count(_ key: String, _ path: any Path<Int?>, _ label: Phrase) -> SettingField {
        SettingField(
            setting: Setting(key, label, .count), read: { $0[keyPath: path].map(String.init) ?? "off" },
            write: { $1[keyPath: path] = Int($0) })
    }

    static func span(_ key: String, _ path: any Path<Milliseconds?>, _ label: Phrase) -> SettingField {
        SettingField(
            setting: Setting(key, label, .span), read: { $0[keyPath: path].map { Span.text($0) } ?? "off" },
            write: { $1[keyPath: path] = try? Span.parse($0) })
    }

    static func flag(_ key: String, _ path: any Path<Bool>, _ label: Phrase) -> SettingField {
        SettingField(
            setting: Setting(key, label, .choice([Setting.on, Setting.off])),
            read: { $0[keyPath: path] ? "on" : "off" },
            write: { $1[keyPath: path] = $0 == "on" })
    }

    static func choice<Value: RawRepresentable<String> & SendableMetatype>(
        _ key: String, _ path: any Path<Value>, _ label: Phrase, _ choices: [Phrase]
    ) -> SettingField {
        SettingField(
            setting: Setting(key, label, .choice(choices)), read: { $0[keyPath: path].rawValue },
            write: { $1[keyPath: path] = Value(rawValue: $0) ?? $1[keyPath: path] })
    }
}
