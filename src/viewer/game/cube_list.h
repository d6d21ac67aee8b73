/* The cubes of a file or a paste, with the words that came with them. */
#ifndef VIEWER_GAME_CUBE_LIST_H
#define VIEWER_GAME_CUBE_LIST_H

#include "core/base/safe_text.h"
#include "core/text/reader.h"
#include "viewer/game/history/label_pool.h"

/* A comment on the moves from `from` up to but not including `to`, which are counted from the
 * cube's first move, the scramble included. */
typedef struct {
    size_t from, to;
    pooled_text text;
} listed_label;

typedef struct {
    cube_state start;
    bool has_scheme;
    cube_scheme scheme;
    size_t first_move, move_count;
    size_t setup_count; /* how many of its first moves are the scramble */
    size_t first_label, label_count;
    pooled_text name, note;
} listed_cube;

/* All zeros is an empty one. */
typedef struct {
    listed_cube *cubes;
    size_t count, capacity;
    move_list moves; /* of them all, as are the labels and the texts */
    listed_label *labels;
    size_t label_count, label_capacity;
    label_pool texts;
    safe_text name;
} cube_list;

/* These give false if there is no memory. A text may be any bytes: it is made safe to show, and a
 * long one is cut short. `name` and `note` may be NULL. */
bool cube_list_add(cube_list *list, const cube_reading *reading, const char *name,
                   const char *note);

/* Labels the cube that was added last. Labels come in the order of their moves, and none
 * starts in the scramble. One may have no moves. */
bool cube_list_add_label(cube_list *list, const char *text, size_t length, size_t from, size_t to);

/* Never NULL. It lasts until something is added. */
const char *cube_list_text(const cube_list *list, pooled_text text);

void cube_list_free(cube_list *list);

#endif
