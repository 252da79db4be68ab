/* The time module: clocks and sleep. */
#include <math.h>
#include <time.h>

#include "objects/error.h"
#include "objects/float.h"
#include "objects/guard.h"
#include "objects/hooks.h"
#include "objects/int.h"
#include "objects/model.h"
#include "objects/output.h"
#include "vm/builtin_tables.h"

enum { NANOSECONDS = 1000000000 };

static int64_t read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return reveal((int64_t)now.tv_sec * NANOSECONDS + now.tv_nsec);
}

#define CLOCK(name, clock)                                          \
    static NATIVE(name##_seconds) {                                 \
        return float_from((double)read_clock(clock) / NANOSECONDS); \
    }                                                               \
    static NATIVE(name##_nanoseconds) {                             \
        return int_from(read_clock(clock));                         \
    }
CLOCK(wall, CLOCK_REALTIME)
CLOCK(steady, CLOCK_MONOTONIC)
CLOCK(process, CLOCK_PROCESS_CPUTIME_ID)

static NATIVE(time_sleep) {
    double seconds;
    if (!object_to_double(args->items[0], &seconds) || !output_flush())
        return NULL;
    if (!(seconds >= 0))
        return raise_error(&value_error_type, "sleep length must be non-negative");
    if (seconds > INT32_MAX)
        return raise_error(&overflow_error_type, "sleep length is too large");
    if (model_lacks(WITHOUT_INTERNING)) /* a replay: the run that it repeats has waited already */
        return retain(NONE);
    struct timespec left = {(time_t)seconds, (long)(fmod(seconds, 1) * NANOSECONDS)};
    while (keep_running())
        if (nanosleep(&left, &left) == 0)
            return retain(NONE);
    return NULL;
}

static const Method functions[] = {
    {"time", wall_seconds, 0, 0, 0, 0},
    {"time_ns", wall_nanoseconds, 0, 0, EDITIONS_3, 0},
    {"monotonic", steady_seconds, 0, 0, EDITIONS_3, 0},
    {"monotonic_ns", steady_nanoseconds, 0, 0, EDITIONS_3, 0},
    {"perf_counter", steady_seconds, 0, 0, EDITIONS_3, 0},
    {"perf_counter_ns", steady_nanoseconds, 0, 0, EDITIONS_3, 0},
    {"process_time", process_seconds, 0, 0, EDITIONS_3, 0},
    {"process_time_ns", process_nanoseconds, 0, 0, EDITIONS_3, 0},
    {"clock", process_seconds, 0, 0, EDITION_CLASSIC | EDITION_EARLY, 0},
    {"sleep", time_sleep, 1, 1, 0, 0},
    {0},
};

Module time_module = {.head = MODULE_HEAD, .name = "time", .functions = functions};
