/* A game with a host that only takes notes, and a clock that moves when it is told to. The real
 * jobs answer its requests: those for files at once, and the solver's only in player_wait, so that
 * a test chooses what comes first. Of the user's files it has only the log of solve times. */
#ifndef TESTS_VIEWER_GAME_PLAYER_H
#define TESTS_VIEWER_GAME_PLAYER_H

#include "core/platform/sandbox.h"
#include "support/cubes.h"
#include "support/suite.h"
#include "viewer/game/game.h"
#include "viewer/game/places/timer/timer.h"

/* A log of solve times, in a folder that is made when it is first needed. */
typedef struct {
    sandbox_text folder;
    bool unwritable;
    int syncs;
} player_log;

typedef struct {
    game_state *game;
    const game_view *view;
    char printed[512]; /* the last line */
    char step[512];    /* the last line that starts with "Step:" */
    int lines;
    char warned[1024]; /* the last warning */
    int warnings;
    char said[800];
    char clipboard[4096];
    command_id performed;
    text_buffer document;     /* the last that was saved */
    player_log own_log, *log; /* two players may be given the same one */

    job_request asked[JOB_KIND_COUNT]; /* the latest of each kind; its id is 0 if there was none */
    bool pending[JOB_KIND_COUNT];
    bool slow_disk;       /* jobs for files wait too, until it is false again */
    bool slow_statistics; /* and so does JOB_STATISTICS */
    bool proves_goals;    /* a search for a goal or a pattern does not stop at its first plan */
    bool spares_solver;   /* a big cube gets random turns as its scramble, and no new plan */
} player;

/* Starts with a fresh cube and the initial settings. `you` must stay where it is. */
void player_start(player *you, int size);

/* The same with what JOB_LOAD has found. */
void player_start_with(player *you, int size, job_result loaded);
/* As a page at PLAYER_ADDRESS. */
#define PLAYER_ADDRESS "https://example.org/rubik/"
/* With the progress, algorithms and times in the folder of `log`, which the test then leaves. */
void player_start_keeping(player *you, int size, player_log *log);
void player_start_page(player *you, int size);
void player_end(player *you);

/* ---- Input ---- */

void player_take(player *you, game_input input);
void player_run(player *you, game_command command);
void player_do(player *you, command_id id);
void player_do_with(player *you, command_id id, int subject, int value);
void player_set(player *you, setting_id setting, int value);
void player_paste(player *you, const char *text);
void player_open_file(player *you, const char *text);

/* Moves with a comment, which may be NULL. */
typedef struct {
    const char *moves, *comment;
} player_line;

/* Loads a 3x3 as if it had been read from these lines, of which the first is the scramble. */
void player_load(player *you, const char *name, const player_line *lines, size_t count);
void player_focus(player *you, bool gained, game_time time);

/* Makes each of the moves as a key would. */
void player_turn(player *you, const char *moves);
void player_make(player *you, cube_move move);

/* Solves the cube the way it came, waiting before each move. */
void player_retrace(player *you, game_time each);

/* Offers a key to the place, and says whether it took it. */
bool player_offer(player *you, key_event event);
bool player_press(player *you, int key, int modifiers);
void player_key(player *you, int key, bool released);

/* Each character as a key and then as text, as the window gives them. */
void player_type(player *you, const char *text);

/* Asks for one, and waits for its line. */
const char *player_hint(player *you);
void player_shuffle(player *you);

/* ---- Jobs and time ---- */

/* Gives the game a result for its latest request of that kind. */
void player_answer(player *you, job_result result);

/* Runs the real job to its end, and tells no game. */
job_result player_search(job_request *request);

/* Answers the game's requests and lets time pass, a frame at a time. */
void player_wait(player *you, game_time milliseconds);

/* Lets time pass at one go, with no answer from the solver. Returns when the next tick is due. */
game_time player_tick(player *you, game_time now);

/* ---- The timer ---- */

void player_open_real_timer(player *you);

/* Holds Space, lets go, and stops the clock so much later. */
void player_time_real_solve(player *you, game_time milliseconds);

/* Writes solves to the log. The first takes `fastest` ms, and the others up to a second more. */
void player_log_solves(player *you, const char *session, uint32_t count, uint32_t fastest);

sandbox_text player_log_path(player *you);

/* Its start, or "(none)". */
sandbox_text player_log_text(player *you);

/* ---- Looking ---- */

/* After moves in full notation, such as 3Rw and 2U. */
cube_state player_big_cube(int size, const char *moves);

/* Whether the cube is the one that these moves make of a fresh one. */
bool player_has(const player *you, int size, const char *moves);

/* The newest notice, or an empty text. */
const char *player_notice(const player *you);

/* The label of a move on the timeline, or an empty text. */
const char *player_label(const player *you, size_t index);

/* Whether the route solves the game's cube. */
bool player_route_solves(const player *you, const cube_route *route);

#endif
