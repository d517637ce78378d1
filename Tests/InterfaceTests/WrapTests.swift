import Foundation
import Storage
import TestSupport
import Testing
import Text

@testable import Wrapping

/// scripts/try-example builds and reviews a guest. These need no compiler.
struct WrapTests {
    private let scratch: Scratch
    private let package: GuestPackage

    init() throws {
        scratch = try Scratch()
        package = GuestPackage(at: scratch["guest"])
    }

    @Test func filesAreLinkedOnceAndEditsAreKept() throws {
        let files = try ["My App/Lock.swift", "Other/Lock.swift", "Other/Adapter.swift"].map {
            try scratch.file($0, "")
        }
        try package.write(around: [files[0]])
        #expect(package.adapterIsUntouched)
        try Files.write("mine", to: package.adapter)
        try package.write(around: [scratch["."]])
        #expect(try TextFile.read(package.adapter) == "mine")
        #expect(try Set(package.linkedFiles()) == Set(files.map(Files.resolved)))
        #expect(
            try Files.names(in: scratch["guest/Sources/Linked"]) == ["Adapter-2.swift", "Lock-2.swift", "Lock.swift"])
        let link = try FileManager.default.destinationOfSymbolicLink(atPath: scratch["guest/Sources/Linked/Lock.swift"])
        #expect(link == "../../../My App/Lock.swift")
    }

    @Test func badInputIsNamedAndNothingIsWritten() throws {
        let lock = try scratch.file("Lock.swift", "")
        let notes = try scratch.file("taken/notes.txt", "")
        for (words, cause) in [
            (["--into", scratch["guest"]], "Name your lock's Swift files"),
            ([notes, "--into", scratch["guest"]], "neither a Swift file nor a folder"),
            ([lock, "--into", scratch["taken"]], "holds something other than a guest"),
            ([lock, "--into", scratch["guest"], "--toolset", scratch["none"]], "There is no toolset"),
        ] {
            let finished = try execute([Project.program, "wrap"] + words)
            #expect(finished.status == 2)
            #expect(finished.messages.contains(cause))
        }
        #expect(!Files.exists(scratch["guest"]))
        #expect(try Files.names(in: scratch["taken"]) == ["notes.txt"])
    }

    @Test func aFileThatHasMovedIsNamed() throws {
        let lock = try scratch.file("Lock.swift", "")
        try package.write(around: [lock])
        unlink(lock)
        let error = #expect(throws: StorageError.self) { try package.write(around: []) }
        #expect(error?.description.contains("Linked/Lock.swift leads to a file that has moved") == true)
    }

    @Test(arguments: [
        ("no such module 'Firebase'", "It imports Firebase, which is not here."),
        ("cannot find 'Vault' in scope", "It uses Vault from "),
        ("cannot find 'UIDevice' in scope", "Line 7: UIDevice is a part of iOS"),
        ("cannot find type 'Nowhere' in scope", "Line 7: Nowhere is in no file under this folder"),
        ("cannot find type 'View' in scope", "It holds views (View)"),
        ("value of type 'UIApplication' has no member 'windows'", "Line 7: UIApplication has no windows here."),
        ("something else [#Group]", "Line 7: The compiler says: something else"),
    ])
    func anErrorIsToldInPlainWords(error: String, sentence: String) throws {
        let lock = Files.resolved(try scratch.file("Lock.swift", ""))
        try package.write(around: [lock, try scratch.file("Sound.swift", "@MainActor final class Vault {}")])
        let line = "\(lock):7:3: error: \(error)\n"
        let errors = CompilerError.all(in: "Building\n" + line + "  |  `- error: \(error)\n" + line)
        let lines = try Diagnosis(of: errors, in: package, ofAppIn: scratch["."]).lines().map(\.english)
        #expect(lines.count == 3)
        #expect(lines[0].hasSuffix("Lock.swift does not compile:"))
        #expect(lines[1].hasPrefix("  " + sentence))
        #expect(lines[2].hasSuffix("Sound.swift lacks nothing so far."))
    }
}
