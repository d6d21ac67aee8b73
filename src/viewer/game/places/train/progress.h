/* What the trainers keep in the stored progress: results and choices. Nothing is kept beside it, so
 * what another window has saved shows at once. docs/trainers.md has the format. */
#ifndef VIEWER_GAME_PLACES_TRAIN_PROGRESS_H
#define VIEWER_GAME_PLACES_TRAIN_PROGRESS_H

#include "viewer/game/places/place.h"
#include "viewer/game/places/train/results.h"

/* Times on screen and on a real cube do not compare, so each has results of its own. */
case_results progress_results(const game_view *view, timed_cube cube, train_case which);
void progress_add_try(place_context *context, timed_cube cube, train_case which, uint32_t ms);

typedef struct {
    case_results of[TOPIC_MOST_CASES];
} topic_results;

topic_results progress_of_topic(const game_view *view, timed_cube cube, train_topic topic);

/* How many of its cases were solved at the last try, on either cube. */
int progress_known_count(const game_view *view, train_topic topic);

/* ---- Choices ---- */

/* It may be none, but a topic with sizes has just one. */
case_bits progress_chosen(const game_view *view, train_topic topic);
void progress_choose(game_services *services, train_topic topic, case_bits cases);

timed_cube progress_cube(const game_view *view);
void progress_set_cube(game_services *services, timed_cube cube);

/* Whether the guided solve takes the last layer in two looks, as it does at first. */
bool progress_has_two_looks(const game_view *view);
void progress_set_two_looks(game_services *services, bool has_two_looks);

/* Whether a case of F2L may come in any slot, and not only in the front right one. */
bool progress_has_any_slot(const game_view *view);
void progress_set_any_slot(game_services *services, bool has_any_slot);

/* The topic that was last open, or -1 for the overview. */
int progress_topic(const game_view *view);
void progress_set_topic(place_context *context, int topic);

/* Whether Faster, and not First solve, is the half of Learn that was last used. */
bool progress_was_in_faster(const game_view *view);
void progress_set_in_faster(place_context *context, bool is_in_faster);

/* The cross's sticker value. It is stored as a colour, which outlasts a change of the scheme. */
int progress_bottom(const game_view *view);
void progress_set_bottom(place_context *context, int bottom);

#endif
