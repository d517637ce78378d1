/// Finds the few sentences with values that a text may match, by a short run of letters that each must contain.
struct PatternIndex: Sendable {
    private static let longestRun: Int = 8

    private var entriesByRun: [ArraySlice<Character>: [Int]] = [:]
    private var runLengths: Set<Int> = []

    /// It takes the run that the fewest other sentences have taken.
    mutating func add(_ pattern: OpenSentence, as entry: Int) {
        let length = min(Self.longestRun, pattern.fixed.map(\.count).max() ?? 0)
        let runs = pattern.fixed.flatMap { Self.runs(of: length, in: $0) }
        guard let rarest = runs.min(by: { entriesByRun[$0]?.count ?? 0 < entriesByRun[$1]?.count ?? 0 }) else { return }
        entriesByRun[rarest, default: []].append(entry)
        runLengths.insert(length)
    }

    /// In the order in which they were added.
    func candidates(for letters: OpenSentence.Letters) -> [Int] {
        let runs = runLengths.flatMap { Self.runs(of: $0, in: letters.plain) }
        return Set(runs.flatMap { entriesByRun[$0] ?? [] }).sorted()
    }

    private static func runs(of length: Int, in letters: [Character]) -> [ArraySlice<Character>] {
        stride(from: 0, through: letters.count - length, by: 1).map { letters[$0..<$0 + length] }
    }
}
