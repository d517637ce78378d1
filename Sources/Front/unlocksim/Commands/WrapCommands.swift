import Sentences
import Storage
import Text
import Wrapping

extension Command {
    private static let usualGuestFolder: String = "guest"

    static let wrap: Command = Command(
        name: "wrap", group: .review, operands: "[FILE...]", operandCount: 0...Int.max,
        summary: "Make a guest of your lock's Swift files, unedited, and build it.",
        options: [
            Option(name: "into", value: "DIR", help: "The guest's folder. The default is \(usualGuestFolder)."),
            Option(
                name: "toolset", value: "FILE", help: "Build with this toolset.json, such as the one of `make toolset`."
            ),
        ] + Option.world.filter { $0.name == "lang" }
    ) { invocation in
        let package = GuestPackage(at: invocation["into"] ?? usualGuestFolder)
        guard package.exists || !invocation.operands.isEmpty else {
            throw InputError(WrapText.needsFiles(folder: package.folder))
        }
        if let given = invocation["toolset"], Files.size(of: given) == nil {
            throw InputError(WrapText.noSuchToolset(path: given))
        }
        try package.write(around: invocation.operands)
        let toolset = try invocation["toolset"].map(Files.resolved) ?? cachedToolset()
        Console.tell(WrapText.compiling(folder: package.folder))
        let errors = try package.build(with: toolset)

        var again = "unlocksim wrap"
        for option in ["into", "toolset"] {
            if let value = invocation[option] { again += " --\(option) \(value.shellWord)" }
        }
        guard errors.isEmpty else {
            try print(Diagnosis(of: errors, in: package, ofAppIn: ".").lines() + [WrapText.tryAgain(command: again)])
            return .failure
        }
        if package.adapterIsUntouched {
            try print([WrapText.fillIn(adapter: package.adapter, command: again)])
        } else {
            // --app splits its value into words once more.
            try print([WrapText.isBuilt(program: package.program.shellWord.shellWord)])
        }
        return .success
    }

    static let toolset: Command = Command(
        name: "toolset", group: .test,
        summary: "Print the path of the toolset with which `swift test` gives any package the phone."
    ) { _ in
        try Console.print(cachedToolset() + "\n")
        return .success
    }

    private static func cachedToolset() throws(StorageError) -> String {
        try Toolset.provide { Console.tell(WrapText.buildingToolset) }
    }

    private static func print(_ phrases: [Phrase]) throws(StorageError) {
        try Console.print(lines: phrases.flatMap { $0[Console.language].split(separator: "\n").map(String.init) })
    }
}
