import Basics
import Foundation
import Service
import Simulation
import Storage
import Synchronization
import Wire

/// A server behind `--server`. One action's requests share one allowance, so a slow server is offline within two seconds.
final class RemoteServer: RemoteBackend {
    private static let allowance: Milliseconds = 1500

    private let client: HTTPClient
    private let patience: Mutex<Milliseconds> = Mutex(allowance)

    init(url: String) throws(StorageError) { client = try HTTPClient(url: url) }

    var address: String { client.address }
    var startTime: Milliseconds { SystemClock.milliseconds }

    func beginAction(isFirstOfStep: Bool) { patience.withLock { if isFirstOfStep || $0 > 0 { $0 = Self.allowance } } }

    func send(_ request: Request) -> Response? {
        let start = ContinuousClock.now
        let response = client.send(request, within: patience.withLock { $0 })
        // Rounded up, so that a request that ran out the allowance leaves none.
        let spent = Int(((ContinuousClock.now - start) / .milliseconds(1)).rounded(.up))
        patience.withLock { $0 = $0 - spent < 20 ? 0 : $0 - spent }
        return response
    }
}

extension Option {
    static let server: Option = Option(
        name: "server", value: "URL", help: "Use a running `unlocksim serve` in place of the embedded backend.")
}

extension Invocation {
    func environment() throws(StorageError) -> Environment {
        var environment = Environment()
        if let url = self["server"] { environment.server = try RemoteServer(url: url) }
        return environment
    }
}
