import Foundation
import Gherkin
import Judging
import Sentences
import Simulation
import Text

/// A team's own profile: `key = value` lines, and comments after `#`. What it leaves out is its `profile`'s, or the first one's.
package enum ProfileFile {
    private static let mostLines: Int = 10_000

    package static func changes(in text: String, file: String, terms: AppTerms) throws(ScriptErrors) -> [SetupChange] {
        var base = terms.profiles.first
        var changes: [SetupChange] = []
        var firstLines: [String: Int] = [:]
        var problems = ScriptErrors()
        for (index, raw) in GherkinParser.lines(of: text).enumerated() {
            guard index < mostLines else { throw ScriptErrors(WordsText.profileTooLong(limit: mostLines).at(file)) }
            do throws(InputError) {
                guard let (key, value) = try assignment(in: raw) else { continue }
                if let first = firstLines[key] {
                    throw InputError(InputText.setTwice(key: key, line: first))
                }
                if key == "profile" {
                    base = try terms.profile(named: value)
                } else {
                    changes.append(try terms.change(ofSetting: key, to: value))
                }
                firstLines[key] = index + 1
            } catch {
                problems.add(error.phrase.at("\(file):\(index + 1)"))
            }
        }
        guard problems.isEmpty else { throw problems }
        guard !firstLines.isEmpty else { throw ScriptErrors(InputText.emptyProfile.at(file)) }
        changes = [base].compactMap(\.self).map { .profile(name: $0.name) } + changes
        for (key, reason) in terms.conflicts(changes, []) { problems.add(reason.at("\(file):\(firstLines[key] ?? 1)")) }
        guard problems.isEmpty else { throw problems }
        return changes + [.ownDesign]
    }

    /// A file that gives those settings, with a comment on each. What they leave alone is there too, as a comment.
    package static func text(of settings: Settings, in language: Language) -> String {
        var lines = [ProfileText.heading, ProfileText.base].map { "# " + $0[language] }
        lines.append("profile = " + settings.profile.name)
        for (setting, value) in settings.extras + settings.entries {
            let isSet = !value.isEmpty && (settings.extras + settings.changed).contains { $0.setting == setting }
            let written = quoted(value.nonEmpty ?? setting.suggestions[0], for: setting)
            lines += ["", "# " + setting.description[language], "# ".only(if: !isSet) + "\(setting.key) = \(written)"]
        }
        return lines.joined(separator: "\n") + "\n"
    }

    private static func quoted(_ value: String, for setting: Setting) -> String {
        let readsBack = (try? assignment(in: "\(setting.key) = \(value)"))?.value == value
        return if readsBack { value } else { "'\(value)'" }
    }

    private static func assignment(in raw: Substring) throws(InputError) -> (key: String, value: String)? {
        guard raw.utf8.count <= GherkinLimit.lineLength else {
            throw InputError(GherkinText.lineTooLong(bytes: GherkinLimit.lineLength))
        }
        let line = withoutComment(raw)
        guard !line.allSatisfy(\.isWhitespace) else { return nil }
        let parts = line.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map(unquoted)
        guard parts.count == 2 else { throw InputError(InputText.notASetting(text: String(line.prefix(60)))) }
        return (parts[0].lowercased(), parts[1])
    }

    /// Quotes belong to the text unless they enclose all of it.
    private static func unquoted(_ part: Substring) -> String {
        let text = part.trimmingCharacters(in: .whitespaces)
        guard text.first?.isPunctuation == true else { return text }
        let enclosed = text.wholeMatch(of: /["“”«]([^"“”«»]*)["“”»]|['‘’](.*)['‘’]/)?.output
        return (enclosed?.1 ?? enclosed?.2)?.trimmingCharacters(in: .whitespaces) ?? text
    }

    /// A # begins a comment, except in quotes, before a color's digits, and in a text such as "Card #2".
    private static func withoutComment(_ line: Substring) -> Substring {
        let beforeMark = line.prefix { $0 != "#" }
        guard beforeMark.endIndex < line.endIndex, beforeMark.contains("=") else { return beforeMark }
        let quoted = line.prefixMatch(of: /[^#=]*=\s*(?:["“«][^"”»]*["”»]|['‘].*?['’](?=\s*(?:#|$)))/)
        let color = line.prefixMatch(of: /\s*app-colou?r\s*=\s*#/.ignoresCase())
        let text = line.prefixMatch(
            of: /\s*(?:contents\s*=(?:[^#\s]#+|#+\S|[^#])*|confirm\s*=(?:#[0-9]|[^#])*)/.ignoresCase())
        let end = line[((quoted ?? color ?? text)?.range.upperBound ?? line.startIndex)...].firstIndex(of: "#")
        return line[..<(end ?? line.endIndex)]
    }
}
