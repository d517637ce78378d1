import Basics

/// One reading of both clocks.
package struct DeviceTime: Sendable, Equatable, Packable {
    package var wall: Milliseconds
    package var monotonic: Milliseconds
    package var bootID: Int

    package init(wall: Milliseconds, monotonic: Milliseconds, bootID: Int) {
        self.wall = wall
        self.monotonic = monotonic
        self.bootID = bootID
    }

    /// The monotonic clock where it can serve, because the user can set the other one.
    package func elapsed(since earlier: DeviceTime, on clock: UnlockSettings.Clock) -> Milliseconds {
        clock == .monotonic && bootID == earlier.bootID ? monotonic - earlier.monotonic : wall - earlier.wall
    }

    /// How far the wall clock was moved, which can be told only within one boot.
    package func drift(since earlier: DeviceTime) -> Milliseconds {
        bootID == earlier.bootID ? (wall - earlier.wall) - (monotonic - earlier.monotonic) : 0
    }

    package init(from input: inout Unpacker) {
        wall = input.int()
        monotonic = input.int()
        bootID = input.int()
    }

    package func pack(into output: inout Packer) {
        output.put(wall)
        output.put(monotonic)
        output.put(bootID)
    }
}
