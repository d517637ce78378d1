import Foundation
import Text

/// Writes several files into a folder, all of them or none. Other files there are left alone.
package enum FolderUpdate {
    /// `fill` makes the files in a folder of their own, and returns the names of old ones that are to go.
    /// Nothing of the real folder is touched until it has returned.
    package static func perform(in folder: String, fill: (_ draft: String) throws -> [String]) throws {
        let isNew = !Files.exists(folder)
        guard isNew || Files.isFolder(folder) else { throw StorageError(.file(.isAFile(path: folder))) }
        let stage = try Files.claim(
            Files.join(isNew ? Files.parent(of: folder) : folder, ".unlocksim-partial"), asFolder: true)
        var keepsStage = false
        defer { if !keepsStage { try? FileManager.default.removeItem(atPath: stage) } }
        let draft = Files.join(stage, "new")
        try Files.makeFolder(draft)
        let obsolete: [String]
        do { obsolete = try fill(draft) } catch let error as StorageError {
            let cause = Phrase { error.phrase[$0].replacing(draft, with: folder) }
            throw StorageError(.file(.nothingChanged(cause: cause)))
        }
        guard !isNew else {
            guard rename(draft, folder) == 0 else { throw StorageError(cannot: .create, folder) }
            return
        }
        let names = files(under: draft)
        for name in names { Files.copyAccess(from: Files.join(folder, name), to: Files.join(draft, name)) }
        let old = Set(names + obsolete).sorted().filter { Files.exists(Files.join(folder, $0)) }
        var moves = Moves()
        do {
            try moves.make(of: old, from: folder, to: Files.join(stage, "old"))
            try moves.make(of: names, from: draft, to: folder)
        } catch {
            keepsStage = !moves.undo()
            throw keepsStage ? StorageError(.file(.earlierFilesKept(cause: error.message, folder: stage))) : error
        }
    }

    /// The names of the files at any depth, from that folder on.
    package static func files(under folder: String) -> [String] {
        let names = (try? FileManager.default.subpathsOfDirectory(atPath: folder)) ?? []
        return names.filter { !Files.isFolder(Files.join(folder, $0)) }.sorted()
    }
}

/// Renames that can be taken back.
private struct Moves {
    private var made: [(from: String, to: String)] = []

    mutating func make(of names: [String], from source: String, to destination: String) throws(StorageError) {
        for name in names {
            let move = (from: Files.join(source, name), to: Files.join(destination, name))
            try Files.makeFolder(Files.parent(of: move.to))
            guard rename(move.from, move.to) == 0 else { throw StorageError(cannot: .write, move.to) }
            made.append(move)
        }
    }

    /// False if one could not be.
    func undo() -> Bool { made.reversed().map { rename($0.to, $0.from) }.allSatisfy { $0 == 0 } }
}
