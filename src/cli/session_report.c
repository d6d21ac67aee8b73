#include "cli/session_report.h"

#include "cli/console.h"
#include "records/times/printable.h"
#include "records/times/statistics.h"

void print_session(const times_session *session) {
    const times_statistics statistics = times_statistics_of(session->solves, session->count);
    char name[200];
    times_printable(session->name, name, sizeof name);
    printf("%s: %zu %s", name, statistics.count, statistics.count == 1 ? "solve" : "solves");
    if (statistics.dnf_count > 0) {
        printf(", %zu DNF", statistics.dnf_count);
    }
    printf("\n  best  %8s\n  mean  %8s\n", times_result_text(statistics.best).text,
           times_result_text(statistics.mean).text);
    for (int i = 0; i < AVERAGE_KINDS; i++) {
        const times_average *average = &statistics.averages[i];
        if (average->current != RESULT_NONE) {
            printf("  ao%-4d%8s  (best %s)\n", average->of,
                   times_result_text(average->current).text, times_result_text(average->best).text);
        }
    }
}

static json_t *json_result(times_result result) {
    if (result == RESULT_NONE) {
        return json_null();
    }
    return result == RESULT_DNF ? json_string("DNF") : json_real(result / 100.0);
}

bool print_session_json(const times_session *session) {
    const times_statistics statistics = times_statistics_of(session->solves, session->count);
    json_t *object =
        json_pack("{sssIsoso}", "session", session->name, "count", (json_int_t)statistics.count,
                  "best", json_result(statistics.best), "mean", json_result(statistics.mean));
    for (int i = 0; i < AVERAGE_KINDS; i++) {
        const times_average *average = &statistics.averages[i];
        char key[16];
        snprintf(key, sizeof key, "ao%d", average->of);
        json_t *pair = json_pack("{soso}", "current", json_result(average->current), "best",
                                 json_result(average->best));
        if (json_object_set_new(object, key, pair) != 0) {
            json_decref(object);
            return false;
        }
    }
    return print_json(object, stdout);
}
