import Foundation

// These types are not declared in UIKit and SwiftUI, so that a package which drives the phone without using those two
// does not build them. That would turn its `#if canImport(UIKit)` on.

/// The app's state, which the phone drives.
@MainActor @preconcurrency
public final class UIApplication: NSObject {
    public enum State: Int, Sendable { case active, inactive, background }

    public static let shared: UIApplication = UIApplication()

    public package(set) var applicationState: State = .active
    public package(set) var isProtectedDataAvailable: Bool = true

    private override init() {}
}

extension UIApplication {
    public nonisolated static let didFinishLaunchingNotification: Notification.Name = name("DidFinishLaunching")
    public nonisolated static let willEnterForegroundNotification: Notification.Name = name("WillEnterForeground")
    public nonisolated static let didBecomeActiveNotification: Notification.Name = name("DidBecomeActive")
    public nonisolated static let willResignActiveNotification: Notification.Name = name("WillResignActive")
    public nonisolated static let didEnterBackgroundNotification: Notification.Name = name("DidEnterBackground")
    /// iOS does not post it to an app that it has suspended, and the phone ends every app as one of those.
    public nonisolated static let willTerminateNotification: Notification.Name = name("WillTerminate")

    public nonisolated static let protectedDataWillBecomeUnavailableNotification: Notification.Name =
        Notification.Name("UIApplicationProtectedDataWillBecomeUnavailable")
    public nonisolated static let protectedDataDidBecomeAvailableNotification: Notification.Name =
        Notification.Name("UIApplicationProtectedDataDidBecomeAvailable")

    private nonisolated static func name(_ change: String) -> Notification.Name {
        Notification.Name("UIApplication\(change)Notification")
    }
}

/// The app's one scene, which changes along with the app.
@MainActor @preconcurrency
public final class UIScene: NSObject {
    static let only: UIScene = UIScene()

    public nonisolated static let willEnterForegroundNotification: Notification.Name = name("WillEnterForeground")
    public nonisolated static let didActivateNotification: Notification.Name = name("DidActivate")
    public nonisolated static let willDeactivateNotification: Notification.Name = name("WillDeactivate")
    public nonisolated static let didEnterBackgroundNotification: Notification.Name = name("DidEnterBackground")

    private override init() {}

    private nonisolated static func name(_ change: String) -> Notification.Name {
        Notification.Name("UIScene\(change)Notification")
    }
}

/// SwiftUI's name for the app's state.
public enum ScenePhase: Comparable, Hashable, Sendable { case background, inactive, active }
