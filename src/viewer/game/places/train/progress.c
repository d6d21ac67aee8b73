#include "viewer/game/places/train/progress.h"

#include <inttypes.h>

#define CUBE_KEY "train cube"
#define GUIDE_KEY "train guide"
#define SLOT_KEY "train slot"
#define TOPIC_KEY "train topic"
#define HALF_KEY "learn half"
#define COLOUR_KEY "train colour"

static const char *const cube_words[] = {[TIMED_ON_SCREEN] = "screen", [TIMED_REAL] = "real"};

static text_cursor value_of(const game_view *view, const char *key) {
    return cursor_of(dictionary_get(&view->stored[STORED_PROGRESS], key));
}

static text_cursor next_word(text_cursor *words) {
    cursor_skip_spaces(words);
    return cursor_take_run(words);
}

/* ---- Results ---- */

/* By its set and not its topic, so that the Sune of two-look OLL is that of OLL too. */
static short_text results_key(timed_cube cube, train_case which) {
    const cfop_case *known = train_case_known(which);
    return short_text_of("train %s %s %s", cube_words[cube],
                         known != NULL ? case_set_name(known->set)
                                       : topic_info_of(which.topic)->name,
                         train_case_id(which).text);
}

static bool take_number(text_cursor *words, const char *name, uint32_t largest, uint32_t *number) {
    uint64_t read = 0;
    const bool fits = cursor_is_word(next_word(words), name) &&
                      cursor_is_number(next_word(words), 10, largest, &read);
    *number = (uint32_t)read;
    return fits;
}

static bool take_recent(text_cursor *words, case_results *results) {
    bool fits = cursor_is_word(next_word(words), "recent");
    for (uint32_t i = 0; fits && i < RECENT_TRIES && i < results->tries; i++) {
        const text_cursor word = next_word(words);
        uint64_t ms = TRY_MISSED;
        fits = cursor_is_word(word, "miss") || cursor_is_number(word, 10, TRY_MAX_MS, &ms);
        results->recent[i] = (uint32_t)ms;
    }
    return fits;
}

/* A value that cannot be read counts as no tries. Words after the known ones are ignored. */
case_results progress_results(const game_view *view, timed_cube cube, train_case which) {
    text_cursor words = value_of(view, results_key(cube, which).text);
    case_results results = {0};
    const bool fits = take_number(&words, "tries", INT32_MAX, &results.tries) &&
                      take_number(&words, "misses", results.tries, &results.misses) &&
                      take_number(&words, "best", TRY_MAX_MS, &results.best_ms) &&
                      take_recent(&words, &results);
    return fits ? results : (case_results){0};
}

void progress_add_try(place_context *context, timed_cube cube, train_case which, uint32_t ms) {
    case_results results = progress_results(context->view, cube, which);
    results_add(&results, ms);
    short_text value = short_text_of("tries %" PRIu32 " misses %" PRIu32 " best %" PRIu32 " recent",
                                     results.tries, results.misses, results.best_ms);
    for (uint32_t i = 0; i < RECENT_TRIES && i < results.tries; i++) {
        if (results.recent[i] == TRY_MISSED) {
            short_text_add(&value, " miss");
        } else {
            short_text_add(&value, " %" PRIu32, results.recent[i]);
        }
    }
    services_store(context->services, STORED_PROGRESS, results_key(cube, which).text, value.text);
}

topic_results progress_of_topic(const game_view *view, timed_cube cube, train_topic topic) {
    topic_results all = {0};
    const int count = topic_case_count(topic);
    for (int number = 0; number < count; number++) {
        all.of[number] = progress_results(view, cube, (train_case){topic, number});
    }
    return all;
}

int progress_known_count(const game_view *view, train_topic topic) {
    const topic_results screen = progress_of_topic(view, TIMED_ON_SCREEN, topic);
    const topic_results real = progress_of_topic(view, TIMED_REAL, topic);
    int count = 0;
    for (int number = 0; number < TOPIC_MOST_CASES; number++) {
        count +=
            results_last_succeeded(&screen.of[number]) || results_last_succeeded(&real.of[number]);
    }
    return count;
}

/* ---- Choices ---- */

static short_text chosen_key(train_topic topic) {
    return short_text_of("train chosen %s", topic_info_of(topic)->name);
}

case_bits progress_chosen(const game_view *view, train_topic topic) {
    const int count = topic_case_count(topic);
    text_cursor words = value_of(view, chosen_key(topic).text);
    case_bits cases = 0;
    while (!cursor_at_end(words)) {
        const text_cursor word = next_word(&words);
        for (int number = 0; number < count; number++) {
            const train_case which = {topic, number};
            const bool is_named = topic_has_sizes(topic)
                                      ? cursor_is_word(word, train_case_id(which).text)
                                      : cursor_is_word(word, train_case_known(which)->id);
            cases |= is_named ? case_bit(number) : 0;
        }
    }
    const topic_info *info = topic_info_of(topic);
    return topic_has_sizes(topic) && case_bits_count(cases) != 1
               ? case_bit(info->usual_size - info->least_size)
               : cases;
}

void progress_choose(game_services *services, train_topic topic, case_bits cases) {
    short_text value = {""};
    for (int number = 0; number < TOPIC_MOST_CASES; number++) {
        if (case_bits_has(cases & topic_cases(topic), number)) {
            short_text_add(&value, "%s%s", value.text[0] != '\0' ? " " : "",
                           train_case_id((train_case){topic, number}).text);
        }
    }
    services_store(services, STORED_PROGRESS, chosen_key(topic).text, value.text);
}

timed_cube progress_cube(const game_view *view) {
    return cursor_is_word(value_of(view, CUBE_KEY), cube_words[TIMED_REAL]) ? TIMED_REAL
                                                                            : TIMED_ON_SCREEN;
}

void progress_set_cube(game_services *services, timed_cube cube) {
    services_store(services, STORED_PROGRESS, CUBE_KEY, cube_words[cube]);
}

bool progress_has_two_looks(const game_view *view) {
    return !cursor_is_word(value_of(view, GUIDE_KEY), "full");
}

void progress_set_two_looks(game_services *services, bool has_two_looks) {
    services_store(services, STORED_PROGRESS, GUIDE_KEY, has_two_looks ? "two-look" : "full");
}

bool progress_has_any_slot(const game_view *view) {
    return cursor_is_word(value_of(view, SLOT_KEY), "any");
}

void progress_set_any_slot(game_services *services, bool has_any_slot) {
    services_store(services, STORED_PROGRESS, SLOT_KEY, has_any_slot ? "any" : "front-right");
}

int progress_topic(const game_view *view) {
    int topic = TRAIN_TOPIC_COUNT - 1;
    while (topic >= 0 &&
           !cursor_is_word(value_of(view, TOPIC_KEY), topic_info_of((train_topic)topic)->name)) {
        topic--;
    }
    return topic;
}

void progress_set_topic(place_context *context, int topic) {
    if (topic != progress_topic(context->view)) {
        services_store(context->services, STORED_PROGRESS, TOPIC_KEY,
                       topic >= 0 ? topic_info_of((train_topic)topic)->name : "");
    }
}

bool progress_was_in_faster(const game_view *view) {
    return cursor_is_word(value_of(view, HALF_KEY), "faster");
}

void progress_set_in_faster(place_context *context, bool is_in_faster) {
    if (is_in_faster != progress_was_in_faster(context->view)) {
        services_store(context->services, STORED_PROGRESS, HALF_KEY, is_in_faster ? "faster" : "");
    }
}

int progress_bottom(const game_view *view) {
    const cube_scheme scheme = palette_of(view->settings, NULL).scheme;
    for (int value = 0; value < FACE_COUNT; value++) {
        if (cursor_is_word(value_of(view, COLOUR_KEY), scheme_names(scheme).of[value])) {
            return value;
        }
    }
    return (int)scheme_face_of(scheme, COLOUR_WHITE);
}

void progress_set_bottom(place_context *context, int bottom) {
    const cube_scheme scheme = palette_of(context->view->settings, NULL).scheme;
    services_store(context->services, STORED_PROGRESS, COLOUR_KEY, scheme_names(scheme).of[bottom]);
}
