#include <stdint.h>
#include <sys/syscall.h>

// From now on the wall clock of this process stands at this many milliseconds since 1970.
void phone_clock_set(int64_t milliseconds);
