#include "support/big_learner.h"

#include "core/cube/orientation.h"
#include "core/text/reader.h"

#include <ctype.h>
#include <string.h>

enum { PATIENCE = 100, MOST_FIDDLING = 4000, NO_COLOUR = -1 };

typedef struct {
    const held_cube *ink;
    cube_state *cube;
    random_source *random;
} big_learner;

static int colour_at(const cube_state *cube, cube_face face, int row, int column) {
    return cube->stickers[sticker_index(cube->size, face, row, column)];
}

static int inner_count(const cube_state *cube, cube_face face, int colour) {
    const int inner = cube->size - 2;
    int count = 0;
    for (int i = 0; i < inner * inner; i++) {
        count += colour_at(cube, face, 1 + i / inner, 1 + i % inner) == colour;
    }
    return count;
}

static bool is_whole(const cube_state *cube, cube_face face, int colour) {
    return inner_count(cube, face, colour) == (cube->size - 2) * (cube->size - 2);
}

int learner_make_moves(cube_state *cube, const char *letters) {
    move_list moves = {0};
    const bool read =
        reader_read_moves(letters, strlen(letters), cube->size, &moves, NULL) == RUBIK_OK;
    cube_apply_all(cube, moves.moves, read ? moves.count : 0);
    const int turns = (int)moves_length(moves.moves, moves.count);
    move_list_free(&moves);
    return turns;
}

/* ---- Holding it for a centre ---- */

/* Whether the colour has no more pieces on another side than on top. A 5x5 has its middle piece. */
static bool belongs_on_top(const cube_state *cube, int colour) {
    if (cube->size == 5) {
        return colour_at(cube, FACE_U, 2, 2) == colour;
    }
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        if (inner_count(cube, face, colour) > inner_count(cube, FACE_U, colour)) {
            return false;
        }
    }
    return true;
}

/* The colour to build on top as the cube is held, by the lessons' words. The sides are built with
 * white on the left, in the order that the page gives. */
static int colour_for_top(const big_learner *me, const cube_state *cube, bool is_first) {
    const int white = me->ink->wanted[FACE_D];
    const int yellow = me->ink->wanted[FACE_U];
    if (is_first) {
        return is_whole(cube, FACE_D, white) ? yellow
               : belongs_on_top(cube, white) ? white
                                             : NO_COLOUR;
    }
    if (!is_whole(cube, FACE_L, white)) {
        return NO_COLOUR;
    }
    static const cube_face left_to_right[] = {FACE_U, FACE_B, FACE_D, FACE_F};
    uint8_t sides[4];
    held_sides(me->ink, sides);
    int best = 0;
    int most = -1;
    for (int first = 0; first < 4; first++) {
        int merit = 0;
        for (int i = 0; i < 4; i++) {
            const int colour = sides[(first + 4 - i) % 4];
            const int worth = 8 * (64 + (1 << colour)); /* of two that disagree, always the same */
            merit += cube->size == 5 ? colour_at(cube, left_to_right[i], 2, 2) == colour
                                     : worth * is_whole(cube, left_to_right[i], colour);
        }
        merit += cube->size == 5 ? 0 : inner_count(cube, FACE_U, sides[first]);
        best = merit > most ? first : best;
        most = merit > most ? merit : most;
    }
    return sides[best];
}

/* ---- Holding it for an edge ---- */

static bool matches_middle(const cube_state *cube, int row, bool is_flipped) {
    const int last = cube->size - 1;
    const int front = colour_at(cube, FACE_F, 2, 0);
    const int left = colour_at(cube, FACE_L, 2, last);
    return colour_at(cube, FACE_F, row, 0) == (is_flipped ? left : front) &&
           colour_at(cube, FACE_L, row, last) == (is_flipped ? front : left);
}

/* How much the edge at the front left calls for work: an edge that is begun comes first. */
static int urgency(const cube_state *cube, teach_reduction reduces) {
    const bool is_striped =
        cube->size == 5 && matches_middle(cube, 1, true) && matches_middle(cube, 3, true);
    if (reduces == REDUCE_EDGE_PARITY || is_striped) {
        return reduces == REDUCE_EDGE_PARITY && is_striped;
    }
    if (matches_middle(cube, 1, false)) {
        return 0;
    }
    /* Its own other wing cannot be fetched from elsewhere, so that gap is left for last. */
    return cube->size == 4                  ? 1
           : matches_middle(cube, 3, false) ? 2
                                            : !matches_middle(cube, 3, true);
}

/* Holds the cube for the next piece, and gives the colour for the top. False if nothing is left. */
static bool pick_up(const big_learner *me, teach_reduction reduces, int *top) {
    const cube_state start = *me->cube;
    const int first = (int)random_below(me->random, ORIENTATION_COUNT);
    int most = 0;
    for (int i = 0; i < ORIENTATION_COUNT; i++) {
        const cube_state held = cube_held(start, (first + i) % ORIENTATION_COUNT);
        const int colour = reduces < REDUCE_EDGES
                               ? colour_for_top(me, &held, reduces == REDUCE_FIRST_CENTRES)
                               : NO_COLOUR;
        const int merit = reduces >= REDUCE_EDGES ? urgency(&held, reduces)
                          : colour == NO_COLOUR || is_whole(&held, FACE_U, colour)
                              ? 0
                              : 1 + inner_count(&held, FACE_U, colour);
        if (merit > most) {
            most = merit;
            *me->cube = held;
            *top = colour;
        }
    }
    return most > 0;
}

/* ---- Pictures ---- */

/* A colour of the picture stands for one of the cube's all through. `meant` has those known. */
static bool shows(const cube_state *cube, const course_case *page, const int known[FACE_COUNT]) {
    int meant[FACE_COUNT];
    memcpy(meant, known, sizeof meant);
    const char *names = page->picture.stickers;
    piece_place place;
    for (int i = 0; method_take_place(&names, cube->size, false, &place); i++) {
        const char letter = page->picture.colours[i];
        const int colour = cube->stickers[place.stickers[0]];
        if (letter == '-' && colour == meant[place.faces[0]]) {
            return false;
        }
        /* Once every centre is known, the rule names what the examples show. */
        if (isupper((unsigned char)letter) ||
            (islower((unsigned char)letter) && known[FACE_F] != NO_COLOUR)) {
            int *stands_for = &meant[face_lettered((char)toupper((unsigned char)letter))];
            if (*stands_for != NO_COLOUR && *stands_for != colour) {
                return false;
            }
            *stands_for = colour;
        }
    }
    return true;
}

/* "No two edges just need each other's places", which the picture of a ring cannot show. */
static bool front_edge_trades(const cube_state *cube) {
    for (cube_face side = FACE_R; side < FACE_COUNT; side++) {
        if (side != FACE_D && side != FACE_F &&
            colour_at(cube, side, 0, 1) == colour_at(cube, FACE_F, 1, 1) &&
            colour_at(cube, FACE_F, 0, 1) == colour_at(cube, side, 1, 1)) {
            return true;
        }
    }
    return false;
}

static const course_case *first_picture(const course_lesson *written, teach_reduction reduces,
                                        const cube_state *cube, int top) {
    int known[FACE_COUNT];
    for (cube_face face = FACE_U; face < FACE_COUNT; face++) {
        known[face] = reduces >= REDUCE_FLIP_PARITY ? colour_at(cube, face, 1, 1)
                      : face == FACE_U              ? top
                                                    : NO_COLOUR;
    }
    for (int i = 0; i < written->case_count; i++) {
        /* A 4x4's pictures may be taken in any order, and its short cuts come last. */
        const course_case *page =
            &written->cases[cube->size == 4 ? written->case_count - 1 - i : i];
        const bool needs_plus = strstr(page->rule, "plus is whole") != NULL;
        const bool has_plus =
            colour_at(cube, FACE_U, 1, 2) == top && colour_at(cube, FACE_U, 2, 1) == top &&
            colour_at(cube, FACE_U, 2, 3) == top && colour_at(cube, FACE_U, 3, 2) == top;
        if (shows(cube, page, known) && (has_plus || !needs_plus) &&
            (strcmp(page->key, "ring") != 0 || !front_edge_trades(cube))) {
            return page;
        }
    }
    return NULL;
}

/* Makes the moves that the lesson calls free, or for a parity just turns the whole cube. */
static const course_case *find_picture(const big_learner *me, const course_lesson *written,
                                       teach_reduction reduces, int top) {
    const char *free_moves = reduces < REDUCE_EDGES    ? "UFDy"
                             : reduces == REDUCE_EDGES ? "UDBR"
                                                       : "y";
    const int size = me->cube->size;
    for (int i = 0; i < (reduces > REDUCE_EDGES ? 4 : MOST_FIDDLING); i++) {
        const course_case *page = first_picture(written, reduces, me->cube, top);
        if (page != NULL) {
            return page;
        }
        const char letter = free_moves[random_below(me->random, (uint32_t)strlen(free_moves))];
        cube_apply(me->cube, letter == 'y' ? move_rotation(size, FACE_U, 1)
                                           : move_face(size, face_lettered(letter), 1));
    }
    return NULL;
}

bool big_learner_do_lesson(const cube_course *course, int lesson, const held_cube *ink,
                           cube_state *cube, random_source *random, learner_report *report) {
    const big_learner me = {ink, cube, random};
    const course_lesson *written = &course->lessons[lesson];
    const teach_reduction reduces = course_reduces(course, lesson);
    const bool is_3x3 = reduces >= REDUCE_FLIP_PARITY;
    for (int steps = 0; steps < PATIENCE; steps++) {
        int top = NO_COLOUR;
        if (!is_3x3 && !pick_up(&me, reduces, &top)) {
            return true;
        }
        if (reduces == REDUCE_EDGE_PARITY) {
            cube_apply(cube, move_rotation(cube->size, FACE_F,
                                           1)); /* from the front left to the top front */
        }
        const course_case *page = find_picture(&me, written, reduces, top);
        if (page == NULL) {
            return is_3x3; /* "If none fits, just go on." */
        }
        /* After the flip, "look again" finds the next picture as the cube is held. */
        for (; page != NULL; page = strstr(page->rule, "look again") != NULL
                                        ? first_picture(written, reduces, cube, top)
                                        : NULL) {
            report->turns += learner_make_moves(cube, page->moves->notation);
            report->used[lesson][page - written->cases]++;
        }
    }
    return false;
}
