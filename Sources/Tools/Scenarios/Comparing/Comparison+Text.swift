import PD107
import Text

/// A comparison in words.
extension Comparison {
    /// One line of the table, and what it is there for.
    package struct TextLine: Sendable {
        package enum Role: Sendable { case title, differingStep, body }

        package let text: String
        package let role: Role

        fileprivate init(_ padded: String, _ role: Role = .body) {
            text = String(padded.reversed().drop { $0 == " " }.reversed())
            self.role = role
        }
    }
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
        guard let firstDifference else { return Phrase.comparison(.neverPart)[language] }
        return Phrase.comparison(.partAt(step: firstDifference + 1))[language]
    }

    /// What the broken invariants mean, and which columns depart from PD-107.
    package func legend(in language: Language) -> [String] {
        Invariant.allCases.filter { invariant in columns.contains { $0.violated.contains(invariant) } }.map {
            "\($0.id): \($0.meaning[language])"
        }
            + columns.compactMap { $0.departure?[language] }.uniqued
    }

    /// Each step on a line of its own, with the columns below it, so that four fit in 80 cells.
    package func lines(width: Int, in language: Language) -> [TextLine] {
        let indent = String(repeating: " ", count: width < 80 ? 0 : 4)
        let cellWidth = min(30, max(19, (width - indent.count) / max(1, columns.count)))
        func row(_ cells: [[String]]) -> [TextLine] {
            let wrapped = cells.map { $0.flatMap { $0.printable.wrapped(to: cellWidth - 1) } }
            return (0..<(wrapped.map(\.count).max() ?? 0)).map { index in
                TextLine(indent + wrapped.map { ($0.dropFirst(index).first ?? "").padded(to: cellWidth) }.joined())
            }
        }
        let rule = String(repeating: "-", count: cellWidth - 2)
        let header = row(columns.map { [$0.label[language]] }) + row(columns.map { _ in [rule] })

        var lines = header
        for (index, step) in steps.enumerated() {
            let title = "\(index + 1). \(step.label[language])"
            lines.append(differs(at: index) ? TextLine("* " + title, .differingStep) : TextLine("  " + title, .title))
            lines += row(columns.map { cell($0.outcomes[index], in: language) })
        }
        lines += [TextLine("")] + header
        for (title, cells) in summary(in: language) {
            lines += title.wrapped(to: width - 2).map { TextLine("= " + $0, .title) } + row(cells)
        }
        return lines + (["", parting(in: language)] + legend(in: language)).map { TextLine($0) }
    }

    private static func share(_ unlocks: (biometric: Int, all: Int), in language: Language) -> [String] {
        guard unlocks.all > 0 else { return [Phrase.comparison(.noUnlock)[language]] }
        let percent = unlocks.biometric * 100 / unlocks.all
        let verdict = Phrase.comparison(percent >= targetShare ? .meetsTarget : .belowTarget)
        return ["\(percent)% (\(unlocks.biometric)/\(unlocks.all))", verdict[language]]
    }
}
