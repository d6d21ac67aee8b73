#include "viewer/game/places/train/drill.h"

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
    drill->question.which = which;
    drill->has_scramble = drill->is_counted = false;
    drill->now = (drill_try){.phase = DRILL_WAITING};
    drill->answers.count = drill->made.count = 0;
    if (!needs_scramble(drill)) {
        jobs_cancel(&context->services->jobs, JOB_DRILL);
        return;
    }
    const cfop_case *known = train_case_known(which);
    const drill_request request = {.cross_length = known == NULL ? which.number + 1 : 0,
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

static void find_answer(train_drill *drill, const own_algorithms *own) {
    case_question *question = &drill->question;
    const cfop_case *known = train_case_known(question->which);
    if (known == NULL) {
        question->answer = (case_algorithm){.count = question->which.number + 1};
        memcpy(question->answer.moves, drill->answers.moves,
               (size_t)question->answer.count * sizeof(cube_move));
        return;
    }
    const case_algorithm algorithm = own_algorithms_get(own, known);
    case_turns turns = {0};
    case_turns_for(&algorithm, &question->start, &turns);
    question->answer = case_with_turns(&algorithm, turns);
}

bool drill_get_ready(train_drill *drill, place_context *context) {
    if (drill->now.phase != DRILL_WAITING || (needs_scramble(drill) && !drill->has_scramble)) {
        return false;
    }
    cube_state cube = cube_fresh(3);
    if (drill->has_scramble) {
        cube_apply_all(&cube, drill->scramble.moves, (size_t)drill->scramble.length);
    } else {
        cube = case_random_cube(train_case_known(drill->question.which), &drill->random);
    }
    drill->question.start = level_paint(&cube, drill->bottom);
    find_answer(drill, context->view->algorithms);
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
               ? (int)drill->answers.count / (drill->question.which.number + 1)
               : 1;
}

const cube_move *drill_answer(const train_drill *drill, int index, size_t *count) {
    if (index == ANSWER_OWN_TRY) {
        *count = drill->made.count;
        return drill->made.moves;
    }
    *count = (size_t)drill->question.answer.count;
    return drill->topic == TRAIN_CROSS ? drill->answers.moves + (size_t)index * *count
                                       : drill->question.answer.moves;
}

bool drill_show_answer(train_drill *drill, place_context *context, int index) {
    if (index < ANSWER_OWN_TRY || index >= drill_answer_count(drill)) {
        return false;
    }
    size_t count = 0;
    const cube_move *moves = drill_answer(drill, index, &count);
    scratch_set_up(context, &drill->question.start, moves, count);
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
