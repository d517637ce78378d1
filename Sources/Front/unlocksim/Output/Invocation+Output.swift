import Foundation
import Storage

extension Invocation {
    /// To the file that `--output` names, or else to stdout.
    func deliver(_ report: String) throws {
        StatusLine.end()
        guard let path = self["output"], path != "-" else { return try Console.print(report) }
        if Files.isStream(path) {
            try Files.append(report, toStream: path)
        } else {
            try write(report, toFile: path)
        }
        Console.tell(FileText.wrote(path: path))
    }

    private func write(_ report: String, toFile path: String) throws {
        guard !path.hasSuffix("/"), !Files.isFolder(path) else {
            throw StorageError(cannot: .write, path, code: EISDIR)
        }
        let isLink = (try? FileManager.default.destinationOfSymbolicLink(atPath: path)) != nil
        let file = if isLink { Files.resolved(path) } else { path }
        let name = URL(filePath: file).lastPathComponent
        // A later command would read the report as one of those.
        guard ![".feature", ".profile", ".words"].contains(where: name.lowercased().hasSuffix) else {
            throw StorageError(FileText.wouldReplaceScenario(path: path))
        }
        let checksums = ".\(name).\(command.name).sha256"
        try OutputFolder(path: Files.parent(of: file), checksumsName: checksums, kind: .report).write { draft in
            try Files.write(report, to: Files.join(draft, name))
        }
    }
}
