import Cryptography
import SRP
import Wire

/// Someone on the wire during a login, who remembers its proof and can change its values.
struct LoginInterceptor: Sendable {
    /// From the last login that succeeded, or else from the first.
    private(set) var earlierProof: (clientValue: JSON, proof: JSON)?
    /// These three last from a login's first request to its second.
    private var fault: Fault?
    private var opening: JSON = .null
    private var challenge: JSON = .null

    mutating func start(_ exchange: inout Exchange, fault: Fault?, to backend: inout BackendHost) {
        self.fault = fault
        opening = exchange.request.json ?? .null
        challenge = .null
        if fault == .zeroClientValue { replace("A", with: .string("00"), inRequestOf: &exchange) }
        if fault == .replayProof, let earlierProof {
            replace("A", with: earlierProof.clientValue, inRequestOf: &exchange)
        }
        exchange.response = backend.deliver(exchange.request)
        if fault == .zeroClientValue { challenge = exchange.response?.json ?? .null }
        if fault == .zeroServerValue { replace("B", with: .string("00"), inResponseOf: &exchange) }
    }

    mutating func finish(_ exchange: inout Exchange, to backend: inout BackendHost, random: inout RandomSource) {
        if fault == .zeroClientValue {
            replace("M1", with: proofWithoutPassword(backend.crypto), inRequestOf: &exchange)
        }
        if fault == .replayProof, let earlierProof { replace("M1", with: earlierProof.proof, inRequestOf: &exchange) }
        exchange.response = backend.deliver(exchange.request)
        let isWorthKeeping = exchange.token != nil || earlierProof == nil
        if isWorthKeeping, let clientValue = opening["A"], let proof = exchange.request.json?["M1"] {
            earlierProof = (clientValue, proof)
        }
        if fault == .wrongServerProof { replace("M2", with: random.bytes(32).json, inResponseOf: &exchange) }
        fault = nil
        opening = .null
        challenge = .null
    }

    /// With A = 0 a careless server computes S = 0, so the proof needs no password.
    private func proofWithoutPassword(_ crypto: any CryptoSuite) -> JSON {
        let zero = BigNumber([])
        let session = SRPParameters.matching(crypto).session(
            identity: opening["identity"]?.string ?? "", salt: challenge["salt"]?.bytes ?? [], client: zero,
            server: BigNumber(challenge["B"]?.bytes ?? []), premaster: zero)
        return session.clientProof.json
    }

    private func replace(_ name: String, with value: JSON, inRequestOf exchange: inout Exchange) {
        guard let json = exchange.request.json else { return }
        exchange.request.body = json.replacing(name, with: value).serialized
        exchange.fault = fault
    }

    private func replace(_ name: String, with value: JSON, inResponseOf exchange: inout Exchange) {
        guard let response = exchange.response, let json = response.json, json[name] != nil else { return }
        exchange.response = Response(json.replacing(name, with: value), status: response.status)
        exchange.fault = fault
    }
}

extension JSON {
    fileprivate func replacing(_ name: String, with value: JSON) -> JSON {
        .object((members ?? []).map { $0.name == name ? Member(name: name, value: value) : $0 })
    }
}
