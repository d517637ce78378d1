import Basics
import Cryptography
import Storage

/// What a command wrote, in the form that `sha256sum` reads. A file has two while it is being replaced.
struct Checksums {
    private(set) var byName: [String: Set<String>] = [:]

    init(ofFilesIn folder: String) {
        for name in FolderUpdate.files(under: folder) {
            byName[name] = Set([Self.checksum(of: Files.join(folder, name))].compactMap(\.self))
        }
    }

    /// Empty if there is no such list. A name that leads out of the folder was never written there.
    init(listedIn file: String) throws(StorageError) {
        guard Files.exists(file) else { return }
        let text = try TextFile.read(file)
        guard text == Self.sealed(String(text.drop { $0 != "\n" }.dropFirst())) else {
            throw StorageError(FileText.wasEdited(path: file))
        }
        for line in text.split(whereSeparator: \.isNewline) {
            guard let match = line.wholeMatch(of: /([0-9a-f]{64})  (.+)/), !match.2.split(separator: "/").contains("..")
            else { continue }
            byName[String(match.2), default: []].insert(String(match.1))
        }
    }

    var text: String {
        let lines = byName.sorted { $0.key < $1.key }.flatMap { name, sums in sums.sorted().map { "\($0)  \(name)\n" } }
        return Self.sealed(lines.joined())
    }

    /// `choose` decides for a file that both list.
    func merging(_ other: Checksums, by choose: (Set<String>, Set<String>) -> Set<String>) -> Checksums {
        var merged = self
        merged.byName.merge(other.byName, uniquingKeysWith: choose)
        return merged
    }

    /// Nil for anything but a regular file that can be read.
    static func checksum(of file: String) -> String? {
        guard Files.size(of: file) != nil, let bytes = try? ByteReader.contents(of: file) else { return nil }
        return HashFunction.sha256.hash(bytes).hex
    }

    /// The list says which files may be deleted, so one that someone else wrote or added to must not pass for it.
    private static func sealed(_ list: String) -> String {
        "# Written by unlocksim: \(HashFunction.sha256.hash(Bytes(utf8: list)).hex)\n" + list
    }
}
