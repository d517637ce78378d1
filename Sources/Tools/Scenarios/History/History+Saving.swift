import Simulation
import Text

/// A saved run is a `.feature` file, with one scenario for each branch and the current one first. Each step is written once.
extension History {
    static let featureLine: String = "Feature: A recorded run"

    package func feature(language: Language) -> String {
        var setup = setup
        setup.speak(language)
        let header = setup.steps.featureLines(under: "Given").map { $0 + "\n" }.joined()
        // The number of the branch under which each node was written.
        var writers = [Int?](repeating: nil, count: nodes.count)
        var text = Self.featureLine + "\n"
        for (number, end) in branchEnds.enumerated() {
            let own = ancestry(of: end).prefix { writers[$0] == nil }.reversed()
            text += "\n  Scenario: \(Self.name(ofBranch: number))\n"
            if let fork = own.first.map({ nodes[$0].parent }), hasLinesToInherit(fork), let writer = writers[fork] {
                text += "    Given \(Fork(name: Self.name(ofBranch: writer), stepCount: nodes[fork].depth))\n"
            } else {
                text += header
            }
            for node in own {
                writers[node] = number
                text += nodes[node].text
                for check in nodes[node].checks { text += check.lines }
            }
            if end == 0, nodes[0].checks.isEmpty {
                text += "    Then \(world.isGuest ? "the vault is closed" : "the app state is LOCKED")\n"
            }
        }
        return text
    }

    /// The branch that redo would follow comes last, since after resuming it follows the one visited last.
    package var branchEnds: [Int] {
        [cursor] + tips.filter { $0 != line.last } + line.suffix(1).filter { $0 != cursor }
    }

    /// The root has no step, but may hold a check that every branch must answer for.
    private func hasLinesToInherit(_ node: Int) -> Bool { node != 0 || !nodes[0].checks.isEmpty }

    private static func name(ofBranch number: Int) -> String {
        number == 0 ? "The current branch" : "Branch \(number + 1)"
    }
}

extension History.Check {
    fileprivate var lines: String {
        let switching = language.map { "    When \(Step(.setLanguage($0)))\n" } ?? ""
        let remark = holds ? "" : "    # This did not hold, and was kept as a bug report.\n"
        return switching + remark + "    Then \(text)\n"
    }
}
