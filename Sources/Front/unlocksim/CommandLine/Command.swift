/// A command, as data: the parser, the help, the manual and the completions all read this.
struct Command: Sendable {
    enum Group: String, CaseIterable {
        case present = "Click through and present"
        case test = "Run and write scenarios"
        case review = "Review an app or a design"
        case serve = "Serve and verify"
    }

    /// Empty for the workbench.
    let name: String
    let group: Group
    var operands: String = ""
    var operandCount: ClosedRange<Int> = 0...0
    let summary: String
    var options: [Option] = []
    let run: @Sendable (Invocation) throws -> ExitStatus

    var words: [String] { name.split(separator: " ").map(String.init) }

    var usage: String {
        let required = options.filter(\.isRequired).map(\.usage)
        let rest = options.count > required.count ? ["[OPTIONS]"] : []
        return (["unlocksim", name, operands] + required + rest).filter { !$0.isEmpty }.joined(separator: " ")
    }
}

/// One of a command's `--` options.
struct Option: Sendable {
    let name: String
    /// What the value is called. Nil for a flag.
    var value: String?
    let help: String
    var choices: [String] = []
    var isRequired: Bool = false
    var valueIsOptional: Bool = false

    var usage: String {
        let shown = value.map { $0.isEmpty ? choices.joined(separator: "|") : $0 }
        return "--" + name + (shown.map { valueIsOptional ? " [\($0)]" : " " + $0 } ?? "")
    }

    static func choice(_ name: String, _ choices: [String], _ help: String) -> Option {
        Option(name: name, value: "", help: help, choices: choices)
    }
}

/// What the program's end tells a script.
enum ExitStatus: Int32 {
    case success = 0
    /// A failed expectation, a violated invariant, a finding or a log that does not verify.
    case failure = 1
    /// A wrong call, or input that cannot be used.
    case unusable = 2
}
