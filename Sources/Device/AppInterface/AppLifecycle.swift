import Basics

/// A change that iOS announces to an app. The names are the guest protocol's.
package enum LifeEvent: String, Sendable {
    case launched, enteringForeground, becameActive, resignedActive, enteredBackground
    case protectedDataWillBecomeUnavailable, protectedDataDidBecomeAvailable

    package var isAboutProtectedData: Bool {
        self == .protectedDataWillBecomeUnavailable || self == .protectedDataDidBecomeAvailable
    }
}

/// What an app has been told of its state. Each change gives the events that tell of it, in the order of iOS.
package struct AppLifecycle: Sendable {
    /// `UIApplication.State`.
    package enum Phase: Sendable { case background, inactive, active }

    /// An app runs this long after it has left. Then it is suspended, and hears nothing.
    private static let timeInBackground: Milliseconds = .seconds(5)

    package private(set) var phase: Phase
    private var leftAt: Milliseconds
    private var hasProtectedData: Bool

    package init(phase: Phase, at now: Milliseconds, hasProtectedData: Bool) {
        self.phase = phase
        leftAt = now
        self.hasProtectedData = hasProtectedData
    }

    package func isSuspended(at now: Milliseconds) -> Bool {
        phase == .background && now - leftAt > Self.timeInBackground
    }

    /// Nil while it is in sight.
    package func spanToSuspension(at now: Milliseconds) -> Milliseconds? {
        guard phase == .background else { return nil }
        return max(0, leftAt + Self.timeInBackground - now)
    }

    package mutating func move(to new: Phase, at now: Milliseconds) -> [LifeEvent] {
        guard new != phase else { return [] }
        var events: [LifeEvent] = []
        switch phase {
        case .active: events = [.resignedActive]
        case .inactive: break
        case .background: events = phoneWasUnlocked() + [.enteringForeground]
        }
        switch new {
        case .active: events.append(.becameActive)
        case .inactive: break
        case .background:
            events.append(.enteredBackground)
            leftAt = now
        }
        phase = new
        return events
    }

    /// The app has left the front by then.
    package mutating func phoneWasLocked(at now: Milliseconds) -> [LifeEvent] {
        guard hasProtectedData, !isSuspended(at: now) else { return [] }
        hasProtectedData = false
        return [.protectedDataWillBecomeUnavailable]
    }

    private mutating func phoneWasUnlocked() -> [LifeEvent] {
        guard !hasProtectedData else { return [] }
        hasProtectedData = true
        return [.protectedDataDidBecomeAvailable]
    }
}
