/// Durations and dates.
package enum CalendarText: Sendable, Hashable {
    case days(Int)
    case hours(Int)
    case minutes(Int)
    case seconds(Int)
    case milliseconds(Int)
    /// 0 is Monday.
    case weekday(Int)
    case month(Int)
    case date(weekday: Phrase, day: Int, month: Phrase)
}
