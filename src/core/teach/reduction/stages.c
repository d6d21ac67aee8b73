/* The reduction as people first learn it: a centre at a time on top, an edge at a time across the
 * front, and one long algorithm for a parity. A stage uses the first of its cases that fits,
 * among those of the lowest rank. */
#include "core/teach/reduction/stages.h"

#include "core/teach/beginner_moves.h"

/* A page starts with the plain case, but the tutor looks for a short cut first. */
enum { SHORT_CUT = -1 };

/* clang-format off */

#define MAKES(id) .set_up = SET_UP_BOTH, .moves = BEGINNER(id), .told.moves = BEGINNER(id)
#define PICTURES(array) .pictures = (array), .picture_count = COUNT_OF(array)

/* ---- Centres ---- */

#define FROM_THE_FRONT .turns = "U F", \
    .told.hold = "the gap for {0} on top, and the marked piece in front."
#define FROM_BELOW .turns = "U D", .is_underneath = true, \
    .told.hold = "the gap for {0} on top, and the marked piece underneath."
#define GAP_AND_PIECE(gap, piece) \
    .told.turn_top = "Turn the outer layers until the gap is at the " gap " of the top, and the " \
                     "piece is " piece "."
#define EXPLAIN_TRIGGER(where) \
    .told.explain = "The piece is " where ". Three moves, called the {algorithm}, bring it to the " \
                    "top and keep the finished sides."
#define EXPLAIN_SUNE \
    .told.explain = "The {algorithm} exchanges it for the gap, and keeps the plus."

const course_case centre_cases_of_4x4[] = {
    {"front", "From the front", "Hold the piece in front, and turn that side until it is at the "
     "lower right. Turn the top until a gap is at its back left.", {"F22 U11 U12 U21 U22", "U-uuu"}, MAKES(CENTRE_UP), FROM_THE_FRONT,
     .told.see = "One {0} centre piece must go to the next side.{order}",
     GAP_AND_PIECE("back left", "at the lower right of the front"), EXPLAIN_TRIGGER("in front")},
    {"below", "From below", "Turn the top until a gap is at its back left. Turn the bottom until "
     "the piece is at its back right.", {"D22 U11", "U-"}, MAKES(CENTRE_OVER), FROM_BELOW,
     .told.see = "One {0} centre piece must go to the opposite side.{order}",
     GAP_AND_PIECE("back left", "at the back right of the bottom"), EXPLAIN_TRIGGER("underneath")},
    {"bar", "Two at once", "Two gaps are on the left of the top. Two pieces are on the right of "
     "the front.", {"F12 F22 U21 U11 U12 U22", "UU--uu"}, MAKES(CENTRE_BAR), FROM_THE_FRONT,
     .told.rank = SHORT_CUT,
     .told.see = "Two {0} centre pieces lie side by side, and there is a gap for both.{order}",
     .told.turn_top = "Turn the outer layers until the two gaps are on the left of the top, and "
                      "the two pieces on the right of the front.",
     .told.explain = "The {algorithm}, with a half turn of the top, brings both up at once."},
};

const course_case centre_cases_of_5x5[] = {
    {"arm", "An arm", "Turn the top until a gap in the plus is at the back. Turn the front until "
     "the piece is on the right.", {"F23 U12 U21 U23 U32", "U-uuu"}, MAKES(CENTRE_UP), FROM_THE_FRONT,
     .told.see = "The {0} plus lacks an arm, and one is on a side next to it.",
     GAP_AND_PIECE("back", "on the right of the front"), EXPLAIN_TRIGGER("in front")},
    {"arm-below", "An arm below", "Turn the top until a gap in the plus is at the back. Turn the "
     "bottom until the piece is on the right.", {"D23 U12", "U-"}, MAKES(CENTRE_OVER), FROM_BELOW,
     .told.see = "The {0} plus lacks an arm, and one is on the opposite side.",
     GAP_AND_PIECE("back", "on the right of the bottom"), EXPLAIN_TRIGGER("underneath")},
    {"corner", "A corner", "The plus is whole. Turn the top until a gap is at its front right, and "
     "the front until the piece is at its upper right.", {"F13 U33 U12 U21 U23 U32", "U-uuuu"},
     MAKES(CENTRE_CORNER_UP), FROM_THE_FRONT,
     .told.see = "The {0} centre lacks a corner, and one is on a side next to it.",
     GAP_AND_PIECE("front right", "at the upper right of the front"), EXPLAIN_SUNE},
    {"corner-below", "A corner below", "The plus is whole. Turn the top until a gap is at its "
     "front right, and the bottom until the piece is at its front right.", {"D13 U33", "U-"},
     MAKES(CENTRE_CORNER_OVER), FROM_BELOW,
     .told.see = "The {0} centre lacks a corner, and one is on the opposite side.",
     GAP_AND_PIECE("front right", "at the front right of the bottom"), EXPLAIN_SUNE},
};

#define CENTRE_GOAL .by_piece = true, .goal = "Add the marked piece to the {0} centre.{order}"
#define FIRST_CENTRES(cases) \
    {"first centres", .stickers = "U D", .reduces = REDUCE_FIRST_CENTRES, PICTURES(cases), CENTRE_GOAL}
#define LAST_CENTRES(cases) \
    {"last centres", .stickers = "F R B L", .reduces = REDUCE_LAST_CENTRES, PICTURES(cases), CENTRE_GOAL}

const teach_stage first_centres_of_4x4 = FIRST_CENTRES(centre_cases_of_4x4);
const teach_stage last_centres_of_4x4 = LAST_CENTRES(centre_cases_of_4x4);
const teach_stage first_centres_of_5x5 = FIRST_CENTRES(centre_cases_of_5x5);
const teach_stage last_centres_of_5x5 = LAST_CENTRES(centre_cases_of_5x5);

/* ---- Edges ---- */

/* No turn of the set-up moves the edge at the front left. A 5x5 has less choice of wing, and a third
 * turn often saves it the flip. */
#define PAIRING(set_up_turns) MAKES(PAIR), .turns = (set_up_turns), \
    .told.turn_top = "Bring the loose wing to the front right, in the lower row. Leave the " \
                     "front and the left alone, so that its partner stays.", \
    .told.explain = "The {algorithm} exchanges that wing for the upper one on the left, and keeps " \
                    "the centres."
#define FLIPPING MAKES(FLIP), .turns = "UDB R", \
    .told.turn_top = "Bring the loose wing to the front right. Leave the front and the left " \
                     "alone, so that its partner stays.", \
    .told.explain = "There it is in the upper row. The {algorithm} turns that edge over, which " \
                    "puts it in the lower row."
#define HOLD_WING .told.hold = "one wing at the front left, in the lower row."
#define HOLD_MIDDLE \
    .told.see = "The {0}-{1} middle edge piece lacks a wing.", \
    .told.hold = "the edge at the front left, with its gap in the upper row."

const course_case edge_cases_of_4x4[] = {
    {"lower", "Same row", "Two wings of the same two colours face each other across the front, "
     "both in the lower row.", {"F23 R20 F20 L23 F10", "FRFR?"}, PAIRING("UDB R"), HOLD_WING,
     .told.see = "The two {0}-{1} wings are not together yet."},
    {"upper", "Different rows", "The left wing is in the lower row, and the right one in the "
     "upper. This brings it down. Then look again.", {"F13 R10 F20 L23 F23", "RFFR?"}, FLIPPING,
     HOLD_WING, .told.see = "The two {0}-{1} wings cannot meet as they lie."},
    {"two", "Two pairs", "Each row has two wings of the same colours, so both edges are finished at "
     "once. The last two always end like this.", {"F23 R20 F20 L23 F10 L13 F13 R10", "FRFRUBUB"}, PAIRING("UDB R"), HOLD_WING,
     .told.rank = SHORT_CUT,
     .told.see = "Two edges hold each other's wings, so pairing the {0}-{1} ones finishes both."},
};

const course_case edge_cases_of_5x5[] = {
    {"lower", "Lower row", "The wing for the gap is at the front right, in the lower row. It shows "
     "you the same colour as the middle piece.", {"F34 R30 F20 L24 F10", "FRFR?"},
     PAIRING("UDB UDB R"), HOLD_MIDDLE},
    {"upper", "Upper row", "The wing for the gap is in the upper row, and shows you its other "
     "colour. This brings it down. Then look again.", {"F14 R10 F20 L24 F34", "RFFR?"}, FLIPPING,
     HOLD_MIDDLE},
};

#define EDGES(cases) \
    {"edges", .reduces = REDUCE_EDGES, PICTURES(cases), .by_piece = true, \
     .goal = "Bring the marked {0}-{1} pieces together, and keep the centres."}

const teach_stage edges_of_4x4 = EDGES(edge_cases_of_4x4);
const teach_stage edges_of_5x5 = EDGES(edge_cases_of_5x5);

/* ---- Parities ---- */

const course_case edge_parity_cases[] = {
    {"wings", "Wings flipped", "An edge has its own two wings, but both are the wrong way round. "
     "Hold it at the top front.", {"U42 F02 U41 F01 U43 F03", "UFFUFU"}, MAKES(FLIP_PARITY),
     .told.see = "One edge has its own two wings, but both are the wrong way round. No slice, flip "
                 "and slice can mend that alone.",
     .told.hold = "the striped edge at the top front.",
     .told.explain = "The {algorithm} exchanges the two wings, and keeps the centres and the "
                     "other edges whole."},
};

const teach_stage edge_parity_of_5x5 = {
    "edge parity", .reduces = REDUCE_EDGE_PARITY, PICTURES(edge_parity_cases),
    .goal = "Turn the wings of the marked edge the right way round."};

#define FLIP_PARITY MAKES(FLIP_PARITY), \
    .told.explain = "The {algorithm} flips the top front edge, and keeps the two layers below."

const course_case flip_parity_cases[] = {
    {"one", "One edge", "Only one edge has {top} on top. Hold it at the back. You get a line.",
     {"FU LU RU UB", "UUUU"}, .count = 1, FLIP_PARITY,
     .told.see = "Just one edge has {top} on top, which no 3x3 can have.",
     .told.hold = "the one edge at the back."},
    {"three", "Three edges", "Three edges have {top} on top. Hold the fourth at the front. You get "
     "the cross.", {"FU UL UR UB", "UUUU"}, .count = 3, FLIP_PARITY,
     .told.see = "Three edges have {top} on top, which no 3x3 can have.",
     .told.hold = "the fourth edge at the front."},
};

const teach_stage flip_parity_of_4x4 = {
    "flip parity", .reduces = REDUCE_FLIP_PARITY, PICTURES(flip_parity_cases),
    .goal = "Flip one top edge, so that two or four have {top} on top."};

#define SWAP_PARITY MAKES(SWAP_PARITY), .turns = "U", \
    .told.turn_top = "Turn the top until its corners match the sides below them."
#define EXPLAIN_SWAP(then) \
    .told.explain = "The {algorithm} exchanges the front and back edges of the top. " then

const course_case swap_parity_cases[] = {
    {"opposite", "Two opposite", "Two opposite edges must change places. Hold them at the front "
     "and the back. That solves the cube.", {"FU BU FUL LU RU", "BFFlr"}, SWAP_PARITY,
     .told.see = "Just two opposite edges must change places, which no 3x3 can need.",
     .told.hold = "the two at the front and the back.", EXPLAIN_SWAP("That solves the cube.")},
    {"neighbours", "Two neighbours", "Two neighbours must change places. Hold them at the front "
     "and the right. You get one finished side.", {"FU RU FUL LU BU", "RFFlb"}, SWAP_PARITY,
     .told.see = "Just two neighbouring edges must change places, which no 3x3 can need.",
     .told.hold = "the two at the front and the right.",
     EXPLAIN_SWAP("That leaves three to move round, as on a 3x3.")},
    {"ring", "All four", "No side is finished, and no two edges just need each other's places. "
     "Hold it any way round.", {"FU RU FUL BU LU", "--F--"}, SWAP_PARITY,
     .told.see = "All four top edges must move round in one ring, which no 3x3 can need.",
     .told.hold = "{top} on top.", EXPLAIN_SWAP("What is left is a case of the 3x3.")},
};

const teach_stage swap_parity_of_4x4 = {
    "swap parity", .reduces = REDUCE_SWAP_PARITY, PICTURES(swap_parity_cases),
    .goal = "Exchange two top edges, so that the rest can be solved as on a 3x3."};

/* clang-format on */
