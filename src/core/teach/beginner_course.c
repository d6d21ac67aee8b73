/* The lessons of the first solve, as course.h describes them. */
#include "core/teach/beginner_moves.h"
#include "core/teach/course.h"
#include "core/teach/reduction/stages.h"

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
     .hold = "Build on {bottom}, from first to last. Do the lessons in order, and keep the " \
             "summary sheet beside you for as long as you like.", \
     .goal_view = RUBIK_VIEW_3D}

/* The larger cubes share the 3x3's lessons, in three runs. `first` is a run's first stage. */
#define TWO_LAYERS(first) \
    {"cross", "The {bottom} cross", COURSE_STAGE, first, \
     .goal = "a {bottom} cross underneath, each edge matching the centre at its side.", \
     .hold = "The {bottom} centre is at the bottom, and stays there from now on. Take one {bottom} " \
             "edge at a time, those on top first. If a single turn takes one home, just make it.", \
     .look = "Find a {bottom} edge", .is_underneath = true, \
     .goal_view = RUBIK_VIEW_3D, .view = RUBIK_VIEW_3D, \
     .algorithm = BEGINNER(LIFT_MIDDLE_EDGE), \
     .tip = "Side up, top across, side down. It lifts a piece out, and keeps the rest.", CASES(cross)}, \
    {FIRST_LAYER((first) + 1), .goal = "the bottom all {bottom}, and its row matching on every side.", \
     .hold = "Take a {bottom} corner on top. Its home is between the centres of its other two " \
             "colours. Hold that home at the front right, and turn the top to bring the corner " \
             "over it.", CASES(corners_of_3x3)}, \
    {"middle-layer", "The middle layer", COURSE_STAGE, (first) + 2, \
     .goal = "two whole layers.", \
     .hold = "Take a top edge with no {top} on it. Hold its home, between the centres of its two " \
             "colours, at the front right. Turn the top until the edge matches the centre under it.", \
     .look = "Find an edge with no {top}", .goal_view = RUBIK_VIEW_3D, .view = RUBIK_VIEW_3D, \
     .algorithm = BEGINNER(INSERT), \
     .tip = "Two halves: U R U' R', then U' F' U F. From the right, swap them.", CASES(middle)}

#define UP_TO_THE_CORNERS(first) \
    {"top-cross", "The {top} cross", COURSE_STAGE, first, \
     .goal = "four {top} edges on top. Leave the corners.", \
     .hold = "{top} stays on top. Look only at the edges, hold the cube as in the picture, and do " \
             "the edge flip. Then look again.", \
     .look = "Look at the top", .counted = "UF UR UB UL", \
     .goal_view = RUBIK_VIEW_TOP, .view = RUBIK_VIEW_TOP, .algorithm = BEGINNER(EDGE_FLIP), \
     .tip = "Open the front; up, left, down, right; close the front.", CASES(top_cross)}, \
    TOP_FACE((first) + 1), \
    {TOP_CORNERS((first) + 2), .goal = "the top corners matching their sides. Leave the edges."}

#define LAST_EDGES(first) \
    {"top-edges", "The last edges", COURSE_STAGE, first, .goal = "a solved cube.", \
     .hold = "{top} stays on top. Turn the whole cube, and not the top, to find a side that is " \
             "all one colour.", \
     .look = "Find a finished side", .goal_view = RUBIK_VIEW_3D, .view = RUBIK_VIEW_TOP, \
     .algorithm = BEGINNER(EDGE_CYCLE_LEFT), \
     .tip = "Both turns of the top go the way that the front edge must go.", CASES(top_edges)}

static const course_lesson lessons_of_3x3[] = {
    TURNS_LESSON, TWO_LAYERS(0), UP_TO_THE_CORNERS(3), LAST_EDGES(6), ALONE};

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

/* ---- The 4x4 and the 5x5. reduction/stages.c has their cases ---- */

static const course_case kinds_of_4x4[] = {
    {"centres", "Centre pieces", "Four of each colour make a centre. None is fixed, so you must "
     "put the colours in order.", .picture = {"U F R", "UFR"}},
    {"wings", "Wings", "Two with the same two colours make an edge. With centres and edges whole, "
     "the cube is a 3×3.", .picture = {"UF FU UR RU FR RF", "UFURFR"}},
};

static const course_case kinds_of_5x5[] = {
    {"centres", "Centre pieces", "The middle one is fixed. Four arms make a plus round it, and "
     "four corners make that a square.", .picture = {"U F22 F12 F21 F23 F32 R22", "UFFFFFR"}},
    {"wings", "Wings", "A middle piece and its two wings make an edge. With centres and edges "
     "whole, the cube is a 3×3.", .picture = {"UF FU UR RU FR RF", "UFURFR"}},
};

static const course_case wide_turns[] = {
    {"wide-sides", "Wide sides", "A w means wide: Rw is the two right layers, and Lw the two left.",
     .moves = BEGINNER(WIDE_SIDES)},
    {"wide-top", "Wide top", "Uw is the two top layers together.", .moves = BEGINNER(WIDE_TOP)},
    {"tilts", "Tipping it", "A small x or z tips the whole cube, the way that R or F goes.",
     .moves = BEGINNER(TILTS)},
};

#define WIDE_TURNS_LESSON \
    {"turns", "The pieces and wide turns", COURSE_TURNS, \
     .goal = "know the new pieces, and the letters for turning more than one layer.", \
     .hold = "Learn the 3×3 first: its letters mean the same here, and turn one outer layer. A w " \
             "after a letter takes the next layer along too.", \
     .look = "The turns", .goal_view = RUBIK_VIEW_3D, .view = RUBIK_VIEW_3D, \
     CASES(wide_turns)}

#define CENTRES(cases) \
    .look = "Find a piece for the top centre", .goal_view = RUBIK_VIEW_3D, \
    .view = RUBIK_VIEW_3D, .algorithm = BEGINNER(CENTRE_UP), CASES(cases), \
    .tip = "As on the 3×3, but with two layers on the right. From below, those make half turns."
#define FIRST_CENTRES(cases) \
    "first-centres", "The first two centres", COURSE_STAGE, 0, CENTRES(cases), \
    .goal = "a whole {bottom} centre, and a whole {top} one opposite."
#define LAST_CENTRES(cases) \
    "last-centres", "The other four centres", COURSE_STAGE, 1, CENTRES(cases)
#define EDGES(cases) \
    "edges", "Pairing the edges", COURSE_STAGE, 2, .goal_view = RUBIK_VIEW_3D, \
    .view = RUBIK_VIEW_3D, .algorithm = BEGINNER(PAIR), CASES(cases), \
    .tip = "The flip is R U R', then F R' F' R. To pair, slice with Uw' before it and Uw after."
#define FETCHING(wing) \
    "Never turn the front or the left, so it stays. Bring " wing " to the front right. If that is " \
    "on top, turn the top until it is on the right, then R'. Underneath: likewise, then R. At the " \
    "back right: R2. At the back left: B2 R2."
#define PARITY_FLIP \
    .algorithm = BEGINNER(FLIP_PARITY), \
    .tip = "Four parts: Rw2 B2, then U2 Lw U2 Rw' U2 Rw U2, then F2 Rw F2 Lw', then B2 Rw2."

static const course_lesson lessons_of_4x4[] = {
    WIDE_TURNS_LESSON,
    {FIRST_CENTRES(centre_cases_of_4x4),
     .hold = "Hold the side with the most {bottom} in its middle on top, and fill its gaps with "
             "{bottom}. Then turn the cube over, and build {top} on the opposite side."},
    {LAST_CENTRES(centre_cases_of_4x4), .goal = "six whole centres, in the right order.",
     .hold = "Build one at a time, on top. The first may be any colour on any free side, but the "
             "others must follow it. {order} A whole centre that is out of order is built again."},
    {EDGES(edge_cases_of_4x4), .goal = "every wing beside its twin. The edges may be anywhere.",
     .look = "Find two wings of the same colours",
     .hold = "Hold a lone wing at the front left, in the lower row. " FETCHING("its twin")},
    TWO_LAYERS(3),
    {"flip-parity", "The flip parity", COURSE_STAGE, 6, PARITY_FLIP,
     .goal_view = RUBIK_VIEW_TOP, .view = RUBIK_VIEW_TOP,
     .goal = "none, two or four {top} edges on top, as a 3×3 can have.",
     .hold = "Look for it before the {top} cross. Half of all solves have one or three {top} edges "
             "on top. With none, two or four, just go on.",
     .look = "Count the {top} edges on top", .counted = "UF UR UB UL", CASES(flip_parity_cases)},
    UP_TO_THE_CORNERS(7),
    {"swap-parity", "The swap parity", COURSE_STAGE, 10,
     .goal = "last edges that a 3×3 can have.",
     .hold = "Look for it before the last edges, with the top corners matching their sides. Half "
             "of all solves have one of these pictures. If none fits, just go on.",
     .look = "Look at the top edges", .goal_view = RUBIK_VIEW_3D, .view = RUBIK_VIEW_TOP,
     .algorithm = BEGINNER(SWAP_PARITY), CASES(swap_parity_cases),
     .tip = "Three parts: Rw2 F2 U2, then Rw2 R2, then the first part backwards."},
    LAST_EDGES(11),
    ALONE,
};

static const course_lesson lessons_of_5x5[] = {
    WIDE_TURNS_LESSON,
    {FIRST_CENTRES(centre_cases_of_5x5),
     .hold = "Hold the {bottom} middle piece on top. Build a plus round it, and then fill in the "
             "corners. Then turn the cube over, and do the same for {top}."},
    {LAST_CENTRES(centre_cases_of_5x5), .goal = "six whole centres.",
     .hold = "Build one at a time, on top: first its plus, then its corners. The same moves serve "
             "to the end, and the sixth centre comes by itself."},
    {EDGES(edge_cases_of_5x5), .goal = "every middle edge piece between its own two wings.",
     .look = "Find an edge and a wing of its colours",
     .hold = "Hold an edge at the front left, with a gap in the upper row. "
             FETCHING("one of its wings") " If neither picture fits, take its other wing. Finish "
             "one edge before you begin another, right to the last."},
    {"edge-parity", "The edge parity", COURSE_STAGE, 3, PARITY_FLIP,
     .goal_view = RUBIK_VIEW_3D, .view = RUBIK_VIEW_3D,
     .goal = "twelve edges that each show one colour on each side.",
     .hold = "About half of all solves end the pairing with such an edge. If there is none, just "
             "go on.", .look = "Find a striped edge", CASES(edge_parity_cases)},
    TWO_LAYERS(4), UP_TO_THE_CORNERS(7), LAST_EDGES(10),
    ALONE,
};

/* clang-format on */

const cube_course *course_of(int size) {
    static const cube_course courses[] = {
        {2, lessons_of_2x2, COUNT_OF(lessons_of_2x2), kinds_of_2x2, COUNT_OF(kinds_of_2x2)},
        {3, lessons_of_3x3, COUNT_OF(lessons_of_3x3), kinds_of_3x3, COUNT_OF(kinds_of_3x3)},
        {4, lessons_of_4x4, COUNT_OF(lessons_of_4x4), kinds_of_4x4, COUNT_OF(kinds_of_4x4)},
        {5, lessons_of_5x5, COUNT_OF(lessons_of_5x5), kinds_of_5x5, COUNT_OF(kinds_of_5x5)}};
    return &courses[(size < COURSE_MAX_SIZE ? size : COURSE_MAX_SIZE) - CUBE_MIN_SIZE];
}
