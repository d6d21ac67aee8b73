/* Cubes that a person brings, by a paste or in a file. Several can be stepped through. */
#ifndef VIEWER_GAME_COLLECTION_H
#define VIEWER_GAME_COLLECTION_H

#include "viewer/game/history/board.h"

typedef struct {
    cube_list list; /* empty unless there are several */
    uint32_t file;  /* as a setup_origin has it */

    /* These follow from the history, so that undo takes them back too. */
    size_t reached; /* the last of its cubes that was set up, counting from 1, or 0 */
    bool is_shown;  /* no other cube has been set up since */
} game_collection;

/* Has a job read the text. `size` is the one that moves are for. */
void collection_ask(game_services *services, input_kind source, const char *text, int size);
/* The same, but a text of times comes back as it is. */
void collection_ask_for_timer(game_services *services, input_kind source, const char *text,
                              int size);
/* The same job, for a file that is a photo or else is wanted as text. */
void collection_ask_for_text(game_services *services, const char *path);
/* And for such a text, which is then read as its file would have been. */
void collection_ask_for_list(game_services *services, const char *name, const char *text, int size);

/* Sets up the first cube of a list that has one. It takes the list over if that has more. */
void collection_open(game_collection *collection, game_services *services, game_board *board,
                     cube_list *list);
void collection_close(game_collection *collection);

/* What Next Cube (1) or Previous Cube (-1) goes to, counting from 1, or 0 if there is none. From a
 * cube that is not the file's, the previous one is the one that was left. */
size_t collection_neighbour(const game_collection *collection, int step);
void collection_step(const game_collection *collection, game_services *services, game_board *board,
                     int step);

/* Call it whenever there is a new cube. */
void collection_follow(game_collection *collection, const game_history *history);

#endif
