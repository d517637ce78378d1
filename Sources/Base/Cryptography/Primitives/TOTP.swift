import Basics

/// RFC 6238 with its usual parameters: HMAC-SHA1, 30 seconds, six digits.
package enum TOTP {
    package static let period: Milliseconds = .seconds(30)

    package static func code(for secret: Secret, at time: Milliseconds) -> String {
        let digest = HashFunction.sha1.authenticate(Bytes(bigEndian: time / period), key: secret)
        // RFC 4226 section 5.3: the last four bits say where the 31-bit value starts.
        let value = digest.dropFirst(Int((digest.last ?? 0) & 15)).prefix(4).reduce(0) { $0 << 8 | Int($1) }
        return ((value & 0x7fff_ffff) % 1_000_000).padded(to: 6)
    }

    /// The time step that has this code. One step either way allows for typing time and clock drift.
    package static func step(of code: String, for secret: Secret, near time: Milliseconds) -> Int? {
        let moment = [time + period, time, time - period].first { moment in
            Bytes(utf8: Self.code(for: secret, at: moment)).matchesInConstantTime(Bytes(utf8: code))
        }
        return moment.map { $0 / period }
    }

    package static func accepts(_ code: String, for secret: Secret, at time: Milliseconds) -> Bool {
        step(of: code, for: secret, near: time) != nil
    }
}
