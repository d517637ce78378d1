import Basics
import Foundation
import Judging
import Service
import Simulation
import Synchronization
import TestSupport
import Testing
import Wire

/// The real `unlocksim serve`, on a free loopback port.
final class RunningServer {
    let scratch: Scratch
    let child: Child
    let url: String

    init(
        _ options: String..., scratch: Scratch? = nil, port: String = "0", environment: [String: String] = [:],
        launcher: [String] = []
    ) throws {
        self.scratch = try scratch ?? Scratch()
        let child = try Child(
            launcher + [Project.program, "serve", "--data", self.scratch["data"], "--port", port] + options,
            environment: environment)
        self.child = child
        try #require(eventually { child.output.hasSuffix("\n") }, "\(child.end(with: SIGKILL).messages)")
        url = try #require(child.output.firstMatch(of: /http:\/\/[\w.]+:\d+/).map { String($0.output) })
    }

    var port: String { String(url.split(separator: ":")[2]) }

    func send(_ request: Request) throws -> Response {
        try #require(HTTPClient(url: url).send(request, within: 30_000))
    }

    func phone() throws -> JudgedWorld {
        var environment = Environment(cache: testCache)
        environment.server = try PatientLink(url: url)
        return JudgedWorld(environment: environment)
    }

    /// The exported log's lines, once `audit verify` has accepted them.
    func verifiedLog() throws -> [JSON] {
        try #require(
            try unlocksim("audit", "export", "--data", scratch["data"], "--output", scratch["log"]).status == 0)
        let verdict = try unlocksim(
            "audit", "verify", scratch["log/audit.jsonl"], "--key", scratch["log/hsm-public.pem"])
        try #require(verdict.status == 0, "\(verdict.output)")
        return try String(contentsOfFile: scratch["log/audit.jsonl"], encoding: .utf8).split(separator: "\n").dropLast()
            .map { try JSON(parsing: Bytes($0.utf8)) }
    }

    /// The lines of that log which phones sent.
    func phoneEvents() throws -> [JSON] { try verifiedLog().filter { $0["chainId"]?.string != "server" } }
}

/// Never gives up on a slow answer, so that a loaded machine cannot fail a test. It keeps every receipt's event id.
final class PatientLink: RemoteBackend {
    private let client: HTTPClient
    let acknowledged = Mutex<[String]>([])
    let routes = Mutex<[Route]>([])
    private let dropped: Route?

    init(url: String, dropping dropped: Route? = nil) throws {
        client = try HTTPClient(url: url)
        self.dropped = dropped
    }

    var address: String { client.address }

    func beginAction(isFirstOfStep: Bool) {}

    func send(_ request: Request) -> Response? {
        routes.withLock { $0.append(request.route) }
        guard request.route != dropped else { return nil }
        let response = client.send(request, within: 30_000)
        if let id = response?.json?["record"]?["eventId"]?.string { acknowledged.withLock { $0.append(id) } }
        return response
    }
}
