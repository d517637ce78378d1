import Foundation
import Overlay
import Storage

extension GuestPackage {
    /// Leaves the program in the package's folder, or else returns the errors and leaves none that could be reviewed.
    package func build(with toolset: String) throws(StorageError) -> [CompilerError] {
        unlink(program)
        var errors = try compile(with: toolset, leavingOut: [])
        // The compiler stops at the first module that is missing, and says nothing of what lies behind it.
        var missing: Set<String> = []
        while case .module(let name)? = errors.first?.lack, missing.insert(name).inserted {
            errors = try compile(with: toolset, leavingOut: missing)
        }
        // Xcode 26 puts a new project's code on the main actor, and such code may compile in no other way.
        if errors.contains(where: \.isAboutMainActor), isUntouched(manifest, since: Templates.manifest) {
            try write(Templates.manifestForMainActor, to: manifest)
            let others = try compile(with: toolset, leavingOut: missing)
            if others.count < errors.count { errors = others } else { try write(Templates.manifest, to: manifest) }
        }
        errors = try imports(of: missing) + errors
        guard errors.isEmpty else { return errors }
        do {
            try FileManager.default.copyItem(
                atPath: Files.join(folder, ".build/release/" + Self.target), toPath: program)
        } catch {
            throw StorageError(cannot: .write, program)
        }
        return []
    }

    private func compile(with toolset: String, leavingOut modules: Set<String>) throws(StorageError) -> [CompilerError]
    {
        // It is a release, so that no `#if DEBUG` opens the lock.
        var command = [
            "swift", "build", "-c", "release", "--no-color-diagnostics", "--package-path", folder, "--toolset", toolset,
        ]
        for module in modules.sorted() { command += ["-Xswiftc", Overlay.leavingOut + module] }
        let finished = try SwiftTools.run(command)
        let errors = CompilerError.all(in: finished.output)
        guard finished.succeeded || !errors.isEmpty else {
            throw StorageError(WrapText.buildFailed(output: finished.lastLines))
        }
        return errors
    }

    private func imports(of modules: Set<String>) throws(StorageError) -> [CompilerError] {
        var errors: [CompilerError] = []
        for file in try Files.find(suffix: ".swift", under: sources).map(Files.resolved) {
            let source = Array(FileManager.default.contents(atPath: file) ?? Data())
            for module in Rewriter.rewrite(source).imports.intersection(modules).sorted() {
                errors.append(CompilerError(file: file, line: 0, lack: .module(module)))
            }
        }
        return errors
    }
}
