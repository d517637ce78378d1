import Foundation
import Storage

/// A Swift package that makes a guest of a team's files. It holds links to them, and never changes one.
package struct GuestPackage {
    static let target: String = "AppGuest"

    package let folder: String

    package init(at folder: String) { self.folder = folder }

    package var program: String { Files.join(folder, "app") }
    package var adapter: String { Files.join(sources, "Adapter.swift") }
    var standIns: String { Files.join(sources, "StandIns.swift") }
    var manifest: String { Files.join(folder, "Package.swift") }
    var sources: String { Files.join(folder, "Sources") }
    private var links: String { Files.join(sources, "Linked") }

    package var exists: Bool { Files.isFolder(links) && Files.exists(manifest) }

    package var adapterIsUntouched: Bool { isUntouched(adapter, since: Templates.adapter) }

    /// Writes what is missing, and leaves what the team may have edited.
    package func write(around paths: [String]) throws(StorageError) {
        let files = try swiftFiles(at: paths)
        if Files.exists(folder), !Files.isFolder(links), try !Files.names(in: folder).isEmpty {
            throw StorageError(WrapText.folderIsTaken(folder: folder))
        }
        try Files.makeFolder(links)
        let templates = [
            manifest: Templates.manifest, adapter: Templates.adapter, standIns: Templates.standIns,
            Files.join(folder, "Info.plist"): Templates.infoList, Files.join(folder, ".gitignore"): Templates.ignored,
        ]
        for (path, text) in templates where !Files.exists(path) { try write(text, to: path) }

        var linked = Set(try linkedFiles())
        for file in files where linked.insert(file).inserted { try link(file) }
    }

    func write(_ template: String, to path: String) throws(StorageError) { try Files.write(template + "\n", to: path) }

    func isUntouched(_ path: String, since template: String) -> Bool { (try? TextFile.read(path)) == template + "\n" }

    /// Where the links lead.
    func linkedFiles() throws(StorageError) -> [String] {
        var files: [String] = []
        for link in try Files.names(in: links).map({ Files.join(links, $0) }) where link.hasSuffix(".swift") {
            guard Files.exists(link) else { throw StorageError(WrapText.deadLink(link: link)) }
            files.append(Files.resolved(link))
        }
        return files
    }

    /// A folder stands for the Swift files in it, but for this package's own.
    private func swiftFiles(at paths: [String]) throws(StorageError) -> [String] {
        var files: [String] = []
        for path in paths {
            let found = try Files.find(suffix: ".swift", under: path)
            guard !found.isEmpty else { throw StorageError(WrapText.noSwiftFile(path: path)) }
            files += found.map(Files.resolved)
        }
        return files.filter { !$0.hasPrefix(Files.join(Files.resolved(folder), "")) }
    }

    /// The link is relative, so that it holds in any checkout. No two files of a module may have one name.
    private func link(_ file: String) throws(StorageError) {
        let from = Files.resolved(links).split(separator: "/")
        let to = file.split(separator: "/")
        let shared = zip(from, to).prefix { $0 == $1 }.count
        let way = Array(repeating: "..", count: from.count - shared) + to.dropFirst(shared)

        let stem = URL(filePath: file).deletingPathExtension().lastPathComponent
        let taken = try Files.names(in: links) + Files.names(in: sources)
        var name = stem + ".swift"
        var number = 1
        while taken.contains(name) {
            number += 1
            name = "\(stem)-\(number).swift"
        }
        let link = Files.join(links, name)
        guard symlink(way.joined(separator: "/"), link) == 0 else { throw StorageError(cannot: .create, link) }
    }
}
