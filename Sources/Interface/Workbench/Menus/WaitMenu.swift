import AppInterface
import Basics
import PD107
import Text

/// Waits to both sides of each limit that is running, from where its clock stands now, and then some round ones.
struct WaitMenu {
    let stage: Stage

    private static let roundWaits: [Milliseconds] = [
        .seconds(1), .seconds(30), .minutes(5), .minutes(31), .hours(8), .hours(49),
    ]

    var items: [Menu.Item] {
        var items: [Menu.Item] = []
        for case (let setting, let span?) in longestWaitsWithinLimits {
            items.append(item(span, detail: stage.say(.menu(.within(limit: stage.say(setting.label).lowercased())))))
            items.append(item(span + 1, detail: stage.say(.menu(.past(limit: stage.say(setting.label).lowercased())))))
        }
        items += Self.roundWaits.map { item($0) }
        return items + [Menu.Item(label: stage.say(.menu(.otherDuration)), command: .compose(end: " pass"))]
    }

    /// The inactivity timeout strikes after its limit, and the others at theirs. Nil for one that is off.
    private var longestWaitsWithinLimits: [(Setting, Milliseconds?)] {
        let world = stage.world
        guard !world.isGuest else { return [] }
        let settings = world.settings
        let store = world.store
        let backoff = settings.retryBackoff.map { world.app?.backoffLeft(at: world.now) ?? $0 }
        return [
            (.inactivityTimeout, left(of: settings.inactivityTimeout, since: store.lastActivity)),
            (.backgroundGrace, left(of: settings.backgroundGrace, since: world.app?.leftFrontAt).map { $0 - 1 }),
            (.retryBackoff, backoff.map { $0 - 1 }),
            (.dormancy, left(of: settings.dormancy, since: store.lastActivity).map { $0 - 1 }),
            (.sessionLifetime, left(of: settings.sessionLifetime, since: store.lastPassword).map { $0 - 1 }),
        ]
    }

    private func left(of limit: Milliseconds?, since start: DeviceTime?) -> Milliseconds? {
        let elapsed = start.map(stage.world.elapsed) ?? 0
        return limit.map { max(1, $0 - elapsed) }
    }

    private func item(_ span: Milliseconds, detail: String = "") -> Menu.Item {
        Menu.Item(label: Span.text(span, in: stage.language), detail: detail, command: .step(.wait(span)))
    }
}
