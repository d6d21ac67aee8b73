/* What is known about the shortest way to the goal, and the job that asks the solvers for more. The
 * knowledge is carried along with each move, so following a proven plan needs no new search. */
#ifndef VIEWER_GAME_ADVICE_SEARCH_H
#define VIEWER_GAME_ADVICE_SEARCH_H

#include "viewer/game/advice/goal_choice.h"
#include "viewer/game/jobs.h"

typedef struct {
    cube_state cube;
    game_time now;
    goal_choice goal;
    bool meets_goal; /* unless that is the whole cube, which is quick to check */

    cube_route best;
    cube_route former; /* that `best` replaced: a person may have read its hint a moment before */
    bool checked;      /* a solver has looked at `best`, and since then it has only been followed */
    bool rests; /* it is a big cube's and has been followed, so more search would seldom pay */

    /* Some earlier cube has no solution under `bound`, and `to_bound` is the way back to it. */
    int bound;
    cube_route to_bound;

    /* The job. */
    bool running, answered, ended;
    bool endless; /* it has no time limit */
    game_time asked_at;
    cube_orientation since_asked;
} game_search;

void search_free(game_search *search);
void search_start_over(game_search *search, game_jobs *jobs, const cube_state *cube);
void search_note_move(game_search *search, game_jobs *jobs, cube_move move);

/* After moves towards a goal or a pattern. `drops_proof` is for those that have made it another
 * problem, as a rotation does to a goal for the cube as it is held. */
void search_check_goal(game_search *search, game_jobs *jobs, bool drops_proof);

/* Whether the cube is where the plans lead. */
bool search_is_done(const game_search *search);

/* Sees that a search runs until its plan is proven. `retrace` is a way to the solved cube.
 * While the window is not `watched`, a plan that is worth showing is enough. One that
 * rests only looks whether the cube is near to solved, and does that only when `hinting`. */
void search_run(game_search *search, game_jobs *jobs, const cube_route *retrace, bool watched,
                bool hinting);

/* The next search starts from what this one learnt, with a new time limit. */
void search_stop(game_search *search, game_jobs *jobs);
/* The same when the solver has new tables, so that even a plan that rests may be beaten. */
void search_try_again(game_search *search, game_jobs *jobs);

/* Goes on, with no limit, with a search that ran out of time. */
void search_go_on(game_search *search, game_jobs *jobs);

void search_receive(game_search *search, game_notices *notices, const job_result *result);

/* No solution of the current cube is shorter. */
size_t search_lower_bound(const game_search *search);
bool search_is_proven(const game_search *search);

/* Whether it is a big cube whose plan is too long for a proof to be in reach. */
bool search_is_far(const game_search *search);
/* Whether `best` is so short that the solver will hardly beat it by much. */
bool search_is_good(const game_search *search);

/* Whether `best` is worth showing. The first answers come so fast that they would only flicker. */
bool search_is_settled(const game_search *search);

/* Whether a proof has run for long enough that the large tables would be worth having. */
bool search_is_slow(const game_search *search);

/* When the passing of time alone will next change what is shown of the search. */
game_time search_next_change(const game_search *search);

#endif
