import Basics
import Cryptography
import Wire

/// The way from the phone to the backend. Faults act here, by changing or dropping bytes.
package struct Network: Sendable {
    /// The faults that wait for a request.
    package struct Faults: Sendable, Equatable {
        package var auditIsDown: Bool = false
        package var losesNextReceipt: Bool = false
        package var nextLogin: Fault?
    }

    package var backend: BackendHost
    package internal(set) var isOnline: Bool = true
    package internal(set) var faults: Faults = Faults()
    /// As an eavesdropper has kept it.
    package private(set) var lastAuditRequest: Request?
    private var interceptor: LoginInterceptor = LoginInterceptor()
    /// On the backend's clock, as its last refusal said.
    private var throttledUntil: Milliseconds = 0

    private static var outage: Response { Problem(.unavailable, "The audit service is down.").response }

    init(backend: BackendHost) { self.backend = backend }

    package var holdsEarlierProof: Bool { interceptor.earlierProof != nil }

    /// How much longer the backend has said that it refuses a password.
    package var announcedThrottle: Milliseconds { max(0, throttledUntil - backend.time) }

    /// Whether a request that fails now may succeed later, with no step in between.
    var willMendItself: Bool { faults.losesNextReceipt && isOnline && !faults.auditIsDown }

    /// Nil while the phone is offline.
    mutating func carry(_ request: Request, random: inout RandomSource) -> Exchange? {
        guard isOnline else { return nil }
        var exchange = Exchange(sender: .phone, request: request)
        switch request.route {
        case .loginStart:
            interceptor.start(&exchange, fault: faults.nextLogin.take(), to: &backend)
            noteThrottle(in: exchange.response)
        case .loginFinish:
            interceptor.finish(&exchange, to: &backend, random: &random)
            noteThrottle(in: exchange.response)
        case .auditEvent: upload(&exchange)
        default: exchange.response = backend.deliver(request)
        }
        return exchange
    }

    mutating func replayAuditRequest() -> Exchange? {
        lastAuditRequest.map { Exchange(sender: .eavesdropper, request: $0, response: deliverAudit($0)) }
    }

    private mutating func deliverAudit(_ request: Request) -> Response? {
        if faults.auditIsDown { Self.outage } else { backend.deliver(request) }
    }

    private mutating func upload(_ exchange: inout Exchange) {
        lastAuditRequest = Request(.auditEvent, bytes: exchange.request.body)
        exchange.response = deliverAudit(exchange.request)
        guard faults.losesNextReceipt, exchange.response?.status == 200 else { return }
        faults.losesNextReceipt = false
        exchange.response = nil
        exchange.fault = .loseReceipt
    }

    /// A real server's clock does not move with the phone's, so no wait on the phone would end its throttle.
    private mutating func noteThrottle(in response: Response?) {
        guard response?.problem == .throttled, !backend.isRemote else { return }
        throttledUntil = backend.time + (response?.json?["retryAfterMs"]?.integer ?? 0)
    }
}
