import Basics
import Text

/// Waits to both sides of each limit that is running, from where its clock stands now, and then some round ones.
struct WaitMenu {
    let stage: Stage

    private static let roundWaits: [Milliseconds] = [
        .seconds(1), .seconds(30), .minutes(5), .minutes(31), .hours(8), .hours(49),
    ]

    var items: [Menu.Item] {
        var items: [Menu.Item] = []
        for (limit, span) in stage.world.probe?.waitsWithinLimits ?? [] {
            let name = stage.say(limit).lowercased()
            items.append(item(span, detail: stage.say(.menu(.within(limit: name)))))
            items.append(item(span + 1, detail: stage.say(.menu(.past(limit: name)))))
        }
        items += Self.roundWaits.map { item($0) }
        return items + [Menu.Item(label: stage.say(.menu(.otherDuration)), command: .compose(end: " pass"))]
    }

    private func item(_ span: Milliseconds, detail: String = "") -> Menu.Item {
        Menu.Item(label: Span.text(span, in: stage.language), detail: detail, command: .step(.wait(span)))
    }
}
