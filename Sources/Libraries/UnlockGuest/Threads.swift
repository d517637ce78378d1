import Foundation

/// The process's threads, as Linux reports them. It is asked several times a turn, and so keeps to the C library.
enum Threads {
    /// Nil unless all but this one sleep. Each comes with how often it has run, so two equal readings show that none ran between.
    static func sleepers() -> [String]? {
        guard let folder = opendir("/proc/self/task") else { return [] }
        defer { closedir(folder) }
        var sleepers: [String] = []
        var awakeCount = 0
        while let entry = readdir(folder) {
            let id = withUnsafeBytes(of: &entry.pointee.d_name) {
                String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self)
            }
            guard !id.hasPrefix(".") else { continue }
            if let switches = switchesIfAsleep(ofThread: id) { sleepers.append(id + switches) } else { awakeCount += 1 }
        }
        return awakeCount == 1 ? sleepers : nil
    }

    private static func switchesIfAsleep(ofThread id: String) -> String? {
        let descriptor = open("/proc/self/task/\(id)/status", O_RDONLY)
        guard descriptor >= 0 else { return nil }
        defer { close(descriptor) }
        return withUnsafeTemporaryAllocation(of: CChar.self, capacity: 8192) { buffer in
            guard let status = buffer.baseAddress else { return nil }
            buffer[max(0, read(descriptor, status, buffer.count - 1))] = 0
            guard strstr(status, "\nState:\tS") != nil else { return nil }
            return strstr(status, "\nvoluntary_ctxt_switches").map { String(cString: $0) } ?? ""
        }
    }
}
