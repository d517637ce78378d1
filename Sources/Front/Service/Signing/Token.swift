import Basics
import CPKCS11
import Cryptography
import Foundation
import Storage
import Text

/// A logged-in session with a PKCS#11 token, which is opened again after an outage.
package final class Token {
    package static let pinVariable: String = "UNLOCKSIM_PKCS11_PIN"
    private static let labelVariable: String = "UNLOCKSIM_PKCS11_TOKEN"

    private let functions: UnsafeMutablePointer<CK_FUNCTION_LIST>
    private let label: String
    /// Nil once the token has refused it, since each further try would bring the token nearer to locking.
    private var pin: Secret?
    private var session: CK_SESSION_HANDLE = 0
    /// By object id. They last only as long as the session.
    private var privateKeys: [Bytes: CK_OBJECT_HANDLE] = [:]
    /// What was last reported, until the token signs again.
    private var outage: String?

    /// The PIN comes from the environment, since a flag would show in the process list.
    package init(module: String) throws(StorageError) {
        let environment = ProcessInfo.processInfo.environment
        guard let pin = environment[Self.pinVariable], !pin.isEmpty else {
            throw StorageError("The token's PIN is missing. Put it in \(Self.pinVariable).")
        }
        var list: UnsafeMutablePointer<CK_FUNCTION_LIST>?
        guard let library = dlopen(module, RTLD_NOW), let entry = dlsym(library, "C_GetFunctionList"),
            unsafeBitCast(entry, to: CK_C_GetFunctionList.self)(&list) == CKR_OK, let list
        else {
            throw StorageError(
                "\(module) is not a PKCS#11 module that can be loaded. SoftHSM2's is /usr/lib/softhsm/libsofthsm2.so.")
        }
        functions = list
        label = environment[Self.labelVariable] ?? "unlocksim"
        self.pin = Secret(Bytes(utf8: pin))
        try connect()
    }

    /// Returns the public key.
    func generateKey(id: Bytes) throws(StorageError) -> Bytes {
        try check(shim_generate(functions, session, id, CK_ULONG(id.count)), "make an Ed25519 key")
        var point = Bytes(zeros: 64)
        var size = CK_ULONG(point.count)
        try check(
            shim_read(functions, session, find(CKO_PUBLIC_KEY, id: id), CKA_EC_POINT, &point, &size),
            "give the public key")
        // The point is wrapped in a DER octet string, so the key is its last 32 bytes.
        return Bytes(point.prefix(Int(clamping: size)).suffix(32))
    }

    /// The key may have been made by another process, which some modules see only in a new session.
    func requireKey(id: Bytes, publicKey: Bytes) throws(StorageError) {
        if (try? privateKey(id: id)) == nil { try reconnect() }
        _ = try sign(Bytes(utf8: "health"), withKey: id, publicKey: publicKey)
    }

    /// Nil if the token does not sign, even in a new session. Each new cause is reported once, and so is the end.
    func sign(_ message: Bytes, withKey id: Bytes, publicKey: Bytes, report: (StorageError) -> Void) -> Bytes? {
        func note(_ failure: StorageError) {
            if failure.description != outage { report(failure) }
            outage = failure.description
        }
        if outage == nil {
            do { return try sign(message, withKey: id, publicKey: publicKey) } catch { note(error) }
        }
        do {
            try reconnect()
            let signature = try sign(message, withKey: id, publicKey: publicKey)
            outage = nil
            report(StorageError("The PKCS#11 token signs again, in a new session."))
            return signature
        } catch {
            note(error)
            return nil
        }
    }

    /// An id proves nothing, and one record under another key would spoil the ledger for good.
    private func sign(_ message: Bytes, withKey id: Bytes, publicKey: Bytes) throws(StorageError) -> Bytes {
        var signature = Bytes(zeros: 64)
        try check(
            shim_sign(functions, session, privateKey(id: id), message, CK_ULONG(message.count), &signature), "sign",
            remedy: "Check that it can be reached.")
        guard RealCrypto().verify(signature, of: message, by: publicKey) else {
            throw StorageError(
                "The PKCS#11 token holds another key than the one that the ledger lists. Use the token that made it, or make a new key with `unlocksim audit rotate` and --pkcs11."
            )
        }
        return signature
    }

    private func privateKey(id: Bytes) throws(StorageError) -> CK_OBJECT_HANDLE {
        if let key = privateKeys[id] { return key }
        let key = try find(CKO_PRIVATE_KEY, id: id)
        privateKeys[id] = key
        return key
    }

    /// From the very start, since a module may look for its tokens only then.
    private func reconnect() throws(StorageError) {
        privateKeys = [:]
        _ = functions.pointee.C_Finalize(nil)
        try connect()
    }

    private func connect() throws(StorageError) {
        guard var digits = pin?.withBytes({ $0 }) else {
            throw StorageError("The PKCS#11 token has refused its PIN. Correct \(Self.pinVariable), and restart.")
        }
        defer { digits.wipe() }
        try check(
            functions.pointee.C_Initialize(nil), "start",
            remedy: "For SoftHSM2, check SOFTHSM2_CONF and its token folder.")
        try check(
            functions.pointee.C_OpenSession(slot(), CKF_SERIAL_SESSION | CKF_RW_SESSION, nil, nil, &session),
            "open a session")
        let result = functions.pointee.C_Login(session, CKU_USER, &digits, CK_ULONG(digits.count))
        if result == CKR_PIN_INCORRECT { pin = nil }
        try check(result, "log in", remedy: "Check \(Self.pinVariable).")
    }

    private func find(_ kind: CK_OBJECT_CLASS, id: Bytes) throws(StorageError) -> CK_OBJECT_HANDLE {
        var object: CK_OBJECT_HANDLE = 0
        let remedy = "Use the token that made it, or make a new key with `unlocksim audit rotate` and --pkcs11."
        try check(
            shim_find(functions, session, kind, id, CK_ULONG(id.count), &object), "find the audit key", remedy: remedy)
        return object
    }

    /// By label, since slot ids change.
    private func slot() throws(StorageError) -> CK_SLOT_ID {
        var slots = [CK_SLOT_ID](repeating: 0, count: 256)
        var count = CK_ULONG(slots.count)
        try check(functions.pointee.C_GetSlotList(1, &slots, &count), "list its slots")
        for slot in slots.prefix(Int(count)) {
            var info = CK_TOKEN_INFO()
            guard functions.pointee.C_GetTokenInfo(slot, &info) == CKR_OK else { continue }
            if withUnsafeBytes(of: info.label, { Bytes($0).text }).trimmingCharacters(in: .whitespaces) == label {
                return slot
            }
        }
        throw StorageError(
            "The module has no token labeled \"\(label)\". Create one, or name another in \(Self.labelVariable).")
    }

    private static func name(of result: CK_RV) -> String {
        let names: [CK_RV: String] = [
            CKR_GENERAL_ERROR: "CKR_GENERAL_ERROR", CKR_FUNCTION_FAILED: "CKR_FUNCTION_FAILED",
            CKR_DEVICE_ERROR: "CKR_DEVICE_ERROR", CKR_DEVICE_REMOVED: "CKR_DEVICE_REMOVED",
            CKR_KEY_HANDLE_INVALID: "CKR_KEY_HANDLE_INVALID", CKR_OBJECT_HANDLE_INVALID: "CKR_OBJECT_HANDLE_INVALID",
            CKR_PIN_INCORRECT: "CKR_PIN_INCORRECT", CKR_PIN_LOCKED: "CKR_PIN_LOCKED",
            CKR_SESSION_HANDLE_INVALID: "CKR_SESSION_HANDLE_INVALID", CKR_TOKEN_NOT_PRESENT: "CKR_TOKEN_NOT_PRESENT",
            CKR_USER_NOT_LOGGED_IN: "CKR_USER_NOT_LOGGED_IN",
        ]
        let number = "CK_RV 0x" + String(result, radix: 16)
        return names[result].map { "\(number), \($0)" } ?? number
    }

    private func check(_ result: CK_RV, _ action: String, remedy: String = "Check that it supports Ed25519.")
        throws(StorageError)
    {
        guard result == CKR_OK else {
            throw StorageError("The PKCS#11 token did not \(action) (\(Self.name(of: result))). \(remedy)")
        }
    }
}
