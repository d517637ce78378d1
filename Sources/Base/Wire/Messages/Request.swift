import Basics

/// The backend's paths.
package enum Route: String, Sendable, CaseIterable {
    case health = "/healthz"
    case register = "/v1/accounts"
    case loginStart = "/v1/srp/start"
    case loginFinish = "/v1/srp/finish"
    case changePassword = "/v1/account/password"
    case vault = "/v1/vault"
    case refreshToken = "/v1/session/refresh"
    case endSession = "/v1/session/end"
    case feed = "/v1/feed"
    case auditEvent = "/v1/audit/events"
    case auditKey = "/v1/audit/key"
    case demoAction = "/v1/demo/account"
    case beginTurn = "/v1/demo/begin"
    case endTurn = "/v1/demo/end"

    package var needsDemoAccounts: Bool { [.demoAction, .beginTurn, .endTurn].contains(self) }
    package var method: String { if [.health, .vault, .auditKey].contains(self) { "GET" } else { "POST" } }
}

/// What a client sends, as the bytes that cross the network.
package struct Request: Sendable, Equatable {
    package var route: Route
    package var body: Bytes
    package var token: Bytes?

    package init(_ route: Route, bytes: Bytes = [], token: Bytes? = nil) {
        self.route = route
        body = bytes
        self.token = token
    }

    package init(_ route: Route, _ body: JSON) { self.init(route, bytes: body.serialized) }

    /// Each call parses the body.
    package var json: JSON? { try? JSON(parsing: body) }
}

/// What the backend answers, as the bytes that cross the network.
package struct Response: Sendable, Equatable {
    package let status: Int
    package let body: Bytes
    /// Read from the body once, since the client and every monitor ask for it.
    package private(set) var problem: Problem.Code?

    package init(status: Int, body: Bytes) {
        self.status = status
        self.body = body
        if status >= 400 { problem = json?["error"]?.string.flatMap(Problem.Code.init(rawValue:)) }
    }

    package init(_ json: JSON, status: Int = 200) { self.init(status: status, body: json.serialized) }

    /// Each call parses the body.
    package var json: JSON? { try? JSON(parsing: body) }

    /// What a throttle asks for, but no more than a client can be expected to wait.
    package var retryWait: Milliseconds { min(max(0, json?["retryAfterMs"]?.integer ?? 0), .days(1)) }
}

/// What a tester may do to a demo account, besides changing its password.
package enum AccountAction: String, Sendable, CaseIterable {
    case suspend, reinstate
    /// Ends every state and throttle.
    case clear
    case forceReset = "force-reset"
    case reportSuspiciousActivity = "report-suspicious-activity"
    case switchBiometricsOff = "switch-biometrics-off"
    case switchBiometricsOn = "switch-biometrics-on"
}
