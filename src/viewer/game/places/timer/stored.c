#include "viewer/game/places/timer/stored.h"

#include "core/text/move_words.h"
#include "viewer/game/places/timer/session_list.h"

#include <string.h>

#define PHASES_KEY "timer phases"
#define SIZE_KEY "timer real size"

/* A big cube's scramble is too long for one value, so it goes on under further keys. */
enum { MOVES_IN_PART = DICTIONARY_VALUE_SIZE / sizeof(move_name) };

static short_text key_of(int mode, size_t index, int part) {
    short_text key = short_text_of("timer %s scramble %04zu", timer_mode_name(mode), index + 1);
    if (part > 0) {
        short_text_add(&key, " part %d", part + 1);
    }
    return key;
}

static const char *part_at(const game_services *services, int mode, size_t index, int part) {
    return dictionary_get(&services->stored[STORED_PROGRESS], key_of(mode, index, part).text);
}

void stored_scrambles_load(scramble_list *list, int mode, game_services *services) {
    text_buffer lines = {0};
    rubik_error error;
    for (size_t i = 0; part_at(services, mode, i, 0)[0] != '\0'; i++) {
        for (int part = 0; part_at(services, mode, i, part)[0] != '\0'; part++) {
            text_buffer_format(&lines, "%s ", part_at(services, mode, i, part));
        }
        text_buffer_add_string(&lines, "\n");
    }
    if (lines.failed) {
        notices_add_no_memory(&services->notices);
    } else if (scrambles_read(list, text_buffer_text(&lines), timer_mode_size(mode), &error) !=
               RUBIK_OK) {
        notices_add_error(&services->notices, "Your own scrambles were not loaded", &error);
    }
    list->has_changed = false;
    text_buffer_free(&lines);
}

/* With no moves, it is removed. */
static bool store(game_services *services, int mode, size_t index, const cube_plan *scramble) {
    bool stored = true;
    for (int part = 0, first = 0;
         stored && (first < scramble->length || part_at(services, mode, index, part)[0] != '\0');
         part++, first += MOVES_IN_PART) {
        const int left = scramble->length - first;
        char moves[DICTIONARY_VALUE_SIZE] = "";
        if (left > 0) {
            text_moves(scramble->moves + first,
                       (size_t)(left < MOVES_IN_PART ? left : MOVES_IN_PART), moves, sizeof moves);
        }
        stored = services_store(services, STORED_PROGRESS, key_of(mode, index, part).text, moves);
    }
    return stored;
}

void stored_scrambles_save(scramble_list *list, int mode, game_services *services) {
    const size_t first = list->shown - (list->owes_last ? 1 : 0);
    bool goes_on = list->has_changed;
    list->has_changed = false;
    for (size_t i = 0;
         goes_on && (first + i < list->count || part_at(services, mode, i, 0)[0] != '\0'); i++) {
        goes_on = store(services, mode, i,
                        first + i < list->count ? &list->items[first + i] : &(cube_plan){0});
    }
}

int stored_real_size(const dictionary *stored) {
    const char *text = dictionary_get(&stored[STORED_PROGRESS], SIZE_KEY);
    const int size = text[0] - '0';
    return size >= CUBE_MIN_SIZE && size <= CUBE_MAX_SIZE && text[1] == '\0' ? size : 0;
}

void stored_set_real_size(game_services *services, int size) {
    if (size != stored_real_size(services->stored)) {
        services_store(services, STORED_PROGRESS, SIZE_KEY,
                       size != 0 ? short_text_of("%d", size).text : "");
    }
}

bool stored_phases_are_cfop(const dictionary *stored) {
    return strcmp(dictionary_get(&stored[STORED_PROGRESS], PHASES_KEY), "cfop") == 0;
}

void stored_set_phases_cfop(game_services *services, bool are_cfop) {
    services_store(services, STORED_PROGRESS, PHASES_KEY, are_cfop ? "cfop" : "");
}
