/// Durations and dates.
package struct CalendarText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func calendar(_ text: CalendarText) -> Phrase { text.phrase }
}

extension CalendarText {
    package static func days(_ count: Int) -> Self { Self("\(count, "day")", "\(count, "jour")") }
    package static func hours(_ count: Int) -> Self { Self("\(count, "hour")", "\(count, "heure")") }
    package static func minutes(_ count: Int) -> Self { Self("\(count, "minute")", "\(count, "minute")") }
    package static func seconds(_ count: Int) -> Self { Self("\(count, "second")", "\(count, "seconde")") }
    package static func milliseconds(_ count: Int) -> Self { Self("\(count) ms", "\(count) ms") }
    /// 0 is Monday.
    package static func weekday(_ index: Int) -> Self {
        let names: [Self] = [
            Self("Monday", "lundi"), Self("Tuesday", "mardi"), Self("Wednesday", "mercredi"), Self("Thursday", "jeudi"),
            Self("Friday", "vendredi"), Self("Saturday", "samedi"), Self("Sunday", "dimanche"),
        ]
        return names[index]
    }
    package static func month(_ number: Int) -> Self {
        let names: [Self] = [
            Self("January", "janvier"), Self("February", "février"), Self("March", "mars"), Self("April", "avril"),
            Self("May", "mai"), Self("June", "juin"), Self("July", "juillet"), Self("August", "août"),
            Self("September", "septembre"), Self("October", "octobre"), Self("November", "novembre"),
            Self("December", "décembre"),
        ]
        return names[number - 1]
    }
    package static func date(weekday: Phrase, day: Int, month: Phrase) -> Self {
        Self("\(weekday) \(day) \(month)", "\(weekday) \(day) \(month)")
    }
}
