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
