import Basics

/// A refusal by the backend.
package struct Problem: Error, Sendable {
    package enum Code: String, Sendable, CaseIterable {
        case malformed, unauthorized, blocked, throttled, replayed, unavailable
        case wrongProof = "wrong-proof"
        case unknownHandshake = "unknown-handshake"
        case codeRequired = "code-required"
        case wrongCode = "wrong-code"
        case unknownDevice = "unknown-device"
        case deviceIsOut = "device-out"
        case registrationClosed = "registration-closed"
        case notFound = "not-found"
        case wrongMethod = "wrong-method"
        case identityTaken = "identity-taken"
        case sequenceTaken = "sequence-taken"
        case eventConflict = "event-conflict"
        case turnLost = "turn-lost"
        case foreignOrigin = "foreign-origin"

        package var status: Int {
            switch self {
            case .malformed: 400
            case .unauthorized, .wrongProof, .unknownHandshake, .codeRequired, .wrongCode: 401
            case .blocked, .unknownDevice, .deviceIsOut, .registrationClosed, .foreignOrigin: 403
            case .notFound: 404
            case .wrongMethod: 405
            case .replayed, .identityTaken, .sequenceTaken, .eventConflict, .turnLost: 409
            case .throttled: 429
            case .unavailable: 503
            }
        }
    }

    package let code: Code
    package let message: String
    private let details: JSON

    package init(_ code: Code, _ message: String, details: JSON = .object([])) {
        self.code = code
        self.message = message
        self.details = details
    }

    package static func throttled(_ message: String, for wait: Milliseconds) -> Problem {
        Problem(.throttled, message, details: JSON(["retryAfterMs": wait]))
    }

    package var response: Response {
        Response(JSON(["error": code.rawValue, "message": message]).adding(details), status: code.status)
    }
}
