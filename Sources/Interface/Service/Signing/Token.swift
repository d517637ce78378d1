import Basics
import CPKCS11
import Foundation
import Storage

/// A logged-in session with a PKCS#11 token.
package final class Token {
    package static let pinVariable: String = "UNLOCKSIM_PKCS11_PIN"
    private static let labelVariable: String = "UNLOCKSIM_PKCS11_TOKEN"

    private let functions: UnsafeMutablePointer<CK_FUNCTION_LIST>
    private var session: CK_SESSION_HANDLE = 0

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
        try check(
            list.pointee.C_Initialize(nil), "start", remedy: "For SoftHSM2, check SOFTHSM2_CONF and its token folder.")
        let slot = try slot(labeled: environment[Self.labelVariable] ?? "unlocksim")
        try check(
            list.pointee.C_OpenSession(slot, CKF_SERIAL_SESSION | CKF_RW_SESSION, nil, nil, &session), "open a session")
        var digits = Bytes(utf8: pin)
        defer { digits.wipe() }
        try check(
            list.pointee.C_Login(session, CKU_USER, &digits, CK_ULONG(digits.count)), "log in",
            remedy: "Check \(Self.pinVariable).")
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

    func privateKey(id: Bytes) throws(StorageError) -> CK_OBJECT_HANDLE { try find(CKO_PRIVATE_KEY, id: id) }

    func sign(_ message: Bytes, with key: CK_OBJECT_HANDLE) -> Bytes? {
        var signature = Bytes(zeros: 64)
        return shim_sign(functions, session, key, message, CK_ULONG(message.count), &signature) == CKR_OK
            ? signature : nil
    }

    private func find(_ kind: CK_OBJECT_CLASS, id: Bytes) throws(StorageError) -> CK_OBJECT_HANDLE {
        var object: CK_OBJECT_HANDLE = 0
        let remedy = "Use the token that made it, or make a new key with: unlocksim audit rotate"
        try check(
            shim_find(functions, session, kind, id, CK_ULONG(id.count), &object), "find the audit key", remedy: remedy)
        return object
    }

    /// By label, since slot ids change.
    private func slot(labeled label: String) throws(StorageError) -> CK_SLOT_ID {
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

    private func check(_ result: CK_RV, _ action: String, remedy: String = "Check that it supports Ed25519.")
        throws(StorageError)
    {
        guard result == CKR_OK else {
            throw StorageError("The PKCS#11 token did not \(action) (error 0x\(String(result, radix: 16))). \(remedy)")
        }
    }
}
