import History
import Simulation

/// A guest's system calls in the last steps, and what it wrote. The newest step comes first.
struct CallsPane: Inspector {
    let stage: Stage
    let width: Int

    var lines: [Line] {
        let history = stage.history
        let recent = history.line[...history.depth].reversed().prefix(200).map { history.nodes[$0] }
        let telling = recent.filter { $0.report?.calls.isEmpty == false || $0.report?.output.isEmpty == false }
        let lines = telling.prefix(12).flatMap(lines(ofStep:))
        return if lines.isEmpty { stage.say(.guest(.noCalls)).lines(width: width, .faint) } else { lines }
    }

    private func lines(ofStep node: History.Node) -> [Line] {
        let label = node.recorded.map { stage.say($0.label) } ?? ""
        var lines = [[Run("\(node.depth). \(label)", .bold)]] + (node.report?.calls ?? []).flatMap(lines(of:))
        if let output = node.report?.output, !output.isEmpty {
            lines.append([Run(stage.say(.guest(.output)), .key)])
            lines += output.flatMap { $0.printable.lines(width: width, label: "│", labelWidth: 2, labelStyle: .faint) }
        }
        return lines + [[]]
    }

    private func lines(of call: CallSummary) -> [Line] {
        var lines: [Line] = [[Run(call.name, .key)]]
        if !call.arguments.isEmpty { lines += call.arguments.lines(width: width, .faint, indent: 2) }
        lines += ("→ " + call.answer).lines(width: width, call.isFailure ? .bad : .good, indent: 2)
        return lines + (call.why.map { stage.say($0).lines(width: width, indent: 4) } ?? [])
    }
}
