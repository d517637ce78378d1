import Review
import Simulation
import Text
import Wire

/// For the terminal and for scripts. `folder` is where the files went, if they were written.
extension ReviewReport {
    package func lines(writtenTo folder: String?) -> [String] {
        func wrapped(_ text: String, label: String) -> [String] {
            text.printable.wrapped(to: 96 - label.count).enumerated().map {
                ($0 == 0 ? label : String(repeating: " ", count: label.count)) + $1
            }
        }
        var lines = [title, headline] + warnings.flatMap { wrapped($0, label: "! ") }
        for item in items {
            let finding = item.finding
            lines += ["", "\(finding.severity.rawValue.uppercased())  \(finding.guarantee.rawValue): \(finding.title)"]
            lines += wrapped(item.who, label: "  who:     ")
            lines += wrapped(finding.steps.map(\.description).joined(separator: "; "), label: "  how:     ")
            lines +=
                wrapped(finding.cause.text, label: "  why:     ") + wrapped(finding.cause.remedy, label: "  change:  ")
            if !item.ids.isEmpty { lines += wrapped(item.ids, label: "  ids:     ") }
            lines += item.warnings.flatMap { wrapped($0, label: "  ! ") }
            if let folder {
                lines.append(
                    "  watch:   unlocksim play " + Self.path(item.file, in: folder).shellWord + result.setup.appOption)
            }
        }
        lines +=
            ["", "Guarantees"]
            + verdicts.flatMap { wrapped($0.verdict, label: "  " + $0.guarantee.rawValue.padded(to: 12)) }
        lines +=
            ["", "What was tried"]
            + efforts.flatMap { wrapped($0.tried, label: "  " + $0.attacker.rawValue.padded(to: 12)) }
        lines += [""] + wrapped(Self.limits, label: "")
        return lines + (folder.map { ["The report to hand over is " + Self.path("report.html", in: $0)] } ?? [])
    }

    package func json(writtenTo folder: String?) -> JSON {
        let findings = items.map { item in
            let finding = item.finding
            return JSON([
                "guarantee": finding.guarantee.rawValue, "attacker": finding.attacker.rawValue,
                "severity": finding.severity.rawValue, "scenario": folder.map { Self.path(item.file, in: $0) },
                "title": finding.title, "steps": JSON.list(finding.steps.map(\.description)),
                "cause": finding.cause.text,
                "remedy": finding.cause.remedy, "owasp": JSON.list(finding.owaspIDs),
                "pd107": JSON.list(finding.cause.requirements.map(\.id)), "warnings": JSON.list(item.warnings),
            ])
        }
        let tried = result.efforts.map { effort in
            JSON([
                "attacker": effort.attacker.rawValue, "strategies": effort.strategies, "walks": effort.walks,
                "depth": effort.depth, "states": effort.states, "steps": effort.steps, "complete": effort.isComplete,
            ])
        }
        return JSON([
            "findings": JSON.list(findings), "app": appName, "complete": result.isWhole,
            "ending": result.ending.rawValue,
            "guarantees": JSON.object(
                verdicts.map { JSON.Member(name: $0.guarantee.rawValue, value: .string($0.verdict)) }),
            "tried": JSON.list(tried), "warnings": JSON.list(warnings),
            "report": folder.map { Self.path("report.html", in: $0) },
        ])
    }

    private static func path(_ name: String, in folder: String) -> String {
        folder + (folder.hasSuffix("/") ? "" : "/") + name
    }
}
