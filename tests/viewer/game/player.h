/* A game with a host that only takes notes, and a clock that moves when it is told to. The real
 * solvers answer its requests, but only in player_wait, so a test chooses what comes first. */
#ifndef TESTS_VIEWER_GAME_PLAYER_H
#define TESTS_VIEWER_GAME_PLAYER_H

#include "core/base/text_buffer.h"
#include "records/times/log.h"
#include "support/cubes.h"
#include "support/suite.h"
#include "viewer/game/game.h"

/* The log of solve times, in memory. */
typedef struct {
    text_buffer text;
    bool unwritable;
    int reads;
} player_log;

typedef struct {
    game_state *game;
    char printed[512]; /* the last line */
    char step[512];    /* the last line that starts with "Step:" */
    int lines;
    char warned[1024];
    char clipboard[4096];
    command_id performed;
    player_log own_log, *log; /* two players may be given the same one */
    times_log_position log_read;
} player;

/* Starts with a fresh cube and the initial settings. `you` must stay where it is. */
void player_start(player *you, int size);
void player_end(player *you);

void player_do(player *you, command_id id);
void player_do_with(player *you, command_id id, int subject, int value);
void player_set(player *you, setting_id setting, int value);
/* Makes each of the moves as a key would. */
void player_turn(player *you, const char *moves);
void player_make(player *you, cube_move move);
/* Solves the cube the way it came, waiting before each move. */
void player_retrace(player *you, game_time each);
/* Offers the key to the mode alone. */
void player_key(player *you, int key, bool released);
/* Presses a key for the mode alone, and says whether it took it. */
bool player_press(player *you, int key, int modifiers);
/* Each character as a key and then as text, as the window gives them. */
void player_type(player *you, const char *text);
/* Asks for one, and waits for its line. */
const char *player_hint(player *you);
void player_shuffle(player *you);

void player_open_real_timer(player *you);
/* Holds Space, lets go, and stops the clock so much later. */
void player_time_real_solve(player *you, game_time milliseconds);
/* Writes solves to the log. The first takes `fastest` ms, and the others up to a second more. */
void player_log_solves(player *you, const char *session, uint32_t count, uint32_t fastest);

/* Answers the game's requests and lets time pass, a frame at a time. */
void player_wait(player *you, game_time milliseconds);

/* Whether the cube is the one that these moves make of a fresh one. */
bool player_has(const player *you, int size, const char *moves);

/* The newest notice, or an empty text. */
const char *player_notice(const player *you);

/* Whether the route solves the game's cube. */
bool player_route_solves(const player *you, const cube_route *route);

#endif
