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
        let labels: [ReviewText] = [.who, .how, .why, .change, .ids, .watch]
        let width = labels.map { say($0).width + 2 }.max() ?? 0
        func margin(_ label: ReviewText) -> String { "  " + say(label).padded(to: width) }
        func row(_ text: String, name: Phrase) -> [String] {
            let width = Guarantee.allCases.map { $0.label[language].width + 2 }.max() ?? 0
            return wrapped(text, label: "  " + name[language].padded(to: width))
        }
        var lines = [title, headline] + warnings.flatMap { wrapped($0[language], label: "! ") }
        for item in items {
            let finding = item.finding
            let severity = say(.severity(name: finding.severity.label)).uppercased()
            lines += ["", severity + "  " + item.title.about(finding.guarantee.label[language])[language]]
            lines += wrapped(item.who[language], label: margin(.who))
            lines += wrapped(finding.steps.map(\.phrase).listed[language], label: margin(.how))
            lines += wrapped(finding.cause.text[language], label: margin(.why))
            lines += wrapped(finding.cause.remedy[language], label: margin(.change))
            if !item.ids.isEmpty { lines += wrapped(item.ids, label: margin(.ids)) }
            lines += item.warnings.flatMap { wrapped($0[language], label: "  ! ") }
            if let folder {
                let command =
                    "unlocksim play " + Self.path(item.file, in: folder).shellWord + result.setup.design.option
                lines.append(margin(.watch) + command)
            }
        }
        lines += ["", say(.guarantees)] + verdicts.flatMap { row($0.verdict[language], name: $0.guarantee.label) }
        lines += ["", say(.whatWasTried)] + efforts.flatMap { row($0.tried, name: $0.attacker.label) }
        lines += [""] + wrapped(Self.limits[language], label: "")
        return lines + (folder.map { [say(.handOver(path: Self.path("report.html", in: $0)))] } ?? [])
    }

    package func json(writtenTo folder: String?) -> JSON {
        let findings = items.map { item in
            let finding = item.finding
            return JSON([
                "guarantee": finding.guarantee.rawValue, "attacker": finding.attacker.rawValue,
                "severity": finding.severity.rawValue, "scenario": folder.map { Self.path(item.file, in: $0) },
                "accepted": finding.isAccepted, "title": finding.title.english,
                "steps": JSON.list(finding.steps.map(\.description)),
                "cause": finding.cause.text.english,
                "remedy": finding.cause.remedy.english, "owasp": JSON.list(finding.owaspIDs),
                "pd107": JSON.list(finding.cause.requirements.map(\.id)),
                "warnings": JSON.list(item.warnings.map(\.english)),
            ])
        }
        let tried = result.efforts.map { effort in
            JSON([
                "attacker": effort.attacker.rawValue, "strategies": effort.strategies, "walks": effort.walks,
                "depth": effort.depth, "states": effort.states, "steps": effort.steps, "complete": effort.isComplete,
            ])
        }
        return JSON([
            "findings": JSON.list(findings), "app": appName.english, "complete": result.isWhole,
            "ending": result.ending.rawValue,
            "guarantees": JSON.object(
                verdicts.map { JSON.Member(name: $0.guarantee.rawValue, value: .string($0.verdict.english)) }),
            "tried": JSON.list(tried), "warnings": JSON.list(warnings.map(\.english)),
            "report": folder.map { Self.path("report.html", in: $0) },
        ])
    }

    private static func path(_ name: String, in folder: String) -> String {
        folder + (folder.hasSuffix("/") ? "" : "/") + name
    }
}
