import Cryptography
import Sentences
import Storage
import Text
import Wire

extension Command {
    static let auditVerify: Command = Command(
        name: "audit verify", group: .serve, operands: "LOG", operandCount: 1...1,
        summary: "Check an audit log against the HSM's public keys.",
        options: [
            Option(
                name: "key", value: "PEM", help: "A file of one or more public keys. It can be repeated.",
                isRequired: true),
            .language,
        ]
    ) { invocation in
        let keys = try invocation.all("key").flatMap { path in
            let keys = PublicKeyPEM.keys(in: try TextFile.read(path))
            guard !keys.isEmpty else { throw InputError(LedgerText.noKey(path: path)) }
            return keys
        }
        let path = invocation.operands[0]
        let verifier: AuditLogVerifier
        do {
            verifier = try AuditLogVerifier(file: path, keys: keys)
        } catch let failure as AuditLogVerifier.Failure {
            let verdict = LedgerText.doesNotVerify(path: path)
            try Console.print(lines: [verdict[Console.language], failure.phrase[Console.language]])
            return .failure
        }
        let verdict = LedgerText.verifies(path: path, records: verifier.count, chains: verifier.chainCount)
        try Console.print(lines: [verdict[Console.language]])
        if verifier.untrustedCount > 0 {
            try Console.print(lines: [LedgerText.untrusted(records: verifier.untrustedCount)[Console.language]])
        }
        return .success
    }
}
