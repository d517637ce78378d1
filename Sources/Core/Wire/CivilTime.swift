import Cryptography

/// A moment on the Gregorian calendar, in UTC.
package struct CivilTime: Sendable {
    package let year: Int
    package let month: Int
    package let day: Int
    /// 0 is Monday.
    package let weekday: Int
    package let timeOfDay: Milliseconds

    package init(_ time: Milliseconds) {
        var days = max(0, time) / .days(1)
        timeOfDay = max(0, time) % .days(1)
        weekday = (days + 3) % 7
        // The calendar repeats every 400 years, which bounds the loop below.
        var year = 1970 + days / 146_097 * 400
        days %= 146_097
        while days >= (Self.isLeap(year) ? 366 : 365) {
            days -= Self.isLeap(year) ? 366 : 365
            year += 1
        }
        var month = 1
        for length in [31, Self.isLeap(year) ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30] {
            if days < length { break }
            days -= length
            month += 1
        }
        (self.year, self.month, day) = (year, month, days + 1)
    }

    private static func isLeap(_ year: Int) -> Bool { year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) }

    package var hoursAndMinutes: String {
        (timeOfDay / .hours(1)).padded(to: 2) + ":" + (timeOfDay / .minutes(1) % 60).padded(to: 2)
    }

    package var clock: String { hoursAndMinutes + ":" + (timeOfDay / 1000 % 60).padded(to: 2) }

    package var date: String { "\(year)-\(month.padded(to: 2))-\(day.padded(to: 2))" }

    package var iso8601: String { "\(date)T\(clock).\((timeOfDay % 1000).padded(to: 3))Z" }
}
