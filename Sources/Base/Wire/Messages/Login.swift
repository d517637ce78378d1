import Basics
import Cryptography
import Foundation

extension String {
    package var composed: String {
        if utf8.allSatisfy({ $0 < 128 }) { return self }
        return precomposedStringWithCanonicalMapping
    }

    /// SRP's I.
    package var asIdentity: String { lowercased().composed }
}

/// What the backend keeps of a password. None of it opens the vault.
package struct Credentials: Sendable, Equatable, JSONRepresentable {
    package var salt: Bytes
    package var verifier: Bytes
    package var kdf: StretchParameters
    package var wrappedKey: Bytes

    package init(salt: Bytes, verifier: Bytes, kdf: StretchParameters, wrappedKey: Bytes) {
        self.salt = salt
        self.verifier = verifier
        self.kdf = kdf
        self.wrappedKey = wrappedKey
    }

    package init(_ json: JSON) throws(Problem) {
        salt = try json.hex("salt", size: 1...64)
        verifier = try json.hex("verifier", size: 1...256)
        kdf = try StretchParameters(json.object("kdf"))
        wrappedKey = try json.hex("wrappedKey", size: 1...256)
        guard salt.first != 0 else { throw Problem(.malformed, "The salt must not start with a zero byte.") }
    }

    package var json: JSON { JSON(["salt": salt, "verifier": verifier, "kdf": kdf, "wrappedKey": wrappedKey]) }
}

extension StretchParameters: JSONRepresentable {
    package init(_ json: JSON) throws(Problem) {
        try self.init(
            salt: json.hex("salt", size: 16...16), opslimit: json.count("opslimit"), memlimit: json.count("memlimit"))
        guard areAcceptable else {
            throw Problem(.malformed, "opslimit must be 2 to 10, and memlimit 64 MiB to 1 GiB in bytes.")
        }
    }

    package var json: JSON { JSON(["salt": salt, "opslimit": opslimit, "memlimit": memlimit]) }
}

/// Seals what a login carries beside its proofs, under keys from SRP's K, one each way.
package struct LoginChannel: Sendable {
    package enum Direction: String { case up, down }

    private let sharedKey: Secret
    private let crypto: any CryptoSuite

    package init(sharedKey: Secret, crypto: any CryptoSuite) {
        self.sharedKey = sharedKey
        self.crypto = crypto
    }

    package func seal(_ message: JSON, _ direction: Direction, random: inout RandomSource) -> Bytes {
        crypto.seal(message.serialized, with: key(direction), context: "", random: &random)
    }

    package func open(_ sealed: Bytes, _ direction: Direction) throws(Problem) -> JSON {
        guard let plain = crypto.open(sealed, with: key(direction), context: "") else {
            throw Problem(.malformed, "The member \"sealed\" does not open under this login's key.")
        }
        return try JSON(message: plain)
    }

    private func key(_ direction: Direction) -> Key<LoginChannel> {
        Key(crypto.derive(from: sharedKey, salt: [], info: "login " + direction.rawValue))
    }
}

/// What the backend sends down, sealed, once a login succeeds.
package struct LoginGrant: Sendable, JSONRepresentable {
    package var wrappedKey: Bytes
    package var feedKey: Bytes
    package var auditKey: Bytes
    package var feedPosition: Int
    package var biometricsAreOff: Bool
    /// Where the feed stopped for this device, if it was no longer trusted until this login.
    package var feedStoppedAt: Int?

    package init(wrappedKey: Bytes, feedKey: Bytes, auditKey: Bytes, feedPosition: Int, biometricsAreOff: Bool) {
        self.wrappedKey = wrappedKey
        self.feedKey = feedKey
        self.auditKey = auditKey
        self.feedPosition = feedPosition
        self.biometricsAreOff = biometricsAreOff
    }

    package init(_ json: JSON) throws(Problem) {
        wrappedKey = try json.hex("wrappedKey", size: 1...256)
        feedKey = try json.hex("feedKey", size: 32...32)
        auditKey = try json.hex("auditKey", size: 32...32)
        feedPosition = try json.count("feedPosition")
        biometricsAreOff = json["biometricsOff"]?.bool == true
        feedStoppedAt = json["feedStoppedAt"]?.integer
    }

    /// Unread news stays unread. What happened after a phone heard that it was out is no news to it.
    package func feedPosition(afterReadingTo position: Int?) -> Int {
        guard let position, position != feedStoppedAt else { return feedPosition }
        return position
    }

    package var json: JSON {
        JSON([
            "wrappedKey": wrappedKey, "feedKey": feedKey, "auditKey": auditKey, "feedPosition": feedPosition,
            "biometricsOff": biometricsAreOff, "feedStoppedAt": feedStoppedAt,
        ])
    }
}
