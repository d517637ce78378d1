import Foundation
import Synchronization

/// The time zone of this whole process, which moves as far from its own as the phone's has moved.
package enum ProcessZone {
    package static let limit: String = "Foundation has no such time zone. Stay between UTC-12 and UTC+14"

    private static let hoursEast: ClosedRange<Int> = -12...14
    private static let ownName: String? = ProcessInfo.processInfo.environment["TZ"]
    /// There is a zone for each whole hour, and for no other offset.
    private static let ownHours: Int = Int((Double(TimeZone.current.secondsFromGMT()) / 3600).rounded())
    private static let currentShift: Mutex<Int?> = Mutex(nil)

    static func canFollow(shift: Int) -> Bool { shift == 0 || hoursEast.contains(ownHours + shift) }

    /// False if there is no such zone. The shift is in hours.
    @discardableResult
    package static func follow(shift: Int) -> Bool {
        guard canFollow(shift: shift) else { return false }
        currentShift.withLock { current in
            guard shift != current else { return }
            // From here on any other default is the team's own, even the zone that the process began in.
            if current == nil, NSTimeZone.default == .current { NSTimeZone.default = .autoupdatingCurrent }
            current = shift
            var name = ownName
            // The signs in these names are the other way round.
            if shift != 0 { name = String(format: "Etc/GMT%+d", -(ownHours + shift)) }
            if let name { setenv("TZ", name, 1) } else { unsetenv("TZ") }
            tzset()
            NSTimeZone.resetSystemTimeZone()
            // Linux's DateFormatter has its own copy, which only this renews.
            if NSTimeZone.default == .autoupdatingCurrent { NSTimeZone.default = .autoupdatingCurrent }
        }
        return true
    }
}
