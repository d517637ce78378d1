#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static inline int shim_thread_id(void) { return (int)syscall(SYS_gettid); }

// What pthread_getcpuclockid gives, which takes only a handle.
static inline clockid_t shim_thread_clock(int thread) { return (clockid_t)(~(unsigned)thread << 3 | 6); }
