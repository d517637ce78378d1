import LocalAuthentication
import UIKit
import UnlockGuest
import os

/// The test guest's page for clocks, notifications and storage. What is typed into its field names the thing to start.
@MainActor
final class PlatformPage {
    private final class CountingContext: LAContext {
        var count = 0

        override func canEvaluatePolicy(_ policy: LAPolicy, error: NSErrorPointer) -> Bool {
            count += 1
            return super.canEvaluatePolicy(policy, error: error)
        }
    }

    private let stored = StoredFlag()
    private var grace: Grace?
    private var result = ""
    private var logsInPublic: Bool?
    private var heard: [String] = []
    private var source: (any DispatchSourceTimer)?

    init() {
        if !UIApplication.shared.isProtectedDataAvailable { result = stored.reading }
        let names = [
            UIApplication.didFinishLaunchingNotification: "launch",
            UIApplication.willEnterForegroundNotification: "foreground",
            UIApplication.didBecomeActiveNotification: "active", UIApplication.willResignActiveNotification: "resign",
            UIApplication.didEnterBackgroundNotification: "background",
            UIApplication.protectedDataWillBecomeUnavailableNotification: "unavailable",
            UIApplication.protectedDataDidBecomeAvailableNotification: "available",
        ]
        for (name, word) in names {
            _ = NotificationCenter.default.addObserver(forName: name, object: nil, queue: .main) { _ in
                MainActor.assumeIsolated { self.hear(word) }
            }
        }
    }

    var screen: [Element] {
        [
            .text("ended: \(grace?.hasEnded == true || result == "ended")"), .text("result: " + result),
            .text("heard: " + heard.joined(separator: " ")), .field("Start", submit: start),
            .button("Cancel") { self.grace?.cancel() }, .button("Clear") { self.heard = [] },
            logsInPublic == nil ? .ownersData : .secretField("Note", submit: log),
        ]
    }

    private func log(_ secret: String) {
        Logger().info("Saved \(secret, privacy: self.logsInPublic == true ? .public : .auto)")
    }

    private func hear(_ word: String) {
        let application = UIApplication.shared
        if word == "foreground", grace?.hasEnded == true { heard.append("ended") }
        heard.append("\(word)(\(application.applicationState)\(application.isProtectedDataAvailable ? "" : ",locked"))")
    }

    private func start(_ name: String) {
        let end: @Sendable () -> Void = { DispatchQueue.main.async { self.result = "ended" } }
        switch name {
        case "DispatchSourceTimer":
            source = DispatchSource.makeTimerSource()
            source?.schedule(deadline: .now() + 60)
            source?.setEventHandler(handler: end)
            source?.activate()
        case "DispatchWallTime": DispatchQueue.global().asyncAfter(wallDeadline: .now() + 60, execute: end)
        case "Thread.sleep": block(then: end) { Thread.sleep(forTimeInterval: 60) }
        case "semaphore": block(then: end) { _ = DispatchSemaphore(value: 0).wait(timeout: .now() + 60) }
        case "group":
            block(then: end) {
                let group = DispatchGroup()
                group.enter()
                _ = group.wait(timeout: .now() + 60)
            }
        case "condition":
            block(then: end) {
                let condition = NSCondition()
                condition.withLock { _ = condition.wait(until: Date() + 60) }
            }
        case "leave a file":
            DispatchQueue.main.asyncAfter(deadline: .now() + 60) {
                try? Data().write(to: URL(filePath: NSHomeDirectory() + "/ended"))
            }
        case "many blocked":
            for _ in 0..<20 { DispatchQueue.global().async { Thread.sleep(forTimeInterval: 600) } }
            DispatchQueue.global().async(execute: end)
        case "log", "log in public": logsInPublic = name != "log"
        case "folders":
            let folders = [
                FileManager.SearchPathDirectory.applicationSupportDirectory, .cachesDirectory, .documentDirectory,
            ]
            result = String(
                folders.flatMap { FileManager.default.urls(for: $0, in: .userDomainMask) }.count {
                    $0.path.hasPrefix(NSHomeDirectory())
                })
        case "observers":
            let center = NotificationCenter()
            for number in 0..<12 {
                _ = center.addObserver(forName: nil, object: nil, queue: nil) { _ in
                    MainActor.assumeIsolated { self.result += "\(number) " }
                }
            }
            center.post(name: .init("a"), object: nil)
        case "app group": countInAppGroup()
        case "subclass":
            let context = CountingContext()
            result =
                "\((context as LAContext).canEvaluatePolicy(.deviceOwnerAuthentication, error: nil)) \(context.count)"
        case "calls": makeCalls()
        case "hour":
            let formatter = DateFormatter()
            formatter.dateFormat = "H"
            let hours = [Calendar.current.component(.hour, from: Date()), 8 + TimeZone.current.secondsFromGMT() / 3600]
            result = "\(hours) \(formatter.string(from: Date()))"
        case "store": stored.write()
        case "read": result = stored.reading
        default: grace = Grace(on: name)
        }
    }

    private func block(then end: @escaping @Sendable () -> Void, _ wait: @escaping @Sendable () -> Void) {
        Thread.detachNewThread {
            wait()
            end()
        }
    }

    private func countInAppGroup() {
        let suite = UserDefaults(suiteName: "group.test")
        let count = (suite?.value(forKey: "count") as? Int ?? 0) + 1
        suite?.setValue(count, forKey: "count")
        let folder = FileManager.default.containerURL(forSecurityApplicationGroupIdentifier: "group.test")
        guard let folder, (try? Data().write(to: folder.appending(path: "\(count)"))) != nil else { return }
        result = "\(count) \((try? FileManager.default.contentsOfDirectory(atPath: folder.path).count) ?? 0)"
    }

    private func makeCalls() {
        result = String(#line + 1)
        SecItemDelete([kSecClass: kSecClassGenericPassword] as CFDictionary)
        LAContext().canEvaluatePolicy(.deviceOwnerAuthentication, error: nil)
        Task { try await LAContext().evaluatePolicy(.deviceOwnerAuthentication, localizedReason: "Test") }
    }
}
