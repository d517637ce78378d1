import CSystemCalls
import Foundation

/// The process's threads, as Linux reports them. It is asked several times a turn, and so keeps to the C library.
package enum Threads {
    /// All threads but this one sleep, until another wakes them or a timeout passes.
    package struct Rest {
        /// One of them has a timeout, which runs in real time.
        package let hasTimeout: Bool
    }

    /// A thread that sleeps in one of these system calls will go on by itself.
    private static let briefWaits: [Int32] = [SYS_write, SYS_writev, SYS_nanosleep, SYS_clock_nanosleep]

    /// Nil while any other has work to do. Two equal readings show that none ran between.
    ///
    /// A thread sleeps in a call too, so each reading holds `floor`. One that waits for it is woken between the two.
    package static func rest(holding floor: NSLock = NSLock()) -> Rest? {
        guard let earlier = floor.withLock(sleepers) else { return nil }
        let calls = earlier.keys.compactMap(SystemCall.init)
        let oneWillWake = calls.contains { briefWaits.contains($0.number) }
        guard !oneWillWake, floor.withLock(sleepers) == earlier else { return nil }
        return Rest(hasTimeout: calls.contains { $0.number == SYS_futex && $0.hasFourthArgument })
    }

    /// The one in which a thread sleeps.
    private struct SystemCall {
        let number: Int32
        /// That of a futex is its timeout.
        let hasFourthArgument: Bool

        init?(ofThread id: String) {
            let fields =
                Threads.read("syscall", ofThread: id) { String(cString: $0).utf8.split(separator: UInt8(ascii: " ")) }
                ?? []
            guard fields.count > 4, let number = Int32(Substring(fields[0])) else { return nil }
            self.number = number
            hasFourthArgument = !fields[4].elementsEqual("0x0".utf8)
        }
    }

    /// Nil unless all but this one sleep. Each comes with how often it has run.
    private static func sleepers() -> [String: String]? {
        guard let folder = opendir("/proc/self/task") else { return [:] }
        defer { closedir(folder) }
        var sleepers: [String: String] = [:]
        var sawThisThread = false
        while let entry = readdir(folder) {
            let id = withUnsafeBytes(of: &entry.pointee.d_name) {
                String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self)
            }
            guard !id.hasPrefix(".") else { continue }
            sleepers[id] = switchesIfAsleep(ofThread: id)
            guard sleepers[id] == nil else { continue }
            if sawThisThread { return nil }
            sawThisThread = true
        }
        return sleepers
    }

    private static func switchesIfAsleep(ofThread id: String) -> String? {
        read("status", ofThread: id) { status -> String? in
            guard strstr(status, "\nState:\tS") != nil else { return nil }
            return strstr(status, "\nvoluntary_ctxt_switches").map { String(cString: $0) } ?? ""
        }
    }

    private static func read<Value>(_ file: String, ofThread id: String, _ parse: (UnsafePointer<CChar>) -> Value?)
        -> Value?
    {
        let descriptor = open("/proc/self/task/\(id)/\(file)", O_RDONLY)
        guard descriptor >= 0 else { return nil }
        defer { close(descriptor) }
        return withUnsafeTemporaryAllocation(of: CChar.self, capacity: 8192) { buffer in
            guard let text = buffer.baseAddress else { return nil }
            buffer[max(0, Foundation.read(descriptor, text, buffer.count - 1))] = 0
            return parse(text)
        }
    }
}
