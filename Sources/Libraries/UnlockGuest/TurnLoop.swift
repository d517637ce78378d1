import AppInterface
import AppLife
import Foundation
import GuestWire
import Synchronization
import TestPhone
import Wire

/// Takes the phone's events on a thread of its own, hands each to the app on the main one, and answers with the view.
final class TurnLoop: Sendable {
    private static let realWait: String =
        "it waits with a timeout that cannot follow the phone's clock, as on a DispatchGroup or an NSCondition. "
        + "Wait with no timeout, or on a DispatchSemaphore"

    @MainActor private var app: (any GuestApp)?
    private let socket: PhoneSocket
    private let makeApp: @MainActor () -> any GuestApp
    /// While the main thread is blocked in a keychain call this stays as it was, like a frozen screen.
    private let latest: Mutex<(title: String, screen: [Element], links: [String])> = Mutex(("", [], []))

    init(socket: PhoneSocket, makeApp: @escaping @MainActor () -> any GuestApp) {
        self.socket = socket
        self.makeApp = makeApp
    }

    func run() {
        var alarm: Int?
        var protection = DataProtection(socket: socket)
        socket.floor.lock()
        while true {
            let event = socket.receive()
            let now = event["params"]?["now"]
            PhoneClock.set(to: now)
            let followsZone = ProcessZone.follow(shift: event["params"]?["zoneHours"]?.integer ?? 0)
            socket.floor.unlock()
            let method = event["method"]?.string ?? ""
            protection.follow(isLaunch: method == LifeEvent.launched.rawValue)
            handle(method, event["params"] ?? .null)
            // What came due while the app was suspended runs after `enteringForeground`, which follows this event.
            let holdsWaits = method == LifeEvent.protectedDataDidBecomeAvailable.rawValue
            repeat { waitUntilAllIsDone() } while !holdsWaits && PhoneClock.endDueWait()
            DispatchQueue.main.async { self.drawScreen() }
            let waitsInRealTime = waitUntilAllIsDone().hasTimeout

            // One timer of the phone's stands for all of the guest's.
            if let due = PhoneClock.nextDue, due != alarm {
                alarm = due
                _ = socket.call(.setTimer(id: "next", after: due - (now?["uptime"]?.integer ?? 0)))
            }
            socket.floor.lock()
            protection.saveDefaults()
            fflush(nil)
            var whyNotJudged: String?
            if waitsInRealTime { whyNotJudged = Self.realWait }
            if !followsZone { whyNotJudged = ProcessZone.limit }
            socket.send(id: event["id"] ?? .null, JSON(["result": view.adding(JSON(["notJudged": whyNotJudged]))]))
        }
    }

    private var view: JSON {
        let (title, screen, links) = latest.withLock { $0 }
        let elements = screen.enumerated().map { $1.json.adding(JSON(["id": String($0)])) }
        return JSON([
            "title": title, "elements": JSON.list(elements), "links": JSON.list(links), "runsInBackground": true,
        ])
    }

    private func handle(_ method: String, _ params: JSON) {
        switch method {
        case "answered":
            socket.deliver(CallAnswer(params["result"] ?? .null), toPending: params["pending"]?.integer ?? 0)
        case "tapped", "entered":
            let index = params["id"]?.string.flatMap { Int($0) } ?? .max
            let action = latest.withLock { $0.screen.dropFirst(index).first?.action }
            DispatchQueue.main.async { action?(params["text"]?.string ?? "") }
        case "opened": DispatchQueue.main.async { self.app?.open(link: params["url"]?.string ?? "") }
        case LifeEvent.launched.rawValue:
            DispatchQueue.main.async { self.launch(hasProtectedData: params["protectedData"]?.bool != false) }
        // A timer's event needs nothing, since every turn ends the waits that are due.
        default: if let event = LifeEvent(rawValue: method) { DispatchQueue.main.async { self.tell(event) } }
        }
    }

    @MainActor private func launch(hasProtectedData: Bool) {
        UIApplication.shared.applicationState = .background
        UIApplication.shared.isProtectedDataAvailable = hasProtectedData
        app = makeApp()
        tell(.launched)
    }

    /// The adapter stands for the app's delegate and its scene, which hear of a change before its observers do.
    @MainActor private func tell(_ event: LifeEvent) {
        event.announce {
            if !event.isAboutProtectedData { app?.handle(LifecycleEvent(name: event.rawValue)) }
            if let phase = event.scenePhase { app?.scenePhaseChanged(to: phase) }
        }
    }

    @MainActor private func drawScreen() {
        guard let app else { return }
        let drawn = (app.title, app.screen, app.links)
        latest.withLock { $0 = drawn }
    }

    /// Until every handler has returned or waits on a prompt, whatever queues and tasks it has gone through.
    @discardableResult
    private func waitUntilAllIsDone() -> Threads.Rest {
        // The thread that has just been given work is often waiting for this core.
        sched_yield()
        while true {
            if let rest = Threads.rest(holding: socket.floor) { return rest }
            usleep(50)
        }
    }
}
