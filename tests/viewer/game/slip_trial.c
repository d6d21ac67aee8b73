#include "viewer/game/slip_trial.h"

#include "core/cube/orientation.h"
#include "core/cube/pieces.h"
#include "support/sightings.h"
#include "viewer/game/places/my_cube/slip_camera.h"
#include "viewer/game/real_cube.h"

#include <string.h>
#include <time.h>

static int roll(random_source *random, int sides) {
    return (int)random_below(random, (uint32_t)sides);
}

static cube_move turn_of_another_face(int size, cube_move other, random_source *random) {
    cube_move move;
    do {
        move = move_face(size, (cube_face)roll(random, size == 2 ? 3 : 6), 1 + roll(random, 3));
    } while (move_same_layers(move, other));
    return move;
}

static void slip(cube_state *real, cube_move meant, random_source *random) {
    const int size = real->size;
    const int last = move_depths_of(meant).last;
    const int kind = roll(random, size <= 3 ? 5 : 10);
    if (kind >= 5) {
        const int layers = last > 0 && roll(random, 2) == 0 ? last : last + 2;
        cube_apply(real,
                   move_layers(size, move_leading_face(meant), 0, layers - 1, move_amount(meant)));
    } else if (kind == 0) { /* a half turn is the same either way, so it is left half done */
        cube_apply(real, meant.turns == 2 ? move_with_turns(meant, 1) : move_inverse(meant));
    } else if (kind == 1) {
        const int face = ((int)move_leading_face(meant) + 1 + roll(random, 5)) % FACE_COUNT;
        cube_apply(real, move_layers(size, (cube_face)face, 0, last, 1 + roll(random, 3)));
    } else if (kind == 2) {
        cube_apply_all(real, (cube_move[]){meant, meant}, 2);
    } else if (kind == 3) {
        cube_apply(real, move_rotation(size, (cube_face)roll(random, 3), 1 + roll(random, 3)));
        cube_apply(real, meant);
    }
}

static cube_plan moves_to_follow(int size, random_source *random) {
    static const int lengths[] = {[2] = 9, 19, 45, 80, 180, 260};
    if (size > 3) {
        return real_cube_random_turns(size, lengths[size], random);
    }
    cube_plan plan = {.length = lengths[size]};
    for (int i = 0; i < plan.length; i++) {
        plan.moves[i] =
            turn_of_another_face(size, i > 0 ? plan.moves[i - 1] : (cube_move){0}, random);
    }
    return plan;
}

/* Returns the cube in the hand. Half of the people ask before they press Next. */
static cube_state follow_and_slip(slip_search *search, slip_trial trial, random_source *random,
                                  clock_t *began) {
    const cube_plan plan = moves_to_follow(trial.size, random);
    const cube_state start = real_cube_solved_by(&plan);
    const int end = 1 + roll(random, plan.length);
    const int at = end - 1 - roll(random, end < trial.reach ? end : trial.reach);
    cube_state real = start;
    const int stray_at = trial.twice ? end - roll(random, end < 4 ? end + 1 : 4) : -1;
    for (int i = 0; i <= end; i++) {
        if (i == stray_at) {
            const cube_face face = (cube_face)roll(random, FACE_COUNT);
            cube_apply(&real, move_face(trial.size, face, 1 + roll(random, 3)));
        }
        if (i == at) {
            slip(&real, plan.moves[i], random);
        } else if (i < end) {
            cube_apply(&real, plan.moves[i]);
        }
    }
    *began = clock();
    REQUIRE(slips_start(search, &start, &plan, end - roll(random, 2)));
    return real;
}

/* That of an odd cube is asked for by its centre. */
static bool show_face(slip_search *search, const cube_state *real, const photo_session *session,
                      random_source *random) {
    int face = (int)search->face;
    for (int i = 0; real->size % 2 == 1 && i < FACE_COUNT; i++) {
        face = real->stickers[middle_sticker(real->size, (cube_face)i)] == search->face ? i : face;
    }
    const scan_face seen = sight_face(session, real, (cube_face)face, roll(random, 4), random);
    return slips_see(search, &seen, scheme_western());
}

static bool is_held_some_way(const cube_state *found, const cube_state *real) {
    bool same = false;
    for (int way = 0; way < ORIENTATION_COUNT; way++) {
        const cube_state held = cube_held(*real, way);
        same |= cube_equal(found, &held);
    }
    return same;
}

/* The person holds the cube as it looks most alike, and compares its front after each move. Random
 * turns stand in for the new moves. */
static int moves_unnoticed(cube_state found, const cube_state *real) {
    cube_state held = *real;
    for (int way = 0; way < ORIENTATION_COUNT; way++) {
        const cube_state next = cube_held(*real, way);
        if (sticker_set_count(cube_differences(&next, &found)) <
            sticker_set_count(cube_differences(&held, &found))) {
            held = next;
        }
    }
    const cube_plan plan = moves_to_follow(found.size, &(random_source){1});
    const int front = sticker_index(found.size, FACE_F, 0, 0);
    int made = 0;
    for (; made < plan.length && memcmp(held.stickers + front, found.stickers + front,
                                        (size_t)found.size * found.size) == 0;
         made++) {
        cube_apply(&held, plan.moves[made]);
        cube_apply(&found, plan.moves[made]);
    }
    return made;
}

static void note_time(slip_outcomes *outcomes, clock_t began) {
    outcomes->most_ms =
        fmax(outcomes->most_ms, 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC);
}

static void run_one(slip_search *search, slip_trial trial, random_source *random,
                    slip_outcomes *outcomes) {
    clock_t began = 0;
    const cube_state real = follow_and_slip(search, trial, random, &began);
    note_time(outcomes, began);
    const photo_session session = session_random(1, random);
    bool by_camera = trial.by_camera;
    bool is_lost = false;
    for (began = clock(); !is_lost && slips_found(search) == NULL; began = clock()) {
        by_camera &= !search->needs_picture;
        const int picked = by_camera ? 0 : real_cube_pick(&real, search, scheme_western());
        is_lost = search->faces_seen == FACE_COUNT || picked < 0 ||
                  (by_camera && !show_face(search, &real, &session, random));
        if (!is_lost && !by_camera) {
            slips_pick(search, picked);
            outcomes->picks++;
        }
        note_time(outcomes, began);
    }
    if (is_lost) {
        outcomes->scanned_again++;
        return;
    }
    cube_state found = suspect_cube(&search->suspects, slips_found(search));
    const bool right = is_held_some_way(&found, &real);
    const int unnoticed = right ? 0 : moves_unnoticed(found, &real);
    outcomes->most_unnoticed =
        unnoticed > outcomes->most_unnoticed ? unnoticed : outcomes->most_unnoticed;
    const cube_plan home = suspect_way_home(&search->suspects, slips_found(search));
    cube_apply_all(&found, home.moves, (size_t)home.length);
    outcomes->wrong += !right || (home.length > 0 && !cube_is_solved(&found));
    outcomes->within_two_faces += right && search->faces_seen <= 2;
    outcomes->later += right && search->faces_seen > 2;
}

slip_outcomes slip_trial_run(slip_trial trial, random_source *random) {
    slip_outcomes outcomes = {0};
    slip_search search = {0};
    for (int i = 0; i < trial.count; i++) {
        run_one(&search, trial, random, &outcomes);
    }
    suspects_free(&search.suspects);
    return outcomes;
}
