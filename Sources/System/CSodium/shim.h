#if !__has_include(<sodium.h>)
#error "libsodium is missing. Install libsodium-dev (Debian, Ubuntu) or libsodium (Homebrew)."
#endif
#include <sodium.h>
#include <string.h>

// Swift's C library module hides memmem, which is a GNU extension.
extern void *memmem(const void *, size_t, const void *, size_t);
static inline int shim_contains(const void *haystack, size_t size, const void *needle, size_t length) {
    return memmem(haystack, size, needle, length) != NULL;
}
