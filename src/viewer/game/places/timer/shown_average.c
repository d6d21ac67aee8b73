#include "viewer/game/places/timer/shown_average.h"

#include "records/times/time_list.h"

/* The statistics come by a job, and until then may be those of other solves. */
void shown_average_follow(shown_average *average, const timer_session *session) {
    const times_statistics *all = &session->statistics;
    average->result = RESULT_NONE;
    if (average->cell < 0 || average->cell / 2 >= all->average_count ||
        all->count != session->count) {
        return;
    }
    const times_average *row = &all->averages[average->cell / 2];
    const bool is_best = average->cell % 2 != 0;
    average->kind = row->kind;
    average->result = is_best ? row->best : row->current;
    if (average->result != RESULT_NONE) {
        average->first = is_best ? row->best_start : session->count - (size_t)row->kind.of;
        times_mark_dropped(session->stored->solves + average->first, row->kind,
                           average->is_dropped);
    }
}

void shown_average_step(shown_average *average, const timer_session *session, int step) {
    const times_statistics *all = &session->statistics;
    const int cell = average->cell + step;
    if (cell >= 0 && cell / 2 < all->average_count && all->averages[cell / 2].best != RESULT_NONE) {
        average->cell = cell;
        shown_average_follow(average, session);
    }
}

void shown_average_copy(const shown_average *average, const timer_session *session,
                        game_services *services) {
    if (average->result == RESULT_NONE) {
        return;
    }
    text_buffer text = {0};
    time_list_add_average(&text, average->kind, average->result,
                          session->stored->solves + average->first, average->is_dropped);
    if (text.failed) {
        notices_add_no_memory(&services->notices);
    } else if (services_copy(services, text.bytes)) {
        notices_add(&services->notices, NOTICE_PLAIN, "Copied the %s and its solves.",
                    short_text_capital(averages_name(average->kind).text).text);
    }
    text_buffer_free(&text);
}
