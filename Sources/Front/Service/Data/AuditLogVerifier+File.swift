import Basics
import Cryptography
import Storage
import Wire

extension AuditLogVerifier {
    /// Throws a `Failure` if the log does not verify, and a `StorageError` if it cannot be judged.
    package init(file path: String, keys: [Bytes]) throws {
        self.init(keys: keys, crypto: RealCrypto())
        var reader = try ByteReader(path)
        var line = try reader.nextLine()
        if let first = line,
            first.starts(with: [0xff, 0xfe]) || first.starts(with: [0xfe, 0xff]) || first.prefix(2).contains(0)
        {
            throw StorageError(LedgerText.isUTF16(path: path))
        }
        while let bytes = line {
            try read(line: Bytes(bytes.trimmingPrefix([0xef, 0xbb, 0xbf])))
            line = try reader.nextLine()
        }
        try finish()
    }
}
