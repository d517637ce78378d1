// Foundation reads the time through the two functions below, and a program's own definitions win over the C library's.
// They are in C because the linker does not export Swift's. The monotonic clock stays real, since Dispatch would hang on
// one that stands still.

#include "phone_clock.h"

#include <stdatomic.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

static _Atomic int64_t wall = -1;

void phone_clock_set(int64_t milliseconds) { atomic_store(&wall, milliseconds); }

int clock_gettime(clockid_t clock, struct timespec *time) {
    int64_t now = atomic_load(&wall);
    if (clock != CLOCK_REALTIME || now < 0) {
        return (int)syscall(SYS_clock_gettime, clock, time);
    }
    time->tv_sec = now / 1000;
    time->tv_nsec = now % 1000 * 1000000;
    return 0;
}

int gettimeofday(struct timeval *restrict time, void *restrict zone) {
    (void)zone;
    struct timespec now = {0};
    int status = clock_gettime(CLOCK_REALTIME, &now);
    time->tv_sec = now.tv_sec;
    time->tv_usec = now.tv_nsec / 1000;
    return status;
}
