/// One runnable scenario: its backgrounds are prepended, and its example row is filled in.
package struct Pickle: Sendable {
    package let feature: String
    package let name: String
    /// The example row's line, for an outline.
    package let line: Int
    package let scenarioLine: Int
    /// With their @.
    package let tags: [String]
    /// The comment lines just above it, without their #.
    package let comments: [String]
    package let steps: [PickleStep]
}

package struct PickleStep: Sendable {
    package let line: Int
    package let keyword: String
    package var text: String
    package let comments: [String]
    package var table: [[String]]?
    package var docString: String?

    func filling(_ fill: (String) -> String) -> PickleStep {
        var step = self
        (step.text, step.table, step.docString) = (fill(text), table?.map { $0.map(fill) }, docString.map(fill))
        return step
    }
}

package struct GherkinError: Error, Sendable, Equatable {
    package let line: Int
    package let message: String
}

/// Every error of a file, in line order.
package struct GherkinErrors: Error, Sendable {
    package let all: [GherkinError]
}

package enum GherkinLimit {
    package static let lineLength: Int = 10_000
    package static let scenarios: Int = 100_000
    package static let steps: Int = 2_000_000
    package static let expandedBytes: Int = 200_000_000
}
