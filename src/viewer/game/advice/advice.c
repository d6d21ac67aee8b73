#include "viewer/game/advice/advice.h"

#include "core/text/move_words.h"

void advice_free(game_advice *advice) {
    route_free(&advice->retrace);
    route_free(&advice->pinned);
    search_free(&advice->search);
    tutor_free(&advice->tutor);
}

/* ---- The plan: a lesson, or else a route ---- */

static const cube_route *route_of(const game_advice *advice) {
    return advice->choice == METHOD_RETRACE ? &advice->retrace
           : advice->pinned.known           ? &advice->pinned
                                            : &advice->search.best;
}

static bool is_ready(const game_advice *advice) {
    if (advice->method != NULL) {
        return advice->tutor.has_lesson;
    }
    const cube_route *route = route_of(advice);
    return route == &advice->search.best ? search_is_settled(&advice->search) : route->known;
}

size_t advice_count(const game_advice *advice) {
    return advice->method != NULL ? tutor_count(&advice->tutor)
                                  : advice->outlook.rotation_count + route_length(route_of(advice));
}

/* A goal with a colour starts with the rotations that bring that colour down. */
static cube_move move_along_route(const game_advice *advice, size_t index) {
    const goal_outlook *outlook = &advice->outlook;
    if (index < outlook->rotation_count) {
        return outlook->rotations[index];
    }
    cube_orientation held = orientation_upright();
    for (size_t i = 0; i < outlook->rotation_count; i++) {
        held = orientation_rotated(held, outlook->rotations[i]);
    }
    return orientation_rename(held, route_move(route_of(advice), index - outlook->rotation_count));
}

cube_move advice_move(const game_advice *advice, size_t index) {
    return advice->method != NULL ? tutor_move(&advice->tutor, index)
                                  : move_along_route(advice, index);
}

size_t advice_length(const game_advice *advice) {
    if (advice->method == NULL) {
        return route_length(route_of(advice)); /* a route holds face turns alone */
    }
    size_t length = 0;
    for (size_t i = 0; i < advice_count(advice); i++) {
        length += (size_t)move_length(advice_move(advice, i));
    }
    return length;
}

bool advice_is_shortest(const game_advice *advice) {
    return advice_length(advice) <= search_lower_bound(&advice->search);
}

short_text advice_sentence(const game_advice *advice, const lesson_step *step) {
    return tutor_sentence(&advice->tutor, step, &advice->palette.names,
                          advice_shows_lesson_moves(advice));
}

short_text advice_move_sentence(const game_advice *advice, const lesson_step *step,
                                cube_move turning) {
    const game_tutor *tutor = &advice->tutor;
    return tutor->mistake == MISTAKE_NONE && advice_shows_lesson_moves(advice)
               ? lesson_move_sentence(&tutor->lesson, step, tutor_moves_seen(tutor, turning),
                                      &advice->palette.names)
               : advice_sentence(advice, step);
}

/* ---- What is on show ---- */

bool advice_shows_lesson_moves(const game_advice *advice) {
    return advice->teaching &&
           (!advice->hides_moves || advice->tutor.revealed || advice->following);
}

bool advice_is_asked_for(const game_advice *advice) {
    return advice->hinting || advice->following || advice_shows_lesson_moves(advice);
}

bool advice_is_shown(const game_advice *advice) {
    return advice_is_asked_for(advice) && is_ready(advice);
}

bool advice_has_move(const game_advice *advice) {
    return advice_is_shown(advice) && advice_count(advice) > 0;
}

bool advice_has_shorter(const game_advice *advice) {
    return advice->pinned.known && route_beats(&advice->search.best, &advice->pinned);
}

void advice_hint(game_advice *advice) {
    advice->hinting = advice->tutor.revealed = true;
    advice->unprinted++;
}

void advice_follow(game_advice *advice) {
    advice->following = true;
}

void advice_take_shorter(game_advice *advice) {
    route_copy(&advice->pinned, &advice->search.best);
}

void advice_hide(game_advice *advice) {
    advice->hinting = advice->following = false;
    advice->unprinted = 0;
    route_forget(&advice->pinned);
}

/* ---- The goal ---- */

static bool has_goal(const game_advice *advice) {
    return !goal_choice_is_whole(&advice->search.goal);
}

bool advice_is_done(const game_advice *advice) {
    return search_is_done(&advice->search);
}

void advice_choose_goal(game_advice *advice, game_services *services, goal_choice goal) {
    advice->search.goal = goal;
    advice->following = false;
    advice->unprinted = advice->hinting;
    route_forget(&advice->pinned);
    search_start_over(&advice->search, &services->jobs, &advice->search.cube);
    notices_take_offer(&services->notices, COMMAND_CLEAR_GOAL);
    notices_dismiss_topic(&services->notices, TOPIC_GOAL);
    if (has_goal(advice)) {
        preferences_set(&services->preferences, SETTING_METHOD, METHOD_SHORTEST);
    }
}

void advice_tell_goal_reached(const game_advice *advice, game_notices *notices) {
    game_notice *notice =
        notices_add(notices, NOTICE_PLAIN, "Goal reached: %s.",
                    goal_choice_name(&advice->search.goal, &advice->palette.names).text);
    notice->offer = COMMAND_CLEAR_GOAL;
    notice->topic = TOPIC_CUBE;
}

static void drop_goal_unless_it_fits(game_advice *advice, game_services *services, int size) {
    const goal_choice goal = advice->search.goal;
    const int method = services_setting(services, SETTING_METHOD);
    if (!has_goal(advice) || (goal.size == size && method == METHOD_SHORTEST)) {
        return;
    }
    const short_text why = goal.size != size
                               ? short_text_of("%s is for the %dx%d",
                                               goal_choice_name(&goal, &advice->palette.names).text,
                                               goal.size, goal.size)
                               : short_text_of("Only Shortest leads to one");
    advice_choose_goal(advice, services, (goal_choice){.down = goal.down});
    game_notice *notice =
        notices_add(&services->notices, NOTICE_PLAIN, "The goal is cleared. %s.", why.text);
    notice->topic = TOPIC_GOAL;
}

static void follow_goal(game_advice *advice, game_services *services, move_cause cause,
                        bool hold_changed) {
    game_search *search = &advice->search;
    const bool was_done = advice_is_done(advice);
    const bool is_new_problem = hold_changed && goal_choice_is_as_held(&search->goal);
    search_check_goal(search, &services->jobs, is_new_problem);
    if (is_new_problem && !goal_choice_ends_route(&search->goal, &search->cube, &advice->pinned)) {
        route_forget(&advice->pinned);
    }
    if (advice->hinting && (!search->best.known || was_done != advice_is_done(advice))) {
        advice->unprinted = 1; /* the last line no longer holds */
    }
    advice->following &= !advice_is_done(advice);
    if (!advice_is_done(advice)) {
        notices_take_offer(&services->notices, COMMAND_CLEAR_GOAL);
    } else if (!was_done && cause != CAUSE_UNDO && !cube_is_solved(&search->cube)) {
        advice_tell_goal_reached(advice, &services->notices);
    }
}

/* ---- Printing hints ---- */

static void print_hint(game_advice *advice, const game_host *host) {
    const lesson_step *step = tutor_step(&advice->tutor);
    if (step != NULL) {
        const short_text line = short_text_of("Step: %s", advice_sentence(advice, step).text);
        host->print(host->context, line.text);
    }
    advice->printed_length = advice_length(advice);
    advice->printed_shortest = advice_is_shortest(advice);
    if (advice_count(advice) == 0) {
        const short_text solved = text_hint(NULL, NULL, 0, true);
        host->print(host->context, has_goal(advice) ? "Hint: goal reached" : solved.text);
        return;
    }
    const cube_move next = advice_move(advice, 0);
    const short_text keys = host->keys_for(host->context, next);
    const short_text line = text_hint(&next, keys.text[0] != '\0' ? keys.text : NULL,
                                      advice->printed_length, advice->printed_shortest);
    host->print(host->context, line.text);
}

/* A line for each press of the key, and another for each better answer. */
static void print_hints(game_advice *advice, const game_host *host) {
    if (!advice_is_shown(advice)) {
        return;
    }
    for (; advice->unprinted > 0; advice->unprinted--) {
        print_hint(advice, host);
    }
    if (advice->hinting && (advice_length(advice) < advice->printed_length ||
                            (advice_is_shortest(advice) && !advice->printed_shortest))) {
        print_hint(advice, host);
    }
}

/* ---- Keeping up to date ---- */

static int white_of(const game_advice *advice) {
    return (int)scheme_face_of(advice->palette.scheme, COLOUR_WHITE);
}

static void plan(game_advice *advice, game_services *services, bool watched) {
    game_search *search = &advice->search;
    const bool retraces = advice->choice == METHOD_RETRACE;
    if (advice->method != NULL) {
        /* A lesson takes no time, and its goal is shown unasked. */
        tutor_plan(&advice->tutor, advice->method, &services->algorithms, &search->cube,
                   white_of(advice));
    } else if (retraces && !advice->retrace.known && search_is_settled(search)) {
        route_copy(&advice->retrace, &search->best);
    }
    const bool needs_solver = advice->choice == METHOD_SHORTEST || (retraces && !is_ready(advice));
    if (needs_solver && advice_is_asked_for(advice)) {
        search_run(search, &services->jobs, &advice->retrace, watched, advice->hinting);
    } else {
        search_stop(search, &services->jobs);
    }
    if (!advice->following) {
        route_forget(&advice->pinned);
    } else if (advice->choice == METHOD_SHORTEST && !advice->pinned.known && is_ready(advice)) {
        route_copy(&advice->pinned, &search->best);
    }
    if (!is_ready(advice) && search->ended) { /* it has failed */
        advice_hide(advice);
        search_stop(search, &services->jobs);
    }
    advice->outlook = goal_choice_outlook(&search->goal, &search->cube, route_of(advice));
    print_hints(advice, &services->host);
}

/* Half of a half turn counts. */
static bool is_next_move(const game_advice *advice, cube_move move) {
    const cube_move next = advice_has_move(advice) ? advice_move(advice, 0) : (cube_move){0};
    return move_same_layers(move, next) && (move.turns == next.turns || next.turns == 2);
}

/* `number` is as for tutor_note_move. */
static void note_move(game_advice *advice, game_jobs *jobs, cube_move move, size_t number,
                      bool planned, move_cause cause) {
    const cube_state *cube = &advice->search.cube;
    search_note_move(&advice->search, jobs, move);
    tutor_note_move(&advice->tutor, move, cube, number);
    route_note(&advice->retrace, move);
    route_note(&advice->pinned, move);
    if (cube_is_solved(cube)) {
        route_clear(&advice->retrace);
    }
    const bool solved = cube_is_solved(cube) && !has_goal(advice);
    if (move_kind_of(move) == MOVE_ROTATION) {
        /* Looking around keeps a hint, unless the rotation is what it told. */
        advice->hinting &= !planned;
        return;
    }
    advice->hinting = false;
    advice->unprinted = 0;
    advice->following &= !solved && (planned || cause != CAUSE_PERSON);
    if (solved) {
        search_start_over(&advice->search, jobs, cube);
    }
}

static void note_moves(game_advice *advice, game_services *services, const game_history *history,
                       const board_change *change) {
    const bool are_new = change->cause == CAUSE_PERSON || change->cause == CAUSE_ADVICE;
    const size_t count = change_move_count(change);
    if (change->cause == CAUSE_UNDO) {
        advice_hide(advice);
    }
    bool hold_changed = false;
    for (size_t i = 0; i < count; i++) {
        const cube_move move = change_move(change, history, i);
        const size_t number = are_new ? history_moves_made(history) - count + i + 1 : 0;
        const bool planned = i == 0 && is_next_move(advice, move);
        hold_changed |= move_split(move).rotation.turns != 0;
        note_move(advice, &services->jobs, move, number, planned, change->cause);
    }
    if (has_goal(advice)) {
        follow_goal(advice, services, change->cause, hold_changed);
    }
}

static void start_over(game_advice *advice, game_jobs *jobs, const game_history *history) {
    const bool practice = history_setup(history)->kind == SETUP_PRACTICE;
    advice_hide(advice);
    route_copy(&advice->retrace, &history->now.retrace);
    search_start_over(&advice->search, jobs, &history->now.cube);
    tutor_start_over(&advice->tutor, practice ? white_of(advice) : LESSON_ANY_BOTTOM);
}

static int choice_named(const char *name) {
    const int choice = setting_choice_named(SETTING_METHOD, name);
    return choice >= METHOD_FIRST_TAUGHT ? choice : METHOD_FIRST_TAUGHT;
}

/* A method that is not for this size gives way to the first that is, if any. */
static const teach_method *method_of(int choice, int size) {
    if (choice < METHOD_FIRST_TAUGHT) {
        return NULL;
    }
    const teach_method *method = method_at(choice - METHOD_FIRST_TAUGHT);
    for (int next = 0; method != NULL && method_stage_count(method, size) == 0; next++) {
        method = next < method_count() ? method_at(next) : NULL;
    }
    return method;
}

static void follow_settings(game_advice *advice, game_services *services, lesson_policy lessons) {
    const game_settings *settings = &services->preferences.in_force;
    const uint64_t algorithms_version = services->stored[STORED_ALGORITHMS].version;
    if (algorithms_version != advice->algorithms_version && advice->choice > METHOD_FIRST_TAUGHT) {
        tutor_forget_lesson(&advice->tutor);
    }
    advice->algorithms_version = algorithms_version;
    const char *cfop = advice->in_two_looks ? "two-look" : "cfop";
    const int wanted = lessons == LESSONS_ALWAYS    ? choice_named("beginner")
                       : lessons == LESSONS_OF_CFOP ? choice_named(cfop)
                                                    : settings->value[SETTING_METHOD];
    const int size = advice->search.cube.size;
    const teach_method *method = method_of(wanted, size);
    const bool lacks_lessons = wanted >= METHOD_FIRST_TAUGHT && method == NULL;
    const int choice = lacks_lessons ? METHOD_SHORTEST : wanted;
    if (lacks_lessons && !advice->lacks_lessons && lessons != LESSONS_NEVER) {
        int largest = size;
        while (method_of(wanted, largest) == NULL) {
            largest--;
        }
        notices_add(&services->notices, NOTICE_PLAIN,
                    "Teach me goes up to the %dx%d. Hints for this cube are the solver's.", largest,
                    largest)
            ->topic = TOPIC_GOAL;
    }
    advice->lacks_lessons = lacks_lessons;
    if (choice != advice->choice) {
        route_forget(&advice->pinned);
        tutor_forget_lesson(&advice->tutor);
        advice->unprinted += advice->hinting;
    }
    advice->choice = choice;
    advice->method = method;
    advice->teaching = advice->method != NULL && lessons != LESSONS_NEVER;
    advice->hides_moves = settings->value[SETTING_HIDE_MOVES] != 0;
}

void advice_update(game_advice *advice, game_services *services, const game_board *board,
                   const board_change *change, advice_audience audience) {
    const game_settings *settings = &services->preferences.in_force;
    advice->search.now = services->now;
    if (change->kind != CHANGE_NONE && advice->unprinted > 0) {
        /* The question was about the cube before the change, so the best so far must do. */
        advice->search.checked = advice->search.best.known;
        plan(advice, services, audience.watched);
    }
    drop_goal_unless_it_fits(advice, services, board_cube(board)->size);
    advice->palette = board_palette(board, settings);
    if (change->kind == CHANGE_MOVES) {
        note_moves(advice, services, &board->history, change);
    } else if (change->kind != CHANGE_NONE) {
        start_over(advice, &services->jobs, &board->history);
    }
    follow_settings(advice, services, audience.lessons);
    plan(advice, services, audience.watched);
}
