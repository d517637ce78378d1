import Basics

/// Durations as people read them.
package enum Span {
    package static let limit: Milliseconds = .days(36500)

    private static let units: [(size: Milliseconds, name: @Sendable (Int) -> CalendarText)] = [
        (.days(1), CalendarText.days), (.hours(1), CalendarText.hours), (.minutes(1), CalendarText.minutes),
        (.seconds(1), CalendarText.seconds), (1, CalendarText.milliseconds),
    ]

    /// Without its sign.
    package static func text(_ span: Milliseconds, in language: Language = .english) -> String {
        var rest = abs(span)
        var parts: [CalendarText] = []
        for unit in units where rest >= unit.size {
            parts.append(unit.name(rest / unit.size))
            rest %= unit.size
        }
        if parts.isEmpty { parts = [.milliseconds(0)] }
        return parts.map { $0.phrase[language] }.joined(separator: " ")
    }
}
