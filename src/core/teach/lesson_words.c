#include "core/teach/lesson_words.h"

#include "core/base/array.h"
#include "core/base/error.h"

#include <stdio.h>
#include <string.h>

/* A step's sentence stays up from its first move to its last, so `see` says only what holds however
 * the cube is rotated, and the other parts say where to bring things.
 *
 *   {piece}      "white-green edge"          {0} {1}   the piece's colours, in the rule's order
 *   {bottom}     the bottom colour           {top}     the top colour
 *   {side}       where the work is done      {far}     the other side
 *   {algorithm}  its name                    {between} a corner's home, on a cube with centres */
typedef struct {
    const char *see;
    const char *hold;    /* follows "Hold" if the step rotates the cube, or else "Keep" */
    const char *set_up;  /* if it turns the top first */
    const char *ready;   /* if it might have had to, but need not */
    const char *explain; /* the moves, and why they work */
} case_words;

#define HOLD_CENTRE "the {1} centre at the front."
#define HOLD_MIDDLE_EDGE "its {bottom} sticker towards you."
#define HOLD_CORNER_HOME "the cube with its home{between} at the bottom front {side}."
#define HOLD_PIECE "it at the front {side}."
#define HOLD_AT_FRONT "it at the front."
#define HOLD_ONE_CORNER "that corner at the front left."
#define HOLD_FINISHED_SIDE "the finished side at the back."
#define SEE_FACING_OUT "The {piece} is on top, with {bottom} facing sideways."
#define SEE_IN_MIDDLE "The {piece} is in the middle layer, where no single turn takes it home."
#define SET_UP_ON_SIDE "Turn the top to bring the edge to the {side} side."
#define LIFT_CORNER "The {algorithm} lifts it out to the top, to go in properly from there."
#define PUSH_OUT "The {algorithm} puts a spare edge there, and so pushes this one out to the top."

static const case_words words[CASE_COUNT] = {
    [CASE_CROSS_TURN_BOTTOM] =
        {"There is already {bottom} facing down in the cross, but under the wrong centre.",
         .explain = "Turning the bottom brings it under the centre of its other colour."},
    [CASE_CROSS_FACING_UP] = {"The {piece} is on top, with {bottom} facing up.", HOLD_CENTRE,
                              "Turn the top to bring the edge over {1}.", "It is already over {1}.",
                              "A half turn of the front takes it down to its home."},
    [CASE_CROSS_FACING_OUT] = {SEE_FACING_OUT, HOLD_CENTRE, SET_UP_ON_SIDE, NULL,
                               "The {side} face brings it down beside {1}, and the front takes it "
                               "home with {bottom} underneath."},
    [CASE_CROSS_FACING_OUT_PAST_EDGE] = {SEE_FACING_OUT, HOLD_CENTRE, SET_UP_ON_SIDE, NULL,
                                         "The {side} face brings it down beside {1}, and the front "
                                         "takes it home. Then turn the {side} face back, to return "
                                         "the finished edge that it moved."},
    [CASE_CROSS_BESIDE_HOME] = {"The {piece} is in the middle layer, with {1} already beside the "
                                "{1} centre.",
                                HOLD_CENTRE,
                                .explain = "One turn of the front takes it down home."},
    [CASE_CROSS_IN_MIDDLE] = {SEE_IN_MIDDLE, HOLD_MIDDLE_EDGE,
                              .explain =
                                  "Turn the {side} face to lift it to the top, with {bottom} "
                                  "facing up."},
    [CASE_CROSS_IN_MIDDLE_OVER_EDGE] = {SEE_IN_MIDDLE, HOLD_MIDDLE_EDGE,
                                        .explain = "The {algorithm} lifts it to the top, moves it "
                                                   "aside, and puts back the finished edge below."},
    [CASE_CROSS_WRONG_PLACE] = {"The {piece} is on the bottom, but not under the {1} centre.",
                                HOLD_AT_FRONT,
                                .explain = "A half turn of the front lifts it to the top, where it "
                                           "can travel to {1}."},
    [CASE_CROSS_FLIPPED] = {"The {piece} is on the bottom, but {bottom} faces sideways.",
                            HOLD_AT_FRONT,
                            .explain =
                                "Turn the front to lift it into the middle layer, from where "
                                "it can come back the right way up."},

    [CASE_CORNER_FACING_OUT] = {SEE_FACING_OUT, HOLD_CORNER_HOME,
                                "Turn the top to bring the corner over its home.",
                                "The corner is already over its home.",
                                "There {bottom} faces {side}, so the {algorithm} raises the gap, "
                                "slides the corner in and lowers it."},
    [CASE_CORNER_FACING_UP] =
        {"The {piece} is on top, but it cannot go in with {bottom} facing up.", HOLD_CORNER_HOME,
         "Turn the top to bring the corner to the back {far}, diagonally "
         "across from its home.",
         "The corner is already diagonally across from its home.",
         "The {algorithm} brings it over its home, with {bottom} facing "
         "sideways."},
    [CASE_CORNER_TWISTED] =
        {"The {piece} is in its home, but twisted: {bottom} does not face down.", HOLD_PIECE,
         .explain = LIFT_CORNER},
    [CASE_CORNER_WRONG_PLACE] =
        {"The {piece} is in the bottom layer, but in another corner's home.", HOLD_PIECE,
         .explain = LIFT_CORNER},

    [CASE_MIDDLE_ON_TOP] =
        {"The {piece} is on top, with {0} facing sideways.", "the {0} centre at the front.",
         "Turn the top to bring the edge over {0}.", "It is already over {0}.",
         "The {1} centre is then on the {side}, so use the {algorithm}: it moves the edge away, "
         "lifts the corner under its home, and brings the two down together."},
    [CASE_MIDDLE_FLIPPED] = {"The {piece} is between its centres, but flipped.", HOLD_PIECE,
                             .explain = PUSH_OUT},
    [CASE_MIDDLE_WRONG_PLACE] =
        {"The {piece} is in the middle layer, but between the wrong centres.", HOLD_PIECE,
         .explain = PUSH_OUT},

    [CASE_TOP_LINE] = {"Two edges make a {top} line across the top; ignore the corners.",
                       "the line running from left to right.",
                       .explain = "The {algorithm} turns the other two edges {top} side up, which "
                                  "makes the cross."},
    [CASE_TOP_ELL] = {"Two edges make a {top} L on top; ignore the corners.",
                      "the L with its arms pointing left and back.",
                      .explain = "From there the {algorithm} makes it a line."},
    [CASE_TOP_DOT] = {"No edge has {top} on top, so the centre is a dot; ignore the corners.",
                      .explain = "From any side, the {algorithm} turns two edges up to make an L."},

    [CASE_FACE_FISH] =
        {"Only one corner has {top} on top.", HOLD_ONE_CORNER,
         .explain = "The {algorithm} twists all but the front left corner. Since "
                    "{top} faces you on the front right one, that makes the top all {top}."},
    [CASE_FACE_OTHER_FISH] = {"Only one corner has {top} on top.", HOLD_ONE_CORNER,
                              .explain = "The {algorithm} twists all but the front left corner. "
                                         "Since {top} faces right on the front right one, it will "
                                         "take a second {algorithm}."},
    [CASE_FACE_TWO_CORNERS] = {"Two corners have {top} on top.",
                               "the cube with {top} facing you on the top front left corner.",
                               .explain = "From there the {algorithm} leaves just one corner with "
                                          "{top} on top, which is the way to the finish."},
    [CASE_FACE_NO_CORNERS] = {"No corner has {top} on top.",
                              "the cube with {top} facing left on the top front left corner.",
                              .explain = "From there the {algorithm} leaves just one corner with "
                                         "{top} on top, which is the way to the finish."},

    [CASE_CORNERS_ONE_PAIR] =
        {"On one side the two top corners show the same colour, like "
         "headlights.",
         "that side at the back.",
         .explain =
             "The {algorithm} moves three corners round, so that every side gets such a pair."},
    [CASE_CORNERS_NO_PAIR] = {"On no side do the two top corners show the same colour.",
                              .explain = "From any side, the {algorithm} moves three corners round "
                                         "and makes one such pair."},
    [CASE_LINE_UP_TOP] = {"The top corners are in the right order.",
                          .explain = "Turn the top until they match the sides below them."},

    [CASE_EDGES_CLOCKWISE] = {"One side is finished, and the other three top edges must move "
                              "clockwise, seen from above.",
                              HOLD_FINISHED_SIDE,
                              .explain = "The {algorithm} leaves the back alone and moves them "
                                         "just so, which solves the cube."},
    [CASE_EDGES_ANTICLOCKWISE] = {"One side is finished, and the other three top edges must move "
                                  "anticlockwise, seen from above.",
                                  HOLD_FINISHED_SIDE,
                                  .explain = "The {algorithm} leaves the back alone and moves them "
                                             "clockwise, so it will be needed twice."},
    [CASE_EDGES_ALL_WRONG] = {"The corners are home, but none of the top edges is.",
                              .explain = "From any side, the {algorithm} moves three edges round "
                                         "and finishes one side."},
};

/* For the steps that are about no single piece. */
static const char *const stage_goals[STAGE_COUNT] = {
    [STAGE_CROSS] = "Bring each marked {bottom} edge under the centre of its other colour.",
    [STAGE_TOP_CROSS] = "Make a {top} cross on top, keeping the two layers below.",
    [STAGE_TOP_FACE] = "Twist the top corners until the whole top is {top}.",
    [STAGE_TOP_CORNERS] = "Move the top corners until the two on each side show the same colour.",
    [STAGE_TOP_EDGES] = "Move the top edges until each matches its side.",
};

typedef struct {
    const cube_lesson *lesson;
    const lesson_step *step;
    const colour_names *names;
    lesson_sentence sentence;
} sentence_writer;

static void add_text(sentence_writer *writer, const char *text, size_t length) {
    char *const start = writer->sentence.text;
    const size_t used = strlen(start);
    snprintf(start + used, sizeof writer->sentence.text - used, "%.*s", (int)length, text);
}

static void add(sentence_writer *writer, const char *text) {
    add_text(writer, text, strlen(text));
}

/* A piece keeps one name, whichever way it lies: the bottom colour, and then as in UFR. */
static void add_piece(sentence_writer *writer) {
    const lesson_step *step = writer->step;
    const int order[] = {writer->lesson->bottom, FACE_U, FACE_D, FACE_F, FACE_B, FACE_R, FACE_L};
    int left = step->colour_count;
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        if ((i == 0 || order[i] != order[0]) &&
            memchr(step->colours, order[i], (size_t)step->colour_count) != NULL) {
            add(writer, writer->names->of[order[i]]);
            add(writer, --left > 0 ? "-" : " ");
        }
    }
    add(writer, step->colour_count == 3 ? "corner" : "edge");
}

static void add_between(sentence_writer *writer) {
    if (writer->lesson->size == 3) {
        add(writer, ", between ");
        add(writer, writer->names->of[writer->step->colours[1]]);
        add(writer, " and ");
        add(writer, writer->names->of[writer->step->colours[2]]);
        add(writer, ",");
    }
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static void add_field(sentence_writer *writer, const char *field) {
    const lesson_step *step = writer->step;
    const char *const *names = writer->names->of;
    const struct {
        const char *field, *text;
    } plain[] = {{"{0}", names[step->colours[0]]},
                 {"{1}", names[step->colours[1]]},
                 {"{bottom}", names[writer->lesson->bottom]},
                 {"{top}", names[writer->lesson->top]},
                 {"{side}", step->on_left ? "left" : "right"},
                 {"{far}", step->on_left ? "right" : "left"},
                 {"{algorithm}", algorithm_name(step->algorithm)}};
    for (size_t i = 0; i < COUNT_OF(plain); i++) {
        if (starts_with(field, plain[i].field)) {
            add(writer, plain[i].text);
        }
    }
    if (starts_with(field, "{piece}")) {
        add_piece(writer);
    } else if (starts_with(field, "{between}")) {
        add_between(writer);
    }
}

static void say(sentence_writer *writer, const char *template) {
    if (template == NULL) {
        return;
    }
    add(writer, writer->sentence.text[0] != '\0' ? " " : "");
    while (*template != '\0') {
        const size_t length = strcspn(template, "{");
        add_text(writer, template, length);
        template += length;
        if (*template == '{') {
            add_field(writer, template);
            template += strcspn(template, "}") + 1;
        }
    }
}

static const char *hold_words(const cube_lesson *lesson, const lesson_step *step) {
    if (step->stage != stage_at(lesson->size, 0)) {
        return "The {bottom} side has the work done so far. Hold it at the bottom, and build "
               "upwards from there.";
    }
    if (lesson->size == 3) {
        return "Hold the cube with the {bottom} centre at the bottom and {top} on top. Centres "
               "never move apart, so each shows the colour that its side will be.";
    }
    if (sticker_set_count(step->marks.piece) == 3) {
        return "Hold the cube so that the {piece} has {bottom} facing down. It counts as solved, "
               "and the first layer is built around it.";
    }
    return "Part of the {bottom} layer already fits together, round the {piece}. Hold the cube so "
           "that its {bottom} faces down, and build on from there.";
}

static bool sets_up_with(const cube_lesson *lesson, const lesson_step *step, move_kind kind) {
    for (int i = step->first; i < step->set_up_end; i++) {
        if (move_kind_of(lesson->moves[i]) == kind) {
            return true;
        }
    }
    return false;
}

lesson_sentence text_step(const cube_lesson *lesson, const lesson_step *step,
                          const colour_names *names) {
    sentence_writer writer = {lesson, step, names, {{0}}};
    const case_words *parts = &words[step->found];
    say(&writer, step->found == CASE_HOLD ? hold_words(lesson, step) : parts->see);
    if (parts->hold != NULL) {
        say(&writer, sets_up_with(lesson, step, MOVE_ROTATION) ? "Hold" : "Keep");
        say(&writer, parts->hold);
    }
    say(&writer, sets_up_with(lesson, step, MOVE_FACE) ? parts->set_up : parts->ready);
    say(&writer, parts->explain);
    return writer.sentence;
}

static const char *goal_words(const cube_lesson *lesson, const lesson_step *step) {
    if (step->found == CASE_HOLD) {
        return hold_words(lesson, step);
    }
    if (step->found == CASE_LINE_UP_TOP) {
        return "Make the top corners match the sides below them.";
    }
    if (step->colour_count == 0) {
        return stage_goals[step->stage];
    }
    if (step->stage == STAGE_CROSS) {
        return "Bring the {piece} home, under the {1} centre, with {bottom} facing down.";
    }
    return step->stage == STAGE_FIRST_LAYER
               ? "Bring the {piece} to its home{between} with {bottom} facing down."
               : "Bring the {piece} home, between the {0} and {1} centres.";
}

lesson_sentence text_step_goal(const cube_lesson *lesson, const lesson_step *step,
                               const colour_names *names) {
    sentence_writer writer = {lesson, step, names, {{0}}};
    say(&writer, goal_words(lesson, step));
    return writer.sentence;
}
