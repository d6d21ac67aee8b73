#include "core/solver/optimal/near_cubes.h"

#include "core/solver/kernel.h"

typedef struct {
    bloom_filler filter;
    const cube_group *group;
    const solver_kernel *kernel;
    progress_monitor *monitor;
} near_filler;

static bool mark_near_cubes(near_filler *filler, const cubies *cube, int left, int last_face) {
    bloom_fill(&filler->filter, near_cubes_key(cube));
    for (turn_set turns = left > 0 ? turns_after(last_face) : 0; turns != 0;) {
        const int turn = pop_lowest_bit(&turns);
        cubies next;
        filler->kernel->multiply(cube, &filler->group->turns[turn], &next);
        if (!mark_near_cubes(filler, &next, left - 1, turn_face(turn))) {
            return false;
        }
    }
    return left != 3 || monitor_poll(filler->monitor);
}

rubik_status near_cubes_make(near_cubes *near, const cube_group *group, progress_monitor *monitor) {
    near_filler filler = {
        {near->words, .size_bits = NEAR_CUBES_BITS}, group, kernel_fastest(), monitor};
    const cubies solved = cubies_solved();
    const bool made = mark_near_cubes(&filler, &solved, NEAR_CUBES_DEPTH, NO_FACE);
    bloom_flush(&filler.filter);
    return made ? RUBIK_OK : RUBIK_CANCELLED;
}
