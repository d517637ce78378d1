import Foundation
import TestPhone
import Text

@_exported import enum AppLife.ScenePhase

/// The adapter between a team's unlock code and the phone. Mark it `@main`, and name the program with `--app`.
@MainActor
public protocol GuestApp: AnyObject {
    init()

    var title: String { get }
    /// What is on screen now. It is asked for at the end of every turn.
    var screen: [Element] { get }

    /// The links that the app takes, for a review to try.
    var links: [String] { get }

    /// For what the app's delegate does. Code that observes `UIApplication`'s notifications needs no help.
    func handle(_ event: LifecycleEvent)
    /// For what a view does in `onChange(of: scenePhase)`.
    func scenePhaseChanged(to phase: ScenePhase)
    /// The user has opened a link, or tapped a notification that has one.
    func open(link: String)
}

extension GuestApp {
    public var links: [String] { [] }

    public func handle(_ event: LifecycleEvent) {}

    public func scenePhaseChanged(to phase: ScenePhase) {}

    public func open(link: String) {}

    /// Shows a notification. A tap on it opens the link, if it has one.
    public func postNotification(_ text: String, link: String? = nil) {
        _ = PhoneSocket.shared?.call(.postNotification(text: text, link: link))
    }

    public static func main() {
        guard let socket = PhoneSocket.shared else {
            let name = ProcessInfo.processInfo.processName
            Warnings.give("\(name) is a guest, which the phone starts. Run: unlocksim --app \(name.shellWord)")
            exit(2)
        }
        // Linux's Foundation would put these two folders in the user's real home.
        setenv("XDG_DATA_HOME", NSHomeDirectory() + "/Library/Application Support", 1)
        setenv("XDG_CACHE_HOME", NSHomeDirectory() + "/Library/Caches", 1)
        PhoneClock.start()
        CurrentPhone.find(with: { socket })
        let turns = TurnLoop(socket: socket) { Self() }
        Thread.detachNewThread { turns.run() }
        while true { RunLoop.main.run() }
    }
}

/// What iOS tells an app's delegate.
public struct LifecycleEvent: Sendable, Hashable {
    let name: String

    public static let launched: LifecycleEvent = LifecycleEvent(name: "launched")
    public static let enteringForeground: LifecycleEvent = LifecycleEvent(name: "enteringForeground")
    public static let becameActive: LifecycleEvent = LifecycleEvent(name: "becameActive")
    /// Also when the app's own prompt opens.
    public static let resignedActive: LifecycleEvent = LifecycleEvent(name: "resignedActive")
    public static let enteredBackground: LifecycleEvent = LifecycleEvent(name: "enteredBackground")
}
