import Backend
import Basics
import Scenarios
import Simulation
import Wire

extension Inspector {
    /// The last steps' messages, the newest step first.
    func wire(of history: History) -> [Line] {
        let nodes = history.line[...history.depth].reversed().prefix(200).map { history.nodes[$0] }.filter {
            $0.report?.exchanges.isEmpty == false
        }
        let lines = nodes.prefix(8).flatMap { node -> [Line] in
            let title: Line = [Run("\(node.depth). \(node.recorded?.label[language] ?? "")", .bold)]
            return [title] + (node.report?.exchanges ?? []).prefix(24).flatMap(self.lines(of:)) + [[]]
        }
        return lines.isEmpty
            ? remark(.nothingSent) : lines
    }

    private func lines(of exchange: Exchange) -> [Line] {
        let route = exchange.request.route
        let status = exchange.response?.status
        let sender = exchange.sender == .phone ? "" : " (\(exchange.sender.rawValue))"
        var lines = [
            pair(
                "\(route.method) \(route.rawValue)\(sender)",
                status.map(String.init) ?? say(.noAnswer), (status ?? 500) < 300 ? .good : .bad)
        ]
        if let fault = exchange.fault {
            lines += ("! " + Step(.fault(fault)).label[language]).lines(width: width, .warning, indent: 2)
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
            let telling = ["eventType", "sequence", "integrity", "position", "signature"]
            let shown =
                json["eventType"] == nil && json["prevHash"] == nil
                ? members : members.filter { telling.contains($0.name) }
            return "{"
                + shown.filter { $0.name != "message" }.map { "\($0.name)=\(summary(of: $0.value))" }.joined(
                    separator: " ") + "}"
        case .array(let elements): return "[" + elements.prefix(4).map(summary).joined(separator: " ") + "]"
        case .string(let text): return text.clipped(to: json.bytes == nil && text.count <= 32 ? 32 : 7)
        case .null, .bool, .integer: return json.serialized.text
        }
    }

    var audit: [Line] {
        let waiting = world.store.waitingEvents
        let ledger = world.backend.ledger
        func entry(_ chained: ChainedEvent, mark: String, _ value: String, _ style: Style) -> Line {
            pair("\(mark) \(chained.sequence) \(chained.event.type.rawValue)", value, style)
        }
        var lines = Array(
            heading(.waitingEvents(count: waiting.count)).dropFirst())
        lines += waiting.suffix(20).reversed().map { entry($0, mark: "…", say(.unsent), .warning) }
        if let due = world.app?.nextUpload {
            let wait = max(0, due - world.phone.clocks.monotonic)
            lines += remark(.nextTry(wait: .duration(wait)))
        }
        if !world.store.queueIsReadable {
            lines += remark(.queueIsUnreadable)
        }
        lines += heading(.signedEvents(count: ledger.count))
        if let last = ledger.last { lines += remark(.signingKey(id: last.keyID)) }
        for record in ledger.suffix(50).reversed() {
            lines.append(entry(record.chained, mark: "✓", String(record.serverTime.dropFirst(11).prefix(8)), .faint))
            let link =
                record.chained.sequence == 1
                ? say(.startsChain(id: String(record.chained.chainID.prefix(6))))
                : say(.follows(hash: preview(record.chained.previousHash)))
            lines.append([Run("    \(preview(record.hash)) \(link) \(record.chained.event.reason ?? "")", .faint)])
        }
        return lines
    }

    var backend: [Line] {
        let web = world.backend
        guard let store = web.embedded?.store else {
            return remark(.remoteBackend(address: web.remote?.address ?? ""))
        }
        var lines = [pair(say(.trueTime), CivilTime(web.time).date + " " + CivilTime(web.time).clock)]
        if store.accounts.isEmpty {
            lines +=
                [[]]
                + remark(.noAccountYet)
        }
        return lines + store.accounts.flatMap { self.lines(of: $0, in: store, at: web.time) }
    }

    private func lines(of account: Account, in store: MemoryStore, at now: Milliseconds) -> [Line] {
        let credentials = account.credentials
        let status = account.status
        let throttle = store.throttle(Guess.password.key(for: account.identity))
        let states = [
            status.isSuspended ? say(.suspended) : nil,
            status.mustReset ? say(.resetForced) : nil,
            status.biometricsAreOff ? say(.biometricsOff) : nil,
            throttle.until > now ? say(.throttled) : nil,
        ].compactMap(\.self)
        var lines =
            [[], [Run(account.identity, .bold)]] + [
                pair(
                    say(.accountState), states.isEmpty ? say(.active) : states.joined(separator: ", "),
                    states.isEmpty ? .faint : .warning),
                pair(say(.srpSalt), preview(credentials.salt)),
                pair(say(.srpVerifier), preview(credentials.verifier)),
                pair(
                    say(.argonSalt),
                    "\(preview(credentials.kdf.salt)) t=\(credentials.kdf.opslimit) \(credentials.kdf.memlimit >> 20) MiB"
                ),
                pair(say(.wrappedKey), preview(credentials.wrappedKey)),
                pair(say(.wrongPasswords), String(throttle.wrongCount)),
            ]
        if account.totpSecret != nil {
            lines.append(
                pair(
                    say(.twoFactorCode), world.twoFactorCode ?? "",
                    .warning))
        }
        let sessions = store.sessions(of: account.identity).filter { $0.isLive(at: now) }
        lines.append(pair(say(.liveSessions), String(sessions.count)))
        lines += sessions.map {
            pair(
                "  " + $0.id + " " + account.roles.joined(separator: ", "), say(.token(preview: preview($0.token))))
        }
        guard let position = world.store.feedPosition(of: account.identity) else { return lines }
        let unread = account.feedPosition - position
        let events = store.events(of: account.identity, after: position)
        lines.append(
            pair(
                say(.unreadNews), String(unread),
                unread > 0 ? .warning : .faint))
        lines += events.suffix(20).map { [Run("  \($0.position) \($0.kind.rawValue)", .warning)] }
        return lines + (events.count < unread ? remark(.newsWasLost) : [])
    }
}
