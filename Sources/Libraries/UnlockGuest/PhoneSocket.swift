import AppInterface
import Basics
import Foundation
import GuestWire
import Synchronization
import TestPhone
import Wire

/// The guest's end of the socket. Any thread may call, and a call between two turns waits for the next.
final class PhoneSocket: PhoneLink {
    private typealias Reply = @Sendable (CallAnswer) -> Void

    /// Nil unless the phone started this program.
    static let shared: PhoneSocket? = ProcessInfo.processInfo.environment["UNLOCKSIM_FD"].flatMap(Int32.init).map(
        PhoneSocket.init)

    /// Held for one call and its answer, and by the turn loop from the end of one turn to the start of the next.
    let floor: NSLock = NSLock()
    private let descriptor: Int32
    private let received: Mutex<Bytes> = Mutex([])
    private let callCount: Atomic<Int> = Atomic(0)
    private let waiting: Mutex<[Int: Reply]> = Mutex([:])

    private init(descriptor: Int32) { self.descriptor = descriptor }

    // MARK: Messages

    func send(id: JSON, _ rest: JSON) {
        try? FileHandle(fileDescriptor: descriptor).write(contentsOf: Data(JSON.line(id: id, rest)))
    }

    /// The program ends when the phone has gone.
    func receive() -> JSON {
        received.withLock { received in
            while true {
                if let end = received.firstIndex(of: UInt8(ascii: "\n")) {
                    defer { received.removeSubrange(...end) }
                    return (try? JSON(parsing: Bytes(received[..<end]))) ?? .null
                }
                var buffer = Bytes(zeros: 4096)
                let count = read(descriptor, &buffer, buffer.count)
                if count == 0 || (count < 0 && errno != EINTR) { _exit(0) }
                received += buffer.prefix(max(0, count))
            }
        }
    }

    func call(_ call: GuestCall) -> JSON { floor.withLock { exchange(call) } }

    func deliver(_ answer: CallAnswer, toPending number: Int) {
        waiting.withLock { $0.removeValue(forKey: number) }?(answer)
    }

    private func exchange(_ call: GuestCall) -> JSON {
        var request = call.json
        if let site = CurrentPhone.callSite, let params = request["params"] {
            let place = JSON(["at": JSON(["file": site.file, "line": site.line])])
            request = request.removing("params").adding(JSON(["params": params.adding(place)]))
        }
        send(id: .integer(callCount.add(1, ordering: .relaxed).newValue), request)
        return receive()["result"] ?? .null
    }

    // MARK: What the team's code calls

    func begin(_ call: GuardedCall, reply: @escaping @Sendable (CallAnswer) -> Void) {
        if let warning = Warnings.advice(on: call) { Warnings.give(warning) }
        let answer: CallAnswer? = floor.withLock {
            let result = exchange(.guarded(call))
            guard let number = result["pending"]?.integer else { return CallAnswer(result) }
            waiting.withLock { $0[number] = reply }
            return nil
        }
        if let answer { reply(answer) }
    }

    func answer(to call: GuardedCall) -> CallAnswer {
        let answer = Mutex(call.answer(to: .apple(.systemCancel)))
        let arrival = DispatchSemaphore(value: 0)
        begin(call) { arrived in
            answer.withLock { $0 = arrived }
            arrival.signal()
        }
        arrival.wait()
        return answer.withLock { $0 }
    }

    func canEvaluatePolicy(_ policy: LAPolicy) -> Preflight { Preflight(call(.canEvaluatePolicy(policy))) }
    func state(ofContext name: String) -> Preflight { Preflight(call(.contextState(context: name))) }
    func invalidate(context: String) { _ = call(.invalidate(context: context)) }

    /// No name is used twice, and the phone forgets them all when the process ends.
    func release(context: String) {}

    func randomBytes(_ count: Int) -> Bytes {
        stride(from: 0, to: count, by: GuestCall.mostRandomBytes).flatMap { done in
            call(.randomBytes(count: min(count - done, GuestCall.mostRandomBytes)))["bytes"]?.base64Bytes ?? []
        }
    }
}
