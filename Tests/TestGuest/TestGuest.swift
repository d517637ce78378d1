import Foundation
import LocalAuthentication
import UnlockGuest

/// A guest with a button for each thing that a test wants of one, good or bad.
@main
final class TestGuest: GuestApp {
    let title = "Test"
    private var events: [String] = []
    private var result = ""
    private var isLock = false
    private let platformPage: PlatformPage? =
        if CommandLine.arguments.contains("platform") { PlatformPage() } else { nil }

    private let container = ProcessInfo.processInfo.environment["UNLOCKSIM_CONTAINER"] ?? ""
    private let item: [CFString: Any] = [kSecClass: kSecClassGenericPassword, kSecAttrAccount: "a"]

    let links = ["test://lock"]

    var screen: [Element] {
        if let platformPage { return platformPage.screen }
        return if isLock { lockScreen } else { buttonScreen }
    }

    private var lockScreen: [Element] {
        [
            .text("result: " + result), .text("12", isPrivate: result == "2580"),
            .pinField("Code", digits: 4) { self.result = $0 },
            .secretField("Note") { self.postNotification("\($0.count) characters", link: "test://note") },
        ]
    }

    func open(link: String) {
        isLock = true
        result = link
    }

    private var buttonScreen: [Element] {
        [.text("result: " + result), .text("events: " + events.joined(separator: " "))]
            + (uses + misuses).map { .button($0, action: $1) }
            + [.field("Name") { self.result = $0 }, .field("PIN", isSecure: true) { self.result = "pin " + $0 }]
    }

    func handle(_ event: LifecycleEvent) {
        let names: [LifecycleEvent: String] = [
            .launched: "launched", .enteringForeground: "foreground", .becameActive: "active",
            .resignedActive: "inactive", .enteredBackground: "background",
        ]
        events.append(names[event] ?? "?")
    }

    private var uses: [(String, @MainActor () -> Void)] {
        [
            ("Clear", { self.events = [] }),
            ("Date", { self.result = "\(Date()) \(Int(PhoneClock.uptime))" }),
            ("Timer", { PhoneClock.after(60) { self.events.append("timer") } }),
            ("Evaluate", evaluate), ("Block", readOnMainThread), ("Count", count),
            (
                "Random",
                {
                    var bytes = [UInt8](repeating: 0, count: 4)
                    SecRandomCopyBytes(nil, 4, &bytes)
                    self.result = "\(bytes)"
                }
            ),
            ("Print", { print("hello \u{1b}[31m") }),
            ("Markup", { self.result = "<b>\u{1b}[2J</b>" }),
            ("Twin", { self.result = "first" }), ("Twin", { self.result = "second" }),
        ]
    }

    private var misuses: [(String, @MainActor () -> Void)] {
        [
            (
                "Exit",
                {
                    try? FileHandle.standardError.write(contentsOf: Data("last words\n".utf8))
                    exit(3)
                }
            ),
            ("Crash", { kill(getpid(), SIGKILL) }),
            ("Hang", { while true { sched_yield() } }),
            ("Chatter", { while true { print(String(repeating: "x", count: 1000)) } }),
            ("Calls", { while true { _ = Account.status() } }),
            ("Long line", { self.send(String(repeating: "x", count: 2 << 20)) }),
            ("Bad JSON", { self.send("{oops\n") }),
            ("Bad call", { self.send(#"{"jsonrpc":"2.0","id":1,"method":7}"# + "\n") }),
            ("Bad params", { self.send(#"{"jsonrpc":"2.0","id":1,"method":"timer.set","params":{"id":"a"}}"# + "\n") }),
            ("Big file", { try? Data(count: 9 << 20).write(to: URL(filePath: self.container + "/big")) }),
            ("Many files", { for number in 0...1000 { mkdir(self.container + "/\(number)", 0o700) } }),
            ("Link", { _ = symlink("/", self.container + "/link") }),
            ("Many lines", { self.result = String(repeating: "x\n", count: 100) }),
            ("Tick", tick),
            ("Process id", { self.result = String(getpid()) }),
        ]
    }

    private func send(_ text: String) { try? FileHandle(fileDescriptor: 3).write(contentsOf: Data(text.utf8)) }

    private func tick() { PhoneClock.after(0.001, do: tick) }

    private func count() {
        let count = UserDefaults.standard.integer(forKey: "count") + 1
        UserDefaults.standard.set(count, forKey: "count")
        result = "count \(count)"
    }

    /// Through two queues, as completion handlers often go.
    private func evaluate() {
        LAContext().evaluatePolicy(.deviceOwnerAuthenticationWithBiometrics, localizedReason: "Test") { _, error in
            let code = (error as? LAError)?.code.rawValue ?? 0
            DispatchQueue.global().async { DispatchQueue.main.async { self.events.append("answer\(code)") } }
        }
    }

    private func readOnMainThread() {
        let control = SecAccessControlCreateWithFlags(nil, kSecAttrAccessibleWhenUnlocked, .biometryCurrentSet, nil)
        let stored: [CFString: Any] = [
            kSecValueData: Data("word".utf8), kSecAttrGeneric: Data([1]), kSecAttrAccessControl: control as Any,
        ]
        SecItemAdd(item.merging(stored) { $1 } as CFDictionary, nil)
        var found: CFTypeRef?
        let query = item.merging([kSecReturnData: true, kSecReturnAttributes: true]) { $1 }
        let status = SecItemCopyMatching(query as CFDictionary, &found)
        let data = (found as? [String: Any])?[kSecValueData as String] as? Data
        result = "\(status) " + String(decoding: data ?? Data(), as: UTF8.self)
    }
}
