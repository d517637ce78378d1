import AppInterface
import Basics
import Simulation

/// Where the calling code is when it makes a call.
package enum Presence: Sendable {
    /// For code that may know nothing of the app's life. Its observers do not hear that a call brings it to the front.
    case inFrontWheneverUnlocked
    /// A call from the background is one. Only an app that is not running is launched for it.
    case asStepsLeaveIt
}

/// Where a test's steps have left the app, and the events that tell it so.
package struct Whereabouts: Sendable {
    let presence: Presence
    /// Nil while no process runs. The code is running and in front when its test begins.
    package private(set) var lifecycle: AppLifecycle? = AppLifecycle(phase: .active, at: 0, hasProtectedData: true)
    private var place: AppHost.Place = .app
    private var wasLocked: Bool = false
    private var events: [LifeEvent] = []

    init(presence: Presence) { self.presence = presence }

    var isInSight: Bool { lifecycle?.phase == .active || lifecycle?.phase == .inactive }

    package func isSuspended(at elapsed: Milliseconds) -> Bool { lifecycle?.isSuspended(at: elapsed) ?? true }

    package mutating func takeEvents() -> [LifeEvent] { exchange(&events, with: []) }

    mutating func leave(at now: Milliseconds) { events += lifecycle?.move(to: .background, at: now) ?? [] }

    /// With no action, the code has made a call.
    mutating func follow(_ action: Action?, in world: World) {
        let now = world.elapsed
        let isExact = presence == .asStepsLeaveIt
        let hasLeft = world.host.place != .app
        let hasReturned = action == .app(.open) || world.phone.prompt != nil
        if isExact || hasLeft || hasReturned { place = world.host.place }
        let phase = phase(in: world)
        if world.host.app == nil {
            // A process that ends is told nothing.
            lifecycle = nil
        } else if lifecycle == nil, isExact || phase != .background {
            lifecycle = AppLifecycle(phase: .background, at: now, hasProtectedData: !world.phone.isLocked)
            events.append(.launched)
        }
        events += lifecycle?.move(to: phase, at: now) ?? []
        if world.phone.isLocked, !wasLocked { events += lifecycle?.phoneWasLocked(at: now) ?? [] }
        wasLocked = world.phone.isLocked
    }

    private func phase(in world: World) -> AppLifecycle.Phase {
        guard !world.phone.isLocked else { return .background }
        switch place {
        case .home, .phoneSettings, .anotherApp: return .background
        case .switcher: return .inactive
        case .app: return if world.system.awaitsPrompt || world.system.awaitsActivation { .inactive } else { .active }
        }
    }
}

extension World {
    /// No restart and no setting of the clock changes it.
    var elapsed: Milliseconds { backend.time - World.startTime }
}
