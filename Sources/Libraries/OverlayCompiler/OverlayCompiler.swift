import Foundation
import Overlay

/// The toolset's `swiftc`. It takes the real one's path, the path of `ClockShadows.swift`, and SwiftPM's arguments.
@main
enum OverlayCompiler {
    static func main() {
        let given = Array(CommandLine.arguments.dropFirst())
        guard given.count >= 2 else { fail("This program is a part of the toolset, which starts it.") }
        var arguments = Array(given.dropFirst(2))
        do {
            if let overlay = try Overlay(compiling: arguments) {
                arguments = try overlay.write(withClockShadowsFrom: given[1])
            }
        } catch {
            fail("A file could not be read or copied. \(error)")
        }
        execv(given[0], ([given[0]] + arguments).map { strdup($0) } + [nil])
        fail("\(given[0]) is gone. Build the toolset again.")
    }

    private static func fail(_ message: String) -> Never {
        try? FileHandle.standardError.write(contentsOf: Data("error: \(message)\n".utf8))
        exit(2)
    }
}
