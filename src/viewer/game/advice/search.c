#include "viewer/game/advice/search.h"

enum { TIME_LIMIT_MS = 60000, SLOW_MS = 2000, SETTLING_MS = 100, LONG_SETTLING_MS = 800 };
/* For big cubes. */
enum { BIG_TIME_LIMIT_MS = 8000, GLANCE_MS = 100, BIG_FAR = 12 };

static bool is_big(const game_search *search) {
    return search->cube.size >= BIG_CUBE_SIZE;
}

void search_free(game_search *search) {
    route_free(&search->best);
    route_free(&search->former);
    route_free(&search->to_bound);
}

static void cancel(game_search *search, game_jobs *jobs) {
    jobs_cancel(jobs, JOB_SEARCH);
    search->running = false;
}

void search_stop(game_search *search, game_jobs *jobs) {
    cancel(search, jobs);
    search->answered = search->ended = false;
}

void search_try_again(game_search *search, game_jobs *jobs) {
    search->rests = false;
    search_stop(search, jobs);
}

void search_start_over(game_search *search, game_jobs *jobs, const cube_state *cube) {
    search->cube = *cube;
    route_forget(&search->best);
    route_forget(&search->former);
    route_forget(&search->to_bound);
    search->checked = search->rests = false;
    search->meets_goal =
        !goal_choice_is_whole(&search->goal) && goal_choice_is_met(&search->goal, cube);
    if (search->meets_goal) {
        route_clear(&search->best);
    }
    search_stop(search, jobs);
}

bool search_is_done(const game_search *search) {
    return goal_choice_is_whole(&search->goal) ? cube_is_solved(&search->cube) : search->meets_goal;
}

void search_check_goal(game_search *search, game_jobs *jobs, bool drops_proof) {
    const cube_state *cube = &search->cube;
    search->meets_goal = goal_choice_is_met(&search->goal, cube);
    if (search->meets_goal ||
        (drops_proof && !goal_choice_ends_route(&search->goal, cube, &search->best))) {
        search_start_over(search, jobs, cube);
    } else if (drops_proof) {
        route_forget(&search->former);
        route_forget(&search->to_bound);
        search_stop(search, jobs);
    }
}

static void exchange_routes(game_search *search) {
    const cube_route best = search->best;
    search->best = search->former;
    search->former = best;
}

/* 0 if nothing is known. */
static size_t carried_bound(const game_search *search) {
    const size_t distance = route_length(&search->to_bound);
    return search->to_bound.known && (size_t)search->bound > distance
               ? (size_t)search->bound - distance
               : 0;
}

void search_note_move(game_search *search, game_jobs *jobs, cube_move move) {
    const size_t length = route_length(&search->best);
    const bool was_proven = length <= carried_bound(search);
    cube_apply(&search->cube, move);
    route_note(&search->best, move);
    route_note(&search->former, move);
    route_note(&search->to_bound, move);
    if (move_kind_of(move) == MOVE_ROTATION) {
        search->since_asked = orientation_rotated(search->since_asked, move);
        return;
    }
    if (route_beats(&search->former, &search->best)) {
        exchange_routes(search);
    }
    /* Half of a half turn keeps the plan but loses its proof, which may be back in a moment. */
    search->checked &= route_length(&search->best) + was_proven <= length;
    search->rests =
        is_big(search) && search->checked && route_length(&search->best) > BIG_EXACT_DISTANCE;
    search_stop(search, jobs);
}

size_t search_lower_bound(const game_search *search) {
    const size_t bound = carried_bound(search);
    return bound > 0 || search_is_done(search) ? bound : 1;
}

bool search_is_proven(const game_search *search) {
    return search->best.known && route_length(&search->best) <= search_lower_bound(search);
}

static void consider(game_search *search, const cube_route *route) {
    if (route_beats(route, &search->best)) {
        exchange_routes(search);
        route_copy(&search->best, route);
    }
}

static void ask(game_search *search, game_jobs *jobs, int time_ms) {
    cube_plan known = route_plan(&search->best);
    known.lower_bound = (int)search_lower_bound(search);
    jobs_ask(jobs, (job_request){.kind = JOB_SEARCH,
                                 .search = {search->cube, known, time_ms,
                                            goal_choice_problem(&search->goal)}});
    search->running = true;
    search->ended = false;
    search->endless = time_ms == 0;
    search->asked_at = search->now;
    search->since_asked = orientation_upright();
}

void search_run(game_search *search, game_jobs *jobs, const cube_route *retrace, bool watched,
                bool hinting) {
    if (goal_choice_is_whole(&search->goal)) {
        consider(search, retrace);
    } else if (!search->best.known) {
        goal_choice_route_by_solving(&search->goal, &search->cube, retrace, &search->best);
    }
    search->checked = search_is_settled(search);
    if (search_is_proven(search) || (search->checked && !watched)) {
        cancel(search, jobs);
    } else if (!search->running && !search->ended && (hinting || !search->rests)) {
        const int limit = search->rests    ? GLANCE_MS
                          : is_big(search) ? BIG_TIME_LIMIT_MS
                                           : TIME_LIMIT_MS;
        ask(search, jobs, search->endless && search->answered ? 0 : limit);
    }
}

void search_go_on(game_search *search, game_jobs *jobs) {
    ask(search, jobs, 0);
}

void search_receive(game_search *search, game_notices *notices, const job_result *result) {
    const cube_plan *plan = &result->plan;
    search->running = !result->ended;
    search->ended = result->ended;
    if (result->status != RUBIK_OK) {
        notices_add_error(notices, "The search stopped", &result->error);
    }
    if (!result->has_plan) {
        return;
    }
    if ((size_t)plan->lower_bound > search_lower_bound(search)) {
        search->bound = plan->lower_bound;
        route_clear(&search->to_bound);
    }
    cube_route found = {0};
    route_set(&found, plan->moves, (size_t)plan->length);
    found.held = search->since_asked;
    consider(search, &found);
    route_free(&found);
    search->answered = true;
}

bool search_is_far(const game_search *search) {
    return is_big(search) && route_length(&search->best) > BIG_FAR;
}

/* A big cube's are the lengths of its scrambles. */
bool search_is_good(const game_search *search) {
    const size_t good =
        is_big(search) ? (size_t)GODS_NUMBER * (search->cube.size - 2U) : GODS_NUMBER;
    return search->best.known && route_length(&search->best) <= good;
}

/* A big cube's first answer can take seconds, which is too long to keep a good plan back. */
static bool may_settle(const game_search *search) {
    return search->answered || (search->running && is_big(search) && search_is_good(search));
}

static game_time settles_at(const game_search *search) {
    /* A goal's plan is short at once, but it is the shortest that a cuber wants to study. */
    const bool good = search_is_good(search) && search->goal.goal == NULL &&
                      (search->answered || !is_big(search));
    return search->asked_at + (good ? SETTLING_MS : LONG_SETTLING_MS);
}

bool search_is_settled(const game_search *search) {
    return search->best.known && (search->checked || search->ended || search_is_proven(search) ||
                                  (may_settle(search) && search->now >= settles_at(search)));
}

bool search_is_slow(const game_search *search) {
    return search->running && search->now >= search->asked_at + SLOW_MS;
}

game_time search_next_change(const game_search *search) {
    if (!search->running || search_is_slow(search)) {
        return TIME_NEVER;
    }
    return search->now < settles_at(search) ? settles_at(search) : search->asked_at + SLOW_MS;
}
