/* The beginner's method. Its algorithms are in cube/lesson.c, and its words in text/lesson_words.c.
 */
#include "core/teach/method.h"

#include "core/base/array.h"
#include "core/base/error.h"

static uint8_t shown(const held_cube *held, const char *name) {
    return held->cube.stickers[sticker_named(held->cube.size, name, false)];
}

static bool a_corner_faces_up(const held_cube *held) {
    const uint8_t top = held->wanted[FACE_U];
    return shown(held, "UFL") == top || shown(held, "UFR") == top || shown(held, "UBL") == top ||
           shown(held, "UBR") == top;
}

static bool back_corners_match(const held_cube *held) {
    return shown(held, "BUL") == shown(held, "BUR");
}

/* clang-format off */

#define TURNS(notation)  .turns = (notation)
#define EITHER(notation) .turns = (notation), .mirrors = true
#define RUN(name)        .algorithm = ALGORITHM_##name
#define RUN_EITHER(name) .algorithm = ALGORITHM_RIGHT_##name, .mirrors = true, \
                         .mirrored_algorithm = ALGORITHM_LEFT_##name

/* An edge moves up these ranks until it is home: from the bottom to the middle, from the middle to
 * the top, and from there down. */
static const case_rule cross[] = {
    {CASE_CROSS_TURN_BOTTOM,          0, SET_UP_NOTHING, "",      "",   EITHER("D")},
    {CASE_CROSS_TURN_BOTTOM,          0, SET_UP_NOTHING, "",      "",   TURNS("D2")},
    {CASE_CROSS_BESIDE_HOME,          1, SET_UP_HOLD,    "RF FR", "DF", EITHER("F")},
    {CASE_CROSS_FACING_UP,            2, SET_UP_BOTH,    "UF FU", "DF", TURNS("F2")},
    {CASE_CROSS_FACING_OUT,           2, SET_UP_BOTH,    "RU UR", "DF", EITHER("R' F")},
    {CASE_CROSS_FACING_OUT_PAST_EDGE, 2, SET_UP_BOTH,    "RU UR", "DF", EITHER("R' F R"),
        .only_if_home = "DR"},
    {CASE_CROSS_IN_MIDDLE,            3, SET_UP_HOLD,    "FR RF", "D?", EITHER("R")},
    {CASE_CROSS_IN_MIDDLE_OVER_EDGE,  3, SET_UP_HOLD,    "FR RF", "D?", RUN_EITHER(TRIGGER),
        .only_if_home = "DR"},
    {CASE_CROSS_WRONG_PLACE,          4, SET_UP_HOLD,    "DF FD", "D?", TURNS("F2")},
    {CASE_CROSS_FLIPPED,              4, SET_UP_HOLD,    "FD DF", "D?", EITHER("F'")},
};

static const case_rule first_layer[] = {
    {CASE_CORNER_FACING_OUT,  0, SET_UP_BOTH, "RUF FUR UFR", "DFR", RUN_EITHER(TRIGGER)},
    {CASE_CORNER_FACING_UP,   1, SET_UP_BOTH, "ULB LUB BUL", "DFR", RUN_EITHER(TRIGGER)},
    /* The trigger on the side that the bottom colour faces leaves it facing out, not up. */
    {CASE_CORNER_TWISTED,     2, SET_UP_HOLD, "RDF DFR FDR", "DFR", RUN_EITHER(TRIGGER)},
    {CASE_CORNER_WRONG_PLACE, 2, SET_UP_HOLD, "RDF DFR FDR", "D??", RUN_EITHER(TRIGGER)},
    {CASE_CORNER_WRONG_PLACE, 2, SET_UP_HOLD, "DFR FDR RDF", "D??", RUN_EITHER(TRIGGER)},
};

static const case_rule middle_layer[] = {
    {CASE_MIDDLE_ON_TOP,      0, SET_UP_BOTH, "FU UF", "FR", RUN_EITHER(INSERT)},
    {CASE_MIDDLE_FLIPPED,     1, SET_UP_HOLD, "FR RF", "RF", RUN_EITHER(INSERT)},
    {CASE_MIDDLE_WRONG_PLACE, 1, SET_UP_HOLD, "FR RF", "??", RUN_EITHER(INSERT)},
};

static const case_rule top_cross[] = {
    {CASE_TOP_LINE, 0, SET_UP_HOLD,    "U UL UR", "UUU", RUN(EDGE_FLIP)},
    {CASE_TOP_ELL,  0, SET_UP_HOLD,    "U UL UB", "UUU", RUN(EDGE_FLIP)},
    {CASE_TOP_DOT,  1, SET_UP_NOTHING, "U",       "U",   RUN(EDGE_FLIP)},
};

static const case_rule top_face[] = {
    {CASE_FACE_FISH,        0, SET_UP_HOLD, "UFL FUR RUB BUL", "UUUU", RUN(SUNE)},
    {CASE_FACE_OTHER_FISH,  0, SET_UP_HOLD, "UFL RUF BUR LUB", "UUUU", RUN(SUNE)},
    {CASE_FACE_TWO_CORNERS, 1, SET_UP_HOLD, "FUL",             "U",    RUN(SUNE),
        .only_if = a_corner_faces_up},
    {CASE_FACE_NO_CORNERS,  2, SET_UP_HOLD, "LUF",             "U",    RUN(SUNE)},
};

static const case_rule top_corners[] = {
    {CASE_LINE_UP_TOP,      0, SET_UP_TOP,     "FUL FUR BUL BUR", "FFBB", TURNS("")},
    {CASE_CORNERS_ONE_PAIR, 1, SET_UP_HOLD,    "BUL BUR",         "??",   RUN(CORNER_CYCLE),
        .only_if = back_corners_match},
    {CASE_CORNERS_NO_PAIR,  2, SET_UP_NOTHING, "FUL FUR BUL BUR", "????", RUN(CORNER_CYCLE)},
};

static const case_rule top_edges[] = {
    {CASE_LINE_UP_TOP,         0, SET_UP_TOP,     "FUL FUR BUL BUR", "FFBB", TURNS("")},
    {CASE_EDGES_CLOCKWISE,     1, SET_UP_HOLD,    "FU LU RU",        "LRF",  RUN(EDGE_CYCLE)},
    {CASE_EDGES_ANTICLOCKWISE, 1, SET_UP_HOLD,    "FU LU RU",        "RFL",  RUN(EDGE_CYCLE)},
    {CASE_EDGES_ALL_WRONG,     2, SET_UP_NOTHING, "FU LU RU BU",     "????", RUN(EDGE_CYCLE)},
};

const solving_method layer_by_layer = {{
    [STAGE_CROSS]        = {cross,        COUNT_OF(cross),        true},
    [STAGE_FIRST_LAYER]  = {first_layer,  COUNT_OF(first_layer),  true},
    [STAGE_MIDDLE_LAYER] = {middle_layer, COUNT_OF(middle_layer), true},
    [STAGE_TOP_CROSS]    = {top_cross,    COUNT_OF(top_cross),    false},
    [STAGE_TOP_FACE]     = {top_face,     COUNT_OF(top_face),     false},
    [STAGE_TOP_CORNERS]  = {top_corners,  COUNT_OF(top_corners),  false},
    [STAGE_TOP_EDGES]    = {top_edges,    COUNT_OF(top_edges),    false},
}};

/* clang-format on */
