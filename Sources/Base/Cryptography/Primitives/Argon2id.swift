import Basics
import CSodium

/// The inputs of Argon2id (version 1.3, one lane) other than the password.
package struct StretchParameters: Sendable, Hashable {
    package var salt: Bytes
    package var opslimit: Int = 2
    package var memlimit: Int = 64 << 20

    package init(salt: Bytes, opslimit: Int = 2, memlimit: Int = 64 << 20) {
        self.salt = salt
        self.opslimit = opslimit
        self.memlimit = memlimit
    }

    /// A server must be able neither to weaken the derivation nor to exhaust the client.
    package var areAcceptable: Bool {
        salt.count == 16 && (2...10).contains(opslimit) && ((64 << 20)...(1 << 30)).contains(memlimit)
    }
}

/// Why no key could be derived from a password.
package enum StretchFailure: Error, Sendable, Equatable {
    case unacceptableParameters
    /// The fault of the machine that runs the simulator, and so no verdict on any password.
    case outOfMemory
}

/// Derives a key from a password, slowly on purpose.
enum Argon2id {
    static func derive(from password: Secret, with parameters: StretchParameters) throws(StretchFailure) -> Secret {
        guard parameters.areAcceptable else { throw .unacceptableParameters }
        var status: Int32 = -1
        let derived = Secret(count: 32) { output in
            password.start.withMemoryRebound(to: CChar.self, capacity: password.count + 1) { characters in
                status = crypto_pwhash(
                    output, 32, characters, UInt64(password.count), parameters.salt, UInt64(parameters.opslimit),
                    parameters.memlimit, crypto_pwhash_ALG_ARGON2ID13)
            }
        }
        // With acceptable parameters, only its allocation can fail.
        guard status == 0 else { throw .outOfMemory }
        return derived
    }
}
