import Foundation

/// Rewritten copies of one module's files, which the compiler reads in their place and under their names.
package struct Overlay {
    /// Followed by a module's name, this condition leaves its imports out.
    package static let leavingOut: String = "-DWITHOUT_"

    private static let byteOrderMark: [UInt8] = [0xef, 0xbb, 0xbf]

    private let arguments: [String]
    private let files: [String]
    private let folder: URL

    /// Nil unless these are the arguments with which SwiftPM compiles a module.
    package init?(compiling arguments: [String]) throws {
        guard let map = arguments.drop(while: { $0 != "-output-file-map" }).dropFirst().first else { return nil }
        let outputs = try JSONDecoder().decode(
            [String: [String: String]].self, from: Data(contentsOf: URL(filePath: map)))
        self.arguments = arguments
        files = outputs.keys.filter { !$0.isEmpty }.sorted()
        folder = URL(filePath: map).deletingLastPathComponent().appending(path: "overlay")
    }

    /// Writes the copies, and returns the arguments with which the compiler finds them.
    package func write(withClockShadowsFrom shadows: String) throws -> [String] {
        let leftOut = Set(
            arguments.filter { $0.hasPrefix(Self.leavingOut) }.map { String($0.trimmingPrefix(Self.leavingOut)) })
        // What SwiftPM fetches or writes is not the team's code, and may have a branch of its own for Linux.
        let isTeams = { (file: String) in !file.contains("/.build/") }
        var texts = try files.map { file in
            let rewritten = Rewriter.rewrite(
                try Self.contents(of: file), isForIOS: isTeams(file), leavingOutImportsOf: leftOut)
            return Self.origin(ofLink: file) + rewritten.text
        }
        if let host = files.firstIndex(where: isTeams) {
            texts[host] += try "\n".utf8 + Self.location(shadows) + Self.contents(of: shadows)
        }

        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        var roots: [[String: String]] = []
        for (file, text) in zip(files, texts) {
            let copy = folder.appending(path: "\(roots.count).swift")
            try Data(text).write(to: copy)
            roots.append(["type": "file", "name": file, "external-contents": copy.path])
        }
        let index = folder.appending(path: "overlay.json")
        let description: [String: Any] = ["version": 0, "use-external-names": false, "roots": roots]
        try JSONSerialization.data(withJSONObject: description, options: .withoutEscapingSlashes).write(to: index)
        // An incremental build goes by the dates of the originals, and would miss a change that is only in a copy.
        return arguments.filter { $0 != "-incremental" } + ["-vfsoverlay", index.path]
    }

    private static func contents(of file: String) throws -> [UInt8] {
        Array(try Data(contentsOf: URL(filePath: file)).trimmingPrefix(byteOrderMark))
    }

    /// Messages and findings then name the file that a link leads to.
    private static func origin(ofLink file: String) -> [UInt8] {
        guard (try? FileManager.default.destinationOfSymbolicLink(atPath: file)) != nil else { return [] }
        return location(URL(filePath: file).resolvingSymlinksInPath().path)
    }

    private static func location(_ file: String) -> [UInt8] {
        Array("#sourceLocation(file: \(file.debugDescription), line: 1)\n".utf8)
    }
}
