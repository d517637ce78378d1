import Foundation
import Text

/// Reads a `.feature` file line by line, in English or French, and reports every error that it meets.
package struct GherkinParser {
    private enum Section { case start, feature, rule, background, scenario, examples }

    private struct DocString {
        let fence: String
        let indent: Int
        var lines: [String] = []
    }

    package enum Purpose: Sendable {
        /// Exactly what Cucumber makes of the file.
        case listing
        /// Its steps as they would run, with nothing refused.
        case reading
        /// What Cucumber would skip or leave unfilled in silence is refused.
        case running
    }

    private let purpose: Purpose
    /// Tells a mistyped step from a description.
    private let isKnownStep: (String) -> Bool
    /// Of a looser sentence, which may as well be prose.
    private let mayBeStep: (String) -> Bool
    private var dialect: Dialect = .english
    private var document: Document = Document()
    private var errors: GherkinErrors = GherkinErrors()
    private var section: Section = .start
    private var isInRule: Bool = false
    private var keywordsAreLowercase: Bool = false
    private var hasDescription: Bool = false
    private var ruleTags: [Tag] = []
    private var backgrounds: (feature: [PickleStep], rule: [PickleStep]) = ([], [])
    private var steps: [PickleStep] = []
    private var tags: [Tag] = []
    private var comments: [String] = []
    private var docString: DocString?
    private var number: Int = 0
    private var stepCount: Int = 0
    private var silenced: SilencedLines = SilencedLines()
    /// Some prose since the last heading looks like a scenario's heading.
    private var hasFalseHeading: Bool = false

    package static func pickles(
        in text: String, for purpose: Purpose = .listing, isKnownStep: @escaping (String) -> Bool = { _ in false },
        mayBeStep: @escaping (String) -> Bool = { _ in false }
    )
        throws(GherkinErrors) -> [Pickle]
    {
        var parser = GherkinParser(purpose: purpose, isKnownStep: isKnownStep, mayBeStep: mayBeStep)
        for line in lines(of: text) {
            parser.number += 1
            for part in parser.parts(of: line) {
                guard parser.read(part) else { throw parser.errors }
            }
            // All that is read is held, so a huge file must be refused on the way.
            guard parser.stepCount <= GherkinLimit.steps else {
                parser.fail(GherkinText.tooLarge(scenarios: GherkinLimit.scenarios, steps: GherkinLimit.steps))
                throw parser.errors
            }
        }
        parser.number += 1
        if parser.docString != nil { parser.fail(GherkinText.endsInDocString) }
        if !parser.tags.isEmpty { parser.fail(GherkinText.endsAfterTag) }
        parser.closeSteps()
        guard parser.errors.count == 0 else { throw parser.errors }
        return try parser.document.pickles(for: purpose)
    }

    /// Split at LF, CRLF or CR.
    package static func lines(of text: String) -> some Sequence<Substring> {
        sequence(state: text.utf8[...]) { rest in
            guard !rest.isEmpty else { return nil }
            let line = rest.prefix { $0 != 10 && $0 != 13 }
            rest = rest[line.endIndex...]
            rest = rest.dropFirst(rest.starts(with: [13, 10]) ? 2 : 1)
            return Substring(line)
        }
    }

    /// A word processor's soft line breaks part a line too, except in a text. An editor still counts it as one.
    private func parts(of line: Substring) -> [Substring] {
        let mayHaveBreak = line.utf8.contains { $0 == 0x0b || $0 == 0x0c || $0 == 0xc2 || $0 == 0xe2 }
        guard mayHaveBreak, purpose != .listing, docString == nil else { return [line] }
        var isQuoted = false
        return line.split(omittingEmptySubsequences: false) { letter in
            if letter == "\"" { isQuoted.toggle() }
            return letter.isNewline && !isQuoted
        }
    }

    /// False if the rest of the file cannot be read.
    private mutating func read(_ raw: Substring) -> Bool {
        guard raw.utf8.count <= GherkinLimit.lineLength else {
            fail(GherkinText.lineTooLong(bytes: GherkinLimit.lineLength))
            return false
        }
        let line = raw.trimmed
        if docString != nil {
            readDocString(raw, trimmed: line)
        } else if line.utf8.first == UInt8(ascii: "#") {
            return readComment(line.dropFirst().trimmed)
        } else if line.utf8.first == UInt8(ascii: "@") {
            readTags(line)
        } else if !line.isEmpty, !readHeading(line), !readStep(line), !readRow(line), !openDocString(raw, trimmed: line)
        {
            readOther(line)
        }
        return true
    }

    private var takesSteps: Bool { (section == .background || section == .scenario) && tags.isEmpty }

    private var takesDescription: Bool {
        let tableHasBegun = section == .examples && !lastExamples.isEmpty
        let bodyHasBegun = !steps.isEmpty || tableHasBegun
        return section != .start && tags.isEmpty && !bodyHasBegun
    }

    private var lastExamples: [(line: Int, cells: [String])] { document.scenarios.last?.examples.last?.rows ?? [] }

    private mutating func readComment(_ text: Substring) -> Bool {
        let parts = text.split(separator: ":", maxSplits: 1).map { $0.trimmed.lowercased() }
        guard section == .start, tags.isEmpty, parts.count == 2, parts[0] == "language", !parts[1].contains(" ") else {
            comments.append(String(text))
            if purpose == .running { silenced.note(text, at: number, in: dialect, afterStep: steps.last) }
            return true
        }
        guard let named = ["en": Dialect.english, "fr": .french][parts[1]] else {
            fail(GherkinText.unsupportedLanguage(code: String(parts[1].prefix(20))))
            return false
        }
        dialect = named
        return true
    }

    private mutating func readTags(_ line: Substring) {
        let words = line.split(whereSeparator: \.isWhitespace).prefix { !$0.hasPrefix("#") }
        guard words.allSatisfy({ $0.hasPrefix("@") }) else {
            return fail(GherkinText.spaceInTag)
        }
        tags += words.flatMap { $0.split(separator: "@") }.map { Tag(name: "@" + $0, line: number) }
    }

    private mutating func readHeading(_ line: Substring) -> Bool {
        if section == .start, Dialect.french.heading(in: line)?.kind == .feature { dialect = .french }
        guard let (kind, keyword, name) = dialect.heading(in: line) else { return false }
        switch (kind, section) {
        case (.feature, .start):
            document.feature = FeatureHeading(keyword: keyword, name: name, line: number, tags: tags)
            section = .feature
            keywordsAreLowercase = line.first?.isLowercase == true
        case (_, .start), (.feature, _): return false
        case (.background, .feature), (.background, .rule):
            guard tags.isEmpty else { return false }
            section = .background
        case (.rule, _):
            closeSteps()
            ruleTags = tags
            backgrounds.rule = []
            isInRule = true
            section = .rule
        case (.scenario, _), (.outline, _):
            closeSteps()
            document.scenarios.append(
                Document.Scenario(
                    keyword: keyword, name: name, line: number, isHeadedAsOutline: kind == .outline,
                    tags: document.feature.tags + ruleTags + tags,
                    comments: comments,
                    background: backgrounds.rule.isEmpty ? backgrounds.feature : backgrounds.feature + backgrounds.rule)
            )
            section = .scenario
        case (.examples, .scenario), (.examples, .examples):
            closeSteps()
            document.scenarios[document.scenarios.count - 1].examples.append(
                Document.Examples(line: number, tags: tags))
            section = .examples
        case (.background, _), (.examples, _): return false
        }
        tags = []
        comments = []
        hasDescription = false
        hasFalseHeading = false
        silenced = SilencedLines()
        return true
    }

    private mutating func readStep(_ line: Substring) -> Bool {
        guard takesSteps, let (keyword, text, isExact) = step(in: line) else { return false }
        // A description may well begin with "and", so there another letter case needs more evidence.
        let looksLikeItsNeighbors = !steps.isEmpty || keywordsAreLowercase
        guard isExact || looksLikeItsNeighbors || isKnownStep(text) else { return false }
        if let complaint = silenced.complaint(before: keyword) { refuse(complaint.phrase, line: complaint.line) }
        silenced = SilencedLines()
        var step = PickleStep(
            line: number, keyword: keyword.text, role: role(of: keyword), text: text, comments: comments)
        step.isUnderGiven = isUnderGiven(keyword)
        steps.append(step)
        comments = []
        stepCount += 1
        return true
    }

    /// In `* Given …`, the asterisk is only a bullet.
    private func step(in line: Substring) -> (keyword: Dialect.Keyword, text: String, isExact: Bool)? {
        guard let outer = dialect.step(in: line) else { return nil }
        guard purpose != .listing, outer.keyword.isAsterisk, let inner = dialect.step(in: outer.text[...]) else {
            return outer
        }
        return (inner.keyword, inner.text, true)
    }

    private func isUnderGiven(_ keyword: Dialect.Keyword) -> Bool {
        if let role = keyword.role { return role == .context }
        let background = section == .scenario ? document.scenarios.last?.background.last : nil
        return !keyword.isAsterisk && (steps.last ?? background)?.isUnderGiven == true
    }

    /// A scenario that opens with "And" continues its background, and one that opens with "*" starts a list of its own.
    private func role(of keyword: Dialect.Keyword) -> StepRole {
        if let role = keyword.role ?? steps.last?.role { return role }
        guard section == .scenario, !keyword.isAsterisk else { return .context }
        return document.scenarios.last?.background.last?.role ?? .context
    }

    private mutating func readRow(_ line: Substring) -> Bool {
        guard line.utf8.first == UInt8(ascii: "|"), tags.isEmpty, section == .examples || !steps.isEmpty else {
            return false
        }
        let cells = TableRow.cells(in: line)
        let width = (section == .examples ? lastExamples.first?.cells : steps.last?.table?.first)?.count ?? cells.count
        if cells.count != width {
            fail(GherkinText.unevenRow(cells: cells.count, first: width))
        } else if section == .examples {
            let scenario = document.scenarios.count - 1
            let examples = document.scenarios[scenario].examples.count - 1
            document.scenarios[scenario].examples[examples].rows.append((number, cells))
        } else {
            if steps.last?.table == nil { steps[steps.count - 1].table = [] }
            steps[steps.count - 1].table?.append(cells)
        }
        return true
    }

    private mutating func openDocString(_ raw: Substring, trimmed line: Substring) -> Bool {
        guard takesSteps, let last = steps.last, last.docString == nil,
            let fence = ["\"\"\"", "```"].first(where: line.hasPrefix)
        else { return false }
        docString = DocString(fence: fence, indent: raw.prefix(while: \.isWhitespace).count)
        return true
    }

    private mutating func readDocString(_ raw: Substring, trimmed line: Substring) {
        guard let (fence, indent) = docString.map({ ($0.fence, $0.indent) }) else { return }
        if line.hasPrefix(fence) {
            steps[steps.count - 1].docString = docString.take()?.lines.joined(separator: "\n")
        } else {
            let content = raw.dropFirst(raw.prefix(indent).prefix(while: \.isWhitespace).count)
            docString?.lines.append(content.replacingOccurrences(of: fence.map { "\\\($0)" }.joined(), with: fence))
        }
    }

    private mutating func readOther(_ line: Substring) {
        let shown = line.excerpt
        guard takesDescription else {
            if section == .start {
                return fail(GherkinText.notGherkin(text: shown))
            }
            if !tags.isEmpty {
                return fail(GherkinText.followsTag(text: shown))
            }
            return refuse(GherkinText.unexpected(text: shown), line: number)
        }
        defer { hasDescription = true }
        guard purpose == .running else { return }
        let description = DescriptionLine(line, isKnownStep: isKnownStep, mayBeStep: mayBeStep)
        guard takesSteps else {
            if let complaint = description.complaintOutsideScenario(afterFalseHeading: hasFalseHeading) {
                fail(complaint)
            }
            if description.looksLikeHeading { hasFalseHeading = true }
            return
        }
        if let complaint = description.complaintInScenario(continuesProse: hasDescription) {
            refuse(complaint, line: number)
        } else if section == .scenario, let doubt = description.doubt {
            document.scenarios[document.scenarios.count - 1].doubts.add(line: number, doubt)
        }
    }

    /// Within a scenario, it spoils only that one.
    private mutating func refuse(_ message: Phrase, line: Int) {
        guard purpose == .running, section == .scenario else { return errors.add(line: line, message) }
        document.scenarios[document.scenarios.count - 1].refusals.add(line: line, message)
    }

    private mutating func closeSteps() {
        if section == .scenario { document.scenarios[document.scenarios.count - 1].steps = steps }
        if section == .background { if isInRule { backgrounds.rule = steps } else { backgrounds.feature = steps } }
        steps = []
    }

    private mutating func fail(_ message: Phrase) { errors.add(line: number, message) }
}
