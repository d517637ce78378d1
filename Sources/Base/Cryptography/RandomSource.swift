import Basics
import CSodium

/// Randomness as a value: a ChaCha20 stream from a seed, or a source that the caller supplies.
package struct RandomSource: Sendable {
    private enum Origin {
        case stream(key: Bytes)
        case supplied(@Sendable (Int) -> Bytes)
    }

    private let origin: Origin
    private var draws: UInt64 = 0

    /// Streams with different labels are independent, so drawing from one never shifts another.
    package init(seed: Int, label: String) {
        Sodium.start()
        origin = .stream(key: HashFunction.sha256.hash(Bytes(bigEndian: seed) + label.utf8))
    }

    /// The same, from a secret in place of a seed.
    package init(secret: Secret, label: String) {
        Sodium.start()
        origin = .stream(key: HashFunction.sha256.authenticate(Bytes(utf8: label), key: secret))
    }

    private init(origin: Origin) { self.origin = origin }

    /// For the server and its clients. The core never chooses this itself.
    package static var system: RandomSource {
        Sodium.start()
        return RandomSource(
            origin: .supplied { count in
                var output = Bytes(zeros: count)
                randombytes_buf(&output, count)
                return output
            })
    }

    package mutating func bytes(_ count: Int) -> Bytes {
        switch origin {
        case .supplied(let draw):
            return draw(count)
        case .stream(let key):
            draws += 1
            return Bytes(count: count) { [draws] output in
                withUnsafeBytes(of: draws.littleEndian) { nonce in
                    guard let start = output.baseAddress, let nonce = nonce.baseAddress else { return }
                    crypto_stream_chacha20(start, UInt64(count), nonce, key)
                }
            }
        }
    }

    package mutating func integer(below limit: Int) -> Int {
        bytes(7).reduce(0) { $0 << 8 | Int($1) } % max(1, limit)
    }

    package mutating func pick<Element>(from choices: [Element]) -> Element? {
        guard !choices.isEmpty else { return nil }
        return choices[integer(below: choices.count)]
    }
}

/// Starts libsodium, once.
enum Sodium {
    private static let status: Int32 = sodium_init()

    static func start() { _ = status }
}
