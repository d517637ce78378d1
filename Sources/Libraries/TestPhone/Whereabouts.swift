import AppInterface
import Basics
import Simulation

/// Where a test's steps have left the app. The phone brings the calling code to the front for each call, and the app's
/// observers must not hear of that.
struct Whereabouts: Sendable {
    private var lifecycle: AppLifecycle?
    private var place: AppHost.Place = .app
    private var wasLocked: Bool = false
    private var events: [LifeEvent] = []

    /// The code is running and in front when its test begins.
    init() { lifecycle = AppLifecycle(phase: .active, at: 0, hasProtectedData: true) }

    func isSuspended(at elapsed: Milliseconds) -> Bool { lifecycle?.isSuspended(at: elapsed) ?? true }

    mutating func takeEvents() -> [LifeEvent] { exchange(&events, with: []) }

    /// With no action, the code has made a call.
    mutating func follow(_ action: Action?, in world: World) {
        let now = world.backend.time - World.startTime
        let hasLeft = world.host.place != .app
        let hasReturned = action == .app(.open) || world.phone.prompt != nil
        if hasLeft || hasReturned { place = world.host.place }
        // A process that ends is told nothing.
        if world.host.app == nil { lifecycle = nil }
        if lifecycle == nil, phase(in: world) != .background {
            lifecycle = AppLifecycle(phase: .background, at: now, hasProtectedData: true)
            events.append(.launched)
        }
        let phase = phase(in: world)
        events += lifecycle?.move(to: phase, at: now) ?? []
        if world.phone.isLocked, !wasLocked { events += lifecycle?.phoneWasLocked(at: now) ?? [] }
        wasLocked = world.phone.isLocked
    }

    private func phase(in world: World) -> AppLifecycle.Phase {
        guard !world.phone.isLocked else { return .background }
        switch place {
        case .home, .phoneSettings, .anotherApp: return .background
        case .switcher: return .inactive
        case .app: return if world.phone.prompt == nil { .active } else { .inactive }
        }
    }
}
