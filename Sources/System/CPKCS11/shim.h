#if !__has_include(<p11-kit/pkcs11.h>)
#error "The PKCS#11 header is missing. Install pkg-config, and libp11-kit-dev (Debian, Ubuntu) or p11-kit (Homebrew)."
#endif
#include <p11-kit/pkcs11.h>

// Attribute templates borrow their values' addresses, which is easier to get right in C.

// An Ed25519 pair whose private half is made in the token and can never be read out.
static inline CK_RV shim_generate(CK_FUNCTION_LIST *token, CK_SESSION_HANDLE session, const void *id, CK_ULONG id_size) {
    CK_MECHANISM mechanism = {CKM_EC_EDWARDS_KEY_PAIR_GEN, 0, 0};
    CK_BYTE curve[] = {0x06, 0x03, 0x2b, 0x65, 0x70};  // The DER of OID 1.3.101.112.
    CK_BBOOL yes = CK_TRUE, no = CK_FALSE;
    char label[] = "unlocksim audit key";
    CK_ATTRIBUTE public_half[] = {
        {CKA_TOKEN, &yes, 1}, {CKA_VERIFY, &yes, 1}, {CKA_EC_PARAMS, curve, sizeof curve},
        {CKA_ID, (void *)id, id_size}, {CKA_LABEL, label, sizeof label - 1}};
    CK_ATTRIBUTE private_half[] = {
        {CKA_TOKEN, &yes, 1}, {CKA_SIGN, &yes, 1}, {CKA_PRIVATE, &yes, 1}, {CKA_SENSITIVE, &yes, 1},
        {CKA_EXTRACTABLE, &no, 1}, {CKA_ID, (void *)id, id_size}, {CKA_LABEL, label, sizeof label - 1}};
    CK_OBJECT_HANDLE public_key, private_key;
    return token->C_GenerateKeyPair(session, &mechanism, public_half, 5, private_half, 7, &public_key, &private_key);
}

static inline CK_RV shim_find(
    CK_FUNCTION_LIST *token, CK_SESSION_HANDLE session, CK_OBJECT_CLASS kind, const void *id, CK_ULONG id_size,
    CK_OBJECT_HANDLE *object) {
    CK_ATTRIBUTE wanted[] = {{CKA_CLASS, &kind, sizeof kind}, {CKA_ID, (void *)id, id_size}};
    CK_ULONG count = 0;
    CK_RV result = token->C_FindObjectsInit(session, wanted, 2);
    if (result != CKR_OK) return result;
    result = token->C_FindObjects(session, object, 1, &count);
    token->C_FindObjectsFinal(session);
    return result == CKR_OK && count == 0 ? CKR_KEY_HANDLE_INVALID : result;
}

static inline CK_RV shim_read(
    CK_FUNCTION_LIST *token, CK_SESSION_HANDLE session, CK_OBJECT_HANDLE object, CK_ATTRIBUTE_TYPE kind, void *output,
    CK_ULONG *size) {
    CK_ATTRIBUTE attribute = {kind, output, *size};
    CK_RV result = token->C_GetAttributeValue(session, object, &attribute, 1);
    *size = attribute.ulValueLen;
    return result;
}

static inline CK_RV shim_sign(
    CK_FUNCTION_LIST *token, CK_SESSION_HANDLE session, CK_OBJECT_HANDLE key, const void *message, CK_ULONG size,
    CK_BYTE *signature) {
    CK_MECHANISM mechanism = {CKM_EDDSA, 0, 0};
    CK_ULONG signature_size = 64;
    CK_RV result = token->C_SignInit(session, &mechanism, key);
    return result != CKR_OK ? result : token->C_Sign(session, (CK_BYTE *)message, size, signature, &signature_size);
}
