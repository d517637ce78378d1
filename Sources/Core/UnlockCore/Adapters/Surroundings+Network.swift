import Cryptography
import SRP
import Wire

/// What the network remembers between a login's two requests.
struct LoginInFlight: Sendable {
    var fault: Fault?
    var start: JSON = .null
    var challenge: JSON = .null
}

/// `Transport` over a network on which faults act, by changing or dropping bytes.
extension Surroundings {
    var auditIsReachable: Bool { isOnline && !faults.auditIsDown }

    package mutating func send(_ request: Request) -> Response? {
        guard !witness.crashed, isOnline else { return nil }
        var exchange = Exchange(sender: .phone, request: request)
        switch request.route {
        case .loginStart: startLogin(&exchange)
        case .loginFinish: finishLogin(&exchange)
        case .auditEvent: upload(&exchange)
        default: exchange.response = web.deliver(request)
        }
        web.exchanges.append(exchange)
        if let response = exchange.response { observe(response, to: request) }
        return exchange.response
    }

    mutating func replayAuditRequest() -> Int? {
        guard let request = lastAuditRequest else { return nil }
        let response = faults.auditIsDown ? Self.outage : web.deliver(request)
        web.exchanges.append(Exchange(sender: .eavesdropper, request: request, response: response))
        return response?.status
    }

    private static var outage: Response { Problem(.unavailable, "The audit service is down.").response }

    private mutating func upload(_ exchange: inout Exchange) {
        lastAuditRequest = exchange.request
        exchange.response = faults.auditIsDown ? Self.outage : web.deliver(exchange.request)
        if web.server != nil, let record = exchange.response?.json?["record"].flatMap({ try? AuditRecord($0) }),
            !receipts.contains(record)
        {
            receipts.append(record)
        }
        guard faults.losesNextReceipt, exchange.response?.status == 200 else { return }
        faults.losesNextReceipt = false
        exchange.response = nil
        exchange.fault = .loseReceipt
    }

    private mutating func startLogin(_ exchange: inout Exchange) {
        login = LoginInFlight(fault: faults.nextLogin.take(), start: exchange.request.json ?? .null)
        if login.fault == .zeroClientValue { replace("A", with: .string("00"), inRequestOf: &exchange) }
        if login.fault == .replayProof, let earlierProof {
            replace("A", with: earlierProof.clientValue, inRequestOf: &exchange)
        }
        exchange.response = web.deliver(exchange.request)
        if login.fault == .zeroClientValue { login.challenge = exchange.response?.json ?? .null }
        if login.fault == .zeroServerValue { replace("B", with: .string("00"), inResponseOf: &exchange) }
    }

    private mutating func finishLogin(_ exchange: inout Exchange) {
        if login.fault == .zeroClientValue {
            // With A = 0 a careless server computes S = 0, so the proof needs no password.
            let zero = BigNumber([])
            let session = SRPParameters.matching(crypto).session(
                identity: login.start["identity"]?.string ?? "", salt: login.challenge["salt"]?.bytes ?? [],
                client: zero,
                server: BigNumber(login.challenge["B"]?.bytes ?? []), premaster: zero)
            replace("M1", with: session.clientProof.json, inRequestOf: &exchange)
        } else if login.fault == .replayProof, let earlierProof {
            replace("M1", with: earlierProof.proof, inRequestOf: &exchange)
        }
        exchange.response = web.deliver(exchange.request)
        let token = exchange.response?.json?["token"]?.bytes
        if let token {
            secrets.watch(token)
            witness.createdSession = true
        }
        if token != nil || earlierProof == nil, let clientValue = login.start["A"],
            let proof = exchange.request.json?["M1"]
        {
            earlierProof = (clientValue, proof)
        }
        if login.fault == .wrongServerProof { replace("M2", with: random.bytes(32).json, inResponseOf: &exchange) }
        login = LoginInFlight()
    }

    private mutating func replace(_ name: String, with value: JSON, inRequestOf exchange: inout Exchange) {
        guard let json = exchange.request.json else { return }
        exchange.request.body = json.replacing(name, with: value).serialized
        exchange.fault = login.fault
        witness.proofWasForged = true
    }

    private mutating func replace(_ name: String, with value: JSON, inResponseOf exchange: inout Exchange) {
        guard let json = exchange.response?.json, json[name] != nil else { return }
        exchange.response?.body = json.replacing(name, with: value).serialized
        exchange.fault = login.fault
        witness.loginFailed = true
    }

    private mutating func observe(_ response: Response, to request: Request) {
        witness.received += response.body
        switch request.route {
        case .feed: witness.feedWasAnswered = response.status == 200
        case .vault:
            witness.loginCompleted = witness.loginCompleted || (witness.createdSession && response.status == 200)
        case .refreshToken: if let token = response.json?["token"]?.bytes { secrets.watch(token) }
        case .loginStart, .loginFinish:
            witness.triedLogin = true
            let problem = response.problem
            if problem == .wrongProof { witness.loginFailed = true }
            if problem == .throttled, web.server == nil {
                throttledUntil = web.time + (response.json?["retryAfterMs"]?.integer ?? 0)
            }
        default: break
        }
    }
}

extension JSON {
    fileprivate func replacing(_ name: String, with value: JSON) -> JSON {
        .object((members ?? []).map { $0.name == name ? Member(name: name, value: value) : $0 })
    }
}
