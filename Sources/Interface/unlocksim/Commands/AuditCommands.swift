import Storage
import Vocabulary
import Wire

extension Command {
    static let auditVerify: Command = Command(
        name: "audit verify", group: .serve, operands: "LOG", operandCount: 1...1,
        summary: "Check an audit log against the HSM's public keys.",
        options: [
            Option(
                name: "key", value: "PEM", help: "A file of one or more public keys. It can be repeated.",
                isRequired: true)
        ]
    ) { invocation in
        let keys = try invocation.all("key").flatMap { path in
            let keys = PublicKeyPEM.keys(in: try TextFile.read(path))
            guard !keys.isEmpty else {
                throw InputError("\(path) holds no Ed25519 public key in PEM form. Use the export's hsm-public.pem.")
            }
            return keys
        }
        let path = invocation.operands[0]
        let verifier: AuditLogVerifier
        do {
            verifier = try AuditLogVerifier(file: path, keys: keys)
        } catch let failure as AuditLogVerifier.Failure {
            try Console.print(lines: ["\(path) does not verify.", failure.description])
            return .failure
        }
        try Console.print(lines: [
            "\(path) verifies: \(verifier.count) records in \(verifier.chainCount) chain\(verifier.chainCount == 1 ? "" : "s"), and the signed head."
        ])
        return .success
    }
}
