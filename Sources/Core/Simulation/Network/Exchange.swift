import Basics
import Wire

/// A request and its answer, as they crossed the network.
package struct Exchange: Sendable {
    package enum Sender: String, Sendable { case phone, web, eavesdropper }

    package let sender: Sender
    package var request: Request
    package var response: Response?
    /// The fault that changed or dropped one of the two.
    package var fault: Fault?

    /// With nothing but the bytes, since a history keeps every exchange.
    package var bare: Exchange {
        var bare = self
        bare.request.payload = request.payload.bare
        bare.response = response.map { Response(status: $0.status, body: $0.body) }
        return bare
    }

    /// The session token that the answer carries.
    package var token: Bytes? {
        guard request.route == .loginFinish || request.route == .refreshToken else { return nil }
        return response?.json?["token"]?.bytes
    }
}
