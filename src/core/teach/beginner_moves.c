#include "core/teach/beginner_moves.h"

#include "core/text/move_words.h"

#include <assert.h>
#include <string.h>

#define NAMED(title, moves) .algorithm = {.name = (title), .notation = (moves)}
#define PLAIN(moves) .algorithm = {.notation = (moves)}

#define MEND_CROSS "Put the right side back, so that nothing finished is lost."
#define TRIGGER_PURPOSES                                                                           \
    {                                                                                              \
        "Raise the gap to the top.", "Slide the corner into the gap.",                             \
            "Lower it into the bottom layer, with {bottom} facing down."                           \
    }

/* clang-format off */
#define INSERT_PURPOSES(putting_back) { \
    "Move the edge away from its gap.", \
    "Lift the {bottom} corner that is under the gap.", \
    "Bring the edge back to meet it.", \
    putting_back, \
    "Second half: move the pair aside.", \
    "Raise the gap to the top.", \
    "Slide the pair into the gap.", \
    "Lower both pieces into their homes."}

#define EDGE_CYCLE_PURPOSES(way) { \
    "It starts with half a turn of the front.", \
    "The top goes the way that the front edge must go: " way ".", \
    "Both sides go down: first the left one.", \
    "Then the right one goes down too.", \
    "Half a turn of the front again.", \
    "Both sides come back up: first the left one.", \
    "Then the right one comes up too.", \
    "The top goes " way " once more.", \
    "A last half turn of the front mends the layers below."}

#define WIDE_BACK "Put the two right layers back, which mends the other centres."
#define WIDE_TRIGGER_PURPOSES(piece) { \
    "Two layers together bring " piece " up to the top.", \
    "Turn " piece " off those layers, and the gap onto them.", WIDE_BACK}
#define WIDE_SUNE_PURPOSES { \
    "It is the Sune, with two layers on the right. Bring the piece up.", \
    "The top always goes left.", WIDE_BACK, \
    "The top goes left again, and takes the gap round.", \
    "Bring the two right layers up once more.", \
    "Half a turn leaves the piece on top, and makes the plus whole.", WIDE_BACK}
#define FLIP_PURPOSES \
    "The flip starts like the trigger: lift the right edge to the top.", \
    "Move it round to the front.", \
    "Put the right side back.", \
    "Turn the front: the edge comes down the other way up.", \
    "Move it out of the front's way.", \
    "Put the front back.", \
    "Put the right side back. The edge is where it was, upside down."

const beginner_sequence beginner_sequences[MOVES_COUNT] = {
    [MOVES_RIGHT_AND_LEFT] = {PLAIN("R R' L L'"), {
        "R is the right side. A letter alone means clockwise, as if you were facing that side.",
        "The little mark ' means the other way. Say \"R prime\".",
        "L is the left side. Seen from the left it goes clockwise too, so it goes down.",
        "L' takes it back up."}},
    [MOVES_TOP_AND_BOTTOM] = {PLAIN("U U' D D'"), {
        "U is for up: the top layer. Clockwise from above, its front row goes left.",
        "U' is the other way: its front row goes right.",
        "D is for down: the bottom layer. Its front row goes right.",
        "D' takes it back to the left."}},
    [MOVES_FRONT_AND_BACK] = {PLAIN("F F' B B'"), {
        "F is the front, the side that faces you. It turns like the hands of a clock.",
        "F' turns it against the clock.",
        "B is the back. Clockwise from behind, its top goes left.",
        "B' takes it back."}},
    [MOVES_TWICE_AND_WHOLE] = {PLAIN("F2 y U2 y'"), {
        "A 2 means twice, which is half way round. Either direction will do.",
        "A small y turns the whole cube in your hands, and mixes nothing.",
        "The letters go by how you hold the cube now, and never by colour.",
        "y' turns the whole cube the other way."}},

    [MOVES_EDGE_DOWN] = {PLAIN("F2"), {
        "Half a turn takes the edge down to its home, with {bottom} underneath."}},
    [MOVES_TUCK] = {PLAIN("R' F R"), {
        "Bring the edge down into the middle layer.",
        "Turn it into its home, with {bottom} underneath.", MEND_CROSS}},
    [MOVES_LIFT_MIDDLE_EDGE] = {NAMED("trigger", "R U R'"), {
        "Lift the edge to the top.", "Move it out of the way.", MEND_CROSS}},
    [MOVES_LIFT_BOTTOM_EDGE] = {PLAIN("F2"), {"Half a turn lifts the edge to the top."}},

    [MOVES_TRIGGER] = {NAMED("trigger", "R U R'"), TRIGGER_PURPOSES},
    [MOVES_FRONT_TRIGGER] = {NAMED("trigger", "F' U' F"), TRIGGER_PURPOSES},
    [MOVES_TIP_CORNER] = {NAMED("trigger", "R U2 R'"), {
        "Tip the corner over, so that {bottom} faces sideways.",
        "Move it well out of the way.", MEND_CROSS}},
    [MOVES_LIFT_CORNER] = {NAMED("trigger", "R U R'"), {
        "Lift the corner to the top.", "Move it out of the way.", MEND_CROSS}},

    [MOVES_INSERT] = {NAMED("insert", "U R U' R' U' F' U F"),
        INSERT_PURPOSES("Put the right side back. The corner and the edge are now a pair.")},
    [MOVES_INSERT_FROM_RIGHT] = {NAMED("insert", "U' F' U F U R U' R'"),
        INSERT_PURPOSES("Put the front back. The corner and the edge are now a pair.")},
    [MOVES_PUSH_OUT] = {NAMED("insert", "U R U' R' U' F' U F"), {
        "Any top edge will do to push the wrong one out. Move it away.",
        "Lift the {bottom} corner, and the wrong edge with it.",
        "Move both out of the way.",
        "Put the right side back. The wrong edge stays on top.",
        "Second half: the {bottom} corner has to go home again. Move it aside.",
        "Raise its gap to the top.",
        "Slide the corner into the gap.",
        "Lower it into its home."}},

    [MOVES_EDGE_FLIP] = {NAMED("edge flip", "F R U R' U' F'"), {
        "The front opens it, and will close it at the end.",
        "In between come four moves: up, left, down, right. This is up.",
        "Up, left, down, right: this is left.",
        "Up, left, down, right: this is down.",
        "Up, left, down, right: this is right.",
        "Close the front again. The two layers below are whole."}},
    [MOVES_SUNE] = {NAMED("Sune", "R U R' U R U2 R'"), {
        "Lift a {bottom} corner. It is going on a trip round the top.",
        "Send it one step round.",
        "Put the right side back.",
        "Send it one more step.",
        "Raise its gap to the top.",
        "Bring it the rest of the way round, into the gap.",
        "Lower it. All below is whole, and three top corners are twisted."}},
    [MOVES_CORNER_CYCLE] = {NAMED("corner cycle", "R' F R' B2 R F' R' B2 R2"), {
        "The first part is: down, front, down.",
        "Down, front, down: this is the front.",
        "Down, front, down: down again.",
        "Half a turn of the back ends the first part.",
        "The second part is: up, front back, down.",
        "Up, front back, down: the front goes back.",
        "Up, front back, down: down again.",
        "Half a turn of the back ends the second part too.",
        "Half a turn of the right side mends all that is below."}},
    [MOVES_EDGE_CYCLE_LEFT] = {NAMED("edge cycle", "F2 U L R' F2 L' R U F2"),
        EDGE_CYCLE_PURPOSES("left")},
    [MOVES_EDGE_CYCLE_RIGHT] = {NAMED("edge cycle", "F2 U' L R' F2 L' R U' F2"),
        EDGE_CYCLE_PURPOSES("right")},

    [MOVES_WIDE_SIDES] = {PLAIN("Rw Rw' Lw Lw'"), {
        "The w is for wide: Rw turns the right side and the layer next to it together.",
        "Rw' takes both back. Say \"R wide prime\".",
        "Lw is the two left layers. They go down, as L does.",
        "Lw' takes them back up."}},
    [MOVES_WIDE_TOP] = {PLAIN("Uw Uw' Uw2 Uw2"), {
        "Uw is the two top layers. Their front rows go left.",
        "Uw' takes them back to the right.",
        "A 2 at the end means twice, as ever.",
        "Another half turn brings them home."}},
    [MOVES_TILTS] = {PLAIN("x x' z z'"), {
        "A small x tips the whole cube as R goes: the front comes to the top.",
        "x' tips it back.",
        "A small z rolls the whole cube as F goes: the left side comes to the top.",
        "z' rolls it back."}},
    [MOVES_CENTRE_UP] = {NAMED("wide trigger", "Rw U Rw'"), WIDE_TRIGGER_PURPOSES("the piece")},
    [MOVES_CENTRE_OVER] = {NAMED("wide trigger", "Rw2 U Rw2"), WIDE_TRIGGER_PURPOSES("the piece")},
    [MOVES_CENTRE_BAR] = {NAMED("wide trigger", "Rw U2 Rw'"), WIDE_TRIGGER_PURPOSES("the pieces")},
    [MOVES_CENTRE_CORNER_UP] = {NAMED("wide Sune", "Rw U Rw' U Rw U2 Rw'"), WIDE_SUNE_PURPOSES},
    [MOVES_CENTRE_CORNER_OVER] = {NAMED("wide Sune", "Rw2 U Rw2 U Rw2 U2 Rw2"), WIDE_SUNE_PURPOSES},
    [MOVES_PAIR] = {NAMED("slice-flip-slice", "Uw' R U R' F R' F' R Uw"), {
        "Slice: the gap goes across to the right edge, over the wing.", FLIP_PURPOSES,
        "Slice back: the wing goes across to its place, and the centres are whole again."}, .parts = {1, 3, 4, 1}},
    [MOVES_FLIP] = {NAMED("flip", "R U R' F R' F' R"), {FLIP_PURPOSES}, .parts = {3, 4}},
    [MOVES_FLIP_PARITY] = {NAMED("parity flip",
                                 "Rw2 B2 U2 Lw U2 Rw' U2 Rw U2 F2 Rw F2 Lw' B2 Rw2"), {
        "It opens with two half turns, and will close with the same two.",
        "This is the second of the opening.",
        "Now come four half turns of the top, with wide turns between. One.",
        "The two left layers go down.",
        "The top again: two.",
        "The two right layers go down.",
        "The top again: three.",
        "The two right layers go up.",
        "The top for the last time: four.",
        "Now two half turns of the front, each with a wide turn after it. One.",
        "The two right layers go up.",
        "The front again: two.",
        "The two left layers go up.",
        "It closes as it opened, backwards. First the back.",
        "The last half turn makes the centres whole again."}, .parts = {2, 7, 4, 2}},
    [MOVES_SWAP_PARITY] = {NAMED("parity swap", "Rw2 F2 U2 Rw2 R2 U2 F2 Rw2"), {
        "Every turn is a half turn. It opens with the two right layers.",
        "The opening goes on with the front.",
        "The top ends the opening.",
        "In the middle, the two right layers turn.",
        "Then the right side alone, so that only the inner layer has moved.",
        "It closes as it opened, backwards. First the top.",
        "Then the front.",
        "The two right layers make the centres whole again."}, .parts = {3, 2, 3}},
    [MOVES_NONE] = {PLAIN(""), {NULL}},
};
/* clang-format on */

beginner_plan beginner_moves_of(const teach_algorithm *algorithm, int size) {
    beginner_plan plan = {0};
    for (const char *name = algorithm->notation; *name != '\0'; name += *name == ' ') {
        const size_t length = strcspn(name, " ");
        assert(plan.length < BEGINNER_MOST_MOVES);
        plan.length += text_read_move(cursor_over(name, length), size, &plan.moves[plan.length]);
        name += length;
    }
    return plan;
}

static const beginner_sequence *sequence_of(const teach_algorithm *algorithm) {
    for (int id = 0; id < MOVES_COUNT; id++) {
        if (algorithm == &beginner_sequences[id].algorithm) {
            return &beginner_sequences[id];
        }
    }
    return NULL;
}

int beginner_part_from(const teach_algorithm *algorithm, int index) {
    const beginner_sequence *sequence = sequence_of(algorithm);
    for (size_t i = 0; sequence != NULL && i < COUNT_OF(sequence->parts); i++) {
        if (index == 0) {
            return sequence->parts[i];
        }
        index -= sequence->parts[i];
    }
    return 0;
}

const char *beginner_purpose(const teach_algorithm *algorithm, int index) {
    const beginner_sequence *sequence = sequence_of(algorithm);
    return sequence != NULL && index >= 0 && index < BEGINNER_MOST_MOVES ? sequence->purposes[index]
                                                                         : NULL;
}
