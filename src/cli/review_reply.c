#include "cli/review_reply.h"

#include "cli/reply.h"
#include "core/base/safe_text.h"

static json_t *json_seconds(bool is_known, double seconds) {
    return is_known ? json_real(seconds) : json_null();
}

static json_t *json_turns_per_second(const rubik_review *review, const rubik_split *split) {
    const double seconds = split->end - split->start;
    if (!review->timed || seconds <= 0) {
        return json_null();
    }
    return json_real((double)(int64_t)(100 * split->turns / seconds + 0.5) / 100);
}

static json_t *json_split(const rubik_review *review, const rubik_split *split) {
    const bool timed = review->timed;
    json_t *object = json_pack(
        "{sssosssisoss*sososo}", "name", split->name, "end",
        json_seconds(timed && split->reached, split->end), "moves", split->moves, "turns",
        split->turns, "fewest", split->fewest >= 0 ? json_integer(split->fewest) : json_null(),
        "shortest", split->shortest, "recognition", json_seconds(timed, split->recognition),
        "paused", json_seconds(timed, split->paused), "tps", json_turns_per_second(review, split));
    if (split->case_id != NULL) {
        object = reply_with(object, "case", json_string(split->case_id));
        object = reply_with(object, "looks", json_integer(split->looks));
    }
    return reply_with(object, "reached", json_boolean(split->reached));
}

static json_t *json_splits(const rubik_review *review, const rubik_split *const *splits,
                           size_t most) {
    json_t *list = json_array();
    for (size_t i = 0; i < most && splits[i] != NULL; i++) {
        if (json_array_append_new(list, json_split(review, splits[i])) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

json_t *review_json(const rubik_review *review, const char *scramble) {
    const rubik_split *whole = review->whole;
    const size_t stage_count = sizeof review->stages / sizeof(rubik_split *);
    return json_pack("{sssssssbsosisososo}", "scramble", scramble, "method", review->method,
                     "colour", review->colour, "finished", whole->reached, "time",
                     json_seconds(review->timed, whole->end), "turns", whole->turns, "tps",
                     json_turns_per_second(review, whole), "stages",
                     json_splits(review, review->stages, stage_count), "steps",
                     json_splits(review, review->steps, SIZE_MAX));
}

json_t *review_advice_json(const rubik_advice *advice) {
    return json_pack("{sssssfsfss?ss}", "title", advice->title, "reason", advice->reason, "saving",
                     advice->saving, "saving_turns", advice->saving_turns, "cases",
                     advice->cases[0] != '\0' ? advice->cases : NULL, "details", advice->details);
}

void review_print(const rubik_review *review, const char *title, const char *scramble) {
    printf("%s%s%s\n%s", title, scramble[0] != '\0' ? ": " : "", safe_text_of(scramble).text,
           review->text);
}

void review_print_advice(const rubik_advice *advice) {
    printf("\n%s%s\n", advice->saving > 0 || advice->saving_turns > 0 ? "To work on: " : "",
           advice->title);
    console_print_wrapped(advice->reason, 0);
    if (advice->cases[0] != '\0') {
        printf("Practise with: rubik-cli scramble --case %s\n", advice->cases);
    }
    fputs(advice->details, stdout);
}
