import Backend
import Basics
import Coverage
import Cryptography
import Explorer
import Foundation
import Guest
import GuestWire
import Judging
import PD107
import PhoneServer
import Scenarios
import Sentences
import Simulation
import Text
import Wire

/// The parsers, as libFuzzer drives them. Each must refuse bad input rather than trap.
package enum Fuzzer: String, CaseIterable, Sendable {
    case gherkin, sentence, words, duration, profile, wire, guest, phone
    case auditLog = "audit-log"

    /// Signed in, so that requests can reach past the account and device lookups.
    private static let world: JudgedWorld = {
        var world = JudgedWorld(setup: RunSetup(design: VaultDesign()), environment: Search.environment)
        _ = try? world.perform(Step(.shortcut(.setUpBiometrics)))
        return world
    }()
    private static let auditKeys: [Bytes] =
        JudgedWorld(setup: RunSetup(design: VaultDesign())).backend.embedded?.signer.allKeys ?? []

    /// False if something that was understood does not read back as itself.
    package func survives(_ bytes: Bytes) -> Bool {
        switch self {
        case .gherkin:
            return Self.readsBack(feature: bytes.text)
        case .sentence:
            return ["Given", "When", "Then"].allSatisfy { Self.readsBack(step: "\($0) \(bytes.text)") }
        case .words:
            guard let words = try? TeamWords(files: [("team.words", bytes.text)], vocabulary: .pd107) else {
                return true
            }
            // Each of its sentences is used, with a value for every placeholder.
            return bytes.text.matches(of: /Scenario: (.*)/).allSatisfy {
                Self.readsBack(step: "When " + $0.1.replacing(/<\w+>/, with: "2"), words: words)
            }
        case .guest:
            return Self.takesGuestMessages(bytes)
        case .phone:
            var server = PhoneServer()
            return bytes.split(separator: 10).allSatisfy { line in
                server.answer(Bytes(line)).split(separator: 10).allSatisfy { (try? JSON(parsing: Bytes($0))) != nil }
            }
        case .duration:
            return (try? Span.parse(bytes.text)).map { (try? Span.parse(Span.text($0))) == $0 } ?? true
        case .profile:
            _ = try? ProfileFile.changes(in: bytes.text, file: "", terms: Vocabulary.pd107.terms)
            _ = try? RequirementList(bytes.text, file: "")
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
            _ = try? LogHead(json)
            _ = (try? FeedAnswer(json).isComplete(from: 1), try? LoginGrant(json), try? AuditRecord(json))
            return (try? JSON(parsing: json.canonical))?.canonical == json.canonical
        }
    }

    private static func readsBack(step: String, words: TeamWords = TeamWords()) -> Bool {
        readsBack(feature: "Feature: F\nScenario: S\n" + step, words: words)
    }

    private static func readsBack(feature: String, words: TeamWords = TeamWords()) -> Bool {
        var reader = ScriptReader(vocabulary: .pd107, words: words)
        let scripts = (try? reader.scripts(in: feature, file: "")) ?? []
        return scripts.flatMap(\.steps).allSatisfy {
            (try? Vocabulary.pd107.steps.step($0.description))?.description == $0.description
        }
    }

    /// One message to a line. The calls reach one phone, so that a later one finds what an earlier one stored.
    private static func takesGuestMessages(_ bytes: Bytes) -> Bool {
        var system = world.simulation.system
        for line in bytes.split(separator: 10) {
            guard let message = try? JSON(parsing: Bytes(line), roundingFractions: true) else { continue }
            if let view = message["result"] { _ = try? GuestView(view, elementLimit: 100) }
            guard let method = message["method"]?.string,
                let call = try? GuestCall(method: method, params: message["params"])
            else { continue }
            guard (try? GuestCall(method: method, params: call.json["params"]))?.json == call.json,
                (try? JSON(parsing: system.answer(call).serialized)) != nil
            else { return false }
        }
        return true
    }
}

private let chosen: Fuzzer? = ProcessInfo.processInfo.environment["UNLOCKSIM_FUZZER"].flatMap(Fuzzer.init(rawValue:))

@_cdecl("LLVMFuzzerTestOneInput")
public func fuzz(_ start: UnsafePointer<UInt8>?, _ count: Int) -> CInt {
    guard chosen?.survives(Bytes(UnsafeBufferPointer(start: start, count: count))) == true else { abort() }
    return 0
}
