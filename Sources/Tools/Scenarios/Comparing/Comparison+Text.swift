import PD107
import Text

extension Comparison {
    /// A cell's lines.
    package func cell(_ outcome: Outcome, in language: Language) -> [String] {
        guard let state = outcome.state else { return [Phrase.comparison(.notPossible)[language]] }
        let opened = outcome.entrant.map { Phrase.comparison(.openedBy(entrant: $0.label)) }
        return [(opened ?? state)[language]] + outcome.violated.map { "! " + $0.id }
    }

    /// The rows below the steps: a title, and each column's lines.
    package func summary(in language: Language) -> [(title: String, cells: [[String]])] {
        let none = Phrase.comparison(.nothing)[language]

        let share = Phrase.comparison(.biometricShare(target: Self.targetShare))
        var rows: [(title: String, cells: [[String]])] = []
        func add(_ title: String, _ cell: (Column) -> [String]) {
            rows.append((title, columns.map(cell).map { $0.isEmpty ? [none] : $0 }))
        }
        add(Phrase.comparison(.whoGotIn)[language]) { $0.entries.map { $0[language] } }
        add(Phrase.comparison(.invariantsBroken)[language]) { $0.violated.map(\.id) }
        for (index, event) in (columns.first?.events ?? []).enumerated() {
            add(Phrase.comparison(.simulated(event: event.name))[language]) { [String($0.events[index].count)] }
        }
        add(share[language]) { Self.share($0.unlocks, in: language) }
        return rows
    }

    package func parting(in language: Language) -> String {
        (firstDifference.map {
            Phrase.comparison(.partAt(step: $0 + 1))
        }
            ?? .comparison(.neverPart))[language]
    }

    /// What the broken invariants mean, and which columns depart from PD-107.
    package func legend(in language: Language) -> [String] {
        Invariant.allCases.filter { invariant in columns.contains { $0.violated.contains(invariant) } }.map {
            "\($0.id): \($0.meaning[language])"
        }
            + columns.compactMap { $0.departure?[language] }.uniqued
    }

    /// Each step on a line of its own, with the columns below it, so that four fit in 80 cells.
    package func lines(width: Int, in language: Language) -> [String] {
        let indent = String(repeating: " ", count: width < 80 ? 0 : 4)
        let cellWidth = min(30, max(19, (width - indent.count) / max(1, columns.count)))
        func row(_ cells: [[String]]) -> [String] {
            let wrapped = cells.map { $0.flatMap { $0.printable.wrapped(to: cellWidth - 1) } }
            return (0..<(wrapped.map(\.count).max() ?? 0)).map { index in
                indent + wrapped.map { ($0.dropFirst(index).first ?? "").padded(to: cellWidth) }.joined()
            }
        }
        let header =
            row(columns.map { [$0.label[language]] })
            + row(columns.map { _ in [String(repeating: "-", count: cellWidth - 2)] })
        var lines = header
        for (index, step) in steps.enumerated() {
            lines.append("\(differs(at: index) ? "*" : " ") \(index + 1). \(step.label[language])")
            lines += row(columns.map { cell($0.outcomes[index], in: language) })
        }
        lines +=
            [""] + header
            + summary(in: language).flatMap { $0.title.wrapped(to: width - 2).map { "= " + $0 } + row($0.cells) }
        lines += ["", parting(in: language)] + legend(in: language)
        return lines.map {
            String($0.reversed().drop { $0 == " " }.reversed())
        }
    }

    private static func share(_ unlocks: (biometric: Int, all: Int), in language: Language) -> [String] {
        guard unlocks.all > 0 else { return [Phrase.comparison(.noUnlock)[language]] }
        let percent = unlocks.biometric * 100 / unlocks.all
        let verdict: Phrase =
            percent >= targetShare
            ? .comparison(.meetsTarget) : .comparison(.belowTarget)
        return ["\(percent)% (\(unlocks.biometric)/\(unlocks.all))", verdict[language]]
    }
}
