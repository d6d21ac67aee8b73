/* The beginner's method: layer by layer, as people first learn it. */
#include "core/teach/method.h"

/* clang-format off */

static const teach_algorithm right_trigger = {"right trigger", "R U R'"};
static const teach_algorithm left_trigger  = {"left trigger",  "L' U' L"};
static const teach_algorithm right_insert  = {"right insert",  "U R U' R' U' F' U F"};
static const teach_algorithm left_insert   = {"left insert",   "U' L' U L U F U' F'"};
static const teach_algorithm edge_flip     = {"edge flip",     "F R U R' U' F'"};
static const teach_algorithm sune          = {"Sune",          "R U R' U R U2 R'"};
static const teach_algorithm corner_cycle  = {"corner cycle",  "R' F R' B2 R F' R' B2 R2"};
static const teach_algorithm edge_cycle    = {"edge cycle",    "F2 U L R' F2 L' R U F2"};

/* ---- The cross ---- */

#define SEE_FACING_OUT "The {piece} is on top, with {bottom} facing sideways."
#define HOLD_CENTRE "the {1} centre at the front."
#define WORDS_UNDER_WRONG_CENTRE \
    .see = "There is already {bottom} facing down in the cross, but under the wrong centre.", \
    .explain = "Turning the bottom brings it under the centre of its other colour.", \
    .goal = "Bring each marked {bottom} edge under the centre of its other colour."
#define WORDS_EDGE_FACING_OUT \
    .see = SEE_FACING_OUT, .hold = HOLD_CENTRE, \
    .turn_top = "Turn the top to bring the edge to the {side} side."
#define WORDS_EDGE_IN_MIDDLE \
    .see = "The {piece} is in the middle layer, where no single turn takes it home.", \
    .hold = "its {bottom} sticker towards you."

/* An edge moves up the ranks until it is home: from the bottom to the middle, from the middle to
 * the top, and from there down. */
static const teach_case cross_cases[] = {
    {"under the next centre", 0, SET_UP_NOTHING, {0}, TURNS("D"), TURNS("D'"),
     WORDS_UNDER_WRONG_CENTRE},
    {"under the opposite centre", 0, SET_UP_NOTHING, {0}, TURNS("D2"), WORDS_UNDER_WRONG_CENTRE},
    {"beside its home", 1, SET_UP_HOLD, {"RF FR", "DF"}, TURNS("F"), TURNS("F'"),
     .see = "The {piece} is in the middle layer, with {1} already beside the {1} centre.",
     .hold = HOLD_CENTRE,
     .explain = "One turn of the front takes it down home."},
    {"edge facing up", 2, SET_UP_BOTH, {"UF FU", "DF"}, TURNS("F2"),
     .see = "The {piece} is on top, with {bottom} facing up.",
     .hold = HOLD_CENTRE,
     .turn_top = "Turn the top to bring the edge over {1}.",
     .top_ready = "It is already over {1}.",
     .explain = "A half turn of the front takes it down to its home."},
    {"edge facing out", 2, SET_UP_BOTH, {"RU UR", "DF"}, TURNS("R' F"), TURNS("L F'"),
     WORDS_EDGE_FACING_OUT,
     .explain = "The {side} face brings it down beside {1}, and the front takes it home with "
                "{bottom} underneath."},
    {"past a finished edge", 2, SET_UP_BOTH, {"RU UR", "DF"}, TURNS("R' F R"), TURNS("L F' L'"),
     .provided = {"DR RD", "DR"}, WORDS_EDGE_FACING_OUT,
     .explain = "The {side} face brings it down beside {1}, and the front takes it home. Then turn "
                "the {side} face back, to return the finished edge that it moved."},
    {"in the middle", 3, SET_UP_HOLD, {"FR RF", "D?"}, TURNS("R"), TURNS("L'"),
     WORDS_EDGE_IN_MIDDLE,
     .explain = "Turn the {side} face to lift it to the top, with {bottom} facing up."},
    {"over a finished edge", 3, SET_UP_HOLD, {"FR RF", "D?"}, &right_trigger, &left_trigger,
     .provided = {"DR RD", "DR"}, WORDS_EDGE_IN_MIDDLE,
     .explain = "The {algorithm} lifts it to the top, moves it aside, and puts back the finished "
                "edge below."},
    {"cross edge misplaced", 4, SET_UP_HOLD, {"DF FD", "D?"}, TURNS("F2"),
     .see = "The {piece} is on the bottom, but not under the {1} centre.",
     .hold = "it at the front.",
     .explain = "A half turn of the front lifts it to the top, where it can travel to {1}."},
    {"cross edge flipped", 4, SET_UP_HOLD, {"FD DF", "D?"}, TURNS("F'"), TURNS("F"),
     .see = "The {piece} is on the bottom, but {bottom} faces sideways.",
     .hold = "it at the front.",
     .explain = "Turn the front to lift it into the middle layer, from where it can come back the "
                "right way up."},
};

static const teach_stage cross = {
    "cross", .pieces = "DF DR DB DL", .stickers = "U R F D L B", .by_piece = true,
    .goal = "Bring the {piece} home, under the {1} centre, with {bottom} facing down.",
    CASES(cross_cases)};

/* ---- The first layer ---- */

#define HOLD_CORNER_HOME "the cube with its home{between} at the bottom front {side}."
#define HOLD_PIECE "it at the front {side}."
#define LIFT_CORNER \
    &right_trigger, &left_trigger, .hold = HOLD_PIECE, \
    .explain = "The {algorithm} lifts it out to the top, to go in properly from there."
#define SEE_MISPLACED "The {piece} is in the bottom layer, but in another corner's home."

static const teach_case first_layer_cases[] = {
    {"corner facing out", 0, SET_UP_BOTH, {"RUF FUR UFR", "DFR"}, &right_trigger, &left_trigger,
     .see = SEE_FACING_OUT,
     .hold = HOLD_CORNER_HOME,
     .turn_top = "Turn the top to bring the corner over its home.",
     .top_ready = "The corner is already over its home.",
     .explain = "There {bottom} faces {side}, so the {algorithm} raises the gap, slides the corner "
                "in and lowers it."},
    {"corner facing up", 1, SET_UP_BOTH, {"ULB LUB BUL", "DFR"}, &right_trigger, &left_trigger,
     .see = "The {piece} is on top, but it cannot go in with {bottom} facing up.",
     .hold = HOLD_CORNER_HOME,
     .turn_top = "Turn the top to bring the corner to the back {far}, diagonally across from its "
                 "home.",
     .top_ready = "The corner is already diagonally across from its home.",
     .explain = "The {algorithm} brings it over its home, with {bottom} facing sideways."},
    /* The trigger on the side that the bottom colour faces leaves it facing out, not up. */
    {"corner twisted", 2, SET_UP_HOLD, {"RDF DFR FDR", "DFR"}, LIFT_CORNER,
     .see = "The {piece} is in its home, but twisted: {bottom} does not face down."},
    {"corner misplaced, facing out", 2, SET_UP_HOLD, {"RDF DFR FDR", "D??"}, LIFT_CORNER,
     .see = SEE_MISPLACED},
    {"corner misplaced, facing down", 2, SET_UP_HOLD, {"DFR FDR RDF", "D??"}, LIFT_CORNER,
     .see = SEE_MISPLACED},
};

static const teach_stage first_layer = {
    "first layer", .pieces = "DFR DLF DBL DRB", .by_piece = true,
    .goal = "Bring the {piece} to its home{between} with {bottom} facing down.",
    CASES(first_layer_cases)};

/* ---- The middle layer ---- */

#define PUSH_OUT \
    &right_insert, &left_insert, .hold = HOLD_PIECE, \
    .explain = "The {algorithm} puts a spare edge there, and so pushes this one out to the top."

static const teach_case middle_layer_cases[] = {
    {"middle edge on top", 0, SET_UP_BOTH, {"FU UF", "FR"}, &right_insert, &left_insert,
     .see = "The {piece} is on top, with {0} facing sideways.",
     .hold = "the {0} centre at the front.",
     .turn_top = "Turn the top to bring the edge over {0}.",
     .top_ready = "It is already over {0}.",
     .explain = "The {1} centre is then on the {side}, so use the {algorithm}: it moves the edge "
                "away, lifts the corner under its home, and brings the two down together."},
    {"middle edge flipped", 1, SET_UP_HOLD, {"FR RF", "RF"}, PUSH_OUT,
     .see = "The {piece} is between its centres, but flipped."},
    {"middle edge misplaced", 1, SET_UP_HOLD, {"FR RF", "??"}, PUSH_OUT,
     .see = "The {piece} is in the middle layer, but between the wrong centres."},
};

static const teach_stage middle_layer = {
    "middle layer", .pieces = "FR FL BL BR", .by_piece = true,
    .goal = "Bring the {piece} home, between the {0} and {1} centres.",
    CASES(middle_layer_cases)};

/* ---- The top cross ---- */

static const teach_case top_cross_cases[] = {
    {"line", 0, SET_UP_HOLD, {"U UL UR", "UUU"}, &edge_flip,
     .see = "Two edges make a {top} line across the top; ignore the corners.",
     .hold = "the line running from left to right.",
     .explain = "The {algorithm} turns the other two edges {top} side up, which makes the cross."},
    {"L", 0, SET_UP_HOLD, {"U UL UB", "UUU"}, &edge_flip,
     .see = "Two edges make a {top} L on top; ignore the corners.",
     .hold = "the L with its arms pointing left and back.",
     .explain = "From there the {algorithm} makes it a line."},
    {"dot", 1, SET_UP_NOTHING, {"U", "U"}, &edge_flip,
     .see = "No edge has {top} on top, so the centre is a dot; ignore the corners.",
     .explain = "From any side, the {algorithm} turns two edges up to make an L."},
};

static const teach_stage top_cross = {
    "top cross", .stickers = "UF UR UB UL",
    .goal = "Make a {top} cross on top, keeping the two layers below.",
    CASES(top_cross_cases)};

/* ---- The top face ---- */

#define WORDS_FISH \
    .see = "Only one corner has {top} on top.", .hold = "that corner at the front left."
#define EXPLAIN_TO_FISH \
    "From there the {algorithm} leaves just one corner with {top} on top, which is the way to " \
    "the finish."

static const teach_case top_face_cases[] = {
    {"fish", 0, SET_UP_HOLD, {"UFL FUR RUB BUL", "UUUU"}, &sune, WORDS_FISH,
     .explain = "The {algorithm} twists all but the front left corner. Since {top} faces you on "
                "the front right one, that makes the top all {top}."},
    {"other fish", 0, SET_UP_HOLD, {"UFL RUF BUR LUB", "UUUU"}, &sune, WORDS_FISH,
     .explain = "The {algorithm} twists all but the front left corner. Since {top} faces right on "
                "the front right one, it will take a second {algorithm}."},
    {"no corner up", 1, SET_UP_HOLD, {"LUF", "U"}, &sune, .provided = {"UFR UBR UBL", "???"},
     .see = "No corner has {top} on top.",
     .hold = "the cube with {top} facing left on the top front left corner.",
     .explain = EXPLAIN_TO_FISH},
    {"two corners up", 2, SET_UP_HOLD, {"FUL", "U"}, &sune,
     .see = "Two corners have {top} on top.",
     .hold = "the cube with {top} facing you on the top front left corner.",
     .explain = EXPLAIN_TO_FISH},
};

static const teach_stage top_face = {
    "top face", .stickers = "URF UFL ULB UBR",
    .goal = "Twist the top corners until the whole top is {top}.",
    CASES(top_face_cases)};

/* ---- The top corners ---- */

#define LINE_UP_TOP \
    {"line up the top", 0, SET_UP_TOP, {"FUL FUR BUL BUR", "FFBB"}, TURNS(""), \
     .see = "The top corners are in the right order.", \
     .explain = "Turn the top until they match the sides below them.", \
     .goal = "Make the top corners match the sides below them."}

static const teach_case top_corners_cases[] = {
    LINE_UP_TOP,
    {"headlights", 1, SET_UP_HOLD, {"BUL BUR", "aa"}, &corner_cycle,
     .see = "On one side the two top corners show the same colour, like headlights.",
     .hold = "that side at the back.",
     .explain = "The {algorithm} moves three corners round, so that every side gets such a pair."},
    {"no headlights", 2, SET_UP_NOTHING, {"FUL FUR BUL BUR", "????"}, &corner_cycle,
     .see = "On no side do the two top corners show the same colour.",
     .explain = "From any side, the {algorithm} moves three corners round and makes one such "
                "pair."},
};

static const teach_stage top_corners = {
    "top corners", .pieces = "URF UFL ULB UBR",
    .goal = "Move the top corners until the two on each side show the same colour.",
    CASES(top_corners_cases)};

/* ---- The top edges ---- */

static const teach_case top_edges_cases[] = {
    LINE_UP_TOP,
    {"clockwise", 1, SET_UP_HOLD, {"FU LU RU", "LRF"}, &edge_cycle,
     .see = "One side is finished, and the other three top edges must move clockwise, seen from "
            "above.",
     .hold = "the finished side at the back.",
     .explain = "The {algorithm} leaves the back alone and moves them just so, which solves the "
                "cube."},
    {"anticlockwise", 1, SET_UP_HOLD, {"FU LU RU", "RFL"}, &edge_cycle,
     .see = "One side is finished, and the other three top edges must move anticlockwise, seen "
            "from above.",
     .hold = "the finished side at the back.",
     .explain = "The {algorithm} leaves the back alone and moves them clockwise, so it will be "
                "needed twice."},
    {"no edge home", 2, SET_UP_NOTHING, {"FU LU RU BU", "????"}, &edge_cycle,
     .see = "The corners are home, but none of the top edges is.",
     .explain = "From any side, the {algorithm} moves three edges round and finishes one side."},
};

static const teach_stage top_edges = {
    "top edges", .pieces = "UF UR UB UL",
    .goal = "Move the top edges until each matches its side.",
    CASES(top_edges_cases)};

/* clang-format on */

/* ---- The method ---- */

static const teach_stage *const for_2x2[] = {&first_layer, &top_face, &top_corners};
static const teach_stage *const for_3x3[] = {&cross,    &first_layer, &middle_layer, &top_cross,
                                             &top_face, &top_corners, &top_edges};

const teach_method beginner_method = {
    .name = "beginner",
    .label = "Teach me",
    .title = "the beginner's method",
    .sizes = {[2] = {for_2x2, COUNT_OF(for_2x2)}, [3] = {for_3x3, COUNT_OF(for_3x3)}}};
