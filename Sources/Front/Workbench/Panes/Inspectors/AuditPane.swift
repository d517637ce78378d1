import Wire

/// The events that wait on the phone, and those that the backend has signed. The newest come first.
struct AuditPane: Inspector {
    let stage: Stage
    let width: Int

    var lines: [Line] { queue + ledger }

    private var queue: [Line] {
        guard let queue = world.probe?.auditQueue else { return [] }
        var lines = [title(.waitingEvents(count: queue.waiting.count))]
        lines += queue.waiting.suffix(20).reversed().map { pair("… " + name(of: $0), say(.unsent), .warning) }
        if let due = queue.nextUpload {
            lines += remark(.nextTry(wait: .duration(max(0, due - world.phone.clocks.monotonic))))
        }
        if !queue.isReadable { lines += remark(.queueIsUnreadable) }
        return lines
    }

    private var ledger: [Line] {
        let ledger = world.backend.ledger
        var lines = heading(.signedEvents(count: ledger.count))
        if let last = ledger.last { lines += remark(.signingKey(id: last.keyID)) }
        return lines + ledger.suffix(50).reversed().flatMap(lines(of:))
    }

    private func lines(of record: AuditRecord) -> [Line] {
        let chained = record.chained
        let timeOfDay = String(record.serverTime.dropFirst(11).prefix(8))
        let link: InspectorText =
            chained.sequence == 1
            ? .startsChain(id: String(chained.chainID.prefix(6))) : .follows(hash: preview(chained.previousHash))
        let detail = "    \(preview(record.hash)) \(say(link)) \(chained.event.reason ?? "")"
        return [pair("✓ " + name(of: chained), timeOfDay), [Run(detail, .faint)]]
    }

    private func name(of chained: ChainedEvent) -> String { "\(chained.sequence) \(chained.event.type.rawValue)" }
}
