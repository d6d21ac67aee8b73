/* Cubes that a person brings, by a paste or in a file. Several can be stepped through. */
#ifndef VIEWER_GAME_COLLECTION_H
#define VIEWER_GAME_COLLECTION_H

#include "viewer/game/history/board.h"

typedef struct {
    cube_list list; /* empty unless there are several */
    size_t current;
} game_collection;

void collection_close(game_collection *collection);

/* Sets up the first cube of a list that has one. It takes the list over if that has more. */
bool collection_open(game_collection *collection, game_services *services, game_board *board,
                     cube_list *list);

void collection_show(game_collection *collection, game_services *services, game_board *board,
                     size_t number);

#endif
