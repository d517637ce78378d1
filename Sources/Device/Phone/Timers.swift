import Basics

/// The running app's timers, on the monotonic clock. They end with its process.
package struct Timers: Sendable {
    package struct Timer: Sendable {
        package let id: String
        package let due: Milliseconds
    }

    private var pending: [Timer] = []

    package init() {}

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
