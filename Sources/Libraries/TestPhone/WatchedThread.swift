import CSystemCalls
import Foundation

/// One thread's files in /proc. They stay open, since opening one takes longer than reading it.
final class WatchedThread: Sendable {
    enum Activity {
        case running
        /// A futex's fourth argument is its timeout.
        case systemCall(Int32, hasFourthArgument: Bool)
        case unknown
    }

    let id: Int32
    private let stateFile: Int32
    private let callFile: Int32

    init(id: Int32, folder: String) {
        self.id = id
        stateFile = open(folder + "/stat", O_RDONLY | O_CLOEXEC)
        callFile = open(folder + "/syscall", O_RDONLY | O_CLOEXEC)
    }

    deinit {
        close(stateFile)
        close(callFile)
    }

    /// In nanoseconds. Nil once the thread has ended.
    var runningTime: Int? {
        var time = timespec()
        guard clock_gettime(shim_thread_clock(id), &time) == 0 else { return nil }
        return time.tv_sec * 1_000_000_000 + time.tv_nsec
    }

    /// Nil if its file cannot be read, as when its id has gone to another thread.
    var isAsleep: Bool? {
        Self.read(stateFile) { line in
            // The state follows the thread's name, which stands in brackets and may hold any character.
            guard let end = line.lastIndex(of: UInt8(ascii: ")")) else { return nil }
            return line[end...].starts(with: ") S".utf8)
        }
    }

    var activity: Activity {
        Self.read(callFile) { line in
            if line.starts(with: "running".utf8) { return .running }
            let fields = line.split(separator: UInt8(ascii: " "), maxSplits: 5)
            guard fields.count > 4, let number = Int32(String(decoding: fields[0], as: UTF8.self)) else {
                return .unknown
            }
            return .systemCall(number, hasFourthArgument: !fields[4].elementsEqual("0x0".utf8))
        }
    }

    private static func read<Value>(_ file: Int32, _ parse: (UnsafeBufferPointer<UInt8>) -> Value) -> Value {
        withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 256) { buffer in
            let count = pread(file, buffer.baseAddress, buffer.count, 0)
            return parse(UnsafeBufferPointer(rebasing: buffer[..<max(0, count)]))
        }
    }
}
