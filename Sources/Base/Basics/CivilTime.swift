#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// A moment on the Gregorian calendar, in UTC.
package struct CivilTime: Sendable {
    private let time: Milliseconds

    /// A time before 1970 reads as its first moment.
    package init(_ time: Milliseconds) { self.time = max(0, time) }

    package var month: Int { Int(fields.tm_mon) + 1 }
    package var day: Int { Int(fields.tm_mday) }
    /// 0 is Monday.
    package var weekday: Int { (Int(fields.tm_wday) + 6) % 7 }

    package var hoursAndMinutes: String { formatted("%H:%M") }
    package var clock: String { formatted("%H:%M:%S") }
    package var date: String { formatted("%Y-%m-%d") }
    package var iso8601: String { formatted("%Y-%m-%dT%H:%M:%S.") + (time % 1000).padded(to: 3) + "Z" }

    private var fields: tm {
        var seconds = time_t(time / 1000)
        var fields = tm()
        gmtime_r(&seconds, &fields)
        return fields
    }

    private func formatted(_ format: String) -> String {
        var fields = fields
        var output = Bytes(zeros: 32)
        let count = strftime(&output, output.count, format, &fields)
        return String(decoding: output[..<count], as: UTF8.self)
    }
}
