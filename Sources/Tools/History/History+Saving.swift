import Scenarios
import Text

/// A saved run is a `.feature` file, with one scenario for each branch and the current one first. Each step is written once.
extension History {
    package func feature(language: Language) -> String {
        let header = header(in: language)
        // The number of the branch under which each node was written.
        var writers = [Int?](repeating: nil, count: nodes.count)
        var file = RunWriter(language: language)
        for (number, end) in branchEnds.enumerated() {
            let own = ancestry(of: end).prefix { writers[$0] == nil }.reversed()
            file.begin(branch: number)
            if let fork = own.first.map({ nodes[$0].parent }), hasLinesToInherit(fork), let writer = writers[fork] {
                file.write(
                    [Fork(name: file.name(ofBranch: writer), stepCount: nodes[fork].depth).sentence.phrase],
                    under: .given)
            } else {
                file.write(header, under: .given)
            }
            for node in own {
                writers[node] = number
                file.write(nodes[node])
            }
            if end == 0, nodes[0].checks.isEmpty {
                file.write(firstObservation.map(\.phrase), under: .then)
            }
        }
        return file.text
    }

    /// Only the way to the cursor, under a story's title and with its captions.
    package func feature(language: Language, toldAs narration: Narration) -> String {
        var file = RunWriter(language: language)
        file.begin(narration)
        file.write(header(in: language), under: .given)
        for node in path(to: cursor) {
            if let caption = narration.captions[node] { file.write(caption: caption) }
            file.write(nodes[node])
        }
        return file.text
    }

    /// The branch that redo would follow comes last, since after resuming it follows the one visited last.
    package var branchEnds: [Int] {
        [cursor] + tips.filter { $0 != line.last } + line.suffix(1).filter { $0 != cursor }
    }

    private func header(in language: Language) -> [Phrase] {
        var setup = setup
        setup.speak(language)
        return setup.steps.map(\.phrase)
    }

    /// The root has no step, but may hold a check that every branch must answer for.
    private func hasLinesToInherit(_ node: Int) -> Bool { node != 0 || !nodes[0].checks.isEmpty }
}
