import Text

/// One runnable scenario: its backgrounds are prepended, and its example row is filled in.
package struct Pickle: Sendable {
    package let feature: FeatureHeading
    /// As it was written, such as "Scenario Outline".
    package let keyword: String
    package let name: String
    /// The example row's line, for an outline.
    package let line: Int
    package let scenarioLine: Int
    /// The inherited ones first.
    package let placedTags: [Tag]
    /// The comment lines just above it, without their #.
    package let comments: [String]
    package let steps: [PickleStep]
    /// Why it must not run. They are its own, so that the file's other scenarios still can.
    package let refusals: GherkinErrors
    /// Lines of its description that may have been meant as steps.
    package let doubts: GherkinErrors

    package var tags: [String] { placedTags.map(\.name) }

    /// With that change made to each text of its writer's.
    package func rewritten(by change: (String) -> String) -> Pickle {
        var feature = feature
        feature.name = change(feature.name)
        return Pickle(
            feature: feature, keyword: keyword, name: change(name), line: line, scenarioLine: scenarioLine,
            placedTags: placedTags.map { Tag(name: change($0.name), line: $0.line) }, comments: comments.map(change),
            steps: steps.map { $0.rewritten(by: change) }, refusals: refusals.rewritten(by: change),
            doubts: doubts.rewritten(by: change))
    }
}

/// What a file says of itself, above its scenarios.
package struct FeatureHeading: Sendable {
    package internal(set) var keyword: String = ""
    package internal(set) var name: String = ""
    package internal(set) var line: Int = 1
    package internal(set) var tags: [Tag] = []
}

/// A label on a feature, a rule, a scenario or its examples.
package struct Tag: Sendable {
    /// With its @.
    package let name: String
    package let line: Int
}

/// What a step's keyword says of it: Given, When or Then. And, But and * take the role of the step before.
package enum StepRole: Sendable { case context, action, outcome }

/// One step of a scenario, with its outline's values filled in.
package struct PickleStep: Sendable {
    package let line: Int
    package let keyword: String
    package let role: StepRole
    /// It has the keyword Given, or an And or But that continues one.
    package internal(set) var isUnderGiven: Bool = false
    package internal(set) var isOfBackground: Bool = false
    package var text: String
    package private(set) var comments: [String]
    package var table: [[String]]?
    package var docString: String?
    private(set) var isFilled: Bool = false

    init(line: Int, keyword: String, role: StepRole, text: String, comments: [String]) {
        self.line = line
        self.keyword = keyword
        self.role = role
        self.text = text
        self.comments = comments
    }

    /// The names that stand between < and >, unless an example's values have been put in.
    package var placeholders: [String] {
        guard !isFilled, text.utf8.contains(UInt8(ascii: "<")) else { return [] }
        return text.split(separator: "<", omittingEmptySubsequences: false).dropFirst().compactMap { rest in
            guard let end = rest.firstIndex(of: ">"), end != rest.startIndex else { return nil }
            return String(rest[..<end])
        }
    }

    package func rewritten(by change: (String) -> String) -> PickleStep {
        var step = changingArguments(by: change)
        step.comments = comments.map(change)
        return step
    }

    func filling(_ fill: (String) -> String) -> PickleStep {
        var step = changingArguments(by: fill)
        step.isFilled = true
        return step
    }

    private func changingArguments(by change: (String) -> String) -> PickleStep {
        var step = self
        step.text = change(text)
        step.table = table?.map { $0.map(change) }
        step.docString = docString.map(change)
        return step
    }
}

/// One fault in a file, with its line.
package struct GherkinError: PhrasedError, Sendable, Equatable {
    package let line: Int
    package let phrase: Phrase

    package init(line: Int, phrase: Phrase) {
        self.line = line
        self.phrase = phrase
    }

    package var message: String { phrase.english }
}

/// The errors of a file.
package struct GherkinErrors: Error, Sendable {
    private static let listLimit: Int = 20

    /// The first ones.
    package private(set) var all: [GherkinError] = []
    package private(set) var count: Int = 0

    init() {}

    init(line: Int, _ message: Phrase) { add(line: line, message) }

    mutating func add(line: Int, _ message: @autoclosure () -> Phrase) {
        count += 1
        if all.count < Self.listLimit { all.append(GherkinError(line: line, phrase: message())) }
    }

    func rewritten(by change: (String) -> String) -> GherkinErrors {
        var errors = self
        errors.all = all.map { GherkinError(line: $0.line, phrase: $0.phrase.rewritten(by: change)) }
        return errors
    }
}

/// How large a file may be, once its outlines are expanded.
package enum GherkinLimit {
    package static let lineLength: Int = 10_000
    package static let scenarios: Int = 100_000
    package static let steps: Int = 2_000_000
    package static let expandedBytes: Int = 200_000_000
}
