import Backend
import Basics
import Wire

/// The newest audit key, whether it is in a token or in a file.
struct ServerSigner: AuditSigner {
    let publicKey: Bytes
    let earlierKeys: [Bytes]
    let signature: (Bytes) -> Bytes?

    func sign(_ message: Bytes) throws(Problem) -> Bytes {
        guard let signed = signature(message) else {
            throw Problem(.unavailable, "The HSM did not sign. Try again later.")
        }
        return signed
    }
}
