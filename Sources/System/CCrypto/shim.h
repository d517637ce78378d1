#if !__has_include(<openssl/kdf.h>)
#error "OpenSSL 3 is missing. Install libssl-dev (Debian, Ubuntu) or openssl@3 (Homebrew)."
#endif
#define OPENSSL_SUPPRESS_DEPRECATED  // SRP_get_default_gN has no successor.
#include <openssl/bn.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/kdf.h>
#include <openssl/srp.h>

// OSSL_PARAM borrows its buffers, which is easier to get right in C.
static inline int shim_hkdf_sha256(
    EVP_KDF *kdf, const void *key, size_t key_size, const void *salt, size_t salt_size, const void *info,
    size_t info_size, unsigned char *output, size_t output_size) {
    OSSL_PARAM parameters[5], *next = parameters;
    *next++ = OSSL_PARAM_construct_utf8_string("digest", "SHA256", 0);
    *next++ = OSSL_PARAM_construct_octet_string("key", (void *)key, key_size);
    if (salt_size > 0) *next++ = OSSL_PARAM_construct_octet_string("salt", (void *)salt, salt_size);
    if (info_size > 0) *next++ = OSSL_PARAM_construct_octet_string("info", (void *)info, info_size);
    *next = OSSL_PARAM_construct_end();
    EVP_KDF_CTX *context = EVP_KDF_CTX_new(kdf);
    int result = context != NULL && EVP_KDF_derive(context, output, output_size, parameters) == 1;
    EVP_KDF_CTX_free(context);
    return result;
}
