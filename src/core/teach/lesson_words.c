#include "core/teach/lesson_words.h"

#include "core/base/array.h"
#include "core/teach/beginner_moves.h"
#include "core/teach/cfop/step_words.h"

#include <string.h>

typedef struct {
    const cube_lesson *lesson;
    const lesson_step *step;
    const colour_names *names;
    short_text sentence;
} sentence_writer;

/* A piece keeps one name whichever way it lies, because its colours come in a fixed order. */
static void add_piece(sentence_writer *writer) {
    const lesson_step *step = writer->step;
    const int order[] = {writer->lesson->bottom, FACE_U, FACE_D, FACE_F, FACE_B, FACE_R, FACE_L};
    int left = step->colour_count;
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        if ((i == 0 || order[i] != order[0]) &&
            memchr(step->colours, order[i], (size_t)step->colour_count) != NULL) {
            short_text_add(&writer->sentence, "%s%c", writer->names->of[order[i]],
                           --left > 0 ? '-' : ' ');
        }
    }
    short_text_add(&writer->sentence, "%s", step->colour_count == 3 ? "corner" : "edge");
}

short_text lesson_colour_order(int bottom, const uint8_t sides[4], const colour_names *names) {
    return short_text_of("With %s at the bottom, the sides go %s, %s, %s, %s from left to right.",
                         names->of[bottom], names->of[sides[0]], names->of[sides[1]],
                         names->of[sides[2]], names->of[sides[3]]);
}

/* No piece of a 4x4 is fixed, so the words must say why a colour goes where it does. */
static void add_order(sentence_writer *writer) {
    const cube_lesson *lesson = writer->lesson;
    const int colour = writer->step->colours[0];
    const char *bottom = writer->names->of[lesson->bottom];
    if (colour == lesson->bottom) {
        short_text_add(&writer->sentence,
                       " The %s pieces gather on the side that has most of them.", bottom);
    } else if (colour == lesson->top) {
        short_text_add(&writer->sentence, " The %s pieces gather opposite %s.",
                       writer->names->of[colour], bottom);
    } else {
        short_text_add(&writer->sentence, " %s",
                       lesson_colour_order(lesson->bottom, lesson->sides, writer->names).text);
    }
}

static void add_field(sentence_writer *writer, const char *field, size_t length) {
    const cube_lesson *lesson = writer->lesson;
    const lesson_step *step = writer->step;
    const char *const *names = writer->names->of;
    const struct {
        const char *field, *text;
    } plain[] = {{"{0}", names[step->colours[0]]},
                 {"{1}", names[step->colours[1]]},
                 {"{bottom}", names[lesson->bottom]},
                 {"{top}", names[lesson->top]},
                 {"{stage}", method_stage_name(lesson->method, lesson->size, step->stage)},
                 {"{side}", step->mirrored ? "left" : "right"},
                 {"{far}", step->mirrored ? "right" : "left"},
                 {"{algorithm}", step->algorithm != NULL ? step->algorithm->name : ""}};
    for (size_t i = 0; i < COUNT_OF(plain); i++) {
        if (strncmp(field, plain[i].field, length) == 0) {
            short_text_add(&writer->sentence, "%s", plain[i].text);
        }
    }
    if (strncmp(field, "{piece}", length) == 0) {
        add_piece(writer);
    } else if (strncmp(field, "{order}", length) == 0 && lesson->size == 4) {
        add_order(writer);
    } else if (strncmp(field, "{between}", length) == 0 && lesson->size > 2) {
        short_text_add(&writer->sentence, ", between %s and %s,", names[step->colours[1]],
                       names[step->colours[2]]);
    } else {
        step_words_add_field(&writer->sentence, cursor_over(field, length), lesson, step,
                             writer->names);
    }
}

/* Adds a space and then the words, with their fields filled in. */
static void say(sentence_writer *writer, const char *words) {
    if (words == NULL) {
        return;
    }
    short_text_add(&writer->sentence, "%s", writer->sentence.text[0] != '\0' ? " " : "");
    while (*words != '\0') {
        const bool is_field = *words == '{';
        const size_t length = is_field ? strcspn(words, "}") + 1 : strcspn(words, "{");
        if (is_field) {
            add_field(writer, words, length);
        } else {
            short_text_add(&writer->sentence, "%.*s", (int)length, words);
        }
        words += length;
    }
}

/* Bringing the bottom colour down is the same step in every method. */
static const char *hold_words(const cube_lesson *lesson, const lesson_step *step) {
    const teach_reduction before =
        step->stage > 0 ? method_stage(lesson->method, lesson->size, step->stage - 1)->reduces
                        : REDUCE_NOTHING;
    if (before == REDUCE_EDGES || before == REDUCE_EDGE_PARITY) {
        return "Each centre and each edge is now one piece, so the cube is a 3x3 as long as only "
               "outer layers turn. Hold it with the {bottom} centre at the bottom.";
    }
    if (step->stage > 0) {
        return "The {bottom} side has the work done so far. Hold it at the bottom, and build "
               "upwards from there.";
    }
    if (lesson->size == 3) {
        return "Hold the cube with the {bottom} centre at the bottom and {top} on top. Centres "
               "never move apart, so each shows the colour that its side will be.";
    }
    if (sticker_set_count(step->marks.piece) == 3) {
        return "Hold the cube so that the {piece} has {bottom} facing down. It counts as solved, "
               "and the {stage} is built around it.";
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

short_text lesson_step_sentence(const cube_lesson *lesson, const lesson_step *step,
                                const colour_names *names) {
    sentence_writer writer = {lesson, step, names, {{0}}};
    const teach_case *found = step->found;
    if (found == NULL) {
        say(&writer, hold_words(lesson, step));
        return writer.sentence;
    }
    say(&writer, found->see);
    if (found->hold != NULL) {
        say(&writer, sets_up_with(lesson, step, MOVE_ROTATION) ? "Hold" : "Keep");
        say(&writer, found->hold);
    }
    say(&writer, sets_up_with(lesson, step, MOVE_FACE) ? found->turn_top : found->top_ready);
    say(&writer, found->explain);
    return writer.sentence;
}

short_text lesson_move_sentence(const cube_lesson *lesson, const lesson_step *step, int made,
                                const colour_names *names) {
    const teach_case *found = step->found;
    if (found == NULL || made >= step->end) {
        return lesson_step_sentence(lesson, step, names);
    }
    sentence_writer writer = {lesson, step, names, {{0}}};
    if (made == step->first) {
        say(&writer, found->see);
    }
    if (made >= step->set_up_end) {
        const char *purpose = beginner_purpose(found->moves, made - step->set_up_end);
        say(&writer, made == step->set_up_end || purpose == NULL ? found->explain : purpose);
    } else if (move_kind_of(lesson->moves[made]) == MOVE_FACE) {
        say(&writer, found->turn_top != NULL ? found->turn_top : found->explain);
    } else if (found->hold != NULL) {
        say(&writer, "Hold");
        say(&writer, found->hold);
    }
    return writer.sentence.text[0] != '\0' ? writer.sentence
                                           : lesson_step_sentence(lesson, step, names);
}

short_text lesson_step_goal(const cube_lesson *lesson, const lesson_step *step,
                            const colour_names *names) {
    if (step->found == NULL) {
        return lesson_step_sentence(lesson, step, names);
    }
    sentence_writer writer = {lesson, step, names, {{0}}};
    const teach_stage *stage = method_stage(lesson->method, lesson->size, step->stage);
    say(&writer, step->found->goal != NULL ? step->found->goal : stage->goal);
    return writer.sentence;
}
