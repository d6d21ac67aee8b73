#include "viewer/game/collection.h"

#include <string.h>

/* ---- A cube's words ---- */

static void join(short_text *words, const char *text) {
    short_text_add(words, "%s%s", words->text[0] != '\0' && text[0] != '\0' ? " · " : "", text);
}

/* A comment that has no moves, such as "OLL skip", joins the label before it, or else the name. */
static bool add_words(game_history *history, const cube_list *list, const listed_cube *cube) {
    short_text words = short_text_of("%s", cube_list_text(list, cube->name));
    const listed_label *last = NULL;
    bool added = history_name_setup(history, words.text);
    for (size_t i = 0; added && i < cube->label_count; i++) {
        const listed_label *label = &list->labels[cube->first_label + i];
        if (label->from < label->to) {
            last = label;
            words.text[0] = '\0';
        }
        join(&words, cube_list_text(list, label->text));
        added = last == NULL ? history_name_setup(history, words.text)
                             : history_label_moves(history, last->from - cube->setup_count,
                                                   last->to - cube->setup_count, words.text);
    }
    return added;
}

/* ---- Setting up ---- */

static bool set_up(const cube_list *list, setup_origin origin, game_services *services,
                   game_board *board) {
    const listed_cube *cube = &list->cubes[origin.number];
    game_setup setup = {.kind = SETUP_LOADED,
                        .cube = cube->start,
                        .has_scheme = cube->has_scheme,
                        .scheme = cube->scheme,
                        .origin = origin};
    cube_move *moves = cube->move_count > 0 ? list->moves.moves + cube->first_move : NULL;
    if (cube->setup_count > 0) {
        const bool leads_home = cube_is_solved(&cube->start);
        setup.scramble = (move_list){.moves = moves, .count = leads_home ? cube->setup_count : 0};
        cube_apply_all(&setup.cube, moves, cube->setup_count);
        moves += cube->setup_count;
    }
    game_notices *notices = &services->notices;
    if (!board_set_up(board, services, &setup, moves, cube->move_count - cube->setup_count)) {
        return false;
    }
    if (!add_words(&board->history, list, cube)) {
        notices_add(notices, NOTICE_PROBLEM, NOTICE_NO_MEMORY_FOR_LABELS);
    }
    notices_dismiss_topic(notices, TOPIC_READING);
    if (cube->note != 0) {
        notices_add(notices, NOTICE_PLAIN, "Note: %s", cube_list_text(list, cube->note))->topic =
            TOPIC_READING;
    }
    return true;
}

static void ask(game_services *services, const char *text, cubes_request cubes) {
    cubes.text = strdup(text);
    if (cubes.text == NULL) {
        notices_add_no_memory(&services->notices);
        return;
    }
    jobs_ask(&services->jobs, (job_request){.kind = JOB_READ_CUBES, .cubes = cubes});
}

void collection_ask(game_services *services, input_kind source, const char *text, int size) {
    ask(services, text, (cubes_request){.source = source, .size = size});
}

void collection_ask_for_timer(game_services *services, input_kind source, const char *text,
                              int size) {
    ask(services, text, (cubes_request){.source = source, .size = size, .for_timer = true});
}

void collection_ask_for_text(game_services *services, const char *path) {
    ask(services, path, (cubes_request){.source = INPUT_FILE, .as_text = true});
}

void collection_ask_for_list(game_services *services, const char *name, const char *text,
                             int size) {
    ask(services, text,
        (cubes_request){.source = INPUT_PASTE, .size = size, .file_name = safe_text_of(name)});
}

void collection_open(game_collection *collection, game_services *services, game_board *board,
                     cube_list *list) {
    if (!set_up(list, (setup_origin){collection->file + 1, 0}, services, board)) {
        return;
    }
    collection_close(collection);
    collection->file++;
    if (list->count > 1) {
        collection->list = *list;
        *list = (cube_list){0};
    }
}

void collection_close(game_collection *collection) {
    cube_list_free(&collection->list);
    *collection = (game_collection){.file = collection->file};
}

/* ---- Stepping through a file ---- */

size_t collection_neighbour(const game_collection *collection, int step) {
    if (step < 0) {
        return collection->reached - collection->is_shown;
    }
    return collection->reached < collection->list.count ? collection->reached + 1 : 0;
}

void collection_step(const game_collection *collection, game_services *services, game_board *board,
                     int step) {
    const setup_origin origin = {collection->file, collection_neighbour(collection, step) - 1};
    set_up(&collection->list, origin, services, board);
}

void collection_follow(game_collection *collection, const game_history *history) {
    const game_setup *last =
        collection->list.count > 0 ? history_last_from_file(history, collection->file) : NULL;
    collection->reached = last != NULL ? last->origin.number + 1 : 0;
    collection->is_shown = last == history_setup(history);
}
