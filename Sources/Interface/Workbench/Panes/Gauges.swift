import AppInterface
import Diagram
import PD107
import Scenarios
import Simulation
import Text

/// The states, counters and clocks behind the app's decisions, and then whatever is amiss.
struct Gauges {
    let stage: Stage
    let width: Int

    private var world: JudgedWorld { stage.world }

    var lines: [Line] { (world.isGuest ? ofGuest : ofOwnApp) + problems }

    private var ofGuest: [Line] {
        let scans = say(.outOf(value: String(world.guarantees.strangerScans), limit: String(Guarantee.scanLimit)))
        return row(.app, stage.say(world.guestState), .bold)
            + row(.misses, counter(world.phoneCounter, owner: .phonesCount))
            + row(labeled: .guest(.scansLabel), stage.say(.guest(.strangersScans(count: scans))))
    }

    private var ofOwnApp: [Line] {
        let store = world.store
        let reason = world.app?.reason.map { " " + stage.say($0.label) } ?? ""
        var lines = row(.app, world.state.rawValue + reason, .bold)
        lines += biometrics(store)
        lines += row(.failures, counter(world.appCounter, owner: .appsCount))
        lines += row(.misses, counter(world.phoneCounter, owner: .phonesCount))
        if let lastActivity = store.lastActivity { lines += row(.idle, idleTime(since: lastActivity)) }
        lines += row(.vaultKey, say(world.state == .unlocked ? .inMemory : .notInMemory))
        if world.setup.hasTheftProtection {
            lines += row(.theft, say(world.phone.guardsChanges ? .guardsChanges : .guardsNothing))
        }
        return lines
    }

    private var problems: [Line] {
        var lines: [Line] = []
        for error in stage.screen.errors where error.hasCode {
            lines += row(.shows, "\(error.rawValue) \(stage.say(Requirement.error(error).meaning))")
        }
        for guarantee in world.guarantees.broken {
            lines += row(
                labeled: .guarantee(.brokenLabel), "\(stage.say(guarantee.label)): \(stage.say(guarantee.breach))", .bad
            )
        }
        for invariant in world.monitors.violated.all {
            lines += row(
                .violated, "\(invariant.id) \(stage.say(stage.world.monitors.limits.meaning(of: invariant)))", .bad)
        }
        for check in stage.node.checks where !check.holds {
            lines += row(check.isOutdated ? .outdated : .fails, check.text, .bad)
        }
        if let departure = world.departure {
            lines +=
                world.isGuest
                ? stage.say(departure).lines(width: width, .faint) : row(.profile, stage.say(departure), .warning)
        }
        if let server = world.backend.remote {
            lines += row(.server, say(.notJudged(address: server.address)), .warning)
        }
        return lines
    }

    private func biometrics(_ store: StoreProbe) -> [Line] {
        // The app's record says that a revoking reason is latched. The trace says whether there was anything to revoke.
        guard store.lifecycle != .enabled, store.hasRevokingReason, let reason = revocationSinceLastPassword else {
            return row(.biometrics, store.lifecycle.rawValue, .bold)
        }
        return row(
            .biometrics, store.lifecycle.rawValue + ", " + say(.revoked(reason: stage.say(reason.label))), .warning)
    }

    private var revocationSinceLastPassword: PasswordReason? {
        let history = stage.history
        for node in history.line[...history.depth].reversed() {
            for entry in history.nodes[node].report?.entries.reversed() ?? [] {
                if case .app(.revoked(let reason)) = entry { return reason }
                if case .recorded(.passwordSuccess, _) = entry { return nil }
            }
        }
        return nil
    }

    private func idleTime(since lastActivity: DeviceTime) -> String {
        let idle = Span.text(max(0, world.elapsed(since: lastActivity)), in: stage.language)
        guard let limit = world.settings.inactivityTimeout else { return idle }
        return say(.outOf(value: idle, limit: Span.text(limit, in: stage.language)))
    }

    private func counter(_ counter: Counter, owner: GaugeText) -> String { stage.say(counter.text) + ", " + say(owner) }

    private func row(_ label: GaugeText, _ text: String, _ style: Style = .plain) -> [Line] {
        row(labeled: .gauge(label), text, style)
    }

    private func row(labeled label: Phrase, _ text: String, _ style: Style = .plain) -> [Line] {
        text.lines(width: width, style, label: stage.say(label), labelWidth: 11, labelStyle: .faint)
    }

    private func say(_ text: GaugeText) -> String { stage.say(.gauge(text)) }
}
