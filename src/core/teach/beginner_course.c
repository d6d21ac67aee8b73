/* The lessons of the first solve, as course.h describes them. */
#include "core/teach/beginner_moves.h"
#include "core/teach/course.h"

/* clang-format off */

/* ---- The pieces and the turns ---- */

static const course_case kinds_of_3x3[] = {
    {"centres", "Centres", "One colour. They never change places, so each shows what its side "
     "will be.", .picture = {"U F R", "UFR"}},
    {"edges", "Edges", "Two colours. An edge's home is between the centres of those "
     "two.", .picture = {"UF FU UR RU UL UB FR RF FL FD RD RB",
                                                "UFURUUFRFFRR"}},
    {"corners", "Corners", "Three colours. A corner's home is between the centres of those "
     "three.",
     .picture = {"UFR FUR RUF UFL FUL UBR RUB UBL FDR RDF FDL RDB", "UFRUFURUFRFR"}},
};

static const course_case kinds_of_2x2[] = {
    {"corners", "Corners", "A 2x2 is eight corners. Each has three colours, which always stay "
     "together.", .picture = {"UFR FUR RUF", "UFR"}},
    {"layers", "Layers", "Four corners that turn together are a layer. Neighbours belong together "
     "when their colours match.", .picture = {"UFR FUR RUF UFL FUL UBR RUB UBL", "UFRUFURU"}},
};

static const course_case turns[] = {
    {"right-left", "Right and left", "The right side is R, and the left side is L.",
     .moves = BEGINNER(RIGHT_AND_LEFT)},
    {"top-bottom", "Top and bottom", "The top is U, for up. The bottom is D, for down.",
     .moves = BEGINNER(TOP_AND_BOTTOM)},
    {"front-back", "Front and back", "The side that faces you is F, and the far side is B.",
     .moves = BEGINNER(FRONT_AND_BACK)},
    {"twice-whole", "Twice, and whole cube", "A 2 means twice. A small y turns the whole cube.",
     .moves = BEGINNER(TWICE_AND_WHOLE)},
};

#define TURNS_LESSON \
    {"turns", "The pieces and the turns", COURSE_TURNS, \
     .goal = "know the pieces, and the letters that turns are written in.", \
     .hold = "Keep one side towards you. A letter turns its side a quarter, clockwise as if you " \
             "were facing that side. R' is the other way, and R2 is twice.", \
     .look = "The turns", .goal_view = RUBIK_VIEW_3D, .view = RUBIK_VIEW_3D, CASES(turns)}

/* ---- The cross ---- */

static const course_case cross[] = {
    {"up", "{bottom} on top", "Hold the centre of its other colour towards you. Turn the top "
     "until the edge is over that centre.", {"UF FU", "DF"},
     .set_up = SET_UP_BOTH, .moves = BEGINNER(EDGE_DOWN)},
    {"out", "{bottom} at the side", "Hold the centre of its other colour towards you. Turn the top "
     "until the edge is on the right.", {"RU UR", "DF"},
     .set_up = SET_UP_BOTH, .moves = BEGINNER(TUCK)},
    {"middle", "In the middle", "Hold it at the front right, either way round. This lifts it to "
     "the top.", {"FR RF", "dl"}, .is_stray = true,
     .set_up = SET_UP_HOLD, .moves = BEGINNER(LIFT_MIDDLE_EDGE)},
    {"bottom", "Wrong below", "It is flipped, or under the wrong centre. Hold it at the front. "
     "This lifts it to the top.", {"FD", "d"}, .is_stray = true,
     .set_up = SET_UP_HOLD, .moves = BEGINNER(LIFT_BOTTOM_EDGE)},
};

/* ---- The first layer ---- */

/* A 2x2 has no centres, so its pictures also have a finished corner to go by. */
#define CORNER_CASES(also, also_colours) \
    {"right", "{bottom} on the right", "The corner is over its home, with {bottom} facing right. " \
     "Start with the right side.", {"RUF FUR UFR" also, "DFR" also_colours}, \
     .set_up = SET_UP_BOTH, .moves = BEGINNER(TRIGGER)}, \
    {"front", "{bottom} in front", "The corner is over its home, with {bottom} facing you. " \
     "Start with the front.", {"FUR UFR RUF" also, "DFR" also_colours}, \
     .set_up = SET_UP_BOTH, .moves = BEGINNER(FRONT_TRIGGER)}, \
    {"up", "{bottom} on top", "The corner is over its home, with {bottom} facing up. This tips " \
     "it over. Then find it again.", {"UFR RUF FUR" also, "DFR" also_colours}, \
     .set_up = SET_UP_BOTH, .moves = BEGINNER(TIP_CORNER)}, \
    {"bottom", "Wrong below", "It is twisted, or in the wrong place. Hold it at the front right. " \
     "This lifts it to the top.", {"RDF FDR", "dr"}, .is_stray = true, \
     .set_up = SET_UP_HOLD, .moves = BEGINNER(LIFT_CORNER)}

static const course_case corners_of_3x3[] = {CORNER_CASES("", "")};
static const course_case corners_of_2x2[] = {CORNER_CASES(" FDL DLF", "FD")};

#define FIRST_LAYER(number) \
    "first-layer", "The first layer", COURSE_STAGE, number, .look = "Find a {bottom} corner", \
    .is_underneath = true, .goal_view = RUBIK_VIEW_3D, .view = RUBIK_VIEW_3D, \
    .algorithm = BEGINNER(TRIGGER), \
    .tip = "Side up, top across, side down."

/* ---- The middle layer ---- */

static const course_case middle[] = {
    {"front", "From the front", "The edge matches the front centre, and its top colour is that of "
     "the right centre.", {"FU UF", "FR"}, .set_up = SET_UP_BOTH, .moves = BEGINNER(INSERT)},
    {"right", "From the right", "The edge matches the right centre, and its top colour is that of "
     "the front centre.", {"RU UR", "RF"},
     .set_up = SET_UP_BOTH, .moves = BEGINNER(INSERT_FROM_RIGHT)},
    {"stuck", "Stuck", "It is in the middle, but flipped or in the wrong gap. Hold it at the "
     "front right. This pushes it to the top.", {"FR RF", "rf"}, .is_stray = true,
     .set_up = SET_UP_HOLD, .moves = BEGINNER(PUSH_OUT)},
};

/* ---- The top cross ---- */

static const course_case top_cross[] = {
    {"dot", "Dot", "No edge is {top} on top. Hold it any way round. You get an L.", {"U", "U"},
     .count = 0, .moves = BEGINNER(EDGE_FLIP)},
    {"l", "L", "Hold its arms pointing to the back and to the left. You get a line.",
     {"UL UB", "UU"}, .count = 2, .set_up = SET_UP_HOLD, .moves = BEGINNER(EDGE_FLIP)},
    {"line", "Line", "Hold it running from left to right. You get the cross.", {"UL UR", "UU"},
     .count = 2, .set_up = SET_UP_HOLD, .moves = BEGINNER(EDGE_FLIP)},
};

/* ---- The top face ---- */

static const course_case top_face[] = {
    {"none", "No corner", "Hold the cube so that the front left corner has {top} facing left.",
     {"LUF", "U"}, .count = 0, .set_up = SET_UP_HOLD, .moves = BEGINNER(SUNE)},
    {"one", "One corner", "Hold that corner at the front left. You may need this twice.",
     {"UFL", "U"}, .count = 1, .set_up = SET_UP_HOLD, .moves = BEGINNER(SUNE)},
    {"two", "Two corners", "They may be any two, so they are grey here. Hold the cube so that the "
     "front left corner has {top} facing you.", {"FUL", "U"},
     .count = 2, .set_up = SET_UP_HOLD, .moves = BEGINNER(SUNE)},
};

#define TOP_FACE(number) \
    {"top-face", "The {top} face", COURSE_STAGE, number, \
     .goal = "the whole top {top}. Its sides need not match yet.", \
     .hold = "{top} stays on top. Count the corners that have {top} facing up, hold the cube as " \
             "that rule says, and do the Sune. Then count again.", \
     .look = "Count the {top} corners on top", .counted = "UFR UFL UBL UBR", \
     .goal_view = RUBIK_VIEW_TOP, .view = RUBIK_VIEW_TOP, .algorithm = BEGINNER(SUNE), \
     .tip = "Say \"soon\". The right side goes up and down, and the top always goes left.", \
     CASES(top_face)}

/* ---- The top corners ---- */

static const course_case top_corners[] = {
    {"line-up", "Four pairs", "Every side has a pair. Turn the top until they match the colours "
     "below them.", {"FUL FUR RUF RUB", "FFRR"}, .set_up = SET_UP_TOP, .moves = BEGINNER(NONE)},
    {"pair", "One pair", "Hold the side with the pair at the back, whatever its colour.",
     {"BUL BUR", "BB"}, .set_up = SET_UP_HOLD, .moves = BEGINNER(CORNER_CYCLE)},
    {"none", "No pair", "Hold it any way round. You get one pair.",
     {"FUL FUR RUF RUB BUR BUL LUB LUF", "fblrbfrl"}, .moves = BEGINNER(CORNER_CYCLE)},
};

#define TOP_CORNERS(number) \
    "top-corners", "The last corners", COURSE_STAGE, number, \
    .hold = "{top} stays on top. Look at the top layer from each side. Two corners that show the " \
            "same colour there are a pair.", \
    .look = "Count the pairs", .goal_view = RUBIK_VIEW_3D, .view = RUBIK_VIEW_TOP, \
    .algorithm = BEGINNER(CORNER_CYCLE), \
    .tip = "Three parts: R' F R' B2, then R F' R' B2, then R2.", CASES(top_corners)

/* ---- The top edges ---- */

static const course_case top_edges[] = {
    {"left", "Goes left", "Hold the finished side at the back. The front edge has the colour of "
     "the left side.", {"FU BU LU RU FUL BUL LUF", "LBRFFBL"},
     .set_up = SET_UP_HOLD, .moves = BEGINNER(EDGE_CYCLE_LEFT)},
    {"right", "Goes right", "Hold the finished side at the back. The front edge has the colour of "
     "the right side.", {"FU BU LU RU FUL BUL LUF", "RBFLFBL"},
     .set_up = SET_UP_HOLD, .moves = BEGINNER(EDGE_CYCLE_RIGHT)},
    {"none", "No side", "No side is finished. Hold it any way round. You get one finished side.",
     {"FU BU LU RU", "bfrl"}, .moves = BEGINNER(EDGE_CYCLE_LEFT)},
};

/* ---- The courses ---- */

#define ALONE \
    {"alone", "On your own", COURSE_ALONE, \
     .goal = "solve a shuffled cube from start to end, with no help.", \
     .hold = "{bottom} at the bottom, from first to last. Do the lessons in order, and keep the " \
             "summary sheet beside you for as long as you like.", \
     .goal_view = RUBIK_VIEW_3D}

static const course_lesson lessons_of_3x3[] = {
    TURNS_LESSON,
    {"cross", "The {bottom} cross", COURSE_STAGE, 0,
     .goal = "a {bottom} cross underneath, each edge matching the centre at its side.",
     .hold = "The {bottom} centre is at the bottom, and stays there from now on. Take one {bottom} "
             "edge at a time, those on top first. If a single turn takes one home, just make it.",
     .look = "Find a {bottom} edge", .is_underneath = true,
     .goal_view = RUBIK_VIEW_3D, .view = RUBIK_VIEW_3D, 
     .algorithm = BEGINNER(LIFT_MIDDLE_EDGE),
     .tip = "Side up, top across, side down. It lifts a piece out, and keeps the rest.", CASES(cross)},
    {FIRST_LAYER(1), .goal = "the bottom all {bottom}, and its row matching on every side.",
     .hold = "Take a {bottom} corner on top. Its home is between the centres of its other two "
             "colours. Hold that home at the front right, and turn the top to bring the corner "
             "over it.", CASES(corners_of_3x3)},
    {"middle-layer", "The middle layer", COURSE_STAGE, 2,
     .goal = "two whole layers.",
     .hold = "Take a top edge with no {top} on it. Hold its home, between the centres of its two "
             "colours, at the front right. Turn the top until the edge matches the centre under it.",
     .look = "Find an edge with no {top}", .goal_view = RUBIK_VIEW_3D, .view = RUBIK_VIEW_3D,
     .algorithm = BEGINNER(INSERT),
     .tip = "Two halves: U R U' R', then U' F' U F. From the right, swap them.", CASES(middle)},
    {"top-cross", "The {top} cross", COURSE_STAGE, 3,
     .goal = "four {top} edges on top. Leave the corners.",
     .hold = "{top} stays on top. Look only at the edges, hold the cube as in the picture, and do "
             "the edge flip. Then look again.",
     .look = "Look at the top", .counted = "UF UR UB UL",
     .goal_view = RUBIK_VIEW_TOP, .view = RUBIK_VIEW_TOP, .algorithm = BEGINNER(EDGE_FLIP),
     .tip = "Open the front; up, left, down, right; close the front.", CASES(top_cross)},
    TOP_FACE(4),
    {TOP_CORNERS(5), .goal = "the top corners matching their sides. Leave the edges."},
    {"top-edges", "The last edges", COURSE_STAGE, 6, .goal = "a solved cube.",
     .hold = "{top} stays on top. Turn the whole cube, and not the top, to find a side that is "
             "all one colour.",
     .look = "Find a finished side", .goal_view = RUBIK_VIEW_3D, .view = RUBIK_VIEW_TOP,
     .algorithm = BEGINNER(EDGE_CYCLE_LEFT),
     .tip = "Both turns of the top go the way that the front edge must go.", CASES(top_edges)},
    ALONE,
};

static const course_lesson lessons_of_2x2[] = {
    TURNS_LESSON,
    {FIRST_LAYER(0), .goal = "the bottom all {bottom}, with a matching pair on every side.",
     .hold = "Any one corner with {bottom} underneath counts as finished. Hold a finished one at "
             "the bottom front left, with a gap on its right. If its front is green, say, the other "
             "{bottom}-green corner goes in the gap: turn the top to bring it over.", CASES(corners_of_2x2)},
    TOP_FACE(1),
    {TOP_CORNERS(2), .goal = "a solved cube."},
    ALONE,
};

/* clang-format on */

const cube_course *course_of(int size) {
    static const cube_course courses[] = {
        {2, lessons_of_2x2, COUNT_OF(lessons_of_2x2), kinds_of_2x2, COUNT_OF(kinds_of_2x2)},
        {3, lessons_of_3x3, COUNT_OF(lessons_of_3x3), kinds_of_3x3, COUNT_OF(kinds_of_3x3)}};
    return &courses[size == 3];
}
