import Wire

/// A response of the backend, with the headers that HTTP wants beside it.
struct HTTPAnswer {
    let response: Response
    /// Nil if the path names none.
    let route: Route?
    var hadToken: Bool = false

    /// libevent knows the others.
    var reasonPhrase: String? { if response.status == 429 { "Too Many Requests" } else { nil } }

    var headers: [String: String] {
        let isKey = route == .auditKey && response.status == 200
        var headers = [
            "Content-Type": isKey ? "application/x-pem-file" : "application/json",
            "Content-Length": String(response.body.count),
            "Cache-Control": "no-store",
        ]
        switch response.status {
        case 401: headers["WWW-Authenticate"] = challenge
        case 405: headers["Allow"] = route?.allowedMethods.joined(separator: ", ")
        case 429: headers["Retry-After"] = response.json?["retryAfterMs"]?.integer.map { String(($0 + 999) / 1000) }
        default: break
        }
        return headers
    }

    /// RFC 9110 section 15.5.2, and for tokens RFC 6750 section 3.
    private var challenge: String {
        let realm = "realm=\"unlocksim\""
        switch route {
        case .loginStart, .loginFinish, .changePassword: return "SRP \(realm)"
        case .feed, .auditEvent: return "Device-Signature \(realm)"
        case _ where hadToken: return "Bearer \(realm), error=\"invalid_token\""
        default: return "Bearer \(realm)"
        }
    }
}

extension Route {
    /// Whatever answers GET answers HEAD (RFC 9110 section 9.1).
    var allowedMethods: [String] { if method == "GET" { ["GET", "HEAD"] } else { [method] } }
}
