import AppInterface
import Review
import Scenarios
import Simulation
import Text

extension ReviewReport {
    private static let phoneWidth: Int = 25
    private static let phonesInARow: Int = 3

    var markdown: String {
        var blocks = ["# " + title.markdownEscaped, "**\(headline)**", situation.markdownEscaped]
        blocks += warnings.map { "> " + $0.markdownEscaped }
        blocks.append(
            Self.table(
                ["Guarantee", "Result", "Broken when"],
                verdicts.map { [$0.guarantee.rawValue, $0.verdict, $0.guarantee.breach.english] }))
        for (number, item) in zip(1..., items) { blocks += self.blocks(of: item, number: number) }
        blocks += [
            "## What was tried",
            Self.table(
                ["Attacker", "Can also", "Tried"],
                efforts.map { [$0.attacker.rawValue, $0.attacker.abilities, $0.tried] }),
            Self.limits + " Made by unlocksim \(version), with the seed \(result.setup.seed).",
        ]
        return blocks.joined(separator: "\n\n") + "\n"
    }

    private func blocks(of item: Item, number: Int) -> [String] {
        let finding = item.finding
        let facts = [
            ("Severity", finding.severity.rawValue), ("Guarantee", finding.guarantee.rawValue), ("Attacker", item.who),
            ("Cause", finding.cause.text), ("Remedy", finding.cause.remedy), ("OWASP and PD-107", item.ids),
        ]
        var blocks = ["## \(number). \(finding.title)"] + item.warnings.map { "> " + $0 }
        blocks.append(facts.filter { !$1.isEmpty }.map { "- **\($0):** \($1.markdownEscaped)" }.joined(separator: "\n"))
        blocks += ["### The story", Self.code(Self.pictures(of: item.frames))]
        if !finding.cause.calls.isEmpty {
            blocks += ["### From the call log", Self.code(finding.cause.calls.map(\.line))]
        }
        return blocks + ["To run it again:", Self.code([command(toRun: item)])]
    }

    /// Indented, since nothing that an app writes can end such a block.
    private static func code(_ lines: [String]) -> String {
        lines.map { $0.isEmpty ? "" : "    " + $0.printable }.joined(separator: "\n")
    }

    private static func table(_ titles: [String], _ rows: [[String]]) -> String {
        let all = [titles, titles.map { _ in "---" }] + rows.map { $0.map(\.markdownEscaped) }
        return all.map { "| " + $0.joined(separator: " | ") + " |" }.joined(separator: "\n")
    }

    /// The phone after each step, side by side, with the step below it.
    private static func pictures(of frames: [Frame]) -> [String] {
        let inner = phoneWidth - 4
        let rule = String(repeating: "─", count: inner + 2)
        return stride(from: 0, to: frames.count, by: phonesInARow).flatMap { first -> [String] in
            let row = Array(zip((first + 1)..., frames[first...].prefix(phonesInARow)))
            let screens = row.map { $1.screen.sketch.flatMap { $0.printable.wrapped(to: inner) }.prefix(14) }
            let height = screens.map(\.count).max() ?? 0
            let columns = zip(row, screens).map { numbered, lines -> [String] in
                let glass = (lines + Array(repeating: "", count: height - lines.count)).map {
                    "│ " + $0.padded(to: inner) + " │"
                }
                let caption = "\(numbered.0). \(numbered.1.report.step.label.english)"
                return ["╭" + rule + "╮"] + glass + ["╰" + rule + "╯"] + caption.printable.wrapped(to: phoneWidth)
            }
            let lines = (0..<(columns.map(\.count).max() ?? 0)).map { index in
                columns.map { ($0.dropFirst(index).first ?? "").padded(to: phoneWidth) }.joined(separator: "  ")
            }
            return (first == 0 ? [] : [""]) + lines.map { String($0.reversed().drop { $0 == " " }.reversed()) }
        }
    }
}

extension Screen {
    /// Its texts from top to bottom, with buttons in brackets.
    fileprivate var sketch: [String] {
        func lines(_ element: Element) -> [String] {
            if case .toggle(let button, let isOn, _) = element { return [button.label + (isOn ? ": on" : ": off")] }
            return element.buttons.isEmpty ? element.texts : element.buttons.map { "[\($0.label)]" }
        }
        let prompt = sheet.isEmpty ? [] : ["── prompt ──"] + sheet.flatMap(lines)
        return [title].filter { !$0.isEmpty } + elements.flatMap(lines) + prompt
    }
}
