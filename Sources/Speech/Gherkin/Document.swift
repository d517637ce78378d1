/// A parsed file, before expansion.
struct Document {
    struct Examples {
        let line: Int
        let tags: [Tag]
        /// The header first.
        var rows: [(line: Int, cells: [String])] = []
    }

    struct Scenario {
        let keyword: String
        let name: String
        let line: Int
        let isHeadedAsOutline: Bool
        let tags: [Tag]
        let comments: [String]
        let background: [PickleStep]
        var steps: [PickleStep] = []
        var examples: [Examples] = []
        var refusals: GherkinErrors = GherkinErrors()
        var doubts: GherkinErrors = GherkinErrors()
    }

    var feature: FeatureHeading = FeatureHeading()
    var scenarios: [Scenario] = []

    func pickles(for purpose: GherkinParser.Purpose) throws(GherkinErrors) -> [Pickle] {
        try checkSize()
        var pickles: [Pickle] = []
        for scenario in scenarios {
            for table in scenario.examples.isEmpty ? [nil] : scenario.examples as [Examples?] {
                pickles += try self.pickles(of: scenario, table: table, for: purpose)
            }
        }
        return pickles
    }

    /// Counted before anything is expanded, so that a huge file is refused quickly.
    private func checkSize() throws(GherkinErrors) {
        var count = 0
        var steps = 0
        var bytes = 0
        for scenario in scenarios {
            let rows = scenario.examples.flatMap { $0.rows.dropFirst() }
            let copies = if scenario.examples.isEmpty { 1 } else { rows.count }
            let texts =
                [scenario.name] + scenario.steps.flatMap { [$0.text, $0.docString ?? ""] + ($0.table ?? []).joined() }
            let slots = texts.reduce(0) { $0 + $1.utf8.count { $0 == UInt8(ascii: "<") } }
            count += copies
            steps += copies * (scenario.background.count + scenario.steps.count)
            bytes += copies * texts.reduce(0) { $0 + $1.utf8.count }
            bytes += slots * rows.reduce(0) { $0 + ($1.cells.map(\.utf8.count).max() ?? 0) }
            guard count <= GherkinLimit.scenarios, steps <= GherkinLimit.steps, bytes <= GherkinLimit.expandedBytes
            else {
                throw GherkinErrors(
                    line: scenario.line,
                    GherkinText.tooLarge(scenarios: GherkinLimit.scenarios, steps: GherkinLimit.steps))
            }
        }
    }

    /// One for each row of the table.
    private func pickles(of scenario: Scenario, table: Examples?, for purpose: GherkinParser.Purpose)
        throws(GherkinErrors) -> [Pickle]
    {
        let refusals = if purpose == .running { scenario.refusals(with: table) } else { GherkinErrors() }
        let doubts = scenario.doubts(with: table)
        let tags = scenario.tags + (table?.tags ?? [])
        var background = scenario.background
        for index in background.indices { background[index].isOfBackground = true }

        func pickle(line: Int, values: [(String, String)]) throws(GherkinErrors) -> Pickle {
            let steps =
                values.isEmpty ? scenario.steps : scenario.steps.map { $0.filling { Self.fill($0, with: values) } }
            guard steps.allSatisfy({ $0.text.utf8.count <= GherkinLimit.lineLength }) else {
                throw GherkinErrors(
                    line: line,
                    GherkinText.rowTooLong(bytes: GherkinLimit.lineLength))
            }
            return Pickle(
                feature: feature, keyword: scenario.keyword, name: Self.fill(scenario.name, with: values), line: line,
                scenarioLine: scenario.line, placedTags: tags, comments: scenario.comments,
                steps: steps.isEmpty ? [] : background + steps, refusals: refusals, doubts: doubts)
        }

        // A table that is refused stands as one scenario, which can be selected or left out like any other.
        guard let table, refusals.count == 0 else {
            return [try pickle(line: table?.line ?? scenario.line, values: [])]
        }
        return try table.rows.dropFirst().map { row throws(GherkinErrors) in
            try pickle(line: row.line, values: Array(zip(table.rows[0].cells, row.cells)))
        }
    }

    /// In one pass, so that a value which looks like a placeholder stays text.
    private static func fill(_ text: String, with values: [(name: String, value: String)]) -> String {
        var rest = text.utf8[...]
        var output: [UInt8] = []
        while !values.isEmpty, let open = rest.firstIndex(of: UInt8(ascii: "<")) {
            output += rest[..<open]
            rest = rest[open...].dropFirst()
            let found = values.first {
                rest.starts(with: $0.name.utf8) && rest.dropFirst($0.name.utf8.count).first == UInt8(ascii: ">")
            }
            output += (found?.value ?? "<").utf8
            if let found { rest = rest.dropFirst(found.name.utf8.count + 1) }
        }
        return String(decoding: output + rest, as: UTF8.self)
    }
}
