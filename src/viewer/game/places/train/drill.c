#include "viewer/game/places/train/drill.h"

#include "core/cube/pieces.h"
#include "viewer/game/places/train/algorithm_book.h"
#include "viewer/game/places/train/levels.h"
#include "viewer/game/places/train/progress.h"
#include "viewer/game/places/train/scratch_cube.h"

#include <string.h>

enum { BEAT_MS = 100 };

void drill_free(train_drill *drill) {
    move_list_free(&drill->answers);
    move_list_free(&drill->made);
}

/* ---- The next case ---- */

static bool needs_scramble(const train_drill *drill) {
    return drill->topic == TRAIN_CROSS || drill->cube == TIMED_REAL;
}

void drill_start(train_drill *drill, place_context *context, train_topic topic, case_bits cases,
                 int bottom) {
    drill_free(drill);
    *drill = (train_drill){.topic = topic,
                           .cases = cases,
                           .bottom = bottom,
                           .cube = progress_cube(context->view),
                           .random = shuffle_take_random(context->shuffle),
                           .question.which.number = -1};
    drill_next(drill, context);
    context->go_to = drill->cube == TIMED_REAL ? PLACE_REAL_DRILL : PLACE_DRILL;
}

void drill_next(train_drill *drill, place_context *context) {
    const topic_results results = progress_of_topic(context->view, drill->cube, drill->topic);
    const train_case which = {
        drill->topic,
        results_draw(results.of, drill->cases, drill->question.which.number, &drill->random)};
    const bool is_pair = drill->topic == TRAIN_F2L;
    const uint32_t slots = is_pair && progress_has_any_slot(context->view) ? 4 : 1;
    drill->front = is_pair ? (int)random_below(&drill->random, 4) : 0;
    drill->question = (case_question){
        .which = which,
        .to_slot = move_rotation(3, FACE_U, (int)random_below(&drill->random, slots))};
    drill->has_scramble = drill->is_counted = false;
    drill->now = (drill_try){.phase = DRILL_WAITING};
    drill->answers.count = drill->made.count = 0;
    if (!needs_scramble(drill)) {
        jobs_cancel(&context->services->jobs, JOB_DRILL);
        return;
    }
    const cfop_case *known = train_case_known(which);
    const drill_request request = {
        .cross_length = which.topic == TRAIN_CROSS ? train_case_size(which) : 0,
        .pairs = which.topic == TRAIN_WHOLE_F2L ? train_case_size(which) : 0,
        .case_index = known == NULL ? 0 : case_index(known),
        .seed = random_next(&drill->random)};
    jobs_ask(&context->services->jobs, (job_request){.kind = JOB_DRILL, .drill = request});
}

void drill_receive(train_drill *drill, game_services *services, const job_result *result) {
    if (result->kind != JOB_DRILL || !result->ended) {
        return;
    }
    const size_t count = result->text.length / sizeof(cube_move);
    if (result->status != RUBIK_OK) {
        notices_add_error(&services->notices, "No scramble could be made", &result->error);
    } else if (count > 0 &&
               !move_list_append(&drill->answers, (const cube_move *)result->text.bytes, count)) {
        notices_add_no_memory(&services->notices);
    } else {
        drill->scramble = result->drill.scramble;
        drill->has_scramble = true;
        return;
    }
    drill->now.phase = DRILL_FAILED;
}

/* False if there is no memory. */
static bool find_steps(train_drill *drill, const own_algorithms *own) {
    cube_state cube = drill->question.start;
    for (drill->step_count = 0;
         drill->step_count < F2L_MOST_STEPS && !case_is_done(CASES_F2L, &cube);
         drill->step_count++) {
        f2l_step *step = &drill->steps[drill->step_count];
        *step = f2l_drill_step(&cube, own);
        cube_apply_all(&cube, step->line.moves, (size_t)step->line.count);
        if (!move_list_append(&drill->answers, step->line.moves, (size_t)step->line.count)) {
            return false;
        }
    }
    drill->question.answer = drill->steps[0].line;
    return true;
}

static void find_algorithm(train_drill *drill, const game_view *view) {
    case_question *question = &drill->question;
    const cfop_case *known = train_case_known(question->which);
    const case_algorithm algorithm = own_algorithms_get(view->algorithms, known);
    const size_t rotations = question->to_slot.turns != 0;
    cube_state held = question->start;
    case_turns turns = {0};
    cube_apply_all(&held, &question->to_slot, rotations);
    case_turns_for(&algorithm, &held, &turns);
    const case_algorithm line = case_with_turns(&algorithm, turns);
    question->answer = (case_algorithm){known, {question->to_slot}, line.count + (int)rotations};
    memcpy(question->answer.moves + rotations, line.moves, (size_t)line.count * sizeof *line.moves);
    const short_text written = book_notation(view->stored, view->algorithms, known);
    drill->answer_text = notation_plain(&question->to_slot, rotations);
    short_text_add(&drill->answer_text, "%s%s", rotations > 0 ? " " : "",
                   notation_with_turns(written.text, &algorithm, turns).text);
}

static bool find_answer(train_drill *drill, const game_view *view) {
    case_algorithm *answer = &drill->question.answer;
    if (drill->topic == TRAIN_CROSS) {
        answer->count = train_case_size(drill->question.which);
        memcpy(answer->moves, drill->answers.moves, (size_t)answer->count * sizeof(cube_move));
    } else if (drill->topic != TRAIN_WHOLE_F2L) {
        find_algorithm(drill, view);
    }
    return drill->topic != TRAIN_WHOLE_F2L || find_steps(drill, view->algorithms);
}

/* A pair's scramble gets a rotation before it for the colours, and one after it for the slot. */
static cube_state scrambled_cube(train_drill *drill) {
    const cube_move first = move_rotation(3, FACE_U, drill->front);
    cube_plan turned = {.moves = {first}, .length = first.turns != 0};
    for (int i = 0; i < drill->scramble.length; i++) {
        turned.moves[turned.length++] = drill->scramble.moves[i];
    }
    if (drill->question.to_slot.turns != 0) {
        turned.moves[turned.length++] = move_inverse(drill->question.to_slot);
    }
    drill->scramble = turned;
    cube_state cube = cube_fresh(3);
    cube_apply_all(&cube, turned.moves, (size_t)turned.length);
    return cube;
}

/* The same without a scramble. */
static cube_state random_cube(train_drill *drill) {
    const train_case which = drill->question.which;
    cube_state cube = which.topic == TRAIN_WHOLE_F2L
                          ? f2l_drill_cube(train_case_size(which), &drill->random)
                          : case_random_cube(train_case_known(which), &drill->random);
    cube_state colours = cube_fresh(3);
    cube_apply(&colours, move_rotation(3, FACE_U, drill->front));
    for (int sticker = 0; sticker < STICKERS_OF_3X3; sticker++) {
        cube.stickers[sticker] =
            colours.stickers[centre_sticker((cube_face)cube.stickers[sticker])];
    }
    cube_apply(&cube, move_inverse(drill->question.to_slot));
    return cube;
}

bool drill_get_ready(train_drill *drill, place_context *context) {
    if (drill->now.phase != DRILL_WAITING || (needs_scramble(drill) && !drill->has_scramble)) {
        return false;
    }
    const cube_state cube = drill->has_scramble ? scrambled_cube(drill) : random_cube(drill);
    drill->question.start = level_paint(&cube, drill->bottom);
    if (!find_answer(drill, context->view)) {
        notices_add_no_memory(&context->services->notices);
        drill->now.phase = DRILL_FAILED;
        return false;
    }
    drill->lead = drill->question;
    drill->lead_step = drill->steps[0];
    drill->now.phase = DRILL_READY;
    drill_show_answer(drill, context, ANSWER_OWN_TRY);
    return true;
}

/* ---- The clock and the result ---- */

void drill_count(train_drill *drill, place_context *context, uint32_t ms) {
    if (drill->is_counted) {
        return;
    }
    const train_case which = drill->question.which;
    drill_tally *tally = &drill->tally;
    drill->is_counted = true;
    drill->now.is_best =
        ms != TRY_MISSED && ms < progress_results(context->view, drill->cube, which).best_ms;
    progress_add_try(context, drill->cube, which, ms);
    memmove(tally->latest + 1, tally->latest, (DRILL_HISTORY - 1) * sizeof *tally->latest);
    tally->latest[0].number = which.number;
    tally->latest[0].ms = ms;
    tally->tries++;
    tally->misses += ms == TRY_MISSED;
    tally->total_ms += ms;
}

bool drill_is_under_way(const train_drill *drill) {
    return drill->now.phase == DRILL_TURNING ||
           (drill->now.phase == DRILL_READY && drill->cube == TIMED_ON_SCREEN);
}

uint32_t drill_ms(const train_drill *drill, game_time now) {
    if (drill->now.phase != DRILL_OVER && !drill_is_under_way(drill)) {
        return 0;
    }
    const game_time end = drill->now.phase == DRILL_OVER ? drill->now.ended_at : now;
    return (uint32_t)fmin(fmax(round(end - drill->now.started_at), 1), TRY_MAX_MS);
}

game_time drill_next_beat(const train_drill *drill, game_time now) {
    return drill_is_under_way(drill) ? now + BEAT_MS - drill_ms(drill, now) % BEAT_MS : TIME_NEVER;
}

/* ---- The answers ---- */

int drill_answer_count(const train_drill *drill) {
    return drill->topic == TRAIN_CROSS
               ? (int)drill->answers.count / train_case_size(drill->question.which)
           : drill->topic == TRAIN_WHOLE_F2L ? drill->step_count
                                             : 1;
}

const cube_move *drill_answer(const train_drill *drill, int index, size_t *count) {
    if (index == ANSWER_OWN_TRY) {
        *count = drill->made.count;
        return drill->made.moves;
    }
    if (drill->topic == TRAIN_WHOLE_F2L) {
        *count = (size_t)drill->steps[index].line.count;
        return drill->steps[index].line.moves;
    }
    *count = (size_t)drill->question.answer.count;
    return drill->topic == TRAIN_CROSS ? drill->answers.moves + (size_t)index * *count
                                       : drill->question.answer.moves;
}

short_text drill_answer_text(const train_drill *drill, int index) {
    size_t count = 0;
    const cube_move *moves = drill_answer(drill, index, &count);
    return index == ANSWER_OWN_TRY || topic_has_sizes(drill->topic) ? notation_plain(moves, count)
                                                                    : drill->answer_text;
}

/* The timeline has all the steps, and stands at the start of this one. */
static void show_step(const train_drill *drill, place_context *context, int index) {
    size_t made = 0;
    for (int step = 0; step < index; step++) {
        made += (size_t)drill->steps[step].line.count;
    }
    scratch_set_up(context, &drill->question.start, drill->answers.moves, drill->answers.count);
    if (made < history_move_count(&context->board->history)) {
        board_jump(context->board, context->services,
                   history_cursor_after(&context->board->history, made));
    }
}

bool drill_show_answer(train_drill *drill, place_context *context, int index) {
    if (index < ANSWER_OWN_TRY || index >= drill_answer_count(drill)) {
        return false;
    }
    if (drill->topic == TRAIN_WHOLE_F2L && index != ANSWER_OWN_TRY) {
        show_step(drill, context, index);
    } else {
        size_t count = 0;
        const cube_move *moves = drill_answer(drill, index, &count);
        scratch_set_up(context, &drill->question.start, moves, count);
    }
    drill->shown = index;
    return true;
}

static void play_answer(train_drill *drill, place_context *context, int index) {
    if ((index != ANSWER_OWN_TRY || drill->made.count > 0) &&
        drill_show_answer(drill, context, index)) {
        scratch_play(context);
    }
}

bool drill_take_command(train_drill *drill, place_context *context, const game_command *command) {
    if (drill->now.phase != DRILL_OVER) {
        return false;
    }
    if (command->id == COMMAND_AUTOSOLVE) {
        scratch_play(context);
    } else if (command->id == COMMAND_IN_PLACE && command->subject == DRILL_PLAY) {
        play_answer(drill, context, command->value);
    } else {
        return false;
    }
    return true;
}

bool drill_take_key(train_drill *drill, place_context *context, const key_event *event) {
    if (drill->now.phase != DRILL_OVER || event->released || event->modifiers != 0) {
        return false;
    }
    if (event->key == KEY_UP || event->key == KEY_DOWN) {
        play_answer(drill, context, drill->shown + (event->key == KEY_UP ? -1 : 1));
    } else if (event->key == KEY_ENTER && !event->repeated) {
        play_answer(drill, context, drill->shown == ANSWER_OWN_TRY ? 0 : drill->shown);
    } else {
        return false;
    }
    return true;
}
