import Cryptography
import Foundation

/// The cipher, in its one mode.
public enum AES {
    public enum GCM {
        /// It is random unless it is given.
        public struct Nonce: ContiguousBytes, Sendable, Sequence {
            fileprivate static let usualSize: Int = 12

            fileprivate let bytes: [UInt8]

            public init() {
                var random = RandomSource.system
                bytes = random.bytes(Self.usualSize)
            }

            public init(data: some DataProtocol) throws {
                guard data.count >= Self.usualSize else { throw CryptoKitError.incorrectParameterSize }
                bytes = Array(data)
            }

            public func makeIterator() -> [UInt8].Iterator { bytes.makeIterator() }

            public func withUnsafeBytes<Result>(_ body: (UnsafeRawBufferPointer) throws -> Result) rethrows -> Result {
                try bytes.withUnsafeBytes(body)
            }
        }

        /// A ciphertext, with all that opens it but the key.
        public struct SealedBox: Sendable {
            public let nonce: Nonce
            public let ciphertext: Data
            public let tag: Data

            public init(nonce: Nonce, ciphertext: some DataProtocol, tag: some DataProtocol) throws {
                guard tag.count == AESGCM.tagSize else { throw CryptoKitError.incorrectParameterSize }
                self.nonce = nonce
                self.ciphertext = Data(ciphertext)
                self.tag = Data(tag)
            }

            public init(combined: some DataProtocol) throws {
                let bytes = Array(combined)
                let rest = bytes.dropFirst(Nonce.usualSize)
                try self.init(
                    nonce: Nonce(data: bytes.prefix(Nonce.usualSize)), ciphertext: rest.dropLast(AESGCM.tagSize),
                    tag: rest.suffix(AESGCM.tagSize))
            }

            /// Nil unless the nonce has twelve bytes.
            public var combined: Data? {
                guard nonce.bytes.count == Nonce.usualSize else { return nil }
                return Data(nonce.bytes) + ciphertext + tag
            }
        }

        public static func seal(
            _ message: some DataProtocol, using key: SymmetricKey, nonce: Nonce? = nil,
            authenticating context: some DataProtocol = Data()
        ) throws -> SealedBox {
            let nonce = nonce ?? Nonce()
            let sealed = AESGCM.encrypt(
                Array(message), key: try secret(of: key), nonce: nonce.bytes, context: Array(context))
            return try SealedBox(
                nonce: nonce, ciphertext: sealed.dropLast(AESGCM.tagSize), tag: sealed.suffix(AESGCM.tagSize))
        }

        public static func open(
            _ box: SealedBox, using key: SymmetricKey, authenticating context: some DataProtocol = Data()
        )
            throws -> Data
        {
            let sealed = Array(box.ciphertext + box.tag)
            let plain = AESGCM.decrypt(
                sealed, key: try secret(of: key), nonce: box.nonce.bytes, context: Array(context))
            guard let plain else { throw CryptoKitError.authenticationFailure }
            return Data(plain)
        }

        private static func secret(of key: SymmetricKey) throws -> Secret {
            guard AESGCM.keySizes.contains(key.secret.count) else { throw CryptoKitError.incorrectKeySize }
            return key.secret
        }
    }
}
