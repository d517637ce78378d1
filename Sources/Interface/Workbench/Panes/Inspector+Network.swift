import Backend
import Basics
import Cryptography
import Scenarios
import UnlockCore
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
            ? remark("Nothing has crossed the network yet.", "Rien n'a encore traversé le réseau.") : lines
    }

    private func lines(of exchange: Exchange) -> [Line] {
        let route = exchange.request.route
        let status = exchange.response?.status
        let sender = exchange.sender == .phone ? "" : " (\(exchange.sender.rawValue))"
        var lines = [
            pair(
                "\(route.method) \(route.rawValue)\(sender)",
                status.map(String.init) ?? say("no answer", "sans réponse"), (status ?? 500) < 300 ? .good : .bad)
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
        let queue = world.store.queue
        let ledger = world.ledger
        func entry(_ chained: ChainedEvent, mark: String, _ value: String, _ style: Style) -> Line {
            pair("\(mark) \(chained.sequence) \(chained.event.type.rawValue)", value, style)
        }
        var lines = Array(
            heading(
                "Waiting on the phone: \(queue.waiting.count)", "En attente sur le téléphone : \(queue.waiting.count)"
            ).dropFirst())
        lines += queue.waiting.suffix(20).reversed().map { entry($0, mark: "…", say("unsent", "à envoyer"), .warning) }
        if let due = world.app?.retry?.due {
            let wait = max(0, due - world.phone.clocks.monotonic)
            lines += remark(
                "The next try is in \(Span.text(wait)).", "Prochain essai dans \(Span.text(wait, in: .french)).")
        }
        if world.store.queueCondition == .unreadable {
            lines += remark("The queue's file is unreadable.", "Le fichier de la file est illisible.")
        }
        lines += heading("Signed by the HSM: \(ledger.count)", "Signés par le HSM : \(ledger.count)")
        if let last = ledger.last { lines += remark("Key \(last.keyID)", "Clé \(last.keyID)") }
        for record in ledger.suffix(50).reversed() {
            lines.append(entry(record.chained, mark: "✓", String(record.serverTime.dropFirst(11).prefix(8)), .faint))
            let link =
                record.chained.sequence == 1
                ? say("starts chain ", "ouvre la chaîne ") + record.chained.chainID.prefix(6)
                : say("follows ", "suit ") + preview(record.chained.previousHash)
            lines.append([Run("    \(preview(record.hash)) \(link) \(record.chained.event.reason ?? "")", .faint)])
        }
        return lines
    }

    var backend: [Line] {
        let web = world.surroundings.web
        guard let store = web.backend?.store else {
            return remark(
                "The backend is \(web.server?.address ?? ""), whose insides cannot be seen from here.",
                "Le serveur est \(web.server?.address ?? ""), dont l'intérieur est invisible d'ici.")
        }
        var lines = [pair(say("True time", "Heure vraie"), CivilTime(web.time).date + " " + CivilTime(web.time).clock)]
        if store.accounts.isEmpty {
            lines +=
                [[]]
                + remark(
                    "An account appears here when it is first used.", "Un compte apparaît ici à son premier usage.")
        }
        return lines + store.accounts.flatMap { self.lines(of: $0, in: store, at: web.time) }
    }

    private func lines(of account: Account, in store: MemoryStore, at now: Milliseconds) -> [Line] {
        let credentials = account.credentials
        let status = account.status
        let throttle = store.throttle(Guess.password.key(for: account.identity))
        let states = [
            status.isSuspended ? say("suspended", "suspendu") : nil,
            status.mustReset ? say("reset forced", "à réinitialiser") : nil,
            status.biometricsAreOff ? say("biometrics off", "biométrie coupée") : nil,
            throttle.until > now ? say("throttled", "ralenti") : nil,
        ].compactMap(\.self)
        var lines =
            heading(account.identity, account.identity) + [
                pair(
                    say("State", "État"), states.isEmpty ? say("active", "actif") : states.joined(separator: ", "),
                    states.isEmpty ? .faint : .warning),
                pair(say("SRP salt", "Sel SRP"), preview(credentials.salt)),
                pair(say("SRP verifier", "Vérificateur SRP"), preview(credentials.verifier)),
                pair(
                    say("Argon2id salt", "Sel Argon2id"),
                    "\(preview(credentials.kdf.salt)) t=\(credentials.kdf.opslimit) \(credentials.kdf.memlimit >> 20) MiB"
                ),
                pair(say("Wrapped vault key", "Clé du coffre enveloppée"), preview(credentials.wrappedKey)),
                pair(say("Wrong passwords in a row", "Mots de passe faux de suite"), String(throttle.wrongCount)),
            ]
        if account.totpSecret != nil {
            lines.append(
                pair(
                    say("Two-factor code now", "Code à usage unique"), world.surroundings.web.twoFactorCode ?? "",
                    .warning))
        }
        let sessions = store.sessions(of: account.identity).filter { $0.isLive(at: now) }
        lines.append(pair(say("Live sessions", "Sessions en cours"), String(sessions.count)))
        lines += sessions.map {
            pair(
                "  " + $0.id + " " + account.roles.joined(separator: ", "), say("token ", "jeton ") + preview($0.token))
        }
        guard let known = world.store.signedInAccount, known.identity == account.identity else { return lines }
        let unread = account.feedPosition - known.feedPosition
        let events = store.events(of: account.identity, after: known.feedPosition)
        lines.append(
            pair(
                say("News that the phone has not read", "Nouvelles non lues du téléphone"), String(unread),
                unread > 0 ? .warning : .faint))
        lines += events.suffix(20).map { [Run("  \($0.position) \($0.kind.rawValue)", .warning)] }
        return lines + (events.count < unread ? remark("  One or more were lost.", "  Certaines sont perdues.") : [])
    }
}
