#include "viewer/game/sizes.h"

#include "viewer/game/places/places.h"

int sizes_current(const game_view *view) {
    return view->place->size != NULL ? view->place->size(view) : view->look.cube.size;
}

int sizes_largest_of_tab(tab_id tab) {
    const int largest = places_at(place_of_tab(tab))->largest_size;
    return largest != 0 ? largest : CUBE_MAX_SIZE;
}

int sizes_largest(const game_view *view) {
    return view->place->largest_size != 0 ? view->place->largest_size
                                          : sizes_largest_of_tab(view->tab);
}

int sizes_suited_to_tab(tab_id tab, int size) {
    return size <= sizes_largest_of_tab(tab) ? size : 3;
}

bool sizes_suit_tab(tab_id tab, const cube_list *list) {
    bool suit = true;
    for (size_t i = 0; i < list->count; i++) {
        suit &= list->cubes[i].start.size <= sizes_largest_of_tab(tab);
    }
    return suit;
}

bool sizes_resolve(const game_view *view, game_notices *notices, game_command *command) {
    const int now = sizes_current(view);
    const int largest = sizes_largest(view);
    if (command->id == COMMAND_SMALLER_CUBE || command->id == COMMAND_LARGER_CUBE) {
        command->value = command->id == COMMAND_LARGER_CUBE ? now + 1 : now - 1;
        command->id = COMMAND_SWITCH_SIZE;
    } else if (command->id != COMMAND_SWITCH_SIZE) {
        return true;
    } else if (command->value == 0) {
        command->value = place_other_size(now);
        command->subject = 1;
    }
    if (command->value >= CUBE_MIN_SIZE && command->value <= largest) {
        return true;
    }
    const bool is_small = command->value < CUBE_MIN_SIZE;
    const int limit = is_small ? CUBE_MIN_SIZE : largest;
    notices_add(notices, NOTICE_PLAIN, "The %dx%d is the %s cube%s.", limit, limit,
                is_small ? "smallest" : "largest",
                limit == CUBE_MAX_SIZE || is_small ? "" : " here")
        ->topic = TOPIC_CUBE;
    return false;
}

void sizes_add_offer(game_notice *notice, int size) {
    static const char *const labels[CUBE_MAX_SIZE + 1] = {
        [3] = "Use the 3×3", "Use the 4×4", "Use the 5×5", "Use the 6×6", "Use the 7×7"};
    notice->offer = COMMAND_PASTE;
    notice->offer_subject = size;
    notice->offer_label = labels[size];
    notice->topic = TOPIC_READING;
    notice->extra_ms += 10000;
}

/* ---- From tab to tab ---- */

void sizes_note_choice(last_size *choice, int size) {
    choice->size = size;
    for (tab_id tab = 0; tab < TAB_COUNT; tab++) {
        choice->is_news[tab] = true;
    }
}

void sizes_watch(last_size *choice, const game_view *view) {
    const bool holds_own = view->tab == TAB_PLAY || view->tab == TAB_MY_CUBE;
    if (holds_own && view->tab == choice->seen_tab && choice->seen_size != 0 &&
        view->cube->size != choice->seen_size) {
        sizes_note_choice(choice, view->cube->size);
    }
    choice->seen_tab = view->tab;
    choice->seen_size = view->cube->size;
    choice->is_news[view->tab] = false;
}

game_command sizes_follow(const last_size *choice, const game_view *view) {
    const int now = sizes_current(view);
    const bool follows =
        view->in == PLACE_LEARN || view->in == PLACE_TIMER || view->in == PLACE_REAL_TIMER;
    if (!follows || !choice->is_news[view->tab] || choice->size == now ||
        choice->size > sizes_largest(view) ||
        (choice->size < BIG_CUBE_SIZE && now < BIG_CUBE_SIZE)) {
        return (game_command){0};
    }
    return (game_command){.id = COMMAND_SWITCH_SIZE, .value = choice->size};
}
