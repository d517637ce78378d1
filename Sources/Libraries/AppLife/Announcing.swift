import AppInterface
import Foundation

extension LifeEvent {
    /// Posts its notifications, with the state that an observer would see on an iPhone.
    ///
    /// What says "did" follows the change, and what says "will" comes before it.
    @MainActor package func announce(after tellDelegate: () -> Void = {}) {
        let application = UIApplication.shared
        switch self {
        case .becameActive: application.applicationState = .active
        case .enteredBackground: application.applicationState = .background
        case .protectedDataDidBecomeAvailable: application.isProtectedDataAvailable = true
        case .launched, .enteringForeground, .resignedActive, .protectedDataWillBecomeUnavailable: break
        }
        tellDelegate()
        if let name = notifications.ofScene { NotificationCenter.default.post(name: name, object: UIScene.only) }
        NotificationCenter.default.post(name: notifications.ofApplication, object: application)
        switch self {
        case .enteringForeground, .resignedActive: application.applicationState = .inactive
        case .protectedDataWillBecomeUnavailable: application.isProtectedDataAvailable = false
        case .launched, .becameActive, .enteredBackground, .protectedDataDidBecomeAvailable: break
        }
    }

    /// The phase that the app's scene has afterwards, if the event changes it.
    package var scenePhase: ScenePhase? {
        switch self {
        case .enteringForeground, .resignedActive: .inactive
        case .becameActive: .active
        case .enteredBackground: .background
        case .launched, .protectedDataWillBecomeUnavailable, .protectedDataDidBecomeAvailable: nil
        }
    }

    private var notifications: (ofScene: Notification.Name?, ofApplication: Notification.Name) {
        switch self {
        case .launched: (nil, UIApplication.didFinishLaunchingNotification)
        case .enteringForeground:
            (UIScene.willEnterForegroundNotification, UIApplication.willEnterForegroundNotification)
        case .becameActive: (UIScene.didActivateNotification, UIApplication.didBecomeActiveNotification)
        case .resignedActive: (UIScene.willDeactivateNotification, UIApplication.willResignActiveNotification)
        case .enteredBackground: (UIScene.didEnterBackgroundNotification, UIApplication.didEnterBackgroundNotification)
        case .protectedDataWillBecomeUnavailable: (nil, UIApplication.protectedDataWillBecomeUnavailableNotification)
        case .protectedDataDidBecomeAvailable: (nil, UIApplication.protectedDataDidBecomeAvailableNotification)
        }
    }
}
