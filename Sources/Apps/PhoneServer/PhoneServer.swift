import AppInterface
import Basics
import Guest
import GuestWire
import Wire

/// The JSON-RPC of `unlocksim phone`: a line goes in, and the events that it caused come out before its response.
package struct PhoneServer {
    /// A full container fits, in base64.
    package static let lineLimit: Int = 12 << 20

    private var phone: ServedPhone = ServedPhone()

    package init() {}

    /// Every line gets a response, so that a client which waits for one never hangs.
    package mutating func answer(_ line: Bytes) -> Bytes {
        var id = JSON.null
        let outcome: JSON
        do {
            let message = try Self.message(in: line)
            id = message["id"] ?? .null
            outcome = JSON(["result": try perform(message)])
        } catch {
            outcome = JSON(["error": error.json])
        }
        let events = phone.takeEvents().flatMap {
            JSON(["jsonrpc": "2.0"]).adding($0).serialized + [UInt8(ascii: "\n")]
        }
        return events + JSON.line(id: id, outcome)
    }

    private static func message(in line: Bytes) throws(RequestError) -> JSON {
        guard line.count <= lineLimit else {
            throw RequestError(notARequest: "A line may have \(lineLimit) bytes at most.")
        }
        do { return try JSON(parsing: line, roundingFractions: true) } catch {
            throw RequestError(notJSON: error.cause)
        }
    }

    private mutating func perform(_ message: JSON) throws(RequestError) -> JSON {
        guard let method = message["method"]?.string, message["id"] != nil else {
            throw RequestError(notARequest: "A request needs a \"method\" that is a string, and an \"id\".")
        }
        let params = message["params"]
        let request: PhoneRequest
        do { request = try PhoneRequest(method: method, params: params) } catch { throw RequestError(error) }
        return try phone.perform(request, from: CallSite(params?["at"]), via: params?["via"]?.string)
    }
}
