import Combine
import LocalAuthentication
import Testing
import UIKit
import UnlockTesting

@MainActor @Suite(.simulatedPhone(alone: true))
final class LifecycleTests {
    private let phone = SimulatedPhone.current
    private var heard: [String] = []

    init() {
        let names = [
            UIApplication.didFinishLaunchingNotification, UIApplication.willEnterForegroundNotification,
            UIApplication.didBecomeActiveNotification, UIApplication.willResignActiveNotification,
            UIApplication.didEnterBackgroundNotification, UIApplication.protectedDataWillBecomeUnavailableNotification,
            UIApplication.protectedDataDidBecomeAvailableNotification,
        ]
        for name in names {
            NotificationCenter.default.addObserver(self, selector: Selector(Self.hear), name: name, object: nil)
        }
    }

    private func hear(_ notification: Notification) {
        heard.append(
            notification.name.rawValue.replacing("UIApplication", with: "").replacing("Notification", with: ""))
    }

    @Test(arguments: [
        (["the app switcher opens", "the user opens the app"], "WillResignActive DidBecomeActive"),
        (["the user leaves the app", "1 hour passes"], "WillResignActive DidEnterBackground"),
        (
            ["the user leaves the app and comes back"],
            "WillResignActive DidEnterBackground WillEnterForeground DidBecomeActive"
        ),
        (
            ["the user locks the phone", "the user enters the passcode"],
            "WillResignActive DidEnterBackground ProtectedDataWillBecomeUnavailable ProtectedDataDidBecomeAvailable "
                + "WillEnterForeground DidBecomeActive"
        ),
        (
            ["the user leaves the app", "1 minute passes", "the user locks the phone"],
            "WillResignActive DidEnterBackground"
        ),
        (
            ["the app is force-quit", "the user opens the app"],
            "DidFinishLaunching WillEnterForeground DidBecomeActive"
        ),
    ])
    func stepsAreAnnouncedInTheOrderOfIOS(steps: [String], expected: String) throws {
        for step in steps { try phone.apply(step) }
        #expect(heard.joined(separator: " ") == expected)
    }

    @Test func aCallFromTheBackgroundDoesNotBringTheAppBack() throws {
        try phone.apply("the user leaves the app")
        SecItemDelete([kSecClass: kSecClassGenericPassword] as CFDictionary)
        try phone.apply("1 second passes")
        #expect(UIApplication.shared.applicationState == .background)
    }

    @Test(arguments: ["the clock is set forward 1 hour", "the user locks the phone"])
    func theAppLeavesBeforeTheStepTakesEffect(step: String) throws {
        let item: [CFString: Any] = [kSecClass: kSecClassGenericPassword, kSecValueData: Data([1])]
        let start = Date()
        var onLeaving: (date: Date, status: OSStatus)?
        let watch = NotificationCenter.default.publisher(for: UIApplication.didEnterBackgroundNotification).sink { _ in
            onLeaving = (Date(), SecItemAdd(item as CFDictionary, nil))
        }
        defer { watch.cancel() }
        try phone.apply(step)
        #expect(onLeaving?.date == start)
        #expect(onLeaving?.status == errSecSuccess)
    }

    @Test func aPromptMakesTheAppInactive() async throws {
        try await LAContext().evaluatePolicy(.deviceOwnerAuthentication, localizedReason: "Unlock")
        try phone.apply("1 second passes")
        #expect(heard == ["WillResignActive", "DidBecomeActive"])
    }

    @Test func anObserverOnTheMainQueueRunsBeforeAnOverdueTimer() async throws {
        let name = UIApplication.willEnterForegroundNotification
        // The observers of one notification come in no set order.
        NotificationCenter.default.removeObserver(self, name: name, object: nil)
        let token = NotificationCenter.default.addObserver(forName: name, object: nil, queue: .main) { _ in
            MainActor.assumeIsolated { self.heard = ["observer"] }
        }
        defer { NotificationCenter.default.removeObserver(token) }
        DispatchQueue.main.asyncAfter(deadline: .now() + 3000) { self.heard.append("timer") }
        for step in ["the user leaves the app", "1 hour passes", "the user opens the app"] {
            try await phone.applyAndWait(step)
        }
        #expect(heard == ["observer", "timer", "DidBecomeActive"])
    }

    @Test func protectedDataFollowsTheLock() throws {
        try phone.apply("the user locks the phone")
        #expect(!UIApplication.shared.isProtectedDataAvailable)
        try phone.apply("the user enters the passcode")
        #expect(UIApplication.shared.isProtectedDataAvailable)
    }

    @Test func anObserverCanLeaveOneNotificationOrAll() throws {
        NotificationCenter.default.removeObserver(self, name: UIApplication.willResignActiveNotification, object: nil)
        try phone.apply("the user leaves the app")
        NotificationCenter.default.removeObserver(self)
        try phone.apply("the user opens the app")
        #expect(heard == ["DidEnterBackground"])
    }
}
