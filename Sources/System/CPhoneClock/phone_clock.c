// Foundation, Dispatch and Swift's tasks all read the time and wait through the functions below, and a program's own
// definitions win over the C library's. They are in C because the linker does not export Swift's.
//
// Until phone_clock_set is called, each does what the C library's does. Times are in microseconds.

#define _GNU_SOURCE
#include "phone_clock.h"

#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/timerfd.h>
#include <time.h>
#include <unistd.h>

enum { MILLISECOND = 1000, SECOND = 1000000 };
static const int64_t NEVER = INT64_MAX;

// MARK: Reading the time

static _Atomic int64_t wall = -1;
static _Atomic int64_t uptime;
// Foundation's deadlines go through floating point, and may lie just past the millisecond that was meant. The clocks
// run ahead by up to half a millisecond to meet one.
static _Atomic int64_t lead;

static bool follows_phone(void) { return wall >= 0; }

static bool is_wall(clockid_t clock) { return clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE; }

static bool is_uptime(clockid_t clock) {
    return clock == CLOCK_MONOTONIC || clock == CLOCK_MONOTONIC_RAW || clock == CLOCK_MONOTONIC_COARSE ||
           clock == CLOCK_BOOTTIME;
}

static int64_t now(clockid_t clock) { return (is_wall(clock) ? wall : uptime) + lead; }

static struct timespec as_timespec(int64_t time) {
    return (struct timespec){.tv_sec = time / SECOND, .tv_nsec = time % SECOND * 1000};
}

// Rounded up, and kept far from overflow.
static int64_t as_microseconds(const struct timespec *time) {
    if (time->tv_sec > NEVER / SECOND / 4) return NEVER / 4;
    return time->tv_sec * SECOND + (time->tv_nsec + 999) / 1000;
}

void phone_clock_set(int64_t new_wall, int64_t new_uptime) {
    if (new_uptime * MILLISECOND != uptime) lead = 0;
    uptime = new_uptime * MILLISECOND;
    wall = new_wall * MILLISECOND;
}

int clock_gettime(clockid_t clock, struct timespec *time) {
    if (!follows_phone() || !(is_wall(clock) || is_uptime(clock))) return (int)syscall(SYS_clock_gettime, clock, time);
    *time = as_timespec(now(clock));
    return 0;
}

int gettimeofday(struct timeval *restrict time, void *restrict zone) {
    (void)zone;
    struct timespec reading = {0};
    int status = clock_gettime(CLOCK_REALTIME, &reading);
    time->tv_sec = reading.tv_sec;
    time->tv_usec = reading.tv_nsec / 1000;
    return status;
}

time_t time(time_t *result) {
    struct timespec reading = {0};
    clock_gettime(CLOCK_REALTIME, &reading);
    if (result) *result = reading.tv_sec;
    return reading.tv_sec;
}

// MARK: What waits

// A timer's descriptor, or a thread that is blocked on a semaphore.
struct wait {
    int timer;
    sem_t *semaphore;
    clockid_t clock;
    int64_t deadline;
    struct wait *next;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct wait *waits;

static int64_t due_uptime(const struct wait *wait) {
    if (wait->deadline == NEVER || !is_wall(wait->clock)) return wait->deadline;
    return wait->deadline - wall + uptime;
}

static struct wait *earliest(void) {
    struct wait *found = NULL;
    for (struct wait *wait = waits; wait; wait = wait->next) {
        if (wait->deadline != NEVER && (!found || due_uptime(wait) <= due_uptime(found))) found = wait;
    }
    return found;
}

static int64_t nearest_millisecond(int64_t time) { return (time + MILLISECOND / 2) / MILLISECOND; }

int64_t phone_clock_next_due(void) {
    pthread_mutex_lock(&lock);
    const struct wait *wait = earliest();
    int64_t due = wait ? nearest_millisecond(due_uptime(wait)) : -1;
    pthread_mutex_unlock(&lock);
    return due;
}

bool phone_clock_end_due_wait(void) {
    pthread_mutex_lock(&lock);
    struct wait *wait = earliest();
    bool is_due = wait && nearest_millisecond(due_uptime(wait)) * MILLISECOND <= uptime;
    if (is_due) {
        if (due_uptime(wait) - uptime > lead) lead = due_uptime(wait) - uptime;
        wait->deadline = NEVER;
        if (wait->semaphore) {
            sem_post(wait->semaphore);
        } else {
            // A deadline in the past makes the real timer fire before the call returns, or as good as.
            const struct itimerspec past = {.it_value = {.tv_nsec = 1}};
            syscall(SYS_timerfd_settime, wait->timer, TFD_TIMER_ABSTIME, &past, NULL);
        }
    }
    pthread_mutex_unlock(&lock);
    return is_due;
}

// MARK: Timers, which serve asyncAfter, Task.sleep and Timer

static struct wait *wait_of_timer(int timer) {
    struct wait *wait = waits;
    while (wait && (wait->semaphore || wait->timer != timer)) wait = wait->next;
    return wait;
}

int timerfd_create(clockid_t clock, int flags) {
    int timer = (int)syscall(SYS_timerfd_create, clock, flags);
    if (timer < 0 || !follows_phone()) return timer;
    pthread_mutex_lock(&lock);
    // The number may be that of a timer which has been closed.
    struct wait *wait = wait_of_timer(timer);
    if (!wait) {
        wait = malloc(sizeof *wait);
        if (!wait) abort();
        wait->next = waits;
        waits = wait;
    }
    *wait = (struct wait){.timer = timer, .clock = clock, .deadline = NEVER, .next = wait->next};
    pthread_mutex_unlock(&lock);
    return timer;
}

// Dispatch and Foundation set each firing anew, so an interval is never needed.
int timerfd_settime(int timer, int flags, const struct itimerspec *setting, struct itimerspec *previous) {
    static const struct itimerspec off;
    pthread_mutex_lock(&lock);
    struct wait *wait = wait_of_timer(timer);
    if (wait) {
        wait->deadline = as_microseconds(&setting->it_value);
        if (wait->deadline == 0) {
            wait->deadline = NEVER;
        } else if (!(flags & TFD_TIMER_ABSTIME)) {
            wait->deadline += now(wait->clock);
        }
    }
    int status = (int)syscall(SYS_timerfd_settime, timer, flags, wait ? &off : setting, previous);
    pthread_mutex_unlock(&lock);
    return status;
}

// MARK: Blocked threads

// False if the span passed before the semaphore was posted.
static bool block(sem_t *semaphore, int64_t span) {
    if (span <= 0) return sem_trywait(semaphore) == 0;
    pthread_mutex_lock(&lock);
    struct wait wait = {.semaphore = semaphore, .clock = CLOCK_MONOTONIC, .deadline = uptime + lead + span, .next = waits};
    waits = &wait;
    pthread_mutex_unlock(&lock);

    while (sem_wait(semaphore) != 0) {}

    pthread_mutex_lock(&lock);
    struct wait **link = &waits;
    while (*link != &wait) link = &(*link)->next;
    *link = wait.next;
    pthread_mutex_unlock(&lock);
    return wait.deadline != NEVER;
}

int sem_timedwait(sem_t *restrict semaphore, const struct timespec *restrict deadline) {
    if (!follows_phone()) return sem_clockwait(semaphore, CLOCK_REALTIME, deadline);
    // Only Dispatch's idle workers wait on a semaphore in static storage, and theirs is no wait of the app's.
    Dl_info image;
    if (dladdr(semaphore, &image)) return sem_wait(semaphore);
    if (block(semaphore, as_microseconds(deadline) - now(CLOCK_REALTIME))) return 0;
    errno = ETIMEDOUT;
    return -1;
}

static int sleep_in_real_time(const struct timespec *span, struct timespec *remainder) {
    errno = clock_nanosleep(CLOCK_MONOTONIC, 0, span, remainder);
    return errno == 0 ? 0 : -1;
}

int nanosleep(const struct timespec *span, struct timespec *remainder) {
    if (!follows_phone()) return sleep_in_real_time(span, remainder);
    sem_t own;
    sem_init(&own, 0, 0);
    block(&own, as_microseconds(span));
    sem_destroy(&own);
    return 0;
}

unsigned int sleep(unsigned int seconds) {
    struct timespec remainder = {0};
    nanosleep(&(struct timespec){.tv_sec = seconds}, &remainder);
    return (unsigned int)remainder.tv_sec;
}

int usleep(useconds_t microseconds) {
    struct timespec span = as_timespec(microseconds);
    // Dispatch backs off for up to a tenth of a second when it meets another thread, and must come back by itself.
    if (microseconds <= 100 * MILLISECOND) return sleep_in_real_time(&span, NULL);
    return nanosleep(&span, NULL);
}

// On x86 these names have an older version too, which a plain look-up may give.
static void *c_library_function(const char *name, const char *version) {
    void *function = dlvsym(RTLD_NEXT, name, version);
    return function ? function : dlsym(RTLD_NEXT, name);
}

// A condition cannot be made to time out from outside, so it waits for the same span in real time.
int pthread_cond_timedwait(
    pthread_cond_t *restrict condition, pthread_mutex_t *restrict mutex, const struct timespec *restrict deadline) {
    if (!follows_phone()) {
        int (*original)(pthread_cond_t *, pthread_mutex_t *, const struct timespec *) =
            c_library_function("pthread_cond_timedwait", "GLIBC_2.3.2");
        return original(condition, mutex, deadline);
    }
    struct timespec real = {0};
    syscall(SYS_clock_gettime, CLOCK_REALTIME, &real);
    real = as_timespec(as_microseconds(&real) + as_microseconds(deadline) - now(CLOCK_REALTIME));
    return pthread_cond_clockwait(condition, mutex, CLOCK_REALTIME, &real);
}

// Dispatch starts a worker for each processor, and adds more by a timer when they are blocked. That timer never fires in
// a guest, so it is told of as many processors as an iPhone lets it have workers. It asks before main() runs.
int pthread_getaffinity_np(pthread_t thread, size_t size, cpu_set_t *processors) {
    int (*original)(pthread_t, size_t, cpu_set_t *) = c_library_function("pthread_getaffinity_np", "GLIBC_2.3.4");
    int status = original(thread, size, processors);
    if (status != 0 || !getenv("UNLOCKSIM_FD")) return status;
    for (size_t processor = 0; processor < 64; processor++) CPU_SET_S(processor, size, processors);
    return 0;
}
