/* The game: everything that the window shows, with no window. Input, results and the time go in.
 * A const view and requests for jobs come out. */
#ifndef VIEWER_GAME_GAME_H
#define VIEWER_GAME_GAME_H

#include "viewer/game/command.h"

typedef struct game_state game_state;

typedef struct {
    game_host host;
    int flags[SETTING_COUNT]; /* a choice that the command line makes for each, or -1 */
    bool read_only;           /* no file is changed */
    bool fresh;               /* the saved game is neither restored nor replaced */
    uint64_t seed;
    int size; /* of the first cube, if no saved game takes its place */
    game_time now;
} game_options;

/* Its first request is for JOB_LOAD. NULL if there is no memory. */
game_state *game_create(const game_options *options);

/* No job of its may still be running. Accepts NULL. */
void game_destroy(game_state *game);

/* It stays where it is, and is up to date after each call below. */
const game_view *game_view_of(const game_state *game);

/* While a cube is awaited, input is held, and is then taken in order. A command that is not
 * available does nothing. */
void game_take(game_state *game, const game_input *input);

/* Moves time on, which must come before each batch of input and each frame. Returns when the next
 * tick is due: `now` while something moves, and TIME_NEVER when all is at rest. */
game_time game_tick(game_state *game, game_time now);

/* Hands out the latest request of a kind, once. */
bool game_next_request(game_state *game, job_kind kind, job_request *request);

/* It may take what the result owns. The caller frees the rest. */
void game_receive(game_state *game, job_result *result);

void game_hear_solver(game_state *game, const char *message);
/* A text could not be said, so reading aloud is turned off. */
void game_lose_voice(game_state *game, const char *why);
void game_notify(game_state *game, notice_kind kind, const char *text);

/* While the window cannot be seen, a search that has a good plan rests, and each change is saved
 * at once. */
void game_set_watched(game_state *game, bool watched);

void game_follow_system(game_state *game, system_wishes wishes);

/* The program is ending, so what could not be saved is tried again, and from now on each change is
 * saved at once. What fails even then is printed with the warnings. */
void game_finish(game_state *game);

#endif
