#if !__has_include(<openssl/kdf.h>)
#error "OpenSSL 3 is missing. Install libssl-dev (Debian, Ubuntu) or openssl@3 (Homebrew)."
#endif
#define OPENSSL_SUPPRESS_DEPRECATED  // SRP_get_default_gN has no successor.
#include <openssl/bn.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/kdf.h>
#include <openssl/pem.h>
#include <openssl/srp.h>

// OSSL_PARAM borrows its buffers, which is easier to get right in C.
static inline int shim_hkdf(
    EVP_KDF *kdf, const char *digest, const void *key, size_t key_size, const void *salt, size_t salt_size,
    const void *info, size_t info_size, unsigned char *output, size_t output_size) {
    OSSL_PARAM parameters[5], *next = parameters;
    *next++ = OSSL_PARAM_construct_utf8_string("digest", (char *)digest, 0);
    *next++ = OSSL_PARAM_construct_octet_string("key", (void *)key, key_size);
    if (salt_size > 0) *next++ = OSSL_PARAM_construct_octet_string("salt", (void *)salt, salt_size);
    if (info_size > 0) *next++ = OSSL_PARAM_construct_octet_string("info", (void *)info, info_size);
    *next = OSSL_PARAM_construct_end();
    EVP_KDF_CTX *context = EVP_KDF_CTX_new(kdf);
    int result = context != NULL && EVP_KDF_derive(context, output, output_size, parameters) == 1;
    EVP_KDF_CTX_free(context);
    return result;
}

// Takes the next public key's block from the input. With no passphrase given, OpenSSL would ask on the terminal.
static inline int shim_read_ed25519_pem(BIO *input, unsigned char *output) {
    unsigned char *der = NULL;
    long der_size = 0;
    if (!PEM_bytes_read_bio(&der, &der_size, NULL, PEM_STRING_PUBLIC, input, NULL, "")) return 0;
    const unsigned char *next = der;
    EVP_PKEY *key = d2i_PUBKEY(NULL, &next, der_size);
    size_t size = 32;
    int result = key != NULL && EVP_PKEY_is_a(key, "ED25519") && EVP_PKEY_get_raw_public_key(key, output, &size) == 1;
    EVP_PKEY_free(key);
    OPENSSL_free(der);
    return result;
}
