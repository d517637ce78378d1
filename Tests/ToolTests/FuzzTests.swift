import Basics
import Cryptography
import Fuzzers
import Testing

struct FuzzTests {
    /// A little of what `make fuzz` does at length.
    @Test(arguments: [
        (
            Fuzzer.gherkin,
            "Feature: F\n@t\nScenario Outline: S\n* the user enters the password \"<a>\"\n* 1.5 h pass\nExamples:\n| a |\n| é\\| |\n"
        ),
        (.sentence, "I should not be asked for my password after 3 failed scans"),
        (.sentence, "j'attends 31 minutes et j'ouvre l'application"),
        (.words, "Feature: W\nScenario: away for <time>\n* <time> minutes pass\nScenario: home\n* away for 3\n"),
        (.guest, #"{"id":1,"method":"keychain.add","params":{"attributes":{"kSecClass":"kSecClassGenericPassword"}}}"#),
        (.guest, #"{"id":4,"result":{"elements":[{"type":"button","id":"a","label":"Go","role":"unlock"}]}}"#),
        (.phone, #"{"id":1,"method":"phone.apply","params":{"sentence":"31 minutes pass","pausing":true}}"#),
        (.duration, "1.5 hours and 30m 1 ms"), (.profile, "max-failures = 5 # why\ndormancy = 7 days"),
        (.auditLog, #"{"head":{"count":0,"lastHash":"00","signatureKeyId":"k","signature":"AA=="}}"#),
        (.wire, #"{"identity":"owner@example.com","A":"02","handshake":"00","M1":"\u0030\u0030","position":1}"#),
    ])
    func damagedInputIsRefusedWithoutATrap(fuzzer: Fuzzer, sample: String) {
        var random = RandomSource(seed: 1, label: fuzzer.rawValue)
        for _ in 0..<150 {
            var bytes = Bytes(utf8: sample)
            for _ in 0...random.integer(below: 3) {
                let place = random.integer(below: bytes.count)
                bytes.replaceSubrange(
                    place...place, with: random.bytes(random.integer(below: 2)) + bytes.excerpt(&random))
            }
            #expect(fuzzer.survives(bytes), "\(bytes.hex)")
        }
    }
}

extension [UInt8] {
    fileprivate func excerpt(_ random: inout RandomSource) -> Bytes {
        Bytes(dropFirst(random.integer(below: count)).prefix(random.integer(below: 4)))
    }
}
