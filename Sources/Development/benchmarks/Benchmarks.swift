import Basics
import Cryptography
import Explorer
import Foundation
import Judging
import PD107
import SRP
import Sentences
import Service
import Simulation
import Wire

/// The measurements that need the modules' insides. scripts/bench.py runs them beside their baselines.
@main
enum Benchmarks {
    static func main() throws {
        let words = Array(CommandLine.arguments.dropFirst())
        let figures: [Double]
        switch (words.first, words.dropFirst().first, words.dropFirst(2).first.flatMap { Int($0) }) {
        case ("srp", _, _): figures = handshake()
        case ("unlock", _, _): figures = try unlock()
        case ("search", _, _): figures = [1, ProcessInfo.processInfo.activeProcessorCount].map(transitionsPerSecond)
        case ("wayfinding", _, _): figures = try Wayfinding.figures()
        case ("saving", _, _): figures = try SavedRun.figures()
        case ("server", let url?, let count?): figures = try server(at: url, count: count)
        default: throw InputError("Run this through `make bench`.")
        }
        print(figures.map { String($0) }.joined(separator: " "))
    }

    static func milliseconds(_ work: () throws -> Void) rethrows -> Double {
        try ContinuousClock().measure(work) / .milliseconds(1)
    }

    static func median(_ values: [Double]) -> Double { values.sorted()[values.count / 2] }

    /// Both sides of a handshake, then its six modular exponentiations alone. They alternate, so that noise hits both.
    private static func handshake() -> [Double] {
        var random = RandomSource.system
        let group = SRPParameters.standard.group
        let salt = random.bytes(16)
        let verifier = SRPClient.verifier(identity: "i", password: [1], salt: salt)
        let pairs = (0..<400).map { _ in
            let first = random.bytes(32)
            let second = random.bytes(32)
            let whole = milliseconds {
                guard let client = try? SRPClient(identity: "i", secret: first),
                    let server = try? SRPServer(
                        identity: "i", salt: salt, verifier: verifier, clientValue: client.publicValue, secret: second),
                    let session = try? client.respond(to: server.publicValue, salt: salt, password: [1]),
                    (try? session.sharedKey(serverProof: server.accept(clientProof: session.clientProof).serverProof))
                        != nil
                else { abort() }
            }
            let base = BigNumber(verifier)
            let short = BigNumber(first)
            let long = BigNumber(first + second)
            let bare = milliseconds {
                for _ in 0..<3 { _ = group.power(group.generator, secret: short) }
                _ = (
                    group.power(base, public: short), group.power(base, secret: short), group.power(base, secret: long)
                )
            }
            return (whole, bare)
        }
        return [median(pairs.map(\.0)), median(pairs.map(\.1))]
    }

    /// The whole step of a matching scan, online and then offline.
    private static func unlock() throws -> [Double] {
        try [true, false].map { isOnline in
            var start = JudgedWorld(setup: RunSetup(design: VaultDesign()))
            for action in [
                Action.shortcut(.setUpBiometrics), .phone(isOnline ? .goOnline : .goOffline),
                .shortcut(.leaveAndReturn),
            ] { try start.perform(Step(action)) }
            return median(
                try (0..<1000).map { _ in
                    var world = start
                    return try milliseconds { try world.perform(Step(.scan(.owner))) }
                })
        }
    }

    private static func transitionsPerSecond(threads: Int) -> Double {
        guard let focus = VaultDesign().focus(named: "revocation", setup: RunSetup(design: VaultDesign()), after: nil)
        else { return 0 }
        let search = Search(focus, options: Search.Options(threads: threads))
        var transitions = 0
        let time = milliseconds { transitions = search.run().transitions }
        return Double(transitions) / time * 1000
    }

    private struct Link: RemoteBackend, Transport {
        let client: HTTPClient
        let crypto: any CryptoSuite = RealCrypto(cache: CryptoCache())
        var random: RandomSource = .system

        var address: String { client.address }

        func beginAction(isFirstOfStep: Bool) {}

        func send(_ request: Request) -> Response? { client.send(request, within: .seconds(10)) }
    }

    /// Health checks, logins and audit events a second, from one client.
    private static func server(at url: String, count: Int) throws -> [Double] {
        var link = Link(client: try HTTPClient(url: url))
        var environment = Environment()
        environment.server = link
        var world = JudgedWorld(setup: RunSetup(design: VaultDesign()), environment: environment)
        for action in [Action.shortcut(.setUpBiometrics), .phone(.goOffline)] { try world.perform(Step(action)) }
        for _ in 0..<count {
            for action in [Action.shortcut(.leaveAndReturn), .scan(.owner)] { try world.perform(Step(action)) }
        }
        let client = LoginClient(identity: DemoAccount.owner.identity)
        let times = [
            milliseconds { for _ in 0..<count { _ = link.send(Request(.health)) } },
            try milliseconds {
                for _ in 0..<count {
                    _ = try client.logIn(with: .password(DemoAccount.owner.firstPassword), over: &link)
                }
            },
            try milliseconds { try world.perform(Step(.phone(.goOnline))) },
        ]
        guard world.probe?.auditQueue.waiting.isEmpty == true else {
            throw InputError("The server did not take every event.")
        }
        return times.map { Double(count) / $0 * 1000 }
    }
}
