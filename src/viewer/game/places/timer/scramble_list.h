/* The scrambles that one way of timing has had, and those that are waiting: a person's own, or the
 * ones that were stepped back from. When none is waiting, the next is a random one. */
#ifndef VIEWER_GAME_PLACES_TIMER_SCRAMBLE_LIST_H
#define VIEWER_GAME_PLACES_TIMER_SCRAMBLE_LIST_H

#include "core/base/error.h"
#include "core/cube/move.h"

/* All zeros is an empty one. Its owner frees `items`. */
typedef struct {
    cube_plan *items;
    size_t count, capacity;
    size_t next;      /* the one before it is in use */
    size_t shown;     /* how far `next` has ever come */
    bool owes_last;   /* the last that was shown is a person's own, and has not been timed */
    bool has_changed; /* in those that are still to be timed, since they were stored */
} scramble_list;

/* False if none is waiting. */
bool scrambles_take(scramble_list *list, cube_plan *scramble);

/* Notes a random one that has been put in use. With no memory it cannot be gone back to. */
void scrambles_note(scramble_list *list, const cube_plan *scramble);

/* Makes the next one that is taken be so many earlier. False if there is no such one. */
bool scrambles_step_back(scramble_list *list, size_t steps);

/* After a solve: passes over those that have been shown, but for so many of the last. */
void scrambles_catch_up(scramble_list *list, size_t unused);

/* The one in use has been timed. */
void scrambles_note_timed(scramble_list *list);

/* How many of a person's own have not been shown yet. */
size_t scrambles_waiting(const scramble_list *list);

/* Puts the text's scrambles, one to a line, in place of those that are waiting. A refusal changes
 * nothing. A line may have a number before it, as in a list. */
rubik_status scrambles_read(scramble_list *list, const char *text, int size, rubik_error *error);

/* Makes one scramble the next, ahead of those that are waiting. */
rubik_status scrambles_put_first(scramble_list *list, const char *text, int size,
                                 rubik_error *error);

#endif
