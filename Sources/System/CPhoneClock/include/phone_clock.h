#include <stdbool.h>
#include <stdint.h>

// From now on the clocks of this process stand still at these milliseconds: since 1970, and since the phone started.
void phone_clock_set(int64_t wall, int64_t uptime);

// Ends the wait that has been due for longest. False if none is due.
bool phone_clock_end_due_wait(void);

// The uptime in milliseconds at which the next wait is due, or -1 if nothing waits.
int64_t phone_clock_next_due(void);
