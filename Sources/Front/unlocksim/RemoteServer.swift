import Basics
import Foundation
import Service
import Simulation
import Storage
import Synchronization
import Wire

/// A server behind `--server`.
final class RemoteServer: RemoteBackend {
    private let client: HTTPClient
    /// Each request has the whole allowance. Otherwise an action's requests share it, so that the screen soon answers.
    private let isPatient: Bool
    private let patience: Mutex<Milliseconds> = Mutex(0)

    init(url: String, isPatient: Bool) throws(StorageError) {
        client = try HTTPClient(url: url)
        self.isPatient = isPatient
    }

    private var allowance: Milliseconds { if isPatient { 5000 } else { 1500 } }

    var address: String { client.address }

    func beginAction(isFirstOfStep: Bool) { patience.withLock { if isFirstOfStep || $0 > 0 { $0 = allowance } } }

    func send(_ request: Request) -> Response? {
        let start = ContinuousClock.now
        let response = client.send(request, within: patience.withLock { $0 })
        if isPatient, response != nil { return response }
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
    func environment(isPatient: Bool) throws(StorageError) -> Environment {
        var environment = Environment(cache: cache)
        if let url = self["server"] { environment.server = try RemoteServer(url: url, isPatient: isPatient) }
        return environment
    }
}
