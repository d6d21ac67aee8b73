#include "viewer/game/places/train/verdict.h"

#include "core/cube/algorithm.h"
#include "core/cube/orientation.h"
#include "core/cube/pieces.h"
#include "core/text/move_words.h"
#include "viewer/game/places/train/levels.h"

#include <string.h>

enum { LONGEST_TRY = 4 * CASE_MAX_WRITTEN }; /* a longer one was no algorithm */

static int centre_of(const cube_state *cube, cube_face face) {
    return cube->stickers[centre_sticker(face)];
}

/* Cubes are judged as they would be held for the algorithm. */
static cube_state start_as_judged(const case_question *question) {
    cube_state start = question->start;
    cube_apply_all(&start, &question->to_slot, question->to_slot.turns != 0);
    return start;
}

static cube_state held_as_judged(const case_question *question, const cube_state *cube) {
    const cube_state start = start_as_judged(question);
    cube_state held = *cube;
    for (int index = 1; centre_of(&held, FACE_D) != centre_of(&start, FACE_D) ||
                        centre_of(&held, FACE_F) != centre_of(&start, FACE_F);
         index++) {
        held = cube_held(*cube, index);
    }
    return held;
}

static cube_level level_now(const case_question *question, const cube_state *cube) {
    return level_of(cube, centre_of(&question->start, FACE_D));
}

/* ---- Wrong results ---- */

static bool differ_by_a_top_turn(cube_state a, const cube_state *b) {
    for (int turns = 0; turns < 4; turns++, cube_apply(&a, move_face(3, FACE_U, 1))) {
        if (cube_equal(&a, b)) {
            return true;
        }
    }
    return false;
}

/* Whether a place holds its own piece, perhaps twisted or flipped. */
static bool holds_own_piece(const cube_state *cube, int sides, int place) {
    unsigned difference = 0;
    for (int side = 0; side < sides; side++) {
        difference ^= 1U << cube->stickers[piece_sticker(3, sides, place, side)];
        difference ^= 1U << centre_of(cube, (cube_face)piece_faces(sides, place)[side]);
    }
    return difference == 0;
}

static bool has_pair_in_slot(const cube_state *cube) {
    return holds_own_piece(cube, CORNER_SIDES, CORNER_DFR) &&
           holds_own_piece(cube, EDGE_SIDES, EDGE_FR);
}

static bool looks_finished(const case_question *question, const cube_state *held) {
    const cube_level level = level_now(question, held);
    return question->which.topic == TRAIN_F2L ? level >= LEVEL_CROSS && has_pair_in_slot(held)
                                              : level >= LEVEL_F2L;
}

/* It goes by cases and not by stickers, as a person may have rotated where the answer turns the
 * top. */
static bool show_same_case(const cube_state *a, const cube_state *b) {
    for (case_set set = 0; set < CASE_SET_COUNT; set++) {
        if (case_on(set, a) != case_on(set, b)) {
            return false;
        }
    }
    return true;
}

static bool is_passed_through(const case_question *question, const cube_state *held) {
    cube_state cube = question->start;
    for (int i = 0; i < question->answer.count; i++) {
        cube_apply(&cube, question->answer.moves[i]);
        const cube_state on_the_way = held_as_judged(question, &cube);
        if (level_now(question, &on_the_way) == level_now(question, held) &&
            looks_finished(question, &on_the_way) && show_same_case(&on_the_way, held) &&
            !differ_by_a_top_turn(start_as_judged(question), &on_the_way)) {
            return true;
        }
    }
    return false;
}

bool verdict_is_wrong_result(const case_question *question, const cube_state *cube) {
    const cube_state held = held_as_judged(question, cube);
    const cube_level level = level_now(question, &held);
    return level < level_after(question->which) && level < LEVEL_ALL_BUT_A_TURN &&
           looks_finished(question, &held) &&
           !differ_by_a_top_turn(start_as_judged(question), &held) &&
           !is_passed_through(question, &held);
}

/* ---- Explaining a miss ---- */

static short_text what_is_left(const case_question *question, const cube_state *held) {
    const case_set set = question->answer.solves->set;
    const cube_level level = level_now(question, held);
    if (level < LEVEL_CROSS) {
        return short_text_of("The cross is broken.");
    }
    if (set == CASES_F2L) {
        return short_text_of(!has_pair_in_slot(held)      ? "The pair is not in its slot."
                             : case_on(set, held) != NULL ? "The pair is in, but turned wrongly."
                                                          : "The pair is in, but another is out.");
    }
    if (level < LEVEL_F2L) {
        return short_text_of("The first two layers are broken.");
    }
    if (level == LEVEL_ALL_BUT_A_TURN) {
        return short_text_of("Only a turn of the top was missing.");
    }
    const cfop_case *left = case_on(set, held);
    return left != NULL ? short_text_of("That left %s.", train_title_of(left).text)
                        : short_text_of("The top is no longer of one colour.");
}

/* A whole algorithm, but for another case or another angle. */
static bool explain_algorithm(const case_question *question, const cube_move *moves, size_t count,
                              short_text *words) {
    case_algorithm made;
    if (case_check(question->answer.solves, moves, count, &made, NULL) == RUBIK_OK) {
        short_text_add(words, " Your moves do solve this case, but from another angle.");
        return true;
    }
    if (case_check(NULL, moves, count, &made, NULL) != RUBIK_OK ||
        (made.solves->set == CASES_F2L) != (question->which.topic == TRAIN_F2L)) {
        return false;
    }
    short_text_add(words, " Your moves are for %s.", train_title_of(made.solves).text);
    return true;
}

static void explain_departure(const case_algorithm *answer, const cube_move *moves, size_t count,
                              short_text *words) {
    size_t same = 0;
    while (same < count && same < (size_t)answer->count &&
           move_equal(moves[same], answer->moves[same])) {
        same++;
    }
    if (same == 0 || same == (size_t)answer->count) {
        return;
    }
    short_text_add(words, " After %zu right %s comes %s", same, same == 1 ? "move" : "moves",
                   text_algorithm_move(answer->moves[same]).text);
    if (same < count) {
        short_text_add(words, ", and you made %s", text_algorithm_move(moves[same]).text);
    }
    short_text_add(words, ".");
}

short_text verdict_on_miss(const case_question *question, const cube_move *moves, size_t count) {
    cube_state cube = question->start;
    cube_apply_all(&cube, moves, count);
    const cube_state held = held_as_judged(question, &cube);
    if (differ_by_a_top_turn(start_as_judged(question), &held)) {
        return short_text_of("The case is still as it was.");
    }
    short_text words = what_is_left(question, &held);
    if (count <= LONGEST_TRY && level_now(question, &held) < LEVEL_ALL_BUT_A_TURN) {
        cube_move merged[LONGEST_TRY];
        memcpy(merged, moves, count * sizeof *moves);
        count = moves_simplify(merged, count);
        if (!explain_algorithm(question, merged, count, &words)) {
            explain_departure(&question->answer, merged, count, &words);
        }
    }
    return words;
}

/* The turn about an axis that takes one cube to the other, or one of 0 turns. */
static cube_move turn_between(const cube_state *from, const cube_state *to, cube_axis axis) {
    for (int first = 0; first < 3; first++) {
        for (int last = first; last < 3; last++) {
            const cube_move quarter = move_layers(3, face_on_axis(axis, true), first, last, 1);
            cube_state cube = *from;
            for (int turns = 1; turns < 4; turns++) {
                cube_apply(&cube, quarter);
                if (cube_equal(&cube, to)) {
                    return move_with_turns(quarter, turns);
                }
            }
        }
    }
    return (cube_move){0};
}

cube_move verdict_next_move(const case_question *question, const cube_state *cube) {
    cube_state on_the_way = question->start;
    cube_move rest = {0};
    for (int i = 0; i < question->answer.count; i++) {
        const cube_move move = question->answer.moves[i];
        if (cube_equal(&on_the_way, cube)) {
            return move;
        }
        /* A move may be half made: one quarter of two, or one layer of a wide turn. */
        cube_apply(&on_the_way, move);
        const cube_move left = turn_between(cube, &on_the_way, (cube_axis)move.axis);
        rest = left.turns != 0 ? left : rest;
    }
    return rest;
}

/* ---- The cross ---- */

/* How many turns two sequences start with alike. Turns of opposite faces may come in any order. */
static size_t common_start(const move_list *turns, const cube_move *answer, size_t length) {
    const size_t most = turns->count < length ? turns->count : length;
    size_t same = 0;
    while (same < most) {
        const cube_move *made = turns->moves + same;
        const bool could_be_second = same + 1 < length && answer[same].axis == made[0].axis &&
                                     move_equal(answer[same + 1], made[0]);
        if (could_be_second && (same + 1 == most || !move_equal(answer[same], made[1]))) {
            return same + 1;
        }
        if (!could_be_second && !move_equal(answer[same], made[0])) {
            break;
        }
        same += could_be_second ? 2 : 1;
    }
    return same;
}

short_text verdict_on_cross(const move_list *turns, const move_list *answers, size_t length) {
    if (turns->count <= length) {
        return short_text_of("%zu %s, and none is shorter.", length,
                             length == 1 ? "move" : "moves");
    }
    size_t kept = 0;
    for (size_t at = 0; at + length <= answers->count; at += length) {
        const size_t same = common_start(turns, answers->moves + at, length);
        kept = same > kept ? same : kept;
    }
    short_text words = short_text_of("%zu moves, and %zu would do.", turns->count, length);
    if (kept == 0) {
        short_text_add(&words, " No shortest cross starts with %s.",
                       text_move(turns->moves[0]).text);
    } else {
        short_text_add(&words, " You were on a shortest way until move %zu, %s.", kept + 1,
                       text_move(turns->moves[kept]).text);
    }
    return words;
}
