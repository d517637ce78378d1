import Basics
import Cryptography
import Foundation
import Storage

/// The modules that stand in for Apple's, built for this machine's compiler and kept in the user's cache.
package enum Toolset {
    private static let products: [String] = ["UnlockToolset", "unlocksim-swiftc"]
    private static let libraries: [String] = ["libsodium", "libcrypto"]

    /// The path of its `toolset.json`. `willBuild` is called unless it is there already.
    package static func provide(willBuild: () -> Void) throws(StorageError) -> String {
        #if os(Linux)
            let compiler = try SwiftTools.run(["swiftc", "--version"])
            guard compiler.succeeded else { throw StorageError(WrapText.noSwift) }
            let package = try Places.shippedPackage()
            let folder = try Files.join(Places.cache(), "toolset-" + fingerprint(of: package, for: compiler.output))
            let file = Files.join(folder, "toolset.json")
            if !Files.exists(Files.join(folder, "toolchain/swiftc")) || !Files.exists(file) {
                guard try SwiftTools.run(["pkg-config", "--exists"] + libraries).succeeded else {
                    throw StorageError(WrapText.noLibraries)
                }
                willBuild()
                try build(package, into: folder)
            }
            return file
        #else
            throw StorageError(WrapText.onlyOnLinux)
        #endif
    }

    private static func build(_ package: String, into folder: String) throws(StorageError) {
        // SwiftPM locks it, so two runs take turns, and one that was interrupted goes on where it stopped.
        let scratch = Files.join(folder, "build")
        let options = ["-c", "release", "--package-path", package, "--scratch-path", scratch]
        var commands = products.map { ["swift", "build", "--product", $0] + options }
        commands.append(["sh", Files.join(package, "scripts/toolset"), Files.join(scratch, "release"), folder])
        try Files.makeFolder(folder)
        for command in commands {
            let finished = try SwiftTools.run(command)
            guard finished.succeeded else { throw StorageError(WrapText.toolsetFailed(output: finished.lastLines)) }
        }
    }

    /// It changes with the compiler and with any source that the toolset is made from.
    private static func fingerprint(of package: String, for compiler: String) throws(StorageError) -> String {
        var digests = Bytes(utf8: compiler)
        let sources = try Files.find(suffix: "", under: Files.join(package, "Sources"))
        for file in sources + [Files.join(package, "scripts/toolset")] {
            digests += HashFunction.sha256.hash(Bytes(FileManager.default.contents(atPath: file) ?? Data()))
        }
        return Bytes(HashFunction.sha256.hash(digests).prefix(6)).hex
    }
}
