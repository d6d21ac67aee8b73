#include "core/teach/cfop/own_algorithms.h"

#include "core/base/array.h"
#include "core/cube/algorithm.h"
#include "core/teach/cfop/case_names.h"
#include "core/teach/cfop/patterns.h"
#include "core/text/reader.h"

enum { SIZE = 3, FRONT_RIGHT_SLOT = 1 };

/* ---- What moves solve ---- */

static void put_top_back_up(case_algorithm *algorithm) {
    static const struct {
        cube_face about;
        int turns;
    } tilts[FACE_COUNT] = {[FACE_R] = {FACE_F, -1},
                           [FACE_F] = {FACE_R, 1},
                           [FACE_D] = {FACE_R, 2},
                           [FACE_L] = {FACE_F, 1},
                           [FACE_B] = {FACE_R, -1}};
    cube_state cube = cube_fresh(SIZE);
    cube_apply_all(&cube, algorithm->moves, (size_t)algorithm->count);
    for (cube_face face = FACE_R; face < FACE_COUNT; face++) {
        if (cube.stickers[centre_sticker(face)] == FACE_U) {
            algorithm->moves[algorithm->count++] =
                move_rotation(SIZE, tilts[face].about, tilts[face].turns);
        }
    }
}

/* The cube that the moves solve. */
static cube_pieces pieces_before(const case_algorithm *algorithm) {
    cube_state cube = cube_fresh(SIZE);
    for (int i = algorithm->count; i-- > 0;) {
        cube_apply(&cube, move_inverse(algorithm->moves[i]));
    }
    return pieces_of(&cube);
}

/* Moves for one other slot get the rotation that takes the front right slot there. */
static void start_at_front_right(case_algorithm *algorithm) {
    const cube_pieces pieces = pieces_before(algorithm);
    for (int slot = 1; slot < SLOT_COUNT; slot++) {
        if (pieces_have_cross(&pieces) && pieces_open_slots(&pieces) == 1U << slot) {
            cube_move rotation = move_rotation(SIZE, FACE_U, slot);
            if (move_same_layers(rotation, algorithm->moves[0])) {
                rotation = move_with_turns(rotation, rotation.turns + algorithm->moves[0].turns);
                ARRAY_REMOVE(algorithm->moves, algorithm->count, 0, 1);
            }
            if (rotation.turns != 0) {
                memmove(&algorithm->moves[1], algorithm->moves,
                        (size_t)algorithm->count++ * sizeof rotation);
                algorithm->moves[0] = rotation;
            }
        }
    }
}

static const cfop_case *case_solved(case_set set, const cube_pieces *pieces) {
    const bool keeps_the_rest =
        pieces_have_cross(pieces) && pieces_open_slots(pieces) <= FRONT_RIGHT_SLOT;
    return keeps_the_rest ? pieces_case(set, pieces) : NULL;
}

/* The moves as an algorithm, which `solves` the case of the wanted set if they solve one, or else
 * any other, or nothing. */
static case_algorithm algorithm_of(const cfop_case *wanted, const cube_move *moves, size_t count) {
    case_algorithm algorithm = {.count = (int)count};
    for (size_t i = 0; i < count; i++) {
        algorithm.moves[i] = moves[i];
    }
    put_top_back_up(&algorithm);
    if (wanted == NULL || wanted->set == CASES_F2L) {
        start_at_front_right(&algorithm);
    }
    const cube_pieces pieces = pieces_before(&algorithm);
    algorithm.solves = wanted != NULL ? case_solved(wanted->set, &pieces) : NULL;
    for (case_set set = CASES_F2L; algorithm.solves == NULL && set <= CASES_PLL; set++) {
        algorithm.solves = case_solved(set, &pieces);
    }
    return algorithm;
}

/* ---- Refusals ---- */

static short_text title_of(const cfop_case *known) {
    return known->set == CASES_OLL ? short_text_of("OLL %s (%s)", known->id, known->name)
                                   : short_text_of("%s", case_label_of(known).text);
}

static short_text what_is_broken(const cube_pieces *pieces) {
    static const char *const slots[SLOT_COUNT] = {"front right", "front left", "back left",
                                                  "back right"};
    const unsigned open = pieces_open_slots(pieces);
    if (!pieces_have_cross(pieces)) {
        return short_text_of("break the cross");
    }
    if (open == 0) {
        return short_text_of("change nothing, but for a turn of the top");
    }
    short_text words = short_text_of("disturb the");
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if ((open >> slot & 1) != 0) {
            const bool is_first = (open & ((1U << slot) - 1)) == 0;
            const bool is_last = open >> slot == 1;
            short_text_add(&words, "%s %s", is_first ? "" : is_last ? " and" : ",", slots[slot]);
        }
    }
    short_text_add(&words, " pair%s", (open & (open - 1)) != 0 ? "s" : "");
    return words;
}

/* The two usual slips: a set-up given for the algorithm, and the other hand's algorithm. */
static const char *likely_slip(const cfop_case *wanted, case_algorithm tried) {
    moves_invert(tried.moves, (size_t)tried.count);
    if (algorithm_of(wanted, tried.moves, (size_t)tried.count).solves == wanted) {
        return "; their inverse solves it";
    }
    moves_invert(tried.moves, (size_t)tried.count);
    moves_mirror(tried.moves, (size_t)tried.count);
    return algorithm_of(wanted, tried.moves, (size_t)tried.count).solves == wanted
               ? "; their mirror image solves it"
               : "";
}

static rubik_status refuse(const cfop_case *wanted, const case_algorithm *tried,
                           rubik_error *error) {
    const cube_pieces pieces = pieces_before(tried);
    const bool is_other_case =
        tried->solves != NULL && (tried->solves->set != CASES_F2L || wanted->set == CASES_F2L);
    if (is_other_case) {
        return error_set(error, RUBIK_BAD_INPUT, "these moves solve %s, not %s%s",
                         title_of(tried->solves).text, title_of(wanted).text,
                         likely_slip(wanted, *tried));
    }
    return error_set(error, RUBIK_BAD_INPUT, "these moves %s, so they %s%s",
                     what_is_broken(&pieces).text,
                     wanted != NULL ? "do not solve " : "solve no case of F2L, OLL or PLL",
                     wanted != NULL ? title_of(wanted).text : "");
}

/* ---- Checking ---- */

/* The rotations that a check adds are not counted, so that what it gives passes it again. */
static bool is_too_long(const cube_move *moves, size_t count) {
    size_t written = count;
    if (count > CASE_MAX_WRITTEN) {
        written -= move_kind_of(moves[0]) == MOVE_ROTATION;
        written -= move_kind_of(moves[count - 1]) == MOVE_ROTATION;
    }
    return written > CASE_MAX_WRITTEN;
}

rubik_status case_check(const cfop_case *wanted, const cube_move *moves, size_t count,
                        case_algorithm *algorithm, rubik_error *error) {
    if (count == 0) {
        return error_set(error, RUBIK_BAD_INPUT, "there are no moves");
    }
    if (is_too_long(moves, count)) {
        return error_set(error, RUBIK_BAD_INPUT, "an algorithm may have %d moves, and this has %zu",
                         CASE_MAX_WRITTEN, count);
    }
    const case_algorithm tried = algorithm_of(wanted, moves, count);
    if (tried.solves == NULL || (wanted != NULL && tried.solves != wanted)) {
        return refuse(wanted, &tried, error);
    }
    *algorithm = tried;
    return RUBIK_OK;
}

/* With a `name`, that says which case is wanted. */
static rubik_status check_text(const cfop_case *wanted, const text_cursor *name, text_cursor text,
                               case_algorithm *algorithm, rubik_error *error) {
    cube_reading reading = {0};
    rubik_status status = reader_read(
        text, (reader_options){.size = SIZE, .input = RUBIK_INPUT_MOVES}, &reading, error);
    const move_list moves = reading.moves;
    if (status == RUBIK_OK && reading.start.size != SIZE) {
        status = error_set(error, RUBIK_BAD_INPUT, "these moves are not for a 3x3");
    }
    if (status == RUBIK_OK) {
        if (name != NULL) {
            case_algorithm found = {0};
            case_check(NULL, moves.moves, moves.count, &found, NULL);
            wanted = case_named(*name, found.solves);
        }
        status = case_check(wanted, moves.moves, moves.count, algorithm, error);
    }
    reader_free_reading(&reading);
    return status;
}

rubik_status case_check_text(const cfop_case *wanted, text_cursor moves, case_algorithm *algorithm,
                             rubik_error *error) {
    return check_text(wanted, NULL, moves, algorithm, error);
}

rubik_status case_check_row(text_cursor name, text_cursor moves, case_algorithm *algorithm,
                            rubik_error *error) {
    return check_text(NULL, &name, moves, algorithm, error);
}

/* ---- The collection ---- */

void own_algorithms_put(own_algorithms *own, const case_algorithm *algorithm) {
    own->of[case_index(algorithm->solves)] = *algorithm;
}

void own_algorithms_remove(own_algorithms *own, const cfop_case *known) {
    own->of[case_index(known)] = (case_algorithm){0};
}

bool own_algorithms_has(const own_algorithms *own, const cfop_case *known) {
    return own != NULL && own->of[case_index(known)].solves != NULL;
}

case_algorithm own_algorithms_get(const own_algorithms *own, const cfop_case *known) {
    return own_algorithms_has(own, known) ? own->of[case_index(known)]
                                          : case_algorithm_of(known, 0);
}
