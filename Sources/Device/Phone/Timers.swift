import Basics

/// The running app's timers, on the monotonic clock. They end with its process.
package struct Timers: Sendable {
    package struct Timer: Sendable {
        package let id: String
        package let due: Milliseconds
    }

    /// The phone's own, for the moment at which a prompt has gone. No app's id has a null character.
    package static let activation: String = "\0activation"

    private var pending: [Timer] = []

    package init() {}

    package var countOfApp: Int { pending.count { $0.id != Self.activation } }
    package var nextDue: Milliseconds? { pending.map(\.due).min() }

    package func isSet(_ id: String) -> Bool { pending.contains { $0.id == id } }

    package func appHasOne(dueBy time: Milliseconds) -> Bool {
        pending.contains { $0.id != Self.activation && $0.due <= time }
    }

    /// Nil cancels it.
    package mutating func set(_ id: String, due: Milliseconds?) {
        pending.removeAll { $0.id == id }
        if let due { pending.append(Timer(id: id, due: due)) }
    }

    /// Removes and returns the earliest, if it is due by then.
    package mutating func takeNext(dueBy time: Milliseconds) -> Timer? {
        guard let next = pending.min(by: { $0.due < $1.due }), next.due <= time else { return nil }
        set(next.id, due: nil)
        return next
    }
}
