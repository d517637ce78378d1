import Foundation
import Storage
import TestSupport
import Testing

/// Headless Chromium on one local file, driven through its DevTools pipe. It opens no port, and resolves no host.
final class Browser {
    private let scratch: Scratch
    private let child: Child
    private let commands: FileHandle
    private let answers: FileHandle
    private var pending = Data()
    private var count = 0
    private var session: String?
    /// Exceptions, blocked scripts, and requests for anything but the file.
    private(set) var complaints: [String] = []

    init(opening path: String, width: Int = 1400) throws {
        // A write to a Chromium that has ended must fail this test, and not end all of them.
        signal(SIGPIPE, SIG_IGN)
        scratch = try Scratch()
        for name in ["in", "out"] { mkfifo(scratch[name], 0o600) }
        let options = [
            "--headless", "--no-sandbox", "--disable-gpu", "--no-first-run", "--disable-background-networking",
            "--disable-component-update", "--host-resolver-rules=MAP * ~NOTFOUND", "--remote-debugging-pipe",
            "--user-data-dir=" + scratch["profile"],
        ]
        child = try Child(["sh", "-c", "cd \"$0\" && exec 3<in 4>out && exec chromium \"$@\"", scratch.path] + options)
        commands = FileHandle(fileDescriptor: open(scratch["in"], O_WRONLY | O_CLOEXEC), closeOnDealloc: true)
        answers = FileHandle(fileDescriptor: open(scratch["out"], O_RDONLY | O_CLOEXEC), closeOnDealloc: true)

        let target = try call("Target.createTarget", ["url": "about:blank"])["targetId"] ?? ""
        session = try call("Target.attachToTarget", ["targetId": target, "flatten": true])["sessionId"] as? String
        for domain in ["Runtime", "Log", "Network"] { try call(domain + ".enable") }
        try resize(to: width)
        try go(to: path)
    }

    deinit {
        session = nil
        _ = try? call("Browser.close")
        _ = child.finish()
    }

    func go(to path: String) throws {
        try call("Page.navigate", ["url": "file://" + path])
        let hasLoaded = "location.pathname === '\(path)' && document.readyState === 'complete'"
        try #require(try eventually { try value(of: hasLoaded) })
    }

    func resize(to width: Int) throws {
        try call(
            "Emulation.setDeviceMetricsOverride",
            ["width": width, "height": 900, "deviceScaleFactor": 1, "mobile": false])
    }

    func value<Value>(of expression: String) throws -> Value {
        let answer = try call("Runtime.evaluate", ["expression": expression, "returnByValue": true])
        return try #require((answer["result"] as? [String: Any])?["value"] as? Value, "\(expression): \(answer)")
    }

    /// Of each one that can be seen.
    func texts(of selector: String) throws -> [String] {
        try value(
            of: "[...document.querySelectorAll(`\(selector)`)].filter(e => e.checkVisibility()).map(e => e.innerText)")
    }

    /// With the mouse, so that a control which is hidden or covered does nothing.
    func click(_ selector: String, saying text: String = "") throws {
        let middle: [Int] = try value(
            of: """
                {
                  const all = [...document.querySelectorAll(`\(selector)`)];
                  const element = all.find(e => e.checkVisibility() && e.innerText.includes(`\(text)`));
                  element.scrollIntoView({block: "center"});
                  const box = element.getBoundingClientRect();
                  [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)
                }
                """)
        for type in ["mousePressed", "mouseReleased"] {
            try call(
                "Input.dispatchMouseEvent",
                ["type": type, "x": middle[0], "y": middle[1], "button": "left", "clickCount": 1])
        }
    }

    func press(_ key: String, code: Int, text: String = "") throws {
        for type in ["keyDown", "keyUp"] {
            try call("Input.dispatchKeyEvent", ["type": type, "key": key, "windowsVirtualKeyCode": code, "text": text])
        }
    }

    @discardableResult
    func call(_ method: String, _ parameters: [String: Any] = [:]) throws -> [String: Any] {
        count += 1
        var message: [String: Any] = ["id": count, "method": method, "params": parameters]
        message["sessionId"] = session
        try commands.write(contentsOf: JSONSerialization.data(withJSONObject: message) + [0])
        while true {
            let answer = try nextMessage()
            if answer["id"] as? Int == count { return answer["result"] as? [String: Any] ?? answer }
            note(event: answer)
        }
    }

    private func note(event: [String: Any]) {
        let details = event["params"] as? [String: Any] ?? [:]
        switch event["method"] as? String {
        case "Runtime.exceptionThrown", "Log.entryAdded": complaints.append("\(details)")
        case "Network.requestWillBeSent" where details["type"] as? String != "Document": complaints.append("\(details)")
        default: break
        }
    }

    private func nextMessage() throws -> [String: Any] {
        while !pending.contains(0) {
            let more = answers.availableData
            guard !more.isEmpty else {
                throw StorageError("Chromium has ended. `make test` installs it. " + child.messages)
            }
            pending += more
        }
        let message = pending.prefix { $0 != 0 }
        pending = Data(pending.dropFirst(message.count + 1))
        return try JSONSerialization.jsonObject(with: message) as? [String: Any] ?? [:]
    }
}
