#include "core/solver/shortener.h"

#include "core/solver/general/words.h"

static turn_set faces_not_allowed(move_bits allowed) {
    turn_set banned = 0;
    for (int face = 0; face < FACE_COUNT; face++) {
        banned |= (turns_of_face(face) & ~allowed) != 0 ? turns_of_face(face) : 0;
    }
    return banned;
}

goal_shortener shortener_start(const rubik_solver *solver, const goal_start *start, int time_ms) {
    const move_rules rules = start->key.rules;
    const turn_set banned = faces_not_allowed(rules.allowed);
    goal_shortener shortener = {start, .is_tuned = rules.size == 3 &&
                                                   __builtin_popcount(banned) <= 3 &&
                                                   start_is_whole(start)};
    if (shortener.is_tuned) {
        const cubies cube = start_cubies(start);
        shortener.two_phase = two_phase_start(
            &solver->group, &cube,
            (two_phase_rules){banned, rules.metric == RUBIK_METRIC_QTM,
                              .hurry_ms = time_ms > 0 ? time_ms : SOLVER_USUAL_TIME_MS});
    }
    return shortener;
}

void shortener_finish(goal_shortener *shortener, rubik_solver *solver) {
    step_release(&solver->steps, shortener->single);
    step_release(&solver->steps, shortener->phases.first.step);
}

bool shortener_is_exhausted(const goal_shortener *shortener, int to_beat) {
    return shortener->is_tuned
               ? two_phase_is_exhausted(&shortener->two_phase)
               : shortener->has_phases && phases_are_exhausted(&shortener->phases, to_beat);
}

static rubik_status advance_two_phase(two_phase_search *search, const shortener_order *order,
                                      rubik_error *error) {
    search_tables *tables = order->tables;
    rubik_status status = search_tables_for_two_phase(tables, true, error);
    if (status != RUBIK_OK) {
        return status;
    }
    const int64_t begun_ns = system_clock_ns();
    status = two_phase_advance(search, &tables->two_phase, order->pause_ns, order->single_thread,
                               tables->monitor);
    atomic_fetch_add(&tables->solver->two_phase_ns, system_clock_ns() - begun_ns);
    if (search->best.length != NO_SOLUTION) {
        const cube_plan plan = turn_list_to_plan(&search->best, 3, 0);
        order->sink.offer(order->sink.context, plan.moves, plan.length);
    }
    return status;
}

static rubik_status fetch_single(goal_shortener *shortener, rubik_solver *solver) {
    if (shortener->single == NULL) {
        step_key key = shortener->start->key;
        key.rotations &= -key.rotations;
        shortener->single = step_fetch(&solver->steps, &key);
    }
    return shortener->single != NULL ? RUBIK_OK : RUBIK_NO_MEMORY;
}

rubik_status shortener_advance(goal_shortener *shortener, const shortener_order *order,
                               rubik_error *error) {
    if (shortener->is_tuned) {
        return advance_two_phase(&shortener->two_phase, order, error);
    }
    if (shortener->has_phases) {
        return phases_advance(&shortener->phases, &order->sink, order->pause_ns, &order->allowance);
    }
    rubik_solver *solver = order->tables->solver;
    rubik_status status = fetch_single(shortener, solver);
    if (status == RUBIK_OK) {
        status = phases_start(&shortener->phases, &solver->steps, shortener->single,
                              &shortener->start->cube, order->allowance.monitor);
    }
    shortener->has_phases = status == RUBIK_OK;
    return status;
}

rubik_status shortener_last_resort(goal_shortener *shortener, const shortener_order *order) {
    const rubik_status status = fetch_single(shortener, order->tables->solver);
    return status != RUBIK_OK ? status
                              : words_solve(shortener->single, &shortener->start->cube,
                                            &order->sink, order->allowance.monitor);
}
