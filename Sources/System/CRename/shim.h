// Gives each of two paths the other's file or folder, in one step. Not every file system can.
#ifdef __APPLE__
#include <stdio.h>

static inline int shim_exchange(const char *one, const char *other) { return renamex_np(one, other, RENAME_SWAP); }
#else
#include <fcntl.h>

// The C library declares these only on request, which a module cannot make.
extern int renameat2(int, const char *, int, const char *, unsigned int);
enum { shim_rename_exchange = 2 };

static inline int shim_exchange(const char *one, const char *other) {
    return renameat2(AT_FDCWD, one, AT_FDCWD, other, shim_rename_exchange);
}
#endif
