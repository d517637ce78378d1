import Basics
import Wire

/// A request and its answer, as they crossed the network.
package struct Exchange: Sendable {
    package enum Sender: String, Sendable { case phone, web, eavesdropper }

    package let sender: Sender
    package var request: Request
    package var response: Response? { didSet { readToken() } }
    /// The fault that changed or dropped one of the two.
    package var fault: Fault?
    /// The session token that the answer carries. It is read once, since several monitors ask for it.
    package private(set) var token: Bytes?

    init(sender: Sender, request: Request, response: Response? = nil) {
        self.sender = sender
        self.request = request
        self.response = response
        readToken()
    }

    private mutating func readToken() {
        guard request.route == .loginFinish || request.route == .refreshToken else { return }
        token = response?.json?["token"]?.bytes
    }
}
