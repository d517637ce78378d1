import Storage

/// Where a command's results go. It replaces only what that command wrote itself, and nobody has edited since.
struct OutputFolder {
    /// What becomes of the command's earlier files.
    enum Kind {
        /// They go, so that none passes for part of this result.
        case oneResult
        /// The new ones join them.
        case collection
        /// There is one, in a folder of the user's.
        case report
    }

    let path: String
    /// The file that lists what was written. Each command has its own.
    let checksumsName: String
    var kind: Kind = .oneResult

    /// `fill` makes the files in the folder that it is given.
    func write(_ fill: (_ draft: String) throws -> Void) throws {
        try FolderUpdate.perform(in: path, isShared: kind == .report) { draft in
            try fill(draft)
            let new = Checksums(ofFilesIn: draft)
            let earlier = try Checksums(listedIn: Files.join(path, checksumsName))
            var update = FolderUpdate(index: checksumsName)
            if kind == .oneResult { update.obsolete = Array(earlier.byName.keys) }
            for name in Set(new.byName.keys).union(update.obsolete).sorted() {
                try requireReplaceable(name, was: earlier.byName[name], willBe: new.byName[name], in: draft)
            }
            update.interimIndex = earlier.merging(new) { $0.union($1) }.text
            let listed = if kind == .collection { earlier.merging(new) { $1 } } else { new }
            try Files.write(listed.text, to: Files.join(draft, checksumsName))
            return update
        }
    }

    private func requireReplaceable(
        _ name: String, was earlier: Set<String>?, willBe new: Set<String>?, in draft: String
    )
        throws(StorageError)
    {
        let file = Files.join(path, name)
        guard Files.exists(file) else { return try Files.refuseDeadLink(at: file) }
        guard !Files.isFolder(file) else { throw StorageError(FileText.isAFolderInTheWay(path: file)) }
        // It may be huge, and is not read unless it could be this command's.
        let isWorthReading = earlier != nil || Files.size(of: file) == Files.size(of: Files.join(draft, name))
        let present = (isWorthReading ? Checksums.checksum(of: file) : nil) ?? ""
        if new?.contains(present) == true { return }
        try Inputs.refuseOverwriting(file)
        // An empty file, as `mktemp` makes, holds nothing that could be lost.
        if earlier?.contains(present) == true || Files.size(of: file) == 0 { return }
        throw StorageError(earlier == nil ? FileText.mayBeEdited(path: file) : FileText.wasEdited(path: file))
    }
}
