#include "viewer/game/saving/retry.h"

game_time retry_due(const save_retry *retry, const game_services *services) {
    if (!retry->failing || retry->was_last) {
        return TIME_NEVER;
    }
    return services->ending ? services->now : retry->failed_at + retry->delay;
}

void retry_begin(save_retry *retry, const game_services *services) {
    retry->was_last = services->ending;
}

void retry_fail(save_retry *retry, const game_services *services) {
    retry->delay = retry->failing ? fmin(2 * retry->delay, RAREST_RETRY_MS) : FIRST_RETRY_MS;
    retry->failed_at = services->now;
    retry->failing = true;
}

void retry_succeed(save_retry *retry, game_services *services, const char *relief) {
    if (retry->failing) {
        notices_add(&services->notices, NOTICE_PLAIN, "%s", relief);
        services->host.warn(services->host.context, relief);
    }
    *retry = (save_retry){0};
}
