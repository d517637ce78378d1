import Foundation
import Gherkin
import Judging
import Sentences
import Simulation
import Text

/// A team's own profile: `key = value` lines, and comments after `#`. What it leaves out is its `profile`'s, or the first one's.
package enum ProfileFile {
    package static func changes(in text: String, file: String, terms: AppTerms) throws(ScriptErrors) -> [SetupChange] {
        var base = terms.profiles.first
        var changes: [SetupChange] = []
        var firstLines: [String: Int] = [:]
        var problems = ScriptErrors()
        for (index, raw) in GherkinParser.lines(of: text).enumerated() {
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
        return [base].compactMap(\.self).map { .profile(name: $0.name) } + changes
    }

    private static func assignment(in raw: Substring) throws(InputError) -> (key: String, value: String)? {
        guard raw.utf8.count <= GherkinLimit.lineLength else {
            throw InputError(GherkinText.lineTooLong(bytes: GherkinLimit.lineLength))
        }
        let line = withoutComment(raw)
        guard !line.allSatisfy(\.isWhitespace) else { return nil }
        let padding = CharacterSet.whitespaces.union(CharacterSet(charactersIn: "\"'“”‘’«»"))
        let parts = line.split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false).map {
            $0.trimmingCharacters(in: padding)
        }
        guard parts.count == 2 else { throw InputError(InputText.notASetting(text: String(line.prefix(60)))) }
        return (parts[0].lowercased(), parts[1])
    }

    /// A # begins a comment, except in quotes and before a color's digits.
    private static func withoutComment(_ line: Substring) -> Substring {
        let quoted = line.prefixMatch(of: /[^#=]*=\s*(?:["“«][^"”»]*["”»]|['‘].*?['’](?=\s*(?:#|$)))/)
        let color = line.prefixMatch(of: /\s*app-colou?r\s*=\s*#/.ignoresCase())
        let end = line[((quoted ?? color)?.range.upperBound ?? line.startIndex)...].firstIndex(of: "#")
        return line[..<(end ?? line.endIndex)]
    }
}
