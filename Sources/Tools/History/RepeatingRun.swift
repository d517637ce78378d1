import Foundation
import Gherkin
import Judging
import Scenarios

/// Reads a saved run of format 1, in which each branch repeats the trunk, and puts a fork in place of each repetition.
///
/// It goes line by line and holds each step once, so the file may be of any size. Every line that stays keeps its number.
package struct RepeatingRun {
    /// The setup, or one step with the assertions that follow it.
    private struct Block: Hashable {
        /// Into `forks`.
        var previous: Int?
        var bytes: Data = Data()
        var lineCount: Int = 0
    }

    /// Of a saved run in which nothing is repeated. The limit on steps is reached first.
    package static let sizeLimit: Int = 256 << 20

    private static let newline: UInt8 = 10
    private static let heading: [UInt8] = Array("  Scenario: ".utf8)
    private static let keywords: [String] = ["    Given ", "    When ", "    Then ", "    And "]
    private static let stepStart: [UInt8] = Array("    When ".utf8)
    private static let forkStart: [UInt8] = Array("    Given the first ".utf8)
    private static let languageStart: [UInt8] = Array("    When the language is ".utf8)

    private let vocabulary: Vocabulary
    private var output: [UInt8] = Array((RunWriter.englishHeading + "\n").utf8)
    private var known: [Block: Int] = [:]
    /// For each block that was written, the sentence that leads to its end.
    private var forks: [Fork] = []
    private var names: Set<String> = []
    /// A run has few different lines.
    private var instructions: [String: Instruction] = [:]
    /// Nil between scenarios.
    private var name: String?
    private var block: Block = Block()
    private var repeatedLines: Int = 0

    /// Nil unless that is the first line of a saved run.
    package init?(firstLine: [UInt8], vocabulary: Vocabulary) {
        self.vocabulary = vocabulary
        guard firstLine.elementsEqual(RunWriter.englishHeading.utf8) else { return nil }
    }

    /// Whether the run has a second branch that does not begin with a fork, as only format 1 can.
    package static func hasRepeatingBranch(in nextLine: () throws -> [UInt8]?) rethrows -> Bool {
        var branchCount = 0
        while branchCount < 2, let line = try nextLine() {
            if line.starts(with: heading) { branchCount += 1 }
        }
        return try nextLine()?.starts(with: forkStart) == false
    }

    /// False if format 1 has no such line there. The file must then be read as it stands.
    package mutating func read(line: [UInt8]) -> Bool {
        guard output.count + block.bytes.count <= Self.sizeLimit, forks.count <= GherkinLimit.steps else {
            return false
        }
        if line.isEmpty || line.starts(with: Self.heading) {
            guard endScenario() else { return false }
            output += line + [Self.newline]
            guard !line.isEmpty else { return true }
            let title = String(decoding: line.dropFirst(Self.heading.count), as: UTF8.self)
            name = title
            return title.wholeMatch(of: /The current branch|Branch \d+/) != nil && names.insert(title).inserted
        }
        guard name != nil else { return false }
        if line.starts(with: Self.stepStart), !line.starts(with: Self.languageStart), !endBlock() { return false }
        block.bytes.append(line + [Self.newline], count: line.count + 1)
        block.lineCount += 1
        return true
    }

    package mutating func finish() -> String? {
        guard endScenario() else { return nil }
        return String(validating: output, as: UTF8.self)
    }

    private mutating func endScenario() -> Bool {
        guard name != nil else { return true }
        guard endBlock() else { return false }
        writeFork()
        name = nil
        block = Block()
        return true
    }

    private mutating func endBlock() -> Bool {
        if let place = known[block] {
            repeatedLines += block.lineCount
            block = Block(previous: place)
            return true
        }
        guard blockHasUsualShape() else { return false }
        writeFork()
        output += block.bytes
        known[block] = forks.count
        forks.append(Fork(name: name ?? "", stepCount: block.previous.map { forks[$0].stepCount + 1 } ?? 0))
        block = Block(previous: forks.count - 1)
        return true
    }

    private mutating func writeFork() {
        guard repeatedLines > 0, let previous = block.previous else { return }
        output += "    Given \(forks[previous].sentence)".utf8
        output += repeatElement(Self.newline, count: repeatedLines)
        repeatedLines = 0
    }

    /// A fork counts steps, so one that was added by hand inside a block would make it lead elsewhere.
    private mutating func blockHasUsualShape() -> Bool {
        let isSetup = block.previous == nil
        let lines = block.bytes.split(separator: Self.newline).map { String(decoding: $0, as: UTF8.self) }
        return !lines.isEmpty
            && lines.enumerated().allSatisfy { index, line in
                guard let instruction = instruction(on: line) else { return false }
                let isTheStep = !isSetup && index == 0
                guard case .step(let step) = instruction, !step.action.setsLanguage else { return !isTheStep }
                return isTheStep || (isSetup && step.action.isSetup)
            }
    }

    private mutating func instruction(on line: String) -> Instruction? {
        if let known = instructions[line] { return known }
        guard let keyword = Self.keywords.first(where: line.hasPrefix) else { return nil }
        instructions[line] = try? vocabulary.read(String(line.dropFirst(keyword.count)))
        return instructions[line]
    }
}
