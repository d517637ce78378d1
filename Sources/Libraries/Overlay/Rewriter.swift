/// Turns a file that was written for an iPhone into one that Linux's compiler takes. Every line stays where it was.
package struct Rewriter {
    /// Each only tells Objective-C of a declaration.
    private static let attributes: Set<String> = ["@objc", "@objcMembers", "@IBAction"]
    /// Each has submodules on an iPhone, as in `import UIKit.UIApplication`, and none here.
    private static let wholeModules: Set<String> = ["Foundation", "LocalAuthentication", "Security", "UIKit", "os"]
    private static let numberTypes: Set<String> = ["Bool", "Double", "Float", "Int", "Int64", "TimeInterval"]
    private static let importKinds: Set<String> = [
        "class", "enum", "func", "let", "protocol", "struct", "typealias", "var",
    ]

    private let source: [UInt8]
    private let leftOutImports: Set<String>
    private let isForIOS: Bool
    private var scanner: SourceScanner
    private var output: [UInt8] = []
    /// So much of the source is in the output, or has been replaced there.
    private var done: Int = 0
    private var imports: Set<String> = []

    /// Returns the new text, and the modules that the file imports.
    package static func rewrite(_ source: [UInt8], isForIOS: Bool = true, leavingOutImportsOf modules: Set<String> = [])
        -> (text: [UInt8], imports: Set<String>)
    {
        var rewriter = Rewriter(
            source: source, leftOutImports: modules, isForIOS: isForIOS, scanner: SourceScanner(source))
        rewriter.run()
        return (rewriter.output, rewriter.imports)
    }

    private mutating func run() {
        while let (word, start) = scanner.nextWord() {
            let isMember = start > 0 && source[start - 1] == UInt8(ascii: ".")
            switch word {
            case _ where Self.attributes.contains(word): removeAttribute(at: start)
            case "#selector": replaceSelector(at: start)
            case "os" where isForIOS && !isMember: replaceCondition(at: start)
            case "object" where isMember: bridgeStoredNumber()
            case "import" where !isMember: readImport()
            default: break
            }
        }
        output += source[done...]
    }

    private mutating func removeAttribute(at start: Int) {
        var ahead = scanner
        ahead.skipSpace()
        if ahead.take("(") {
            ahead.skipToClosingParenthesis()
            scanner = ahead
        }
        replace(from: start, with: "")
        keepProtocolForClasses()
    }

    /// Only a class can adopt an Objective-C protocol, and a `weak` delegate relies on that.
    private mutating func keepProtocolForClasses() {
        var ahead = scanner
        ahead.skipSpace()
        var keyword = ahead.word()
        if ["public", "package", "internal", "fileprivate", "private"].contains(keyword) {
            ahead.skipSpace()
            keyword = ahead.word()
        }
        guard keyword == "protocol" else { return }
        ahead.skipSpace()
        _ = ahead.word()
        let endOfName = ahead
        ahead.skipSpace()
        guard ahead.take("{") else { return }
        scanner = endOfName
        replace(from: scanner.position, with: ": AnyObject")
    }

    /// A method that is named without its type is one of the type in which it is named.
    private mutating func replaceSelector(at start: Int) {
        guard scanner.take("(") else { return }
        scanner.skipSpace()
        let isOfSelf = scanner.take("self.")
        var ahead = scanner
        let first = ahead.word()
        let namesType = !isOfSelf && (ahead.take(".") || first == "type")
        let opening = if namesType { "Selector(" } else { "Selector(Self." }
        replace(from: start, with: opening)
    }

    private mutating func replaceCondition(at start: Int) {
        var ahead = scanner
        for part in ["(", "iOS", ")"] {
            ahead.skipSpace()
            guard ahead.take(part) else { return }
        }
        scanner = ahead
        replace(from: start, with: "true")
    }

    /// An iPhone's defaults give an `NSNumber`, which casts to any kind of number. Linux's give the kind that was stored.
    private mutating func bridgeStoredNumber() {
        var ahead = scanner
        guard ahead.take("(forKey:") else { return }
        ahead.skipToClosingParenthesis()
        let endOfCall = ahead
        ahead.skipSpace()
        guard ahead.take("as?") || ahead.take("as!") else { return }
        ahead.skipSpace()
        guard let type = ahead.word(), Self.numberTypes.contains(type) else { return }
        scanner = endOfCall
        replace(from: scanner.position, with: " as? NSNumber")
    }

    private mutating func readImport() {
        scanner.skipSpace()
        let start = scanner.position
        guard var module = scanner.word() else { return }
        let isScoped = Self.importKinds.contains(module)
        if isScoped {
            scanner.skipSpace()
            module = scanner.word() ?? ""
        }
        while scanner.take(".") { _ = scanner.word() }
        imports.insert(module)
        if leftOutImports.contains(module) {
            replace(from: start, with: "Swift")
        } else if module == "QuartzCore" {
            // Lock code has it only for `CACurrentMediaTime`.
            replace(from: start, with: "UIKit")
        } else if !isScoped, Self.wholeModules.contains(module) {
            replace(from: start, with: module)
        }
    }

    /// Up to the scanner's position. The line breaks are kept.
    private mutating func replace(from start: Int, with text: String) {
        output += source[done..<start]
        output += source[start..<scanner.position].filter("\r\n".utf8.contains) + text.utf8
        done = scanner.position
    }
}
