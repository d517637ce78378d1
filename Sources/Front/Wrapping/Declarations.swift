import Foundation
import Storage

/// Which of an app's files declares a name, as far as their text shows.
struct Declarations {
    private static let mostFiles: Int = 20_000

    private var filesByName: [String: String] = [:]

    /// Only what stands at the left margin counts, since anything else is a member.
    init(of names: Set<String>, under folder: String) {
        guard !names.isEmpty else { return }
        let files = (try? Files.find(suffix: ".swift", under: folder)) ?? []
        for file in files.prefix(Self.mostFiles) {
            guard let text = try? TextFile.read(file) else { continue }
            for name in names where filesByName[name] == nil && text.contains(name) {
                if Self.text(text, declares: name) { filesByName[name] = file }
            }
        }
    }

    subscript(name: String) -> String? { filesByName[name] }

    private static func text(_ text: String, declares name: String) -> Bool {
        let keywords = "class|struct|enum|protocol|actor|typealias|func|let|var"
        let pattern = "(?m)^(?:[@\\w]+ )*(?:\(keywords)) \(name)\\b"
        return text.range(of: pattern, options: .regularExpression) != nil
    }
}
