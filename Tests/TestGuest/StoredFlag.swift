import Foundation

/// One flag, in the defaults and in a file.
struct StoredFlag {
    private let path = NSHomeDirectory() + "/flag"

    /// The ways in which it can be found, and whether another file can be written.
    var reading: String {
        let url = URL(filePath: path)
        let ways = [
            ("defaults", UserDefaults.standard.bool(forKey: "flag")),
            ("listed", FileManager.default.fileExists(atPath: path)),
            ("Data", (try? Data(contentsOf: url)) != nil),
            ("String", (try? String(contentsOf: url, encoding: .utf8)) != nil),
            ("FileHandle", FileHandle(forReadingAtPath: path) != nil),
            ("fopen", fopen(path, "r") != nil),
            ("write", (try? Data().write(to: url.appendingPathExtension("a"))) != nil),
            ("atomic", (try? Data().write(to: url.appendingPathExtension("b"), options: .atomic)) != nil),
        ]
        UserDefaults.standard.set(true, forKey: "wasRead")
        return ways.filter(\.1).map(\.0).joined(separator: " ")
    }

    func write() {
        UserDefaults.standard.set(true, forKey: "flag")
        try? Data("on".utf8).write(to: URL(filePath: path))
    }
}
