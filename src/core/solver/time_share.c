#include "core/solver/time_share.h"

#define MIN_SLICE_NS (NS_PER_MS / 10)
#define MAX_SLICE_NS (500 * NS_PER_MS)
#define EARLY_NS (300 * NS_PER_MS)

time_share time_share_start(void) {
    return (time_share){.started_ns = system_clock_ns()};
}

void time_share_set_deadline(const time_share *time, int time_ms, progress_monitor *monitor) {
    monitor->deadline_ns = time_ms > 0 ? time->started_ns + time_ms * NS_PER_MS : 0;
}

bool time_share_is_early(const time_share *time) {
    return system_clock_ns() - time->started_ns < EARLY_NS;
}

double time_share_seconds_left(const time_share *time, bool has_target,
                               const progress_monitor *monitor) {
    if (has_target && monitor->deadline_ns == 0) {
        return 8 * (double)(system_clock_ns() - time->started_ns) / NS_PER_SECOND;
    }
    return monitor_seconds_left(monitor);
}

bool time_share_shortens(const time_share *time, double share) {
    return share >= 1 || (share > 0 && time->credit_ns < 0);
}

time_slice time_share_slice(const time_share *time, double share, const progress_monitor *monitor) {
    const bool shortens = time_share_shortens(time, share);
    const int64_t now_ns = system_clock_ns();
    const int64_t age_ns = now_ns - time->started_ns;
    const int64_t slice_ns =
        MIN_SLICE_NS + (int64_t)((shortens ? share : 1 - share) * (double)age_ns / 4);
    /* A search this young is not worth starting threads for, least of all low-priority ones. */
    const bool single_thread = age_ns < (monitor->effort.low_priority ? 30 : 2) * NS_PER_MS;
    return (time_slice){shortens, single_thread, share, now_ns,
                        now_ns + (slice_ns < MAX_SLICE_NS ? slice_ns : MAX_SLICE_NS)};
}

int64_t time_share_charge(time_share *time, time_slice slice) {
    const int64_t taken_ns = system_clock_ns() - slice.begun_ns;
    time->shortening_ns += slice.shortens ? taken_ns : 0;
    time->credit_ns +=
        (int64_t)((double)taken_ns * (slice.shortens ? 1 - slice.share : -slice.share));
    return taken_ns;
}
