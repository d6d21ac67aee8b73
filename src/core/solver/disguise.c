#include "core/solver/disguise.h"

#include "core/base/error.h"
#include "core/cube/legality.h"
#include "core/solver/search_tables.h"
#include "core/solver/twophase/two_phase.h"

/* Each turn more costs about ten times as long, and another try is cheaper. */
enum { LONGEST_PHASE1 = 9, LONGEST_PHASE2 = 11 };

typedef struct {
    const disguise_request *request;
    turn_list detour;
    cube_plan *scramble;
} disguise_try;

static bool take_if_fit(void *context, const turn_list *rest) {
    disguise_try *attempt = context;
    turn_list turns = attempt->detour;
    for (int i = 0; i < rest->length; i++) {
        turn_list_push(&turns, rest->turns[i]);
    }
    if (turns.length != attempt->request->length) {
        return false;
    }
    turns = turn_list_inverse(&turns);
    const cube_plan scramble = turn_list_to_plan(&turns, 3, 0);
    const bool fits = attempt->request->accepts(attempt->request->context, &scramble);
    if (fits) {
        *attempt->scramble = scramble;
    }
    return fits;
}

/* The search gives one cube's solutions in one order, so each try starts a random turn away. */
static rubik_status try_once(search_tables *tables, cubies cube, disguise_try attempt) {
    const cube_group *group = &tables->solver->group;
    cube = group_apply(group, cube, &attempt.detour);
    two_phase_search search = two_phase_start(group, &cube,
                                              (two_phase_rules){.longest_phase1 = LONGEST_PHASE1,
                                                                .longest_phase2 = LONGEST_PHASE2,
                                                                .accepts = take_if_fit,
                                                                .context = &attempt});
    search.best.length = attempt.request->length - attempt.detour.length + 1;
    return two_phase_advance(&search, &tables->two_phase, 0, true, tables->monitor);
}

rubik_status disguise_scramble(rubik_solver *solver, const cube_state *cube,
                               const disguise_request *request, random_source *random,
                               cube_plan *scramble, rubik_error *error) {
    cube_pieces pieces;
    if (cube_check(cube, &pieces).kind != FAULT_NONE) {
        return error_set(error, RUBIK_IMPOSSIBLE_CUBE, "no turns can solve this cube");
    }
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    search_tables tables = search_tables_open(solver, &monitor);
    rubik_error cause = {.message = NO_MEMORY_TEXT};
    rubik_status status = search_tables_for_two_phase(&tables, false, &cause);
    *scramble = (cube_plan){0};
    for (turn_set untried = ALL_TURNS;
         status == RUBIK_OK && scramble->length == 0 && untried != 0;) {
        const uint8_t turn = (uint8_t)random_below(random, TURN_COUNT);
        if ((untried >> turn & 1) == 0) {
            continue;
        }
        untried &= ~(1U << turn);
        status = try_once(&tables, cubies_from_pieces(&pieces),
                          (disguise_try){request, {.turns = {turn}, .length = 1}, scramble});
    }
    search_tables_close(&tables);
    return status == RUBIK_OK ? RUBIK_OK : error_set(error, status, "%s", cause.message);
}
