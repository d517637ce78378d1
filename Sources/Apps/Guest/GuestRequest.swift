import AppInterface
import GuestWire
import Wire

/// One request of a guest's, as JSON-RPC 2.0 frames it.
struct GuestRequest {
    private let method: String
    /// Nil if the phone has no such method.
    let call: GuestCall?
    private let site: CallSite?

    init(method: String, in message: JSON) throws(GuestFailure) {
        self.method = method
        site = CallSite(message["params"]?["at"] ?? message["at"])
        do {
            call = try GuestCall(method: method, params: message["params"])
        } catch {
            guard error.isOfUnknownMethod else { throw GuestFailure(brokeProtocol: error.cause) }
            call = nil
        }
    }

    /// Makes the call, and returns the response's `result` or `error`.
    func response(from system: inout some System) -> JSON {
        system.remark(CallOrigin(site: site))
        if let call { return JSON(["result": system.answer(call)]) }
        system.remark(UnknownCall(method: method))
        return JSON(["error": JSON(["code": UnknownCall.code, "message": UnknownCall.message])])
    }
}
