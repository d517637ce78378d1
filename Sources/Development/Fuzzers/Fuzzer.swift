import Basics
import Cryptography
import Explorer
import Foundation
import PD107
import Scenarios
import Simulation
import Text
import Wire

/// The parsers, as libFuzzer drives them. Each must refuse bad input rather than trap.
package enum Fuzzer: String, CaseIterable, Sendable {
    case gherkin, duration, profile, wire
    case auditLog = "audit-log"

    /// Signed in, so that requests can reach past the account and device lookups.
    private static let world: JudgedWorld = {
        var world = JudgedWorld(environment: Search.environment)
        _ = try? world.perform(Step(.shortcut(.setUpBiometrics)))
        return world
    }()
    private static let auditKeys: [Bytes] = JudgedWorld().backend.embedded?.signer.allKeys ?? []

    /// False if something that was understood does not read back as itself.
    package func survives(_ bytes: Bytes) -> Bool {
        switch self {
        case .gherkin:
            var reader = ScriptReader()
            let scripts = (try? reader.scripts(in: bytes.text, file: "")) ?? []
            return scripts.flatMap(\.steps).allSatisfy { (try? Step($0.description))?.description == $0.description }
        case .duration:
            return (try? Span.parse(bytes.text)).map { (try? Span.parse(Span.text($0))) == $0 } ?? true
        case .profile:
            _ = try? ProfileFile.changes(in: bytes.text, file: "")
            return true
        case .auditLog:
            var verifier = AuditLogVerifier(keys: Self.auditKeys, crypto: RealCrypto())
            for line in bytes.split(separator: 10) { try? verifier.read(line: Bytes(line)) }
            try? verifier.finish()
            _ = PublicKeyPEM.keys(in: bytes.text)
            return true
        case .wire:
            var backend = Self.world.backend
            guard
                Route.allCases.allSatisfy({
                    backend.deliver(Request($0, bytes: bytes, token: bytes))?.status ?? 500 < 500
                })
            else { return false }
            guard let json = try? JSON(parsing: bytes) else { return true }
            _ = (try? FeedAnswer(json).isComplete(from: 1), try? LoginGrant(json), try? AuditRecord(json))
            return (try? JSON(parsing: json.canonical))?.canonical == json.canonical
        }
    }
}

private let chosen: Fuzzer? = ProcessInfo.processInfo.environment["UNLOCKSIM_FUZZER"].flatMap(Fuzzer.init(rawValue:))

@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
    guard chosen?.survives(Bytes(UnsafeBufferPointer(start: start, count: count))) == true else { abort() }
    return 0
}
