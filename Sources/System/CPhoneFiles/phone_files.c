// Foundation opens every file through the functions below, and a program's own definitions win over the C library's.
// They are in C because the linker does not export Swift's.
//
// As on an iPhone, a sealed file can still be listed and deleted.

// Its checked forms of these functions would clash with the definitions here.
#undef _FORTIFY_SOURCE
#define _GNU_SOURCE
#include "phone_files.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static const char *_Atomic sealed_folder;

// The old path is never freed, since another thread may be reading it.
void phone_files_seal(const char *folder) { sealed_folder = folder ? strdup(folder) : NULL; }

// It sets errno if so. A file that is neither there nor to be made is left to be reported as missing.
static bool is_refused(const char *path, bool creates) {
    const char *folder = sealed_folder;
    if (!folder || strncmp(path, folder, strlen(folder)) != 0) return false;
    struct stat status;
    bool is_file = stat(path, &status) == 0 ? !S_ISDIR(status.st_mode) : creates;
    if (is_file) errno = EPERM;
    return is_file;
}

int open(const char *path, int flags, ...) {
    bool creates = (flags & O_CREAT) || (flags & O_TMPFILE) == O_TMPFILE;
    va_list rest;
    va_start(rest, flags);
    mode_t mode = creates ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    if (is_refused(path, creates)) return -1;
    return (int)syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}

int open64(const char *path, int flags, ...) __attribute__((alias("open")));

FILE *fopen(const char *restrict path, const char *restrict mode) {
    if (is_refused(path, mode[0] != 'r')) return NULL;
    FILE *(*real)(const char *, const char *) = dlsym(RTLD_NEXT, "fopen");
    return real(path, mode);
}

int mkstemp(char *template) { return is_refused(template, true) ? -1 : mkostemp(template, 0); }
