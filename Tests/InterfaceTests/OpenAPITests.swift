import Basics
import Cryptography
import Foundation
import Judging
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
        if try conforms(value, to: schema["not"]) { return false }
        switch (schema["type"]?.string, value) {
        case ("object", .object(let members)):
            return try (schema["required"]?.elements ?? []).allSatisfy { value[$0.string ?? ""] != nil }
                && members.allSatisfy { try conforms($0.value, to: schema["properties"]?[$0.name]) }
        case ("array", .array(let elements)): return try elements.allSatisfy { try conforms($0, to: schema["items"]) }
        case ("string", .string(let text)):
            let lengths = (schema["minLength"]?.integer ?? 0)...(schema["maxLength"]?.integer ?? .max)
            let pattern = try NSRegularExpression(pattern: schema["pattern"]?.string ?? "^")
            let whole = NSRange(text.startIndex..., in: text)
            return lengths.contains(text.unicodeScalars.count) && pattern.firstMatch(in: text, range: whole) != nil
        case ("integer", .integer(let number)):
            return ((schema["minimum"]?.integer ?? .min)...(schema["maximum"]?.integer ?? .max)).contains(number)
        case ("boolean", .bool), (nil, _): return true
        default: return false
        }
    }

    @Test func theDocumentAllowsARegistrationIfAndOnlyIfTheServerDoes() throws {
        let server = try RunningServer("--registrations-per-hour", "100000")
        func kdf(opslimit: Int = 2, memlimit: Int = 64 << 20) -> JSON {
            JSON(["kdf": StretchParameters(salt: Bytes(zeros: 16), opslimit: opslimit, memlimit: memlimit)])
        }
        var changes = [1, 2, 10, 11].map { kdf(opslimit: $0) }
        changes += [(64 << 20) - 1, 1 << 30, (1 << 30) + 1].map { kdf(memlimit: $0) }
        changes += ["00", "0001", "01", "0100", "02", "0002"].flatMap { [JSON(["salt": $0]), JSON(["verifier": $0])] }
        for name in ["salt", "verifier", "wrappedKey", "notes", "totpSecret"] {
            changes += [0, 1, 15, 16, 64, 65, 256, 257, 16384, 16385].map { size in
                JSON.object([JSON.Member(name: name, value: Bytes(repeating: 7, count: size).json)])
            }
        }
        changes += [0, 254, 255].map { JSON(["identity": String(repeating: "é", count: $0)]) }
        let odd = (0...0x3200).compactMap(Unicode.Scalar.init).filter {
            [.control, .format, .spaceSeparator, .lineSeparator, .paragraphSeparator].contains(
                $0.properties.generalCategory)
        }
        changes += (odd + ["\u{fe0f}", "\u{feff}", "\u{e0041}", "😀"]).map { JSON(["identity": "a\($0)b@example.com"]) }

        let content = document["paths"]?["/v1/accounts"]?["post"]?["requestBody"]?["content"]
        for (number, change) in changes.enumerated() {
            let sound = JSON([
                "identity": "user\(number)@example.com", "salt": "01", "verifier": "02", "wrappedKey": "00",
                "notes": "",
            ])
            let body = sound.adding(kdf()).removing(change.members?[0].name ?? "").adding(change)
            let isAllowed = try conforms(body, to: content?["application/json"]?["schema"])
            #expect(
                try server.send(Request(.register, body)).status == (isAllowed ? 201 : 400),
                "\(change.serialized.text.prefix(60).debugDescription)")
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
        let taken = try DemoAccount.partner.registration(totpSecret: nil, crypto: RealCrypto(), random: &random).body
        let new = Request(.register, taken.removing("identity").adding(JSON(["identity": "new@example.com"])))
        exchanges += try ([new, new] + Route.allCases.map { Request($0) }).map { ($0, try server.send($0)) }
        let turn = Request(.endTurn, try #require(exchanges.first { $0.0.route == .beginTurn }?.1?.json))
        exchanges += try [Request(.beginTurn), turn, turn].map { ($0, try server.send($0)) }
        #expect(Set(exchanges.filter { $1?.problem == nil }.map(\.0.route)) == Set(Route.allCases))
        for case (let request, let response?) in exchanges {
            let operation = document["paths"]?[request.route.rawValue]?[request.route.method.lowercased()]
            let content = resolved(operation?["responses"]?[String(response.status)])?["content"]
            let place: Comment =
                "\(request.route.rawValue) \(response.status): \(request.body.text) \(response.body.text)"
            if request.route == .auditKey {
                #expect(content?["application/x-pem-file"] != nil)
                #expect(PublicKeyPEM.keys(in: response.body.text).count == 1)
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
