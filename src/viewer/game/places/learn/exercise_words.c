#include "viewer/game/places/learn/exercise_words.h"

#include "core/cube/pieces.h"
#include "core/teach/beginner_moves.h"
#include "core/text/move_words.h"
#include "viewer/game/places/my_cube/follow_words.h"

#include <ctype.h>

static const course_lesson *lesson_of(const course_exercise *exercise, int lesson) {
    return &exercise->course->lessons[lesson];
}

static teach_reduction reduction_of(const course_exercise *exercise) {
    return course_reduces(exercise->course, exercise->step.lesson);
}

static bool builds_centre(const course_exercise *exercise) {
    return reduction_of(exercise) != REDUCE_NOTHING && reduction_of(exercise) < REDUCE_EDGES;
}

static const char *centre_colour(const course_exercise *exercise, const colour_names *names) {
    return names->of[exercise->step.start.wanted[FACE_U]];
}

static short_text filled(const course_exercise *exercise, const char *words,
                         const colour_names *names) {
    return course_words(words, &exercise->rest, names);
}

/* For the middle of a sentence. */
static short_text uncapitalised(short_text text) {
    text.text[0] = (char)tolower((unsigned char)text.text[0]);
    return text;
}

static unsigned colours_of_piece(const course_exercise *exercise) {
    return (unsigned)__builtin_ctzll(exercise->step.pieces);
}

/* Both views have the front and the right side, and between them the top and the bottom. */
static bool is_out_of_sight(const course_exercise *exercise) {
    const cube_state *cube = &exercise->held.cube;
    const sticker_set piece = course_stickers_of(exercise->step.pieces, cube);
    bool is_hidden = course_places_pieces(exercise->course, exercise->step.lesson) &&
                     reduction_of(exercise) == REDUCE_NOTHING;
    FOR_EACH_STICKER(sticker, piece) {
        const cube_face face = sticker_face(cube->size, sticker);
        is_hidden &= face == FACE_L || face == FACE_B;
    }
    return is_hidden;
}

short_text exercise_task_words(const course_exercise *exercise, const colour_names *names) {
    const course_lesson *lesson = lesson_of(exercise, exercise->lesson);
    if (lesson->kind == COURSE_TURNS) {
        return short_text_of("%s Make each turn with its button, or by dragging a sticker.",
                             exercise->step.found->rule);
    }
    const bool is_whole = lesson->kind == COURSE_STAGE && exercise->task == lesson->case_count;
    if (exercise_is_one_piece(exercise) && builds_centre(exercise)) {
        return short_text_of("Add to the %s centre, and keep those that are whole.",
                             centre_colour(exercise, names));
    }
    short_text text =
        exercise_is_one_piece(exercise)
            ? short_text_of(reduction_of(exercise) == REDUCE_EDGES ? "%s, and bring them together."
                                                                   : "%s, and bring it home.",
                            lesson->look)
        : is_whole && exercise->steps_made == 0
            ? short_text_of("Now the whole lesson in one go. Goal: %s", lesson->goal)
            : short_text_of("Goal: %s", lesson->goal);
    if (is_out_of_sight(exercise) && !exercise_is_mid_step(exercise)) {
        short_text_add(&text, " Turn the whole cube to look at the back.");
    }
    return filled(exercise, text.text, names);
}

/* "white-orange-blue corner" */
static short_text piece_name(const course_exercise *exercise, const colour_names *names) {
    const int bottom = exercise->rest.wanted[FACE_D];
    unsigned colours = colours_of_piece(exercise);
    const bool is_corner = __builtin_popcount(colours) == 3;
    short_text text = {""};
    while (colours != 0) {
        const int value = (colours >> bottom & 1) != 0 ? bottom : __builtin_ctz(colours);
        colours &= ~(1U << value);
        short_text_add(&text, "%s%s", names->of[value], colours != 0 ? "-" : "");
    }
    short_text_add(&text, " %s",
                   is_corner ? "corner"
                   : builds_centre(exercise)
                       ? (sticker_set_count(exercise->step.set_up.piece) > 1 ? "centre pieces"
                                                                             : "centre piece")
                   : reduction_of(exercise) == REDUCE_EDGES ? "pieces"
                                                            : "edge");
    return text;
}

short_text exercise_piece_words(const course_exercise *exercise, const colour_names *names) {
    const int lesson = exercise->step.lesson;
    return course_places_pieces(exercise->course, lesson)
               ? short_text_of("Take the %s.", piece_name(exercise, names).text)
               : filled(exercise, short_text_of("%s.", lesson_of(exercise, lesson)->look).text,
                        names);
}

/* Adds " `subject` out of sight, at the back left." for each marked piece that the view hides. */
static void add_hidden(short_text *text, const char *subject, sticker_set marked,
                       const cube_look *look) {
    static const struct {
        cube_face face;
        const char *name;
    } places[] = {{FACE_U, "top"}, {FACE_D, "bottom"}, {FACE_B, "back"}, {FACE_L, "left"}};
    const int size = look->cube.size;
    const unsigned seen = 1U << FACE_F | 1U << FACE_R | 1U << (look->from_below ? FACE_D : FACE_U);
    uint64_t told = 0; /* a bit for each set of faces */
    FOR_EACH_STICKER(sticker, marked) {
        const sticker_set piece = piece_stickers(size, sticker);
        unsigned faces = 0;
        FOR_EACH_STICKER(side, piece) {
            faces |= 1U << sticker_face(size, side);
        }
        if ((faces & seen) != 0 || (told >> faces & 1) != 0) {
            continue;
        }
        short_text_add(text, " %s out of sight, at the", told == 0 ? subject : "Another is");
        for (size_t i = 0; i < COUNT_OF(places); i++) {
            if ((faces >> places[i].face & 1) != 0) {
                short_text_add(text, " %s", places[i].name);
            }
        }
        short_text_add(text, ".");
        told |= (uint64_t)1 << faces;
    }
}

short_text exercise_marks_words(const course_exercise *exercise, const cube_look *look) {
    if (!course_places_pieces(exercise->course, exercise->step.lesson)) {
        return (short_text){"The outlined stickers tell you which picture it is."};
    }
    const bool are_several = reduction_of(exercise) == REDUCE_EDGES ||
                             (builds_centre(exercise) && sticker_set_count(look->lit) > 1);
    short_text text = short_text_of("%s outlined%s.", are_several ? "They are" : "It is",
                                    reduction_of(exercise) == REDUCE_EDGES ? ""
                                    : are_several ? ", and their gaps are dashed"
                                                  : ", and its home is dashed");
    if (!exercise_is_mid_step(exercise)) {
        add_hidden(&text, are_several ? "One is" : "The piece is", look->lit, look);
        if (builds_centre(exercise)) {
            add_hidden(&text, "The gap is", look->home, look);
        }
    }
    return text;
}

short_text exercise_move_words(const course_exercise *exercise, const colour_names *names) {
    const course_step *step = &exercise->step;
    switch (exercise_next(exercise).phase) {
    case PHASE_TILT:
        return filled(exercise, "Bring {bottom} back to the bottom.", names);
    case PHASE_HOLD:
        if (builds_centre(exercise)) {
            return short_text_of("First hold the side for %s on top, and the piece %s.",
                                 centre_colour(exercise, names),
                                 step->found->is_underneath ? "underneath" : "in front");
        }
        if (reduction_of(exercise) != REDUCE_NOTHING) {
            return filled(exercise, short_text_of("First hold %s", step->found->told.hold).text,
                          names);
        }
        return exercise->course->size > 2 && course_places_pieces(exercise->course, step->lesson)
                   ? short_text_of("First hold it as in the picture, with the %s centre towards "
                                   "you.",
                                   names->of[step->start.wanted[FACE_F]])
                   : short_text_of("First hold it as in the picture.");
    case PHASE_TOP:
        return short_text_of("%s", step->found->told.turn_top != NULL
                                       ? step->found->told.turn_top
                                       : "Turn the top until it looks like the picture.");
    case PHASE_HOLD_AGAIN:
        return short_text_of("Hold the cube as it was, until these moves are finished.");
    case PHASE_MOVES:
        return filled(exercise, beginner_purpose(step->found->moves, exercise->made), names);
    default:
        return (short_text){""};
    }
}

/* ---- Wrong moves ---- */

/* "R (turn the right side upwards)", without the colour that Follow names. */
static short_text spelt_out(cube_move move, const colour_names *names) {
    const cube_state no_centres = cube_fresh(move.size / 2 * 2);
    const turn_words words =
        words_for_turn(&no_centres, move_for_size(move, no_centres.size), names);
    return short_text_of("%s (%s)", text_move(move).text, uncapitalised(words.turn).text);
}

/* Whether a case's moves begin so, but for any turn of the top. */
static bool begins_with(const course_case *tried, cube_move move) {
    const beginner_plan moves = beginner_moves_of(tried->moves, move.size);
    const int first =
        moves.length > 1 && move_same_layers(moves.moves[0], move_face(move.size, FACE_U, 1));
    return moves.length > 0 && move_same_layers(moves.moves[first], move) &&
           (moves.moves[first].turns == move.turns || moves.moves[first].turns == 2);
}

static short_text wrong_in_a_sequence(const course_exercise *exercise, cube_move move,
                                      const colour_names *names) {
    const cube_move wanted = exercise_next(exercise).move;
    const char *name = exercise->step.found->moves->name;
    const char *fault = exercise->part_made != 0         ? "came too soon: half of a turn is left"
                        : move_same_layers(move, wanted) ? "went the wrong way"
                                                         : "was the wrong layer";
    short_text text = short_text_of("%s %s. ", text_move(move).text, fault);
    if (name != NULL) {
        short_text_add(&text, "Move %d of the %s", exercise->made + 1, name);
    } else {
        short_text_add(&text, "%s", exercise->made > 0 ? "The next move" : "The first move");
    }
    short_text_add(&text, " is %s.", spelt_out(wanted, names).text);
    return text;
}

short_text exercise_mistake_words(const course_exercise *exercise, cube_move move,
                                  const colour_names *names) {
    const course_step *step = &exercise->step;
    const course_lesson *lesson = lesson_of(exercise, step->lesson);
    const exercise_advice next = exercise_next(exercise);
    const short_text title = filled(exercise, step->found->title, names);
    const move_name name = text_move(move);
    if (next.phase == PHASE_TILT || next.phase == PHASE_HOLD_AGAIN) {
        return short_text_of("%s turned another side than you meant. %s", name.text,
                             exercise_move_words(exercise, names).text);
    }
    const bool is_set_up = next.phase == PHASE_MOVES;
    if (exercise_is_mid_step(exercise) || lesson->kind == COURSE_TURNS) {
        return wrong_in_a_sequence(exercise, move, names);
    }
    bool begins_a_case = false;
    for (int i = 0; i < lesson->case_count; i++) {
        begins_a_case |= begins_with(&lesson->cases[i], move);
    }
    if (is_set_up && (!begins_a_case || begins_with(step->found, move))) {
        return wrong_in_a_sequence(exercise, move, names);
    }
    if (next.phase == PHASE_HOLD && reduction_of(exercise) != REDUCE_NOTHING) {
        const bool needs_order =
            reduction_of(exercise) == REDUCE_LAST_CENTRES && move.size % 2 == 0;
        return short_text_of("%s %s. %s %s", name.text,
                             begins_a_case ? "came too soon" : "is not part of this step",
                             exercise_move_words(exercise, names).text,
                             filled(exercise, needs_order ? "{order}" : "", names).text);
    }
    /* A piece over another's home looks just like a picture, but for its colours. */
    if (next.phase == PHASE_HOLD && step->found->set_up == SET_UP_BOTH) {
        return short_text_of("%s came too soon. The home of the %s is not where the picture has "
                             "it. First turn the whole cube.",
                             name.text, piece_name(exercise, names).text);
    }
    if (begins_a_case && !begins_with(step->found, move)) {
        return short_text_of("%s starts the moves of another picture. Yours is “%s”.", name.text,
                             title.text);
    }
    return short_text_of(begins_a_case ? "%s came too soon. First make the cube look like the "
                                         "picture “%s”."
                                       : "%s is not part of this step. First make the cube look "
                                         "like the picture “%s”.",
                         name.text, title.text);
}
