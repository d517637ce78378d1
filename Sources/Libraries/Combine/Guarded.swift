import Foundation

/// A value behind a lock. Combine's types take values that are not `Sendable` from any thread, which a `Mutex` forbids.
final class Guarded<Value>: @unchecked Sendable {
    /// What a change releases may cancel a subscription, and so come back here.
    private let lock: NSRecursiveLock = NSRecursiveLock()
    private var stored: Value

    init(_ value: Value) { stored = value }

    var value: Value { lock.withLock { stored } }

    func change<Result>(_ body: (inout Value) -> Result) -> Result {
        lock.withLock {
            let old = stored
            defer { withExtendedLifetime(old) {} }
            return body(&stored)
        }
    }
}
