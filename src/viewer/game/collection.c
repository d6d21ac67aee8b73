#include "viewer/game/collection.h"

void collection_close(game_collection *collection) {
    cube_list_free(&collection->list);
    collection->current = 0;
}

static bool set_up(const cube_list *list, size_t number, game_services *services,
                   game_board *board) {
    const listed_cube *cube = &list->cubes[number];
    const game_setup setup = {.kind = SETUP_LOADED,
                              .cube = cube->start,
                              .has_scheme = cube->has_scheme,
                              .scheme = cube->scheme};
    const cube_move *moves = cube->move_count > 0 ? list->moves.moves + cube->first_move : NULL;
    const bool done = board_set_up(board, services, &setup, moves, cube->move_count);
    if (done && cube->note != 0) {
        notices_add(&services->notices, NOTICE_PLAIN, "Note: %s", cube_list_text(list, cube->note));
    }
    return done;
}

bool collection_open(game_collection *collection, game_services *services, game_board *board,
                     cube_list *list) {
    if (!set_up(list, 0, services, board)) {
        return false;
    }
    collection_close(collection);
    if (list->count > 1) {
        collection->list = *list;
        *list = (cube_list){0};
    }
    return true;
}

void collection_show(game_collection *collection, game_services *services, game_board *board,
                     size_t number) {
    if (set_up(&collection->list, number, services, board)) {
        collection->current = number;
    }
}
