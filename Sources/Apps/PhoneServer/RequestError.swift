import AppInterface
import GuestWire
import Wire

/// Why a request was not carried out. The negative codes are from section 5.1 of JSON-RPC 2.0.
struct RequestError: Error {
    private let code: Int
    private let message: String

    init(notJSON cause: String) {
        code = -32700
        message = "The line is not JSON, since \(cause)."
    }

    init(notARequest remedy: String) {
        code = -32600
        message = remedy
    }

    init(_ error: ProtocolError) {
        code = if error.isOfUnknownMethod { UnknownCall.code } else { -32602 }
        message = "The request cannot be used: \(error.cause)."
    }

    init(refused reason: String) {
        code = 1
        message = reason
    }

    var json: JSON { JSON(["code": code, "message": message]) }
}
