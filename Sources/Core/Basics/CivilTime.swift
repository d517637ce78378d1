#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// A moment on the Gregorian calendar, in UTC.
package struct CivilTime: Sendable {
    package let year: Int
    package let month: Int
    package let day: Int
    /// 0 is Monday.
    package let weekday: Int
    private let timeOfDay: Milliseconds

    /// A time before 1970 reads as its first moment.
    package init(_ time: Milliseconds) {
        var seconds = time_t(max(0, time) / 1000)
        var fields = tm()
        gmtime_r(&seconds, &fields)
        year = Int(fields.tm_year) + 1900
        month = Int(fields.tm_mon) + 1
        day = Int(fields.tm_mday)
        weekday = (Int(fields.tm_wday) + 6) % 7
        timeOfDay = max(0, time) % .days(1)
    }

    package var hoursAndMinutes: String {
        (timeOfDay / .hours(1)).padded(to: 2) + ":" + (timeOfDay / .minutes(1) % 60).padded(to: 2)
    }

    package var clock: String { hoursAndMinutes + ":" + (timeOfDay / 1000 % 60).padded(to: 2) }

    package var date: String { "\(year)-\(month.padded(to: 2))-\(day.padded(to: 2))" }

    package var iso8601: String { "\(date)T\(clock).\((timeOfDay % 1000).padded(to: 3))Z" }
}
