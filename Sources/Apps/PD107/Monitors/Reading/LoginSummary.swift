import Simulation

/// What the call log shows of the phone's logins and its security feed during one action.
struct LoginSummary {
    private(set) var wasTried: Bool = false
    /// Someone on the wire replaced the client's values.
    private(set) var proofWasForged: Bool = false
    private(set) var failed: Bool = false
    private(set) var createdSession: Bool = false
    /// The new session also fetched the vault.
    private(set) var completed: Bool = false
    private(set) var feedWasAnswered: Bool = false

    init(of log: CallLog) {
        for case .exchange(let exchange) in log.entries where exchange.sender == .phone { read(exchange) }
    }

    private mutating func read(_ exchange: Exchange) {
        switch exchange.fault {
        case .zeroClientValue, .replayProof: proofWasForged = true
        case .zeroServerValue, .wrongServerProof: failed = true
        default: break
        }
        guard let response = exchange.response else { return }
        switch exchange.request.route {
        case .feed: feedWasAnswered = response.status == 200
        case .vault: if createdSession, response.status == 200 { completed = true }
        case .loginStart, .loginFinish:
            wasTried = true
            if response.problem == .wrongProof { failed = true }
            if exchange.token != nil { createdSession = true }
        default: break
        }
    }
}
