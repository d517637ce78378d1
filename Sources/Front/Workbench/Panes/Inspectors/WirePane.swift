import History
import Simulation
import Wire

/// The last steps' messages, the newest step first.
struct WirePane: Inspector {
    let stage: Stage
    let width: Int

    /// All that is shown of an audit event, which has many members.
    private static let eventMembers: [String] = ["eventType", "sequence", "integrity", "position", "signature"]

    var lines: [Line] {
        let history = stage.history
        let recent = history.line[...history.depth].reversed().prefix(200).map { history.nodes[$0] }
        let lines = recent.filter { $0.report?.exchanges.isEmpty == false }.prefix(8).flatMap(lines(ofStep:))
        return if lines.isEmpty { remark(.nothingSent) } else { lines }
    }

    private func lines(ofStep node: History.Node) -> [Line] {
        let label = node.recorded.map { stage.say($0.label) } ?? ""
        let exchanges = (node.report?.exchanges ?? []).prefix(24).flatMap(lines(of:))
        return [[Run("\(node.depth). \(label)", .bold)]] + exchanges + [[]]
    }

    private func lines(of exchange: Exchange) -> [Line] {
        let route = exchange.request.route
        let status = exchange.response?.status
        let sender = if exchange.sender == .phone { "" } else { " (\(exchange.sender.rawValue))" }
        var lines = [
            pair(
                "\(route.method) \(route.rawValue)\(sender)",
                status.map(String.init) ?? say(.noAnswer), (status ?? 500) < 300 ? .good : .bad)
        ]
        if let fault = exchange.fault {
            lines += ("! " + stage.say(Step(.fault(fault)).label)).lines(width: width, .warning, indent: 2)
        }
        for (arrow, json) in [("→ ", exchange.request.json), ("← ", exchange.response?.json)] {
            if let json { lines += (arrow + summary(of: json)).lines(width: width, .faint, indent: 2) }
        }
        return lines
    }

    /// Long values are cut. The evidence folder has them whole.
    private func summary(of json: JSON) -> String {
        switch json {
        case .object(let members):
            let isEvent = json["eventType"] != nil || json["prevHash"] != nil
            let shown = members.filter { isEvent ? Self.eventMembers.contains($0.name) : $0.name != "message" }
            return "{" + shown.map { "\($0.name)=\(summary(of: $0.value))" }.joined(separator: " ") + "}"
        case .array(let elements): return "[" + elements.prefix(4).map(summary).joined(separator: " ") + "]"
        case .string(let text):
            let isShortWords = json.bytes == nil && text.count <= 32
            return text.clipped(to: isShortWords ? 32 : 7)
        case .null, .bool, .integer: return json.serialized.text
        }
    }
}
