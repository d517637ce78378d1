import Basics
import Foundation
import Sentences
import Storage
import Text
import Workbench

/// Keeps the run in a file of its own under the XDG state folder, so that two instances never share one.
struct Autosave {
    private(set) var path: String?
    /// Why the last save failed, if it did.
    private(set) var problem: Phrase?
    /// Of the file as it was left.
    private var mark: Mark?

    /// It is tried at every step, whatever failed before.
    mutating func save(_ workbench: Workbench) {
        do {
            let file = try ownFile()
            path = file
            try Files.write(workbench.feature, to: file)
            mark = Mark(of: file)
            problem = nil
        } catch {
            problem = NoticeText.notBeingSaved(cause: error.phrase)
        }
    }

    /// A new one if somebody has edited the last.
    private mutating func ownFile() throws(StorageError) -> String {
        if let path, Mark(of: path) == mark { return path }
        let stamp = CivilTime(SystemClock.milliseconds).iso8601.prefix(19).filter { $0 != ":" }
        let file = try Files.claim(Files.join(Places.makeRuns(), stamp), suffix: ".feature")
        mark = Mark(of: file)
        return file
    }

    /// The run that was saved last.
    static func latest() throws -> String {
        let folder = try Places.runs()
        let files = Files.isFolder(folder) ? try Files.find(suffix: ".feature", under: folder) : []
        let dated = files.compactMap { path -> (date: Date, path: String)? in
            let attributes = try? FileManager.default.attributesOfItem(atPath: path)
            guard let date = attributes?[.modificationDate] as? Date, attributes?[.size] as? Int != 0 else {
                return nil
            }
            return (date, path)
        }
        guard let newest = dated.max(by: { $0 < $1 }) else {
            throw InputError(CommandText.noSavedRun(folder: folder))
        }
        return newest.path
    }
}

/// What any edit of a file changes.
private struct Mark: Equatable {
    private let size: Int?
    private let date: Date?

    init(of file: String) {
        size = Files.size(of: file)
        date = (try? FileManager.default.attributesOfItem(atPath: file))?[.modificationDate] as? Date
    }
}
