import PD107
import Scenarios
import Text

extension Workbench {
    private var explanations: [Explanation] { history.nodes[history.cursor].report?.explanations(in: world) ?? [] }

    /// The one sentence that matters most: a violation, else the last decision.
    var headline: Explanation? {
        let all = explanations
        return all.first(where: \.isViolation) ?? all.last {
            $0.requirement != nil && $0.requirement != .feature(.auditTrail)
        } ?? all.last
    }

    func whySummary(width: Int, height: Int) -> ArraySlice<Line> {
        guard history.depth > 0 else {
            let text = say(.gauge(.firstSteps))
            return text.lines(width: width, .plain, .open(.stories))[...]
        }
        return (headline.map { lines(of: $0, width: width, isHeadline: true) } ?? standing(width: width)).prefix(
            max(0, height))
    }

    func whyLines(width: Int, height: Int) -> [Line] {
        guard history.depth > 0 || playback != nil || stories.isEmpty else { return welcome(width: width) }
        let all = explanations
        let gauges = gauges(width: width)
        let main = headline
        var blocks = all.suffix(6).map { lines(of: $0, width: width, isHeadline: $0 == main) + [[]] }
        var kept = Array(all.suffix(6))
        // Lesser sentences give way, oldest first, so that the gauges stay in view.
        while blocks.joined().count + gauges.count > height,
            let index = kept.firstIndex(where: { $0 != main && !$0.isViolation })
        {
            blocks.remove(at: index)
            kept.remove(at: index)
        }
        return (blocks.isEmpty ? standing(width: width) + [[]] : Array(blocks.joined())) + gauges
    }

    private func welcome(width: Int) -> [Line] {
        let text = say(.gauge(.welcome))
        return text.lines(width: width) + [[]]
            + stories.enumerated().map {
                [Run("▸ ", .key, .tell(story: $0)), Run($1.title[language], .plain, .tell(story: $0))]
            }
    }

    private func lines(of explanation: Explanation, width: Int, isHeadline: Bool) -> [Line] {
        let text = (explanation.isViolation ? say(.gauge(.violationLead)) : "") + explanation.text[language]
        let requirement = explanation.requirement.map {
            "\($0.id) \($0.meaning[language])".lines(width: width, Style(foreground: .accent), .help)
        }
        return text.lines(width: width, explanation.isViolation ? .bad : isHeadline ? .bold : .plain)
            + (requirement ?? [])
    }

    /// For a step that decided nothing.
    private func standing(width: Int) -> [Line] {
        let text =
            if let reason = world.app?.reason {
                say(.gauge(.stillRequired(reason: world.setup.model.terms.phrase(reason.message))))
            } else if world.state == .unlocked {
                say(.gauge(.vaultIsOpen))
            } else {
                say(.gauge(.vaultIsClosed))
            }
        return text.lines(width: width)
    }

    private func gauges(width: Int) -> [Line] {
        let store = world.store
        let sensor = world.phone.sensor
        let settings = world.settings
        func row(_ label: String, _ text: String, _ style: Style = .plain) -> [Line] {
            text.lines(width: width, style, label: label, labelWidth: 11, labelStyle: .faint)
        }
        func counter(_ count: Int, of limit: Int?, owner: String) -> String {
            let dots = limit.flatMap {
                $0 > 5
                    ? nil
                    : String(repeating: "●", count: min(count, $0)) + String(repeating: "○", count: max(0, $0 - count))
                        + " "
            }
            return (dots ?? "")
                + (limit.map { say(.gauge(.outOf(value: String(count), limit: String($0)))) } ?? String(count)) + ", "
                + owner
        }
        let revocation = store.lifecycle == .enabled ? nil : history.revocationAwaitingPassword
        let idle = store.lastActivity.map {
            Span.text(max(0, world.system.now.elapsed(since: $0, on: settings.clock)), in: language)
        }
        var lines = row(
            say(.gauge(.app)), world.state.rawValue + (world.app?.reason.map { " " + $0.name } ?? ""), .bold)
        lines += row(
            say(.gauge(.biometrics)),
            store.lifecycle.rawValue
                + (revocation.map { ", " + say(.gauge(.revoked(reason: $0.name))) } ?? ""),
            revocation == nil ? .bold : .warning)
        lines += row(
            say(.gauge(.failures)),
            counter(
                store.failureCount, of: settings.maxFailures, owner: say(.gauge(.appsCount)))
        )
        lines += row(
            say(.gauge(.misses)),
            counter(sensor.missCount, of: sensor.missLimit, owner: say(.gauge(.phonesCount))))
        if let idle {
            lines += row(
                say(.gauge(.idle)),
                settings.inactivityTimeout.map { say(.gauge(.outOf(value: idle, limit: Span.text($0, in: language)))) }
                    ?? idle)
        }
        lines += row(
            say(.gauge(.vaultKey)),
            world.state != .unlocked ? say(.gauge(.notInMemory)) : say(.gauge(.inMemory)))
        for error in screen.errors where error.hasCode {
            lines += row(say(.gauge(.shows)), "\(error.rawValue) \(Requirement.error(error).meaning[language])")
        }
        for invariant in world.monitors.violated.all {
            lines += row(say(.gauge(.violated)), "\(invariant.id) \(invariant.meaning[language])", .bad)
        }
        for check in history.nodes[history.cursor].checks where !check.holds {
            lines += row(say(.gauge(.fails)), check.text, .bad)
        }
        if let departure = world.departure { lines += row(say(.gauge(.profile)), departure[language], .warning) }
        if let server = world.environment.server {
            lines += row(
                say(.gauge(.server)),
                say(.gauge(.notJudged(address: server.address))), .warning)
        }
        return lines
    }
}

extension History {
    /// The app's record says that a revoking reason is latched. The trace says whether there was anything to revoke.
    fileprivate var revocationAwaitingPassword: PasswordReason? {
        guard world.store.hasRevokingReason else { return nil }
        for node in line[...depth].reversed() {
            for entry in nodes[node].report?.entries.reversed() ?? [] {
                if case .app(.revoked(let reason)) = entry { return reason }
                if case .recorded(.passwordSuccess, _) = entry { return nil }
            }
        }
        return nil
    }
}
