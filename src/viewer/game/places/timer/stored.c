#include "viewer/game/places/timer/stored.h"

#include "core/text/move_words.h"
#include "viewer/game/places/timer/session_list.h"

#include <string.h>

#define PHASES_KEY "timer phases"

static short_text key_of(int mode, size_t index) {
    return short_text_of("timer %s scramble %04zu", timer_mode_name(mode), index + 1);
}

static const char *scramble_at(const game_services *services, int mode, size_t index) {
    return dictionary_get(&services->stored[STORED_PROGRESS], key_of(mode, index).text);
}

void stored_scrambles_load(scramble_list *list, int mode, game_services *services) {
    text_buffer lines = {0};
    rubik_error error;
    for (size_t i = 0; scramble_at(services, mode, i)[0] != '\0'; i++) {
        text_buffer_format(&lines, "%s\n", scramble_at(services, mode, i));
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

void stored_scrambles_save(scramble_list *list, int mode, game_services *services) {
    const size_t first = list->shown - (list->owes_last ? 1 : 0);
    bool goes_on = list->has_changed;
    list->has_changed = false;
    for (size_t i = 0;
         goes_on && (first + i < list->count || scramble_at(services, mode, i)[0] != '\0'); i++) {
        short_text moves = {""};
        if (first + i < list->count) {
            const cube_plan *scramble = &list->items[first + i];
            text_moves(scramble->moves, (size_t)scramble->length, moves.text, sizeof moves.text);
        }
        goes_on = services_store(services, STORED_PROGRESS, key_of(mode, i).text, moves.text);
    }
}

bool stored_phases_are_cfop(const dictionary *stored) {
    return strcmp(dictionary_get(&stored[STORED_PROGRESS], PHASES_KEY), "cfop") == 0;
}

void stored_set_phases_cfop(game_services *services, bool are_cfop) {
    services_store(services, STORED_PROGRESS, PHASES_KEY, are_cfop ? "cfop" : "");
}
