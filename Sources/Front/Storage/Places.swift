import Foundation

/// Where the program's own files are.
package enum Places {
    /// Installed under `share/`, or beside the package that the executable was built in.
    package static func shippedScenarios() throws(StorageError) -> String {
        var folder = Bundle.main.executableURL?.resolvingSymlinksInPath().path ?? "/"
        for _ in 0..<5 {
            folder = Files.parent(of: folder)
            let installed = Files.join(folder, "share/unlocksim/scenarios")
            if Files.isFolder(installed) { return installed }
            if Files.exists(Files.join(folder, "Package.swift")), Files.isFolder(Files.join(folder, "scenarios")) {
                return Files.join(folder, "scenarios")
            }
        }
        throw StorageError(FileText.noShippedScenarios)
    }

    /// Makes the folder of the saved runs, for its owner's eyes only.
    package static func makeRuns() throws(StorageError) -> String {
        let folder = try runs()
        try Files.makeFolder(folder, isPrivate: true)
        // They may be there already, and open to all.
        for own in [folder, Files.parent(of: folder)] { chmod(own, 0o700) }
        return folder
    }

    /// The XDG state folder, where runs are saved as they go.
    package static func runs() throws(StorageError) -> String {
        let environment = ProcessInfo.processInfo.environment
        if let state = environment["XDG_STATE_HOME"], state.hasPrefix("/") {
            return Files.join(state, "unlocksim/runs")
        }
        guard let home = environment["HOME"], !home.isEmpty else { throw StorageError(FileText.noHome) }
        return Files.join(home, ".local/state/unlocksim/runs")
    }
}
