/// One error of the compiler's, and what it says that a file lacks.
package struct CompilerError: Hashable {
    package enum Lack: Hashable {
        case module(String)
        case name(String)
        case member(String, ofType: String)
        /// The compiler's own words.
        case other(String)

        var name: String? { if case .name(let name) = self { name } else { nil } }
        var isOther: Bool { if case .other = self { true } else { false } }
    }

    package let file: String
    package let line: Int
    package let lack: Lack

    var isAboutMainActor: Bool {
        if case .other(let text) = lack { text.contains("main actor-isolated") } else { false }
    }

    /// In the order of their lines, and with each lack of a file once.
    package static func all(in output: String) -> [CompilerError] {
        let pattern = /(?<file>\/.+?):(?<line>\d+):\d+: error: (?<text>.+?)(?: \[#\w+\])?/
        var errors: [CompilerError] = []
        for line in output.split(whereSeparator: \.isNewline) {
            guard let match = line.wholeMatch(of: pattern), let number = Int(match.line) else { continue }
            errors.append(CompilerError(file: String(match.file), line: number, lack: lack(in: match.text)))
        }
        var seen: Set<CompilerError> = []
        return errors.sorted { $0.line < $1.line }.filter { error in
            seen.insert(CompilerError(file: error.file, line: 0, lack: error.lack)).inserted
        }
    }

    private static func lack(in text: Substring) -> Lack {
        if let match = text.wholeMatch(of: /no such module '(\w+).*'/) { return .module(String(match.1)) }
        if let match = text.prefixMatch(of: /(?:cannot find(?: type)?|unknown attribute) '(\w+)'/) {
            return .name(String(match.1))
        }
        if let match = text.prefixMatch(of: /(?:value of )?type '(.+?)'.* has no member '(.+?)'/) {
            return .member(String(match.2), ofType: String(match.1))
        }
        return .other(String(text))
    }
}
