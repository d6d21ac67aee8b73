#include "viewer/game/advice/tutor.h"

#include "core/text/move_words.h"

#include <string.h>

enum { LONGEST_WAY_BACK = 12 }; /* after more, the person is doing something else on purpose */

void tutor_free(game_tutor *tutor) {
    move_list_free(&tutor->way_back);
}

void tutor_forget_lesson(game_tutor *tutor) {
    tutor->has_lesson = false;
    tutor->mistake = MISTAKE_NONE;
    tutor->way_back.count = 0;
}

void tutor_start_over(game_tutor *tutor, int bottom) {
    tutor_forget_lesson(tutor);
    tutor->bottom = bottom;
    tutor->revealed = false;
    memset(tutor->recent, 0, sizeof tutor->recent);
}

/* ---- The plan ---- */

void tutor_plan(game_tutor *tutor, const teach_method *method, const own_algorithms *own,
                const cube_state *cube, int white) {
    if (!tutor->has_lesson) {
        tutor->has_lesson =
            lesson_plan_with(method, own, cube, white, tutor->bottom, &tutor->lesson);
        tutor->start = *cube;
        tutor->made = tutor->part_made = 0;
    }
}

void tutor_resume(game_tutor *tutor, const game_history *history, int white) {
    const cube_state *start = &history_setup(history)->cube;
    const size_t made = history_moves_made(history);
    cube_lesson lesson;
    if (!tutor->has_lesson || cube_equal(&tutor->start, start) ||
        !lesson_plan_with(tutor->lesson.method, NULL, start, white, LESSON_ANY_BOTTOM, &lesson) ||
        made >= (size_t)lesson.move_count) {
        return;
    }
    for (size_t i = 0; i < made; i++) {
        if (!move_equal(history_move(history, i), lesson.moves[i])) {
            return;
        }
    }
    tutor_start_over(tutor, lesson.bottom);
    tutor->has_lesson = true;
    tutor->lesson = lesson;
    tutor->start = *start;
    tutor->made = (int)made;
    tutor->part_made = 0;
}

const lesson_step *tutor_step(const game_tutor *tutor) {
    return tutor->has_lesson ? lesson_step_at(&tutor->lesson, tutor->made) : NULL;
}

bool tutor_has_way_back(const game_tutor *tutor) {
    return tutor->way_back.count > 0;
}

size_t tutor_count(const game_tutor *tutor) {
    return tutor->way_back.count + (size_t)(tutor->lesson.move_count - tutor->made);
}

cube_move tutor_move(const game_tutor *tutor, size_t index) {
    const move_list *way_back = &tutor->way_back;
    if (index < way_back->count) {
        return way_back->moves[way_back->count - 1 - index];
    }
    const int ahead = (int)(index - way_back->count);
    const cube_move move = tutor->lesson.moves[tutor->made + ahead];
    return ahead == 0 ? move_with_turns(move, move.turns - tutor->part_made) : move;
}

int tutor_stage_ahead(const game_tutor *tutor, size_t index) {
    const int ahead = index > tutor->way_back.count ? (int)(index - tutor->way_back.count) : 0;
    return tutor_step(tutor) != NULL ? lesson_step_at(&tutor->lesson, tutor->made + ahead)->stage
                                     : STAGE_NONE;
}

int tutor_stage_behind(const game_tutor *tutor, size_t index) {
    const size_t slot = (index + 1) % TUTOR_MEMORY;
    return tutor->recent[slot].number == index + 1 ? tutor->recent[slot].stage : STAGE_NONE;
}

/* ---- Following the person ---- */

/* True if the move goes forwards or backwards along the lesson. */
static bool keep_in_step(game_tutor *tutor, cube_move move) {
    const cube_lesson *lesson = &tutor->lesson;
    const lesson_step *step = lesson_step_at(lesson, tutor->made);
    const cube_move next = lesson->moves[tutor->made];
    if (move_same_layers(move, next) && (next.turns == 2 || move.turns == next.turns)) {
        tutor->part_made = (tutor->part_made + move.turns) % 4;
        if (tutor->part_made == next.turns) {
            tutor->part_made = 0;
            tutor->made++;
            tutor->bottom = lesson->bottom;
            tutor->revealed &= tutor->made < step->end;
        }
        return true;
    }
    if (tutor->made == 0 || tutor->part_made != 0) {
        return false;
    }
    const cube_move last = lesson->moves[tutor->made - 1];
    if (!move_same_layers(move, last) || (last.turns != 2 && move.turns + last.turns != 4)) {
        return false;
    }
    tutor->made--;
    tutor->part_made = (last.turns + move.turns) % 4;
    return true;
}

static bool lengthen_way_back(move_list *way_back, cube_move move) {
    cube_move *top = way_back->count > 0 ? &way_back->moves[way_back->count - 1] : NULL;
    if (top == NULL || !move_same_layers(*top, move)) {
        return way_back->count < LONGEST_WAY_BACK && move_list_push(way_back, move_inverse(move));
    }
    *top = move_with_turns(*top, top->turns - move.turns);
    way_back->count -= top->turns == 0;
    return true;
}

static bool is_past_set_up(const game_tutor *tutor) {
    const lesson_step *step = lesson_step_at(&tutor->lesson, tutor->made);
    return tutor->made > step->set_up_end ||
           (tutor->made == step->set_up_end && tutor->part_made != 0);
}

/* What is wrong with a move that is not the lesson's, if anything. */
static mistake_kind judge(game_tutor *tutor, const cube_state *cube, cube_move move) {
    const lesson_step *step = lesson_step_at(&tutor->lesson, tutor->made);
    const int whole = lesson_stages_finished(tutor->lesson.method, cube, tutor->lesson.bottom);
    if (tutor->mistake == MISTAKE_NONE) {
        tutor->stages_kept = step->stage;
    }
    const bool broken = whole < tutor->stages_kept;
    if (tutor->mistake > MISTAKE_ROTATED) {
        return broken ? tutor->mistake : MISTAKE_NONE;
    }
    tutor->wrong_move = move;
    tutor->broken_stage = broken ? whole : step->stage;
    if (move_kind_of(move) == MOVE_ROTATION) {
        return is_past_set_up(tutor) ? MISTAKE_ROTATED : MISTAKE_NONE;
    }
    if (lesson_is_mid_algorithm(&tutor->lesson, tutor->made)) {
        return MISTAKE_LEFT_ALGORITHM;
    }
    return broken ? MISTAKE_BROKE_STAGE : MISTAKE_NONE;
}

void tutor_note_move(game_tutor *tutor, cube_move move, const cube_state *cube, size_t number) {
    const lesson_step *step = tutor_step(tutor);
    if (number > 0) {
        tutor->recent[number % TUTOR_MEMORY].number = number;
        tutor->recent[number % TUTOR_MEMORY].stage = step != NULL ? step->stage : STAGE_NONE;
    }
    const bool solved = cube_is_solved(cube);
    if (solved || step == NULL) {
        tutor_forget_lesson(tutor);
        tutor->bottom = solved ? LESSON_ANY_BOTTOM : tutor->bottom;
        tutor->revealed &= !solved;
        return;
    }
    if (tutor->mistake == MISTAKE_NONE && keep_in_step(tutor, move)) {
        return;
    }
    const size_t way_back = tutor->way_back.count;
    const bool returning =
        way_back > 0 && move_same_layers(move, tutor->way_back.moves[way_back - 1]);
    if (!returning) {
        /* Going back in time, to before the lesson was made, is no mistake. */
        tutor->mistake = number == 0 ? MISTAKE_NONE : judge(tutor, cube, move);
    }
    if (tutor->mistake == MISTAKE_NONE || !lengthen_way_back(&tutor->way_back, move)) {
        tutor_forget_lesson(tutor);
    } else if (tutor->way_back.count == 0) {
        tutor->mistake = MISTAKE_NONE;
    }
}

/* ---- Words and marks ---- */

short_text tutor_sentence(const game_tutor *tutor, const lesson_step *step,
                          const colour_names *names, bool with_moves) {
    const cube_lesson *lesson = &tutor->lesson;
    short_text said = {"Hold the cube as it was until these moves are finished."};
    if (tutor->mistake == MISTAKE_NONE) {
        said = (with_moves ? lesson_step_sentence : lesson_step_goal)(lesson, step, names);
    } else if (tutor->mistake == MISTAKE_LEFT_ALGORITHM) {
        said = short_text_of("%s is not the next move of the %s. Go back, and nothing is lost.",
                             text_move(tutor->wrong_move).text, step->algorithm->name);
    } else if (tutor->mistake == MISTAKE_BROKE_STAGE) {
        said = short_text_of("%s broke the %s, which was finished. Go back to mend it.",
                             text_move(tutor->wrong_move).text,
                             method_stage_name(lesson->method, lesson->size, tutor->broken_stage));
    }
    return said;
}

held_cube tutor_colours(const game_tutor *tutor) {
    held_cube held = held_from(&tutor->start);
    cube_move rotation;
    held_bottom_down(&held, tutor->lesson.bottom, &rotation);
    return held;
}

bool tutor_picture(const game_tutor *tutor, const lesson_step *step, course_step *pictured) {
    cube_state cube = tutor->start;
    cube_apply_all(&cube, tutor->lesson.moves, (size_t)step->set_up_end);
    return course_step_of_tutor(&tutor->lesson, step, &cube, pictured);
}

int tutor_moves_seen(const game_tutor *tutor, cube_move turning) {
    return tutor->made -
           (tutor->made > 0 && move_equal(turning, tutor->lesson.moves[tutor->made - 1]));
}

static bool is_in_bottom_layer(int size, sticker_set piece) {
    const int sticker = sticker_set_next(piece, sticker_index(size, FACE_D, 0, 0));
    return sticker != STICKER_NONE && sticker_face(size, sticker) == FACE_D;
}

/* The top has to be seen while a piece is found and brought round. Its last move down, and a piece
 * that is stuck down there, are seen from below. */
static bool works_underneath(const game_tutor *tutor, int seen) {
    const cube_lesson *lesson = &tutor->lesson;
    const lesson_step *step = lesson_step_at(lesson, seen);
    if (step->found == NULL) {
        return false;
    }
    /* The reduction works on top and in front, but may turn the bottom to fetch a centre piece. */
    if (method_stage(lesson->method, lesson->size, step->stage)->reduces != REDUCE_NOTHING) {
        return step->colour_count == 1 &&
               move_same_layers(lesson->moves[seen], move_face(lesson->size, FACE_D, 1));
    }
    const lesson_marks last = lesson_marks_at(lesson, step->end - 1);
    const sticker_set placed = stickers_moved(last.piece, lesson->moves[step->end - 1]);
    return (seen <= step->set_up_end && is_in_bottom_layer(lesson->size, step->marks.piece)) ||
           (seen == step->end - 1 && is_in_bottom_layer(lesson->size, placed));
}

void tutor_mark(const game_tutor *tutor, const game_animation *animation, cube_move turning,
                cube_look *look) {
    if (tutor_step(tutor) == NULL || tutor_has_way_back(tutor)) {
        return;
    }
    const int seen = tutor_moves_seen(tutor, turning);
    lesson_marks marks = lesson_marks_at(&tutor->lesson, seen);
    const cube_move part = move_with_turns(tutor->lesson.moves[seen], tutor->part_made);
    if (seen == tutor->made) {
        marks.piece = animation_trace_back(animation, stickers_moved(marks.piece, part));
        marks.matter = animation_trace_back(animation, stickers_moved(marks.matter, part));
    }
    look->from_below = works_underneath(tutor, seen);
    look->lit = marks.piece;
    look->dimmed = sticker_set_without(sticker_set_all(look->cube.size), marks.matter);
    /* A place does not turn with a layer as a mark would, so it waits until the layer rests. */
    if (animation->count == 0) {
        const bool rotated = move_kind_of(part) == MOVE_ROTATION;
        look->home = rotated ? stickers_moved(marks.home, part) : marks.home;
    }
}
