import CPhoneClock
import Foundation

/// The process's threads, as Linux reports them. It is asked several times a turn, and so keeps to the C library.
enum Threads {
    /// A thread that sleeps in one of these system calls will go on by itself.
    private static let briefWaits: [Int32] = [SYS_write, SYS_writev, SYS_nanosleep, SYS_clock_nanosleep]

    /// All but this one sleep, and none will wake by itself. Two equal readings show that none ran between.
    ///
    /// A thread sleeps in a call too, so each reading holds `floor`. One that waits for it is woken between the two.
    static func areAtRest(holding floor: NSLock) -> Bool {
        guard let earlier = floor.withLock(sleepers), !earlier.keys.contains(where: waitsBriefly) else { return false }
        return floor.withLock(sleepers) == earlier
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

    private static func waitsBriefly(thread id: String) -> Bool {
        let call = read("syscall", ofThread: id) { isdigit(Int32($0.pointee)) == 0 ? nil : atoi($0) }
        return call.map(briefWaits.contains) == true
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
