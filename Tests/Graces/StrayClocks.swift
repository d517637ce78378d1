import Foundation

/// The clocks that cannot follow the phone in a test.
public enum StrayClocks {
    public static let names = ["DispatchSourceTimer", "DispatchWallTime", "clock_gettime", "gettimeofday"]

    public static func use(_ name: String) {
        switch name {
        case "DispatchSourceTimer": DispatchSource.makeTimerSource().activate()
        case "DispatchWallTime": DispatchQueue.global().asyncAfter(wallDeadline: .now() + 60) {}
        case "gettimeofday":
            var time = timeval()
            gettimeofday(&time, nil)
        default:
            var time = timespec()
            clock_gettime(CLOCK_MONOTONIC, &time)
        }
    }
}
