import Backend
import Basics
import Cryptography
import Sentences
import Service
import Simulation
import Storage
import Text

extension Option {
    fileprivate static let data: Option = Option(
        name: "data", value: "DIR", help: "The server's folder: its database and keys.", isRequired: true)
    fileprivate static let pkcs11: Option = Option(
        name: "pkcs11", value: "MODULE",
        help: "Keep the audit key in this PKCS#11 token. Its PIN comes from \(Token.pinVariable).")
}

extension Command {
    static let serve: Command = Command(
        name: "serve", group: .serve, summary: "Serve the backend over HTTP.",
        options: [
            .data, Option(name: "host", value: "ADDRESS", help: "The default is 127.0.0.1."),
            Option(name: "port", value: "N", help: "The default is 8107, and 0 takes any free one."),
            Option(
                name: "demo-accounts",
                help: "Serve the two demo accounts, on which any tester may act. Only on loopback."),
            .pkcs11,
            Option(
                name: "registrations-per-hour", value: "N",
                help: "How many accounts all clients together may create. The default is 300."),
            Option(name: "close-registration", help: "Let nobody create an account."),
            Option(
                name: "max-session-life", value: "DURATION",
                help: "End every session after this long, such as 12h. By default its client decides."),
        ]
    ) { invocation in
        let host = invocation["host"] ?? "127.0.0.1"
        let port = try invocation.integer("port", in: 0...65535) ?? 8107
        let options = try invocation.backendOptions()
        guard isLoopback(host) || !options.servesDemoAccounts else {
            throw InputError(
                "The demo accounts' passwords are published, so --demo-accounts is only for a loopback address, and \(host) is none. Leave out --host, and reach the server from other machines through an SSH tunnel."
            )
        }
        let token = try invocation["pkcs11"].map(Token.init)
        let folder = try DataFolder(invocation["data"] ?? "", for: .serve)
        let service = try BackendService(folder: folder, token: token, options: options) {
            Console.tell($0.description)
        }
        for account in DemoAccount.all where options.servesDemoAccounts {
            try service.provideDemoAccount(named: account.identity) { random in
                try account.registration(totpSecret: nil, crypto: RealCrypto(), random: &random).body
            }
        }
        let server = try HTTPServer(service: service, host: host, port: UInt16(port), log: Console.tell)
        if !isLoopback(host) {
            Console.tell("There is no TLS, so off this machine anyone on the network can read session tokens.")
        }
        try server.run { try Console.print("Listening on \(server.url)\n") }
        return .success
    }

    static let auditExport: Command = Command(
        name: "audit export", group: .serve, summary: "Write a server's ledger and public keys, for audit verify.",
        options: [.data, .outputFolder]
    ) { invocation in
        let folder = invocation["output"] ?? ""
        let data = try DataFolder(invocation["data"] ?? "", for: .export)
        let count = try data.export(to: folder)
        try Console.print(lines: [
            "Wrote \(count) records to \(Files.join(folder, "audit.jsonl")), and the keys to hsm-public.pem beside it."
        ])
        let unsigned = try data.unsignedEventCount()
        if unsigned > 0 {
            Console.tell(
                "The log lacks \(unsigned) of the server's own events, which wait for the HSM. Export again once /healthz says ok."
            )
        }
        return .success
    }

    static let auditRotate: Command = Command(
        name: "audit rotate", group: .serve, summary: "Make a new audit key. What the old ones signed still verifies.",
        options: [
            .data, .pkcs11, Option(name: "to-file", help: "Let the key leave its token, for a file in the folder."),
        ]
    ) { invocation in
        let folder = try DataFolder(invocation["data"] ?? "", for: .rotate)
        let wasInToken = try folder.keepsKeyInToken
        guard !invocation.has("pkcs11") || !invocation.has("to-file") else {
            throw InputError("--pkcs11 puts the key in a token, and --to-file in a file. Leave one of the two out.")
        }
        guard !wasInToken || invocation.has("pkcs11") || invocation.has("to-file") else {
            throw InputError(
                "The audit key of \(folder.path) is in a PKCS#11 token. Name its module with --pkcs11, or give --to-file to keep the new key in a file."
            )
        }
        let id = try folder.rotate(token: invocation["pkcs11"].map(Token.init)) { Console.tell($0.description) }
        try Console.print(lines: [
            "The audit key is now \(id), in \(invocation.has("pkcs11") ? "the token" : "a file of " + folder.path)."
        ])
        if wasInToken, invocation.has("to-file") {
            Console.tell("A server that is running answers 503 until you restart it without --pkcs11.")
        } else if !wasInToken, invocation.has("pkcs11") {
            Console.tell("A server that is running answers 503 until you restart it with --pkcs11.")
        }
        return .success
    }
}

extension Invocation {
    fileprivate func backendOptions() throws(InputError) -> BackendOptions {
        var options = BackendOptions(
            demoIdentities: DemoAccount.all.map(\.identity), servesDemoAccounts: has("demo-accounts"))
        let perHour =
            try integer("registrations-per-hour", in: 1...1_000_000) ?? BackendOptions.usualRegistrationsPerHour
        options.registration = if has("close-registration") { .closed } else { .limited(perHour: perHour) }
        guard let life = self["max-session-life"] else { return options }
        let longest: Milliseconds
        do { longest = try Span.parse(life) } catch { throw InputError(error.phrase.at("--max-session-life")) }
        // A phone fetches its notes with the session that it has just opened.
        guard longest >= 1000 else { throw InputError("--max-session-life must be 1 second or more.") }
        options.longestSession = longest
        return options
    }
}
