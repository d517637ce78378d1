import AppInterface
import Basics

extension DeviceTime {
    /// The monotonic clock where it can serve, because the user can set the other one.
    package func elapsed(since earlier: DeviceTime, on clock: UnlockSettings.Clock) -> Milliseconds {
        clock == .monotonic && bootID == earlier.bootID ? monotonic - earlier.monotonic : wall - earlier.wall
    }

    /// How far the wall clock was moved, which can be told only within one boot.
    package func drift(since earlier: DeviceTime) -> Milliseconds {
        if bootID == earlier.bootID { (wall - earlier.wall) - (monotonic - earlier.monotonic) } else { 0 }
    }
}
