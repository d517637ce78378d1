/// Durations and dates.
package struct CalendarText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }

    static func days(_ count: Int) -> Self { Self("\(count, "day")", "\(count, "jour")") }
    static func hours(_ count: Int) -> Self { Self("\(count, "hour")", "\(count, "heure")") }
    static func minutes(_ count: Int) -> Self { Self("\(count, "minute")", "\(count, "minute")") }
    static func seconds(_ count: Int) -> Self { Self("\(count, "second")", "\(count, "seconde")") }
    static func milliseconds(_ count: Int) -> Self { Self("\(count) ms", "\(count) ms") }
}

extension Phrase {
    package static func calendar(_ text: CalendarText) -> Phrase { text.phrase }
}
