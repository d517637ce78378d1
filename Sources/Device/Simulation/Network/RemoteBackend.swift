import Text
import Wire

/// A backend that runs elsewhere.
package protocol RemoteBackend: Sendable {
    var address: String { get }
    /// Renews the time that it may take, unless it has been too slow already in this step.
    func beginAction(isFirstOfStep: Bool)
    /// Nil if the server is down or slow.
    func send(_ request: Request) -> Response?
}

extension RemoteBackend {
    /// What is wrong with the server, if that answer is none that a backend's rules lead to.
    package func trouble(with response: Response?, on route: Route) -> Phrase? {
        guard let response else { return ServerText.isDown(address: address) }
        guard response.status >= 400 else { return nil }
        switch response.problem {
        case .unavailable: return ServerText.isUnwell(address: address)
        case .notFound where route.needsDemoAccounts: return ServerText.hasNoDemoAccounts(address: address)
        case .turnLost: return ServerText.turnWasLost
        case nil, .malformed, .notFound, .wrongMethod, .foreignOrigin, .registrationClosed, .unknownHandshake:
            let message = response.json?["message"]?.string ?? ""
            return ServerText.refused(address: address, answer: "\(response.status) \(message.prefix(200))")
        case .unauthorized, .blocked, .throttled, .replayed, .wrongProof, .codeRequired, .wrongCode, .unknownDevice,
            .deviceIsOut, .identityTaken, .sequenceTaken, .eventConflict:
            return nil
        }
    }

    /// A server never tells whether an account exists. But only one with demo accounts has their routes.
    var causeOfRefusedDemoPassword: Phrase {
        let hasRoute = send(Request(.demoAction))?.problem != .notFound
        return hasRoute ? ServerText.passwordWasChanged : ServerText.hasNoDemoAccounts(address: address)
    }
}

/// Stands for a real server while a step is only tried.
struct CutLink: RemoteBackend {
    let address: String

    func beginAction(isFirstOfStep: Bool) {}

    func send(_ request: Request) -> Response? { nil }
}
