import Foundation

/// Where the program's own files are.
package enum Places {
    package static func shippedScenarios() throws(StorageError) -> String {
        guard let folder = shipped("scenarios", inCheckout: "scenarios") else {
            throw StorageError(FileText.noShippedScenarios)
        }
        return folder
    }

    /// The program's own sources, from which the toolset is built.
    package static func shippedPackage() throws(StorageError) -> String {
        guard let sources = shipped("package/Sources", inCheckout: "Sources") else {
            throw StorageError(FileText.noShippedPackage)
        }
        return Files.parent(of: sources)
    }

    /// Installed under `share/`, or beside the package that the executable was built in.
    private static func shipped(_ name: String, inCheckout nameInCheckout: String) -> String? {
        var folder = Bundle.main.executableURL?.resolvingSymlinksInPath().path ?? "/"
        for _ in 0..<5 {
            folder = Files.parent(of: folder)
            let installed = Files.join(folder, "share/unlocksim/" + name)
            if Files.isFolder(installed) { return installed }
            let own = Files.join(folder, nameInCheckout)
            if Files.exists(Files.join(folder, "Package.swift")), Files.isFolder(own) { return own }
        }
        return nil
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
        guard let state = folder(named: "XDG_STATE_HOME", orInHome: ".local/state") else {
            throw StorageError(FileText.noHome)
        }
        return Files.join(state, "unlocksim/runs")
    }

    /// The XDG cache folder, where the toolset is kept.
    package static func cache() throws(StorageError) -> String {
        guard let cache = folder(named: "XDG_CACHE_HOME", orInHome: ".cache") else {
            throw StorageError(FileText.noCache)
        }
        return Files.join(cache, "unlocksim")
    }

    private static func folder(named variable: String, orInHome path: String) -> String? {
        let environment = ProcessInfo.processInfo.environment
        if let named = environment[variable], named.hasPrefix("/") { return named }
        guard let home = environment["HOME"], !home.isEmpty else { return nil }
        return Files.join(home, path)
    }
}
