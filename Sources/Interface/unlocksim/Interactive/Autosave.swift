import Basics
import Foundation
import Storage
import Text
import Vocabulary
import Workbench

/// Keeps the run in a file of its own under the XDG state folder, so that two instances never share one.
struct Autosave {
    private(set) var path: String?
    /// Why the last save failed, if it did.
    private(set) var problem: Phrase?

    /// A problem is returned once, and saving is still tried at every step.
    mutating func save(_ workbench: Workbench) -> Phrase? {
        guard workbench.history.world.forking != .never else { return nil }
        do {
            let stamp = CivilTime(SystemClock.milliseconds).iso8601.prefix(19).filter { $0 != ":" }
            let file =
                if let path { path } else { try Files.claim(Files.join(Places.makeRuns(), stamp), suffix: ".feature") }
            path = file
            try Files.write(workbench.feature, to: file)
            problem = nil
            return nil
        } catch {
            let isNews = problem == nil
            problem =
                Phrase.notice(.notBeingSaved(cause: error.phrase))
            return isNews ? problem : nil
        }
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
            throw InputError(.command(.noSavedRun(folder: folder)))
        }
        return newest.path
    }
}
