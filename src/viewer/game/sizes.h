/* Which size a place is at, which it takes, and what the commands for a size come to. */
#ifndef VIEWER_GAME_SIZES_H
#define VIEWER_GAME_SIZES_H

#include "viewer/game/places/place.h"

/* Of the place in use. */
int sizes_current(const game_view *view);
int sizes_largest(const game_view *view);

/* Of the cube that a tab keeps. */
int sizes_largest_of_tab(tab_id tab);
/* `size` if the tab takes it, and else 3. */
int sizes_suited_to_tab(tab_id tab, int size);
bool sizes_suit_tab(tab_id tab, const cube_list *list);

/* Turns each way of asking for a size into COMMAND_SWITCH_SIZE with that size as its value, and
 * leaves other commands alone. False, after a notice, if the place does not take the size. */
bool sizes_resolve(const game_view *view, game_notices *notices, game_command *command);

/* Gives a notice the button that reads the last text again, for a cube of this size. */
void sizes_add_offer(game_notice *notice, int size);

/* Learn and Timer open at the size that was last chosen in another tab. Play and My Cube do not, as
 * they hold a cube of the person's own, and between the 2x2 and the 3x3 each tab keeps its size. */
typedef struct {
    int size;
    bool is_news[TAB_COUNT]; /* the tab has not been in use since */
    int seen_size;           /* of the cube at the last step, which was in `seen_tab` */
    tab_id seen_tab;
} last_size;

void sizes_note_choice(last_size *choice, int size);
/* After each step. A cube of another size that comes to Play or My Cube is a choice too. */
void sizes_watch(last_size *choice, const game_view *view);
/* For a place that has just been opened: the switch that it is to make, or no command. */
game_command sizes_follow(const last_size *choice, const game_view *view);

#endif
