#include "viewer/game/advice/tutor.h"

#include "core/text/move_words.h"
#include "viewer/game/play.h"

#include <stdio.h>
#include <string.h>

enum {
    MOVE_MS = 800,
    LONGEST_WAY_BACK = 12 /* after more, the person is doing something else on purpose */
};

void tutor_free(game_tutor *tutor) {
    move_list_free(&tutor->way_back);
}

void tutor_forget_lesson(game_tutor *tutor) {
    tutor->has_lesson = false;
    tutor->stray = STRAY_NONE;
    tutor->way_back.count = 0;
}

static int white_value(const game_state *game) {
    return (int)scheme_face_of(game_palette(game).scheme, COLOUR_WHITE);
}

void tutor_start_over(game_state *game) {
    tutor_forget_lesson(&game->tutor);
    const bool practice = history_setup(&game->history)->kind == SETUP_PRACTICE;
    game->tutor.bottom = practice ? white_value(game) : LESSON_ANY_BOTTOM;
    game->tutor.revealed = false;
    memset(game->tutor.recent, 0, sizeof game->tutor.recent);
}

void tutor_reveal(game_tutor *tutor) {
    tutor->revealed = true;
}

static bool is_chosen(const game_state *game) {
    return game_setting(game, SETTING_METHOD) == METHOD_BEGINNER;
}

bool tutor_is_teaching(const game_state *game) {
    return is_chosen(game) && game->mode == NULL;
}

bool tutor_shows_moves(const game_state *game) {
    return tutor_is_teaching(game) && (!game_setting(game, SETTING_HIDE_MOVES) ||
                                       game->tutor.revealed || game->advice.following);
}

const lesson_step *tutor_step(const game_state *game) {
    const game_tutor *tutor = &game->tutor;
    return is_chosen(game) && tutor->has_lesson ? lesson_step_at(&tutor->lesson, tutor->made)
                                                : NULL;
}

int tutor_moves_seen(const game_state *game) {
    const game_tutor *tutor = &game->tutor;
    const bool turning =
        tutor->made > 0 && playback_is_mid_move(game) &&
        move_equal(game->animation.queue[0].move, tutor->lesson.moves[tutor->made - 1]);
    return tutor->made - turning;
}

lesson_stage tutor_stage_of_move(const game_state *game, size_t index) {
    const game_tutor *tutor = &game->tutor;
    const size_t made = history_moves_made(&game->history);
    if (index < made) {
        const size_t slot = (index + 1) % TUTOR_MEMORY;
        return tutor->recent[slot].made == index + 1 ? tutor->recent[slot].stage : STAGE_COUNT;
    }
    if (tutor_step(game) == NULL || !timeline_shows_plan(game)) {
        return STAGE_COUNT;
    }
    const size_t back_on_track = made + tutor->way_back.count;
    const int ahead = index > back_on_track ? (int)(index - back_on_track) : 0;
    return lesson_step_at(&tutor->lesson, tutor->made + ahead)->stage;
}

/* ---- The method ---- */

static void update(game_state *game, bool wanted) {
    (void)wanted; /* a lesson takes no time, and its goal is shown unasked */
    game_tutor *tutor = &game->tutor;
    search_want(game, false);
    if (tutor->has_lesson) {
        return;
    }
    tutor->has_lesson =
        game->host.teach(game_cube(game), white_value(game), tutor->bottom, &tutor->lesson);
    tutor->made = tutor->part_made = 0;
}

static bool ready(const game_state *game) {
    return game->tutor.has_lesson;
}

static size_t count(const game_state *game) {
    const game_tutor *tutor = &game->tutor;
    return tutor->way_back.count + (size_t)(tutor->lesson.move_count - tutor->made);
}

static cube_move lesson_move(const game_tutor *tutor, int ahead) {
    const cube_move move = tutor->lesson.moves[tutor->made + ahead];
    return ahead == 0 ? move_with_turns(move, move.turns - tutor->part_made) : move;
}

static cube_move planned_move(const game_state *game, size_t index) {
    const move_list *way_back = &game->tutor.way_back;
    return index < way_back->count ? way_back->moves[way_back->count - 1 - index]
                                   : lesson_move(&game->tutor, (int)(index - way_back->count));
}

const game_method method_beginner = {update, ready, count, planned_move, MOVE_MS};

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

static bool is_mid_run(const game_tutor *tutor) {
    const lesson_step *step = lesson_step_at(&tutor->lesson, tutor->made);
    return tutor->made > step->set_up_end ||
           (tutor->made == step->set_up_end && tutor->part_made != 0);
}

/* What is wrong with a move that is not the lesson's, if anything. */
static stray_kind judge(game_tutor *tutor, const cube_state *cube, cube_move move) {
    const lesson_step *step = lesson_step_at(&tutor->lesson, tutor->made);
    const int whole = stages_finished(cube, tutor->lesson.bottom);
    if (tutor->stray == STRAY_NONE) {
        tutor->stages_kept = stage_number(cube->size, step->stage);
    }
    const bool broken = whole < tutor->stages_kept;
    if (tutor->stray > STRAY_ROTATED) {
        return broken ? tutor->stray : STRAY_NONE;
    }
    tutor->wrong = move;
    tutor->broken = broken ? stage_at(cube->size, whole) : step->stage;
    if (move_kind_of(move) == MOVE_ROTATION) {
        return is_mid_run(tutor) ? STRAY_ROTATED : STRAY_NONE;
    }
    if (lesson_is_mid_algorithm(&tutor->lesson, tutor->made)) {
        return STRAY_LEFT_ALGORITHM;
    }
    return broken ? STRAY_BROKE_STAGE : STRAY_NONE;
}

static void remember_stage(game_state *game) {
    const size_t made = history_moves_made(&game->history);
    const lesson_step *step = tutor_step(game);
    game->tutor.recent[made % TUTOR_MEMORY].made = made;
    game->tutor.recent[made % TUTOR_MEMORY].stage = step != NULL ? step->stage : STAGE_COUNT;
}

void tutor_note_move(game_state *game, cube_move move, move_cause cause) {
    game_tutor *tutor = &game->tutor;
    if (cause != CAUSE_SEEK) {
        remember_stage(game);
    }
    if (cube_is_solved(game_cube(game))) {
        tutor_forget_lesson(tutor);
        tutor->bottom = LESSON_ANY_BOTTOM;
        tutor->revealed = false;
        return;
    }
    if (tutor_step(game) == NULL) {
        tutor_forget_lesson(tutor);
        return;
    }
    if (tutor->stray == STRAY_NONE && keep_in_step(tutor, move)) {
        return;
    }
    const size_t way_back = tutor->way_back.count;
    const bool returning =
        way_back > 0 && move_same_layers(move, tutor->way_back.moves[way_back - 1]);
    if (!returning) {
        /* Going back in time, to before the lesson was made, is no mistake. */
        tutor->stray = cause == CAUSE_SEEK ? STRAY_NONE : judge(tutor, game_cube(game), move);
    }
    if (tutor->stray == STRAY_NONE || !lengthen_way_back(&tutor->way_back, move)) {
        tutor_forget_lesson(tutor);
    } else if (tutor->way_back.count == 0) {
        tutor->stray = STRAY_NONE;
    }
}

lesson_sentence tutor_sentence(const game_state *game, const lesson_step *step) {
    const game_tutor *tutor = &game->tutor;
    const colour_names names = game_palette(game).names;
    lesson_sentence said = {"Hold the cube as it was until these moves are finished."};
    if (tutor->stray == STRAY_NONE) {
        said = (tutor_shows_moves(game) ? text_step : text_step_goal)(&tutor->lesson, step, &names);
    } else if (tutor->stray == STRAY_LEFT_ALGORITHM) {
        snprintf(said.text, sizeof said.text,
                 "%s is not the next move of the %s. Go back, and nothing is lost.",
                 text_move(tutor->wrong).text, algorithm_name(step->algorithm));
    } else if (tutor->stray == STRAY_BROKE_STAGE) {
        snprintf(said.text, sizeof said.text,
                 "%s broke the %s, which was finished. Go back to mend it.",
                 text_move(tutor->wrong).text, stage_name(tutor->broken));
    }
    return said;
}

bool tutor_has_way_back(const game_state *game) {
    return tutor_step(game) != NULL && game->tutor.way_back.count > 0;
}

void tutor_go_back(game_state *game) {
    playback_stop(&game->playback);
    for (bool joined = false; tutor_has_way_back(game); joined = true) {
        const animated_move move =
            animated(planned_move(game, 0), 2 * TURN_MS, game->now + SEQUENCE_LAG_MS);
        if (!play_move(game, move, CAUSE_ADVICE, joined, game->now)) {
            return;
        }
    }
}

void tutor_mark(const game_state *game, cube_look *look) {
    const game_tutor *tutor = &game->tutor;
    const game_animation *animation = &game->animation;
    if (!tutor_is_teaching(game) || tutor_step(game) == NULL || tutor->way_back.count > 0) {
        return;
    }
    const int seen = tutor_moves_seen(game);
    lesson_marks marks = lesson_marks_at(&tutor->lesson, seen);
    const cube_move part = move_with_turns(tutor->lesson.moves[seen], tutor->part_made);
    if (seen == tutor->made) {
        marks.piece = animation_trace_back(animation, stickers_moved(marks.piece, part));
        marks.matter = animation_trace_back(animation, stickers_moved(marks.matter, part));
    }
    look->lit = marks.piece;
    look->dimmed = sticker_set_without(sticker_set_all(look->cube.size), marks.matter);
    /* A place does not turn with a layer as a mark would, so it waits until the layer rests. */
    if (animation->count == 0) {
        const bool rotated = move_kind_of(part) == MOVE_ROTATION;
        look->home = rotated ? stickers_moved(marks.home, part) : marks.home;
    }
}
