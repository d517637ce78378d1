import Basics
import Text
import VaultApp
import Vocabulary

/// One of a profile's settings, as people write it.
package enum Setting: String, Sendable, CaseIterable {
    case maxFailures = "max-failures"
    case inactivityTimeout = "inactivity-timeout"
    case passwordAfterReboot = "password-after-reboot"
    case autoPrompt = "auto-prompt"
    case backgroundGrace = "background-grace"
    case retryBackoff = "retry-backoff"
    case dormancy
    case sessionLifetime = "session-lifetime"
    case enrollmentCheck = "enrollment-check"
    case clock
    case keyProtection = "key-protection"

    private enum Kind {
        case count, clock, protection
        case span(WritableKeyPath<UnlockSettings, Milliseconds?>)
        case flag(WritableKeyPath<UnlockSettings, Bool>)
    }

    private var kind: Kind {
        switch self {
        case .maxFailures: .count
        case .inactivityTimeout: .span(\.inactivityTimeout)
        case .passwordAfterReboot: .flag(\.passwordAfterReboot)
        case .autoPrompt: .flag(\.autoPrompt)
        case .backgroundGrace: .span(\.backgroundGrace)
        case .retryBackoff: .span(\.retryBackoff)
        case .dormancy: .span(\.dormancy)
        case .sessionLifetime: .span(\.sessionLifetime)
        case .enrollmentCheck: .flag(\.enrollmentCheck)
        case .clock: .clock
        case .keyProtection: .protection
        }
    }

    /// Every value where they are few, and likely ones otherwise.
    package var suggestions: [String] {
        switch kind {
        case .count: ["1", "3", "4", "5", "off"]
        case .span: ["1 second", "5 minutes", "30 minutes", "8 hours", "7 days", "30 days", "off"]
        case .flag: ["on", "off"]
        case .clock: UnlockSettings.Clock.allCases.map(\.rawValue)
        case .protection: KeyProtection.allCases.map(\.rawValue)
        }
    }

    package func value(in settings: UnlockSettings) -> String {
        switch kind {
        case .count: settings.maxFailures.map(String.init) ?? "off"
        case .span(let path): settings[keyPath: path].map { Span.text($0) } ?? "off"
        case .flag(let path): settings[keyPath: path] ? "on" : "off"
        case .clock: settings.clock.rawValue
        case .protection: settings.keyProtection.rawValue
        }
    }

    /// What it governs, in plain words.
    package var label: Phrase { .term(.setting(key: rawValue)) }

    /// One of its values, for a reader.
    package func shown(_ value: String) -> Phrase {
        guard case .span = kind, let span = try? Span.parse(value) else { return .term(.name(value)) }
        return .duration(span)
    }

    package func assign(_ text: String, in settings: inout UnlockSettings) throws(InputError) {
        let typed = text.lowercased().split(whereSeparator: \.isWhitespace).joined(separator: " ")
        // Whatever a screen shows as a value can be typed back.
        let value = suggestions.first { shown($0)[.french] == typed } ?? typed
        switch kind {
        case .count:
            guard value == "off" || (1...1000).contains(Int(value) ?? 0) else {
                throw InputError(.input(.notACount(text: text, key: rawValue)))
            }
            settings.maxFailures = Int(value)
        case .span(let path):
            do { settings[keyPath: path] = value == "off" ? nil : try Span.parse(value) } catch {
                throw InputError(.input(.takesDuration(key: rawValue, cause: error.message)))
            }
            // A limit of nothing would close the vault at the moment it opens.
            if settings[keyPath: path] == 0 {
                throw InputError(.input(.zeroDuration(key: rawValue)))
            }
        case .flag(let path): settings[keyPath: path] = try choice(value, among: [true, false]) { $0 ? "on" : "off" }
        case .clock: settings.clock = try choice(value, among: UnlockSettings.Clock.allCases, name: \.rawValue)
        case .protection: settings.keyProtection = try choice(value, among: KeyProtection.allCases, name: \.rawValue)
        }
    }

    /// What was typed, as a profile file would have it.
    package func value(reading text: String) throws(InputError) -> String {
        var settings = UnlockSettings()
        try assign(text, in: &settings)
        return value(in: settings)
    }

    private func choice<Value>(_ text: String, among values: [Value], name: (Value) -> String) throws(InputError)
        -> Value
    {
        try Choice.among(values, text, .input(.valueOf(name: rawValue)), name: name)
    }
}

extension UnlockSettings {
    package func differences(from other: UnlockSettings) -> [(setting: Setting, value: String)] {
        Setting.allCases.map { ($0, $0.value(in: self)) }.filter { $1 != $0.value(in: other) }
    }

    /// Each as in "max-failures = 4".
    package func writtenDifferences(from other: UnlockSettings) -> [Phrase] {
        differences(from: other).map { .term(.assignment(key: $0.setting.rawValue, value: $0.setting.shown($0.value))) }
    }
}
