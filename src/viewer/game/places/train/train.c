#include "viewer/game/places/train/train.h"

#include "core/base/array.h"
#include "viewer/game/places/timer/timer.h"
#include "viewer/game/places/train/levels.h"
#include "viewer/game/places/train/progress.h"
#include "viewer/game/places/train/scratch_cube.h"

const game_train *train_of(const game_view *view) {
    return view->states[PLACE_TRAIN];
}

train_case train_looked_at(const game_train *train) {
    return (train_case){train->topic, train->looked_at[train->topic]};
}

bool train_shows_cases(const game_train *train) {
    return (train->page == PAGE_TOPIC || train->page == PAGE_CASE) &&
           !topic_has_sizes(train->topic);
}

case_bits train_cases_to_drill(const game_view *view, train_topic topic) {
    const case_bits chosen = progress_chosen(view, topic);
    return chosen != 0 ? chosen : topic_cases(topic);
}

bool train_pad_is_set(const drill_pad *pad, game_time now) {
    return pad->is_held && now >= pad->held_at + HOLD_MS;
}

/* The next run of the program comes back to it. */
static void note_page(game_train *train, place_context *context) {
    train->has_opened = true;
    progress_set_in_faster(context, true);
    if (train->page != PAGE_SHEET) {
        progress_set_topic(context, train->page == PAGE_OVERVIEW ? -1 : (int)train->topic);
    }
}

void train_open_drill(place_context *context, train_topic topic, case_bits cases, int bottom) {
    game_train *train = context->states[PLACE_TRAIN];
    cases &= topic_cases(topic);
    if (cases == 0) {
        cases = topic == TRAIN_CROSS       ? progress_chosen(context->view, topic)
                : topic == TRAIN_WHOLE_F2L ? case_bit(topic_case_count(topic) - 1)
                                           : topic_cases(topic);
    }
    if (context->view->in != PLACE_TRAIN) {
        train->page = PAGE_TOPIC;
        train->topic = topic;
    }
    note_page(train, context);
    drill_start(&train->drill, context, topic, cases,
                bottom >= 0 && bottom < FACE_COUNT ? bottom : progress_bottom(context->view));
}

void train_show_stage(place_context *context, const teach_method *method, int stage) {
    game_train *train = context->states[PLACE_TRAIN];
    const char *name = method_stage_name(method, 3, stage);
    const bool has_two_looks = strcmp(method->name, "two-look") == 0;
    train->page = PAGE_OVERVIEW;
    for (train_topic topic = 0; topic < TRAIN_TOPIC_COUNT; topic++) {
        const topic_info *info = topic_info_of(topic);
        const char *set = topic_has_sizes(topic) ? info->name : case_set_name(info->set);
        const bool fits = cursor_holds(cursor_of(name), set);
        if (fits && (train->page == PAGE_OVERVIEW || !has_two_looks)) {
            train->page = PAGE_TOPIC;
            train->topic = topic;
        }
    }
    note_page(train, context);
    context->go_to = PLACE_TRAIN;
}

/* ---- Pages ---- */

static void set_up_cube(game_train *train, place_context *context) {
    const int bottom = progress_bottom(context->view);
    train->shown_version = train->book.version;
    if (train_shows_cases(train)) {
        const case_algorithm algorithm =
            own_algorithms_get(context->view->algorithms, train_case_known(train_looked_at(train)));
        scratch_set_up_algorithm(context, &algorithm, bottom);
        return;
    }
    cube_state cube = cube_fresh(3);
    cube = level_paint(&cube, bottom);
    scratch_set_up(context, &cube, NULL, 0);
}

static void open_page(game_train *train, place_context *context, train_page page) {
    train->under_sheet = train->page != PAGE_SHEET ? train->page : train->under_sheet;
    train->page = page;
    note_page(train, context);
    set_up_cube(train, context);
}

static void open_topic(game_train *train, place_context *context, int topic) {
    if (topic >= 0 && topic < TRAIN_TOPIC_COUNT) {
        train->topic = (train_topic)topic;
        open_page(train, context, PAGE_TOPIC);
    } else if (topic == -1) {
        open_page(train, context, PAGE_OVERVIEW);
    }
}

/* In the order of the chart, and round at its ends. */
static int neighbour_of(train_case which, int step) {
    const topic_chart chart = topic_chart_of(which.topic);
    int at = 0;
    while (chart.numbers[at] != which.number) {
        at++;
    }
    return chart.numbers[(at + (step < 0 ? chart.count - 1 : 1)) % chart.count];
}

/* ---- Choosing ---- */

/* Unticks them if all are ticked. */
static void tick(place_context *context, train_topic topic, case_bits cases) {
    const case_bits chosen = progress_chosen(context->view, topic);
    progress_choose(context->services, topic,
                    (chosen & cases) == cases ? chosen & ~cases : chosen | cases);
}

static void choose(place_context *context, train_topic topic, int choice) {
    const topic_results results =
        progress_of_topic(context->view, progress_cube(context->view), topic);
    const case_bits slow = results_slow_cases(results.of, topic_cases(topic));
    if (choice == CHOOSE_SLOW && slow == 0) {
        notices_add(&context->services->notices, NOTICE_PLAIN,
                    "No case is known to be slow yet. Drill them first.");
        return;
    }
    progress_choose(context->services, topic,
                    choice == CHOOSE_ALL    ? topic_cases(topic)
                    : choice == CHOOSE_SLOW ? slow
                                            : 0);
}

static void use_rank(game_train *train, game_services *services, int rank) {
    const cfop_case *known = train_case_known(train_looked_at(train));
    if (rank == 0) {
        book_use_default(&train->book, services, known);
    } else if (rank > 0 && rank < CASE_MAX_ALGORITHMS && case_notation(known, rank) != NULL) {
        const case_algorithm algorithm = case_algorithm_of(known, rank);
        book_put(&train->book, services, &algorithm, "");
    }
}

/* Under a sheet that changed nothing, it would seem to be about that sheet. */
static void undo(game_train *train, place_context *context) {
    if (train->page != PAGE_SHEET || book_report_has_changes(&train->book.report)) {
        book_undo(&train->book, context->services);
        open_page(train, context, train->page == PAGE_SHEET ? train->under_sheet : train->page);
    }
}

/* ---- Commands ---- */

static void act_on_case(game_train *train, place_context *context, int action, int number) {
    if (!case_bits_has(topic_cases(train->topic), number)) {
        return;
    }
    train->looked_at[train->topic] = number;
    if (action == TRAIN_TICK || action == TRAIN_TICK_GROUP) {
        tick(context, train->topic,
             action == TRAIN_TICK ? case_bit(number) : topic_group_around(train_looked_at(train)));
    }
    open_page(train, context, action == TRAIN_OPEN_CASE ? PAGE_CASE : train->page);
}

static void act_on_cases(game_train *train, place_context *context, int action, int value) {
    const train_case which = train_looked_at(train);
    switch (action) {
    case TRAIN_LOOK:
    case TRAIN_OPEN_CASE:
    case TRAIN_TICK:
    case TRAIN_TICK_GROUP:
        act_on_case(train, context, action, value);
        break;
    case TRAIN_STEP:
        act_on_case(train, context, TRAIN_LOOK, neighbour_of(which, value));
        break;
    case TRAIN_CHOOSE:
        choose(context, which.topic, value);
        break;
    case TRAIN_DRILL_CASE:
        train_open_drill(context, which.topic, case_bit(which.number), -1);
        break;
    case TRAIN_WATCH:
        train->page = PAGE_CASE;
        scratch_play(context);
        break;
    case TRAIN_TYPE_ALGORITHM:
        context->go_to = PLACE_OWN_ALGORITHM;
        break;
    case TRAIN_USE_RANK:
        use_rank(train, context->services, value);
        break;
    default:
        break;
    }
}

static void act(game_train *train, place_context *context, int action, int value) {
    const bool has_topic = train->page == PAGE_TOPIC || train->page == PAGE_CASE;
    if (action == TRAIN_OPEN_TOPIC) {
        open_topic(train, context, value);
    } else if (action == TRAIN_OPEN_PLACE &&
               (value == PLACE_LEARN || value == PLACE_CFOP_LESSON || value == PLACE_COACH)) {
        context->go_to = (place_id)value;
    } else if (action == TRAIN_SET_CUBE) {
        progress_set_cube(context->services, value == TIMED_REAL ? TIMED_REAL : TIMED_ON_SCREEN);
    } else if (action == TRAIN_SET_BOTTOM && value >= 0 && value < FACE_COUNT) {
        progress_set_bottom(context, value);
        set_up_cube(train, context);
    } else if (action == TRAIN_SET_SLOT) {
        progress_set_any_slot(context->services, value != 0);
    } else if (action == TRAIN_UNDO) {
        undo(train, context);
    } else if (action == TRAIN_EXPORT) {
        book_export(context->services);
    } else if (action == TRAIN_DRILL && has_topic) {
        train_open_drill(context, train->topic, progress_chosen(context->view, train->topic), -1);
    } else if (train_shows_cases(train)) {
        act_on_cases(train, context, action, value);
    } else if (action == TRAIN_TICK && has_topic &&
               case_bits_has(topic_cases(train->topic), value)) {
        progress_choose(context->services, train->topic, case_bit(value));
    }
}

static bool take_command(void *state, place_context *context, const game_command *command) {
    game_train *train = state;
    const bool closes_page = context->view->panel == PANEL_NONE && train->page != PAGE_OVERVIEW;
    if (command->id == COMMAND_IN_PLACE) {
        act(train, context, command->subject, command->value);
    } else if (command->id == COMMAND_OPEN_LEARN && command->value != 0) {
        context->go_to = PLACE_LEARN; /* the switch, and not the tab, which would come back here */
    } else if (command->id == COMMAND_ESCAPE && closes_page) {
        open_page(train, context, train->page == PAGE_SHEET ? train->under_sheet : train->page - 1);
    } else if (command->id == COMMAND_AUTOSOLVE) {
        scratch_play(context);
    } else {
        return false;
    }
    return true;
}

static bool allows(const game_view *view, command_id command) {
    return command == COMMAND_PASTE || command == COMMAND_OPEN_FILE ||
           scratch_allows(view, command, train_of(view)->page == PAGE_CASE);
}

/* ---- Keys: no key turns the cube here, so letters are free ---- */

static bool take_size_key(game_train *train, place_context *context, int key, int step) {
    const int number = __builtin_ctzll(progress_chosen(context->view, train->topic));
    if (step == 0 && (key < '1' || key > '9')) {
        return false;
    }
    act(train, context, TRAIN_TICK,
        step != 0 ? number + step : key - '0' - topic_info_of(train->topic)->least_size);
    return true;
}

static bool take_key(void *state, place_context *context, const key_event *event) {
    game_train *train = state;
    const int number = train_looked_at(train).number;
    const int topic = train->page == PAGE_OVERVIEW ? -1 : (int)train->topic;
    const struct {
        int key;
        train_action action;
        int value;
    } keys[] = {{KEY_UP, TRAIN_OPEN_TOPIC, topic - 1},
                {KEY_DOWN, TRAIN_OPEN_TOPIC, topic + 1},
                {KEY_LEFT, TRAIN_STEP, -1},
                {KEY_RIGHT, TRAIN_STEP, 1},
                {KEY_ENTER, topic < 0 ? TRAIN_OPEN_TOPIC : TRAIN_DRILL, TRAIN_CROSS},
                {KEY_SPACE, train->page == PAGE_CASE ? TRAIN_WATCH : TRAIN_TICK, number},
                {'g', TRAIN_TICK_GROUP, number},
                {'a', TRAIN_CHOOSE, CHOOSE_ALL},
                {'n', TRAIN_CHOOSE, CHOOSE_NONE},
                {'s', TRAIN_CHOOSE, CHOOSE_SLOW},
                {'w', TRAIN_WATCH, 0},
                {'d', TRAIN_DRILL_CASE, 0},
                {KEY_F1 + 1, TRAIN_TYPE_ALGORITHM, 0}, /* a letter would be typed into the field */
                {'1', TRAIN_USE_RANK, 0},
                {'2', TRAIN_USE_RANK, 1},
                {'3', TRAIN_USE_RANK, 2},
                {'r', TRAIN_SET_CUBE, progress_cube(context->view) != TIMED_REAL},
                {'b', TRAIN_SET_BOTTOM, (progress_bottom(context->view) + 1) % FACE_COUNT},
                {'o', TRAIN_SET_SLOT, progress_has_any_slot(context->view) != (topic == TRAIN_F2L)},
                {'f', TRAIN_OPEN_PLACE, PLACE_LEARN},
                {'t', TRAIN_OPEN_PLACE, PLACE_CFOP_LESSON},
                {'c', TRAIN_OPEN_PLACE, PLACE_COACH}};
    const int step = (event->key == KEY_RIGHT) - (event->key == KEY_LEFT);
    const bool is_arrow = event->key >= KEY_LEFT && event->key <= KEY_DOWN;
    const bool has_sizes = train->page == PAGE_TOPIC && topic_has_sizes(train->topic);
    if (key_is_undo(event) && !event->released) {
        act(train, context, TRAIN_UNDO, 0);
        return true;
    }
    if (event->released || event->modifiers != 0 || (event->repeated && !is_arrow) ||
        (has_sizes && event->key == KEY_SPACE)) {
        return false;
    }
    if (has_sizes && take_size_key(train, context, event->key, step)) {
        return true;
    }
    if (event->key == 'i') {
        context->then = (game_command){.id = COMMAND_OPEN_FILE};
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        if (keys[i].key == event->key) {
            act(train, context, (int)keys[i].action, keys[i].value);
            return true;
        }
    }
    return false;
}

/* ---- Sheets ---- */

static bool wants_text(const game_view *view) {
    (void)view;
    return true;
}

static void take_file(void *state, place_context *context, const char *name, text_buffer *text) {
    game_train *train = state;
    book_import(&train->book, context->services, name, text);
    open_page(train, context, PAGE_SHEET);
}

static bool paste(void *state, place_context *context, const char *text) {
    text_buffer sheet = {0};
    text_buffer_add_string(&sheet, text);
    if (sheet.failed) {
        notices_add_no_memory(&context->services->notices);
    } else {
        take_file(state, context, "The pasted sheet", &sheet);
    }
    text_buffer_free(&sheet);
    return true;
}

/* ---- The place ---- */

static bool enter(void *state, place_context *context) {
    game_train *train = state;
    const int last = progress_topic(context->view);
    if (!train->has_opened && last >= 0) {
        train->page = PAGE_TOPIC;
        train->topic = (train_topic)last;
    }
    note_page(train, context);
    set_up_cube(train, context);
    return true;
}

static game_time update(void *state, place_context *context, const board_change *change) {
    (void)change;
    game_train *train = state;
    if (train->shown_version != train->book.version) {
        set_up_cube(train, context);
    }
    return TIME_NEVER;
}

static void receive(void *state, game_services *services, job_result *result) {
    game_train *train = state;
    book_receive(&train->book, services, result);
    drill_receive(&train->drill, services, result);
}

static void show(const game_view *view, cube_look *look, cube_palette *palette) {
    (void)palette;
    const game_train *train = train_of(view);
    if (train->page == PAGE_TOPIC || train->page == PAGE_CASE) {
        look->from_below = topic_has_sizes(train->topic);
        look->dimmed =
            level_idle_stickers(train_looked_at(train), &look->cube, progress_bottom(view));
    }
    if (view->board->animation.count == 0 && !playback_is_running(view->playback) &&
        history_has_move_ahead(&view->board->history)) {
        look->arrow = timeline_move(&view->timeline, view->timeline.made);
    }
}

static void free_state(void *state) {
    game_train *train = state;
    book_free(&train->book);
    drill_free(&train->drill);
}

const game_place train_place = {.tab = TAB_LEARN,
                                .uses_scratch_cube = true,
                                .state_size = sizeof(game_train),
                                .free = free_state,
                                .enter = enter,
                                .command = take_command,
                                .key = take_key,
                                .paste = paste,
                                .wants_text = wants_text,
                                .file = take_file,
                                .update = update,
                                .receive = receive,
                                .allows = allows,
                                .show = show};
