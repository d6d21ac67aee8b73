#include "records/times/phases.h"

#include "core/base/cursor.h"

solve_phases phases_of(const solve_record *solve) {
    solve_phases phases = {0};
    text_cursor ends = cursor_of(solve->phases != NULL ? solve->phases : "");
    uint32_t start = 0;
    for (uint32_t end; phases.count < MOST_PHASES - 1 && cursor_take_number(&ends, &end) > 0;
         cursor_skip_spaces(&ends)) {
        end = end < start ? start : end > solve->ms ? solve->ms : end;
        phases.ms[phases.count++] = end - start;
        start = end;
    }
    if (phases.count > 0) {
        phases.ms[phases.count++] = solve->ms - start;
    }
    return phases;
}

solve_phases phases_usual(const solve_record *solves, size_t count) {
    solve_phases usual = {0};
    uint64_t sums[MOST_PHASES] = {0};
    uint64_t taken = 0;
    for (size_t i = count; i-- > 0 && i + USUAL_PHASES_OF >= count;) {
        const solve_phases phases = phases_of(&solves[i]);
        if (solves[i].penalty == PENALTY_DNF || phases.count == 0 ||
            (taken > 0 && phases.count != usual.count)) {
            continue;
        }
        usual.count = phases.count;
        taken++;
        for (int phase = 0; phase < phases.count; phase++) {
            sums[phase] += phases.ms[phase];
            usual.ms[phase] = (uint32_t)(sums[phase] / taken);
        }
    }
    return usual;
}
