import Foundation
import Storage

/// Runs `swift`, or a script that needs it.
enum SwiftTools {
    struct Finished {
        let succeeded: Bool
        /// Standard output and standard error together.
        let output: String

        var lastLines: String { output.split(whereSeparator: \.isNewline).suffix(20).joined(separator: "\n") }
    }

    static func run(_ words: [String]) throws(StorageError) -> Finished {
        let process = Process()
        let pipe = Pipe()
        process.executableURL = URL(filePath: "/usr/bin/env")
        process.arguments = words
        process.standardInput = FileHandle.nullDevice
        process.standardOutput = pipe
        process.standardError = pipe
        do { try process.run() } catch { throw StorageError(WrapText.noSwift) }
        let output = pipe.fileHandleForReading.readDataToEndOfFile()
        process.waitUntilExit()
        return Finished(succeeded: process.terminationStatus == 0, output: String(decoding: output, as: UTF8.self))
    }
}
