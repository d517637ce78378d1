import Basics

/// Entries that are taken once, last two minutes, and are bounded in number: past that, the oldest gives way.
struct ExpiringTable<Value: Sendable>: Sendable {
    private static var lifetime: Milliseconds { .minutes(2) }
    private static var capacity: Int { 1024 }
    private var entries: [(id: Bytes, expiry: Milliseconds, value: Value)] = []

    mutating func insert(_ value: Value, as id: Bytes, at now: Milliseconds) {
        entries.removeAll { $0.expiry <= now }
        if entries.count >= Self.capacity { entries.removeFirst() }
        entries.append((id, now + Self.lifetime, value))
    }

    mutating func take(_ id: Bytes, at now: Milliseconds) -> Value? {
        guard let index = entries.lastIndex(where: { $0.id.matchesInConstantTime(id) }) else { return nil }
        let entry = entries.remove(at: index)
        guard now < entry.expiry else { return nil }
        return entry.value
    }
}
