import CRename
import Foundation
import Text

/// Writes several files into a folder, all of them or none. Other files there are left alone.
package struct FolderUpdate {
    /// Earlier files that are to go.
    package var obsolete: [String] = []
    /// The file that vouches for the others. Where they must be moved one by one, it goes last.
    package var index: String
    /// What stands in its place during those moves, so that the next command can finish what a kill has cut short.
    package var interimIndex: String?

    package init(index: String) { self.index = index }

    /// `fill` makes the files in a folder of their own. Nothing of the real folder is touched until it has returned.
    ///
    /// A folder that `isShared` is the user's, and is never replaced as a whole.
    package static func perform(
        in folder: String, isShared: Bool = false, fill: (_ draft: String) throws -> FolderUpdate
    ) throws {
        try requirePossible(in: folder)
        try Interruption.delay {
            let isNew = !Files.exists(folder)
            let draft = try Draft(in: isNew ? Files.parent(of: folder) : folder, for: folder)
            defer { withExtendedLifetime(draft) {} }
            let update: FolderUpdate
            do { update = try fill(draft.path) } catch let error as StorageError {
                let cause = Phrase { error.phrase[$0].replacing(draft.path, with: folder) }
                throw StorageError(FileText.nothingChanged(cause: cause))
            }
            if isNew, rename(draft.path, folder) == 0 { return }
            // Another command may have made it since, and what it wrote there was not looked at.
            guard !isNew || isShared else { throw StorageError(cannot: .create, folder) }
            try update.replaceFiles(of: folder, by: draft, isShared: isShared)
        }
    }

    /// For before a long piece of work.
    package static func requirePossible(in folder: String) throws(StorageError) {
        try Files.refuseDeadLink(at: folder)
        var nearest = folder
        while !Files.exists(nearest), Files.parent(of: nearest) != nearest { nearest = Files.parent(of: nearest) }
        guard Files.isFolder(nearest) else { throw StorageError(FileText.isAFile(path: nearest)) }
        guard access(nearest, W_OK) == 0 else { throw StorageError(cannot: .write, folder) }
    }

    /// The names of the files at any depth, from that folder on.
    package static func files(under folder: String) -> [String] {
        entries(under: folder).filter { !Files.isFolder(Files.join(folder, $0)) }.sorted()
    }

    private static func entries(under folder: String) -> [String] {
        (try? FileManager.default.subpathsOfDirectory(atPath: folder)) ?? []
    }

    private func replaceFiles(of folder: String, by draft: Draft, isShared: Bool) throws(StorageError) {
        let names = Self.files(under: draft.path)
        for name in names + obsolete {
            // Renaming would get past a file that was made read-only.
            let file = Files.join(folder, name)
            if Files.exists(file), access(file, W_OK) != 0 { throw StorageError(cannot: .write, file) }
        }
        for name in Self.entries(under: draft.path) {
            Files.copyAccess(from: Files.join(folder, name), to: Files.join(draft.path, name))
        }
        let place = Files.resolved(folder)
        if !isShared, mayGoWhole(place, holdingOnly: names + obsolete, beside: draft),
            draft.move(into: Files.parent(of: place))
        {
            Files.copyAccess(from: place, to: draft.path)
            if shim_exchange(draft.path, place) == 0 { return }
        }
        try move(names, from: draft.path, into: folder)
    }

    /// The shell that started this command would be left in a folder that no longer exists.
    private func mayGoWhole(_ folder: String, holdingOnly own: [String], beside draft: Draft) -> Bool {
        let here = Files.resolved(".")
        guard here != folder, !here.hasPrefix(folder + "/") else { return false }
        let draftName = URL(filePath: draft.path).lastPathComponent
        let known = Set(own.flatMap { [$0] + Files.ancestors(of: $0).filter { $0 != "." } })
        // The top first, since a folder of the user's may be deep.
        guard (try? Files.names(in: folder))?.allSatisfy({ known.contains($0) || $0 == draftName }) == true else {
            return false
        }
        return Self.entries(under: folder).allSatisfy { known.contains($0) || $0.hasPrefix(draftName) }
    }

    private func move(_ names: [String], from draft: String, into folder: String) throws(StorageError) {
        func move(_ name: String, to target: String) throws(StorageError) {
            let file = Files.join(folder, target)
            guard rename(Files.join(draft, name), file) == 0 else { throw StorageError(cannot: .write, file) }
        }
        for parent in Set(names.map { Files.parent(of: Files.join(folder, $0)) }).sorted() {
            try Files.makeFolder(parent)
            try Self.requirePossible(in: parent)
        }
        if let interimIndex {
            try Files.write(interimIndex, to: Files.join(draft, ".interim"))
            try move(".interim", to: index)
        }
        for name in names where name != index { try move(name, to: name) }
        for name in Set(obsolete).subtracting(names) { unlink(Files.join(folder, name)) }
        try move(index, to: index)
    }
}
