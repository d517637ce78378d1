import Basics
import Cryptography
import Simulation
import Storage
import TestSupport
import Testing
import Wire

/// Holds docs/openapi.json against what a real server is sent and answers.
struct OpenAPITests {
    private let document: JSON

    init() throws { document = try JSON(parsing: Bytes(utf8: TextFile.read(Project.root + "/docs/openapi.json"))) }

    private func resolved(_ node: JSON?) -> JSON? {
        guard let path = node?["$ref"]?.string else { return node }
        return path.split(separator: "/").dropFirst().reduce(document) { $0?[String($1)] }
    }

    private func conforms(_ value: JSON?, to node: JSON?) throws -> Bool {
        guard let value, let schema = resolved(node), schema["enum"]?.elements?.contains(value) ?? true else {
            return false
        }
        switch (schema["type"]?.string, value) {
        case ("object", .object(let members)):
            return try (schema["required"]?.elements ?? []).allSatisfy { value[$0.string ?? ""] != nil }
                && members.allSatisfy { try conforms($0.value, to: schema["properties"]?[$0.name]) }
        case ("array", .array(let elements)): return try elements.allSatisfy { try conforms($0, to: schema["items"]) }
        case ("string", .string(let text)):
            return try schema["pattern"]?.string.map { try text.contains(Regex($0)) } ?? true
        case ("integer", .integer), ("boolean", .bool): return true
        default: return false
        }
    }

    @Test func everyRouteIsDescribedAndEveryExchangeFits() throws {
        #expect(Set(document["paths"]?.members?.map(\.name) ?? []) == Set(Route.allCases.map(\.rawValue)))
        let server = try RunningServer("--demo-accounts")
        var world = try server.phone()
        let reports = try world.take(
            "the signin profile", "biometric unlock is set up", "the user locks the vault", "the owner gets in",
            "the last audit request is replayed",
            "the password is changed on the web", "the account is suspended", "the user enters the correct password",
            "the account is reinstated",
            "the owner gets in", "the user signs out", "the user enters a wrong password 6 times")
        var exchanges = reports.flatMap(\.exchanges).map { ($0.request, $0.response) }
        var random = RandomSource(seed: 1, label: "test")
        let taken = try #require(
            DemoAccount.partner.registration(totpSecret: nil, crypto: RealCrypto(), random: &random).request.json)
        let new = Request(.register, taken.removing("identity").adding(JSON(["identity": "new@example.com"])))
        exchanges += try ([new, new] + Route.allCases.map { Request($0) }).map { ($0, try server.send($0)) }
        #expect(Set(exchanges.filter { $1?.problem == nil }.map(\.0.route)) == Set(Route.allCases))
        for case (let request, let response?) in exchanges {
            let operation = document["paths"]?[request.route.rawValue]?[request.route.method.lowercased()]
            let content = resolved(operation?["responses"]?[String(response.status)])?["content"]
            let place: Comment =
                "\(request.route.rawValue) \(response.status): \(request.body.text) \(response.body.text)"
            if request.route == .auditKey {
                #expect(
                    content?["application/x-pem-file"] != nil && PublicKeyPEM.keys(in: response.body.text).count == 1)
            } else {
                #expect(try conforms(response.json, to: content?["application/json"]?["schema"]), place)
            }
            if !request.body.isEmpty {
                #expect(
                    try conforms(
                        request.json, to: operation?["requestBody"]?["content"]?["application/json"]?["schema"]), place)
            }
        }
    }
}
