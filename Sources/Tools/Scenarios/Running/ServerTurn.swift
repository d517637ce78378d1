import Foundation
import Simulation
import Text
import Wire

/// One scenario's use of a real server's demo accounts, which begin it fresh and are no other scenario's until it ends.
package struct ServerTurn {
    private static let pause: TimeInterval = 0.1

    private let server: any RemoteBackend
    private let ticket: JSON

    /// While another scenario has the accounts, it waits for as long as `keepsWaiting` says.
    package init(on server: any RemoteBackend, keepsWaiting: (_ waited: TimeInterval) -> Bool) throws(Refusal) {
        var response = Self.send(Request(.beginTurn), to: server)
        var waited: TimeInterval = 0
        while response?.problem == .throttled {
            guard keepsWaiting(waited) else { throw Refusal(serverTrouble: ServerText.isInUse) }
            Thread.sleep(forTimeInterval: Self.pause)
            waited += Self.pause
            response = Self.send(Request(.beginTurn), to: server)
        }
        guard let id = response?.json?["turn"] else {
            let trouble = server.trouble(with: response, on: .beginTurn)
            throw Refusal(serverTrouble: trouble ?? ServerText.hasNoDemoAccounts(address: server.address))
        }
        self.server = server
        ticket = JSON(["turn": id])
    }

    /// Returns why the accounts may not have been this scenario's throughout.
    package func end() -> Phrase? {
        server.trouble(with: Self.send(Request(.endTurn, ticket), to: server), on: .endTurn)
    }

    private static func send(_ request: Request, to server: any RemoteBackend) -> Response? {
        server.beginAction(isFirstOfStep: true)
        return server.send(request)
    }
}
