#include "viewer/game/places/coach/replay.h"

enum {
    EVEN_GAP_MS = 450, /* between moves that have no times */
    LEAD_MS = 300,     /* before a line begins, so that its first cube can be seen */
    SWING_MS = 140,
};

static const review_part *step_of(const solve_replay *replay, const coached_solve *solve) {
    return &solve->review.steps[replay->step];
}

static const review_line *other_line(const solve_replay *replay, const coached_solve *solve,
                                     replay_line line) {
    return coached_line(solve, replay->step, line);
}

static int line_length(const solve_replay *replay, const coached_solve *solve) {
    return replay->line == LINE_OWN ? solve->review.whole.end
                                    : other_line(replay, solve, replay->line)->count;
}

static cube_move move_at(const solve_replay *replay, const coached_solve *solve, int index) {
    return replay->line == LINE_OWN ? solve->moves[index]
                                    : other_line(replay, solve, replay->line)->moves[index];
}

/* When so many moves have been made. */
static double time_of(const solve_replay *replay, const coached_solve *solve, int made) {
    if (replay->line == LINE_OWN && solve->review.timed) {
        return made > 0 ? solve->times_ms[made - 1] : 0;
    }
    return (double)made * EVEN_GAP_MS;
}

/* At a boundary the step that has just ended stays chosen, unless the replay `goes_on`. */
static void follow_step(solve_replay *replay, const coached_solve *solve, bool goes_on) {
    const review_part *now = step_of(replay, solve);
    if (replay->line != LINE_OWN ||
        (!goes_on && replay->made >= now->first && replay->made <= now->end)) {
        return;
    }
    for (int i = 0; i < solve->review.step_count; i++) {
        const review_part *step = &solve->review.steps[i];
        replay->step = step->first < step->end && step->first <= replay->made ? i : replay->step;
    }
}

static void rest_at(solve_replay *replay, const coached_solve *solve, replay_line line, int made) {
    replay->line = line;
    replay->made = made;
    replay->playing = false;
    replay->at_ms = time_of(replay, solve, made);
    cube_state cube =
        coached_cube_at(solve, line == LINE_OWN ? made : step_of(replay, solve)->first);
    if (line != LINE_OWN) {
        cube_apply_all(&cube, other_line(replay, solve, line)->moves, (size_t)made);
    }
    animation_jump(&replay->animation, &cube);
}

void replay_seek(solve_replay *replay, const coached_solve *solve, int made) {
    const int last = solve->review.whole.end;
    replay->step = 0;
    rest_at(replay, solve, LINE_OWN, made < 0 ? 0 : made > last ? last : made);
    follow_step(replay, solve, true);
}

/* The moves that are made by a point along the solve's time, or along its moves if it has none. */
static int made_by(const coached_solve *solve, int point) {
    const review_part *whole = &solve->review.whole;
    if (!solve->review.timed) {
        return (int)(((int64_t)point * whole->end + COACH_SEEK_STEPS / 2) / COACH_SEEK_STEPS);
    }
    const int64_t ms = (int64_t)point * whole->end_ms / COACH_SEEK_STEPS;
    int made = 0;
    while (point > 0 && made < whole->end && solve->times_ms[made] <= ms) {
        made++;
    }
    return made;
}

void replay_seek_point(solve_replay *replay, const coached_solve *solve, int point) {
    replay_seek(replay, solve, made_by(solve, point));
    if (solve->review.timed) { /* which may be in the middle of a pause */
        replay->at_ms = (double)point * solve->review.whole.end_ms / COACH_SEEK_STEPS;
    }
}

void replay_choose_step(solve_replay *replay, const coached_solve *solve, int step) {
    if (step >= 0 && step < solve->review.step_count) {
        replay->step = step;
        rest_at(replay, solve, LINE_OWN, solve->review.steps[step].first);
    }
}

static void play_to(solve_replay *replay, int stop_at) {
    replay->playing = replay->made < stop_at;
    replay->stop_at = stop_at;
}

void replay_toggle(solve_replay *replay, const coached_solve *solve) {
    if (replay->playing) {
        replay->playing = false;
        return;
    }
    if (replay->made == line_length(replay, solve)) {
        rest_at(replay, solve, replay->line, 0);
        replay->at_ms -= LEAD_MS;
    }
    play_to(replay, line_length(replay, solve));
    follow_step(replay, solve, true);
}

void replay_play_step(solve_replay *replay, const coached_solve *solve, replay_line line) {
    const review_part *step = step_of(replay, solve);
    if (line == LINE_OWN || other_line(replay, solve, line)->count > 0) {
        rest_at(replay, solve, line, line == LINE_OWN ? step->first : 0);
        replay->at_ms -= LEAD_MS;
        play_to(replay, line == LINE_OWN ? step->end : line_length(replay, solve));
    }
}

static void make_move(solve_replay *replay, const coached_solve *solve, int by) {
    const cube_move move = by > 0 ? move_at(replay, solve, replay->made)
                                  : move_inverse(move_at(replay, solve, replay->made - 1));
    const game_time duration = replay->is_abrupt ? 0 : SWING_MS << replay->speed;
    animation_push(&replay->animation,
                   animation_of_move(move, duration, replay->animation.clock + duration));
    replay->made += by;
}

void replay_nudge(solve_replay *replay, const coached_solve *solve, int by) {
    replay->playing = false;
    if (replay->made + by >= 0 && replay->made + by <= line_length(replay, solve)) {
        make_move(replay, solve, by);
        replay->at_ms = time_of(replay, solve, replay->made);
        follow_step(replay, solve, false);
    }
}

game_time replay_tick(solve_replay *replay, const coached_solve *solve, game_time now) {
    const game_time elapsed = now - replay->animation.clock;
    animation_tick(&replay->animation, now);
    replay->at_ms += replay->playing ? elapsed / (1 << replay->speed) : 0;
    while (replay->playing && replay->at_ms >= time_of(replay, solve, replay->made + 1)) {
        make_move(replay, solve, 1);
        replay->playing = replay->made < replay->stop_at;
        replay->at_ms = replay->playing ? replay->at_ms : time_of(replay, solve, replay->made);
        follow_step(replay, solve, replay->playing);
    }
    return replay->playing || replay->animation.count > 0 ? now : TIME_NEVER;
}

double replay_position(const solve_replay *replay, const coached_solve *solve) {
    if (replay->line != LINE_OWN) {
        const review_part *step = step_of(replay, solve);
        return solve->review.timed ? step->start_ms : step->first;
    }
    return solve->review.timed ? fmax(replay->at_ms, time_of(replay, solve, replay->made))
                               : replay->made;
}

/* ---- The lines ---- */

int line_turn_length(line_progress line, int index) {
    return review_turn_span(&line.moves[index], line.count - index, line.timed);
}

int line_turns_made(line_progress line) {
    int turns = 0;
    for (int i = 0; i < line.count && i + line_turn_length(line, i) <= line.made;
         i += line_turn_length(line, i)) {
        turns += move_length(line.moves[i]);
    }
    return turns;
}

static int moves_for_turns(line_progress line, int turns) {
    int made = 0;
    for (; made < line.count && turns > 0; made += line_turn_length(line, made)) {
        turns -= move_length(line.moves[made]);
    }
    return made;
}

static line_progress line_of_step(const solve_replay *replay, const coached_solve *solve,
                                  replay_line line) {
    const review_part *step = step_of(replay, solve);
    if (line == LINE_OWN) {
        return (line_progress){solve->moves + step->first, step->end - step->first,
                               replay->made - step->first, solve->review.timed};
    }
    const review_line *other = other_line(replay, solve, line);
    return (line_progress){other->moves, other->count, replay->made, false};
}

line_progress replay_progress(const solve_replay *replay, const coached_solve *solve,
                              replay_line line) {
    line_progress progress = line_of_step(replay, solve, line);
    if (line != replay->line) {
        const line_progress leader = line_of_step(replay, solve, replay->line);
        progress.made = moves_for_turns(progress, line_turns_made(leader));
        /* They start with the same rotations, and make them together. */
        while (progress.made < leader.made && progress.made < progress.count &&
               move_length(progress.moves[progress.made]) == 0 &&
               move_equal(progress.moves[progress.made], leader.moves[progress.made])) {
            progress.made++;
        }
    }
    return progress;
}

cube_state replay_cube(const solve_replay *replay, const coached_solve *solve, replay_line line,
                       sticker_set *goal) {
    const line_progress progress = replay_progress(replay, solve, line);
    cube_state cube = coached_cube_at(solve, step_of(replay, solve)->first);
    *goal = step_of(replay, solve)->goal;
    for (int i = 0; i < progress.made; i++) {
        cube_apply(&cube, progress.moves[i]);
        *goal = stickers_moved(*goal, progress.moves[i]);
    }
    return cube;
}
