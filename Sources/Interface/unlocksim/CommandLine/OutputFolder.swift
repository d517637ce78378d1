import Basics
import Cryptography
import Storage
import Text

/// A folder of results. It replaces an earlier one only where that is still as it was written.
struct OutputFolder {
    let path: String
    /// Lists the files that were written, as `sha256sum` does.
    let checksumsName: String
    /// Whether the new files join the earlier ones. Otherwise those go, so that none passes for part of this result.
    var accumulates: Bool = false

    /// `fill` makes the files in the folder that it is given.
    func write(_ fill: (_ draft: String) throws -> Void) throws {
        try FolderUpdate.perform(in: path) { draft in
            try fill(draft)
            var new: [String: String] = [:]
            for name in FolderUpdate.files(under: draft) { new[name] = Self.checksum(of: Files.join(draft, name)) }
            let earlier = try earlierChecksums()
            let obsolete = accumulates ? [] : Array(earlier.keys)
            for name in Set(new.keys).union(obsolete).sorted() {
                try requireReplaceable(name, was: earlier[name], willBe: new[name])
            }
            let listed = accumulates ? earlier.merging(new) { $1 } : new
            let lines = listed.sorted { $0.key < $1.key }.map { "\($0.value)  \($0.key)\n" }
            try Files.write(Self.sealed(lines.joined()), to: Files.join(draft, checksumsName))
            return obsolete
        }
    }

    private func requireReplaceable(_ name: String, was earlier: String?, willBe new: String?) throws(StorageError) {
        let file = Files.join(path, name)
        guard Files.exists(file) else { return }
        let present = Self.checksum(of: file)
        guard present == nil || present != new else { return }
        try Inputs.refuseOverwriting(file)
        guard present == nil || present != earlier else { return }
        throw StorageError(earlier == nil ? .file(.mayBeEdited(path: file)) : .file(.wasEdited(path: file)))
    }

    /// The list says which files may be deleted, so one that someone else wrote or added to must not pass for it.
    private static func sealed(_ list: String) -> String {
        "# Written by unlocksim: \(HashFunction.sha256.hash(Bytes(utf8: list)).hex)\n" + list
    }

    /// A name that leads out of the folder was never written here.
    private func earlierChecksums() throws(StorageError) -> [String: String] {
        let file = Files.join(path, checksumsName)
        guard Files.exists(file) else { return [:] }
        let text = try TextFile.read(file)
        guard text == Self.sealed(String(text.drop { $0 != "\n" }.dropFirst())) else {
            throw StorageError(.file(.wasEdited(path: file)))
        }
        var checksums: [String: String] = [:]
        for line in text.split(whereSeparator: \.isNewline) {
            guard let match = line.wholeMatch(of: /([0-9a-f]{64})  (.+)/), !match.2.split(separator: "/").contains("..")
            else { continue }
            checksums[String(match.2)] = String(match.1)
        }
        return checksums
    }

    /// Nil for anything but a regular file that can be read.
    private static func checksum(of file: String) -> String? {
        guard Files.size(of: file) != nil, var reader = try? ByteReader(file), let bytes = try? reader.rest() else {
            return nil
        }
        return HashFunction.sha256.hash(bytes).hex
    }
}
