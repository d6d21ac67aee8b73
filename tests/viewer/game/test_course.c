/* The course in Learn: its pages, its exercises, its progress, and a real cube. */
#include "viewer/game/places/learn/exercise_state.h"
#include "viewer/game/places/learn/exercise_words.h"
#include "viewer/game/places/learn/learn.h"
#include "viewer/game/places/my_cube/follow_words.h"
#include "viewer/game/places/my_cube/real_lesson.h"
#include "viewer/game/places/my_cube/scramble_guide.h"
#include "viewer/game/player.h"
#include "viewer/game/real_cube.h"

#include <string.h>

enum { TURNS, CROSS, FIRST_LAYER, MIDDLE_LAYER, TOP_CROSS, ALONE = 8, LINE = 2 };

static void act(player *you, int subject, int value) {
    player_do_with(you, COMMAND_IN_PLACE, subject, value);
}

static const course_exercise *exercise(const player *you) {
    return &exercise_of(you->view)->now;
}

static task_record record_of(const player *you, int lesson, int task) {
    return task_progress_of(&you->view->stored[STORED_PROGRESS], learn_course(you->view),
                            (course_task){lesson, task});
}

static void start_trying(player *you, int lesson, int task) {
    player_start(you, 3);
    player_do(you, COMMAND_OPEN_LEARN);
    act(you, LEARN_OPEN_LESSON, lesson);
    act(you, LEARN_PICK_CASE, task);
    act(you, LEARN_TRY, 0);
    REQUIRE(you->view->in == PLACE_EXERCISE);
}

static void make_right_move(player *you) {
    player_make(you, exercise_next(exercise(you)).move);
}

static void set_up(player *you) {
    while (exercise_next(exercise(you)).phase != PHASE_MOVES) {
        make_right_move(you);
    }
}

static void finish(player *you) {
    for (int moves = 0; !exercise(you)->is_done; moves++) {
        REQUIRE(moves < 400);
        make_right_move(you);
    }
}

static void the_whole_course_can_be_taken_with_one_key(void) {
    for (int size = 2; size <= 3; size++) {
        player you;
        player_start(&you, size);
        player_do(&you, COMMAND_OPEN_LEARN);
        const cube_course *course = learn_course(you.view);
        for (int lesson = 0; lesson < course->lesson_count; lesson++) {
            REQUIRE(you.view->in == PLACE_LEARN);
            REQUIRE(learn_lesson(you.view) == lesson);
            player_press(&you, KEY_ENTER, 0);
            for (int task = 0; task < course_task_count(&course->lessons[lesson]); task++) {
                CU_ASSERT_EQUAL(exercise(&you)->task, task);
                finish(&you);
                CU_ASSERT(task_progress_is_learnt(record_of(&you, lesson, task)));
                player_press(&you, KEY_ENTER, 0);
            }
        }
        player_end(&you);
    }
}

static void help_comes_by_degrees(void) {
    player you;
    start_trying(&you, FIRST_LAYER, 0);
    CU_ASSERT(sticker_set_is_empty(you.view->look.lit));
    /* Grey are the four top corners and the eight upper edges. */
    CU_ASSERT_EQUAL(sticker_set_count(you.view->look.dimmed), 4 * 3 + 8 * 2);
    player_do(&you, COMMAND_HINT);
    CU_ASSERT_EQUAL(sticker_set_count(you.view->look.lit), 3);
    CU_ASSERT_EQUAL(sticker_set_count(you.view->look.home), 3);
    player_do(&you, COMMAND_HINT);
    CU_ASSERT_EQUAL(you.view->look.arrow.turns, 0);
    player_do(&you, COMMAND_HINT);
    while (!exercise(&you)->is_done) {
        REQUIRE(you.view->look.arrow.turns != 0);
        player_make(&you, you.view->look.arrow);
        player_wait(&you, 400);
    }
    CU_ASSERT(you.view->look.from_below);
    CU_ASSERT_EQUAL(record_of(&you, FIRST_LAYER, 0).passed, 0);
    CU_ASSERT_EQUAL(record_of(&you, FIRST_LAYER, 0).owed, 1);
    player_end(&you);
}

static void a_wrong_try_is_explained_and_taken_back(void) {
    player you;
    start_trying(&you, TOP_CROSS, LINE);
    set_up(&you);
    player_turn(&you, "y");
    const cube_state before = *you.view->cube;
    player_turn(&you, "F");
    ASSERT_CONTAINS(exercise_of(you.view)->remark.text, "F came too soon");
    CU_ASSERT(cube_equal(you.view->cube, &before));
    player_turn(&you, "y' F R'");
    ASSERT_TEXT(exercise_of(you.view)->remark.text,
                "R' went the wrong way. Move 2 of the edge flip is R (turn the right side "
                "upwards).");
    player_turn(&you, "R U R' U' F'");
    CU_ASSERT(exercise(&you)->is_done);
    CU_ASSERT_EQUAL(you.view->notices->count, 0);
    player_end(&you);
}

static void what_went_wrong_comes_back_until_it_is_done_twice(void) {
    player you;
    start_trying(&you, TOP_CROSS, LINE);
    player_turn(&you, "D");
    finish(&you);
    player_do(&you, COMMAND_ESCAPE);
    act(&you, LEARN_OPEN_LESSON, CROSS);
    act(&you, LEARN_TRY, 0);
    for (int task = 0; task < 5 + 2; task++) {
        CU_ASSERT_EQUAL(exercise(&you)->lesson, task < 5 ? CROSS : TOP_CROSS);
        finish(&you);
        if (task == 4) {
            CU_ASSERT_EQUAL(exercise_sequel_of(you.view).kind, SEQUEL_LESSON);
        }
        act(&you, task == 4 ? LEARN_REVIEW : EXERCISE_GO_ON, 0);
    }
    CU_ASSERT(task_progress_is_learnt(record_of(&you, TOP_CROSS, LINE)));
    /* Its lesson is not complete, so that goes on. */
    CU_ASSERT_EQUAL(exercise_of(you.view)->mode, MODE_TRY);
    CU_ASSERT_EQUAL(exercise(&you)->lesson, TOP_CROSS);
    player_end(&you);
}

static void no_key_costs_an_exercise_or_a_lesson_that_was_earned(void) {
    player you;
    start_trying(&you, TURNS, 0);
    player_do(&you, COMMAND_SWITCH_SIZE);
    CU_ASSERT_EQUAL(you.view->in, PLACE_EXERCISE);
    ASSERT_CONTAINS(player_notice(&you), "y all");
    CU_ASSERT_FALSE(command_available(you.view, COMMAND_TOGGLE_CUTOUT));
    for (int task = 0; task < 4; task++) {
        finish(&you);
        act(&you, task < 3 ? EXERCISE_GO_ON : EXERCISE_TRY, 0);
    }
    player_do(&you, COMMAND_HINT);
    const dictionary *stored = &you.view->stored[STORED_PROGRESS];
    CU_ASSERT_EQUAL(task_progress_tally(stored, course_of(3), TURNS).passed, 4);
    CU_ASSERT_EQUAL(task_progress_next_lesson(stored, course_of(3)), CROSS);
    player_end(&you);
}

static void a_corner_over_the_wrong_home_is_told_so(void) {
    player you;
    start_trying(&you, FIRST_LAYER, 0);
    set_up(&you);
    player_turn(&you, "y U' R");
    ASSERT_CONTAINS(exercise_of(you.view)->remark.text, "R came too soon. The home of the white-");
    player_end(&you);
}

static void solve_alone_on(player *you, int size) {
    player_do_with(you, COMMAND_SWITCH_SIZE, 0, size);
    act(you, LEARN_OPEN_LESSON, course_of(size)->lesson_count - 1);
    act(you, LEARN_TRY, 0);
    REQUIRE(you->view->cube->size == size);
}

static void each_size_keeps_its_own_solve_until_that_is_finished(void) {
    player you;
    player_start(&you, 3);
    player_do(&you, COMMAND_OPEN_LEARN);
    cube_state left[2];
    for (int visit = 0; visit < 4; visit++) {
        solve_alone_on(&you, 2 + visit % 2);
        if (visit >= 2) {
            CU_ASSERT(cube_equal(you.view->cube, &left[visit % 2]));
        }
        make_right_move(&you);
        left[visit % 2] = *you.view->cube;
    }
    solve_alone_on(&you, 2);
    /* A solve that ends with a turn of the top ends with no step. */
    for (int round = 0; round < 8; round++) {
        finish(&you);
        CU_ASSERT_FALSE(exercise_has_solve_waiting(you.view));
        act(&you, EXERCISE_TRY, 0);
    }
    player_end(&you);
}

static void show_me_plays_by_itself_and_counts_for_nothing(void) {
    player you;
    player_start(&you, 2);
    player_do(&you, COMMAND_OPEN_LEARN);
    act(&you, LEARN_OPEN_LESSON, 1);
    act(&you, LEARN_SHOW, 0);
    const cube_state start = *you.view->cube;
    player_turn(&you, "D");
    CU_ASSERT(cube_equal(you.view->cube, &start));
    player_wait(&you, 25000);
    CU_ASSERT(exercise(&you)->is_done);
    CU_ASSERT_EQUAL(record_of(&you, 1, 0).passed, 0);
    player_do(&you, COMMAND_STEP_BACK);
    CU_ASSERT_EQUAL(exercise(&you)->made, 2);
    player_end(&you);
}

static void show_me_starts_soon_in_the_first_lesson(void) {
    player you;
    player_start(&you, 3);
    player_do(&you, COMMAND_OPEN_LEARN);
    act(&you, LEARN_SHOW, 0);
    player_wait(&you, 3200);
    CU_ASSERT_EQUAL(exercise(&you)->made, 1);
    player_end(&you);
}

static void learn_opens_in_the_half_that_was_last_used(void) {
    player_log log = {.folder = sandbox_enter()};
    for (int run = 0; run < 3; run++) {
        player you;
        player_start_keeping(&you, 3, &log);
        player_do(&you, COMMAND_OPEN_LEARN);
        CU_ASSERT_EQUAL(you.view->in, run == 1 ? PLACE_TRAIN : PLACE_LEARN);
        player_do_with(&you, run == 0 ? COMMAND_OPEN_TRAIN : COMMAND_OPEN_LEARN, 0, run);
        player_wait(&you, 3000);
        player_end(&you);
    }
    sandbox_leave(&log.folder);
}

static void a_solve_alone_keeps_wrong_moves_and_waits_for_a_lesson(void) {
    player you;
    start_trying(&you, ALONE, TASK_NONE);
    while (exercise(&you)->step.lesson < MIDDLE_LAYER) {
        make_right_move(&you);
    }
    const cube_state before = *you.view->cube;
    player_turn(&you, "D L");
    CU_ASSERT(exercise_is_astray(you.view));
    act(&you, LEARN_OPEN_LESSON, MIDDLE_LAYER);
    act(&you, LEARN_SHOW, 0);
    act(&you, LEARN_OPEN_LESSON, ALONE);
    act(&you, LEARN_TRY, 0);
    CU_ASSERT(exercise_is_astray(you.view));
    player_press(&you, KEY_BACKSPACE, 0);
    CU_ASSERT(cube_equal(you.view->cube, &before));
    finish(&you);
    CU_ASSERT(cube_is_solved(you.view->cube));
    CU_ASSERT_EQUAL(record_of(&you, ALONE, 0).passed, 0);
    player_end(&you);
}

static void no_lesson_touches_the_cube_of_play_or_of_learn(void) {
    player you;
    player_start(&you, 3);
    player_do(&you, COMMAND_OPEN_LEARN);
    player_turn(&you, "F");
    CU_ASSERT_EQUAL(learn_of(you.view)->page, LEARN_PAGE_OWN_CUBE);
    player_do(&you, COMMAND_OPEN_PLAY);
    player_set(&you, SETTING_METHOD, METHOD_FIRST_TAUGHT);
    player_turn(&you, "R U");
    player_do_with(&you, COMMAND_PRACTISE, 0, 3);
    CU_ASSERT_EQUAL(learn_of(you.view)->page, LEARN_PAGE_LESSON);
    CU_ASSERT_EQUAL(learn_lesson(you.view), TOP_CROSS);
    act(&you, LEARN_TRY, 0);
    finish(&you);
    act(&you, LEARN_OPEN_PAGE, LEARN_PAGE_OWN_CUBE);
    CU_ASSERT(player_has(&you, 3, "F"));
    player_do(&you, COMMAND_OPEN_PLAY);
    CU_ASSERT(player_has(&you, 3, "R U"));
    player_do(&you, COMMAND_SWITCH_SIZE);
    player_do_with(&you, COMMAND_PRACTISE, 0, 2);
    CU_ASSERT_EQUAL(learn_course(you.view)->size, 2);
    CU_ASSERT_EQUAL(learn_lesson(you.view), 3);
    CU_ASSERT_EQUAL(learn_of(you.view)->page, LEARN_PAGE_LESSON);
    player_end(&you);
}

static void stored_progress_is_read_and_added_to(void) {
    static const char path[] = "rubik/learning/progress";
    player_log log = {.folder = sandbox_enter()};
    player you;
    sandbox_put(path, sandbox_get(TEST_DATA "/learning/progress-1-course").text);
    player_start_keeping(&you, 3, &log);
    player_do(&you, COMMAND_OPEN_LEARN);
    CU_ASSERT_EQUAL(learn_lesson(you.view), CROSS);
    CU_ASSERT_EQUAL(record_of(&you, CROSS, 1).passed, 3);
    CU_ASSERT_EQUAL(record_of(&you, CROSS, 2).passed, 0);
    CU_ASSERT(exercise_has_solve_waiting(you.view));
    act(&you, LEARN_REVIEW, 0);
    finish(&you);
    player_wait(&you, 3000);
    player_end(&you);
    ASSERT_CONTAINS(sandbox_get(path).text, "course 3x3 cross/bottom = passed 2 owed 1\n");
    ASSERT_CONTAINS(sandbox_get(path).text, "cross/middle = what a later version wrote\n");
    sandbox_leave(&log.folder);
}

static void a_solve_alone_outlasts_the_program(void) {
    player_log log = {.folder = sandbox_enter()};
    cube_state left = {0};
    for (int run = 0; run < 3; run++) {
        player you;
        player_start_keeping(&you, 3, &log);
        player_do(&you, COMMAND_OPEN_LEARN);
        CU_ASSERT_EQUAL(exercise_has_solve_waiting(you.view), run == 1);
        act(&you, LEARN_OPEN_LESSON, ALONE);
        act(&you, LEARN_TRY, 0);
        if (run == 0) {
            player_do(&you, COMMAND_HINT);
            while (exercise(&you)->step.lesson < MIDDLE_LAYER) {
                make_right_move(&you);
            }
            left = *you.view->cube;
        } else if (run == 1) {
            CU_ASSERT(cube_equal(you.view->cube, &left));
            finish(&you);
            CU_ASSERT_EQUAL(record_of(&you, ALONE, 0).passed, 0); /* the help still counts */
        }
        player_wait(&you, 3000);
        player_end(&you);
    }
    sandbox_leave(&log.folder);
}

static void there_is_no_exercise_until_one_is_chosen(void) {
    player you;
    player_start(&you, 3);
    player_do(&you, COMMAND_OPEN_EXERCISE);
    CU_ASSERT_EQUAL(you.view->in, PLACE_PLAY);
    player_end(&you);
}

static void a_5x5s_solve_is_kept_and_its_3x3_cases_count_in_that_course(void) {
    player you;
    player_start(&you, 5);
    player_do(&you, COMMAND_OPEN_LEARN);
    solve_alone_on(&you, 5);
    for (int moves = 0; course_borrowed_lesson(course_of(5), exercise(&you)->step.lesson) == 0;
         moves++) {
        REQUIRE(moves < LESSON_MAX_MOVES);
        make_right_move(&you);
    }
    const dictionary *stored = &you.view->stored[STORED_PROGRESS];
    kept_solve kept;
    REQUIRE(task_progress_kept_solve(stored, course_of(5), &kept));
    CU_ASSERT(cube_equal(&kept.cube, &exercise(&you)->rest.cube));
    player_do(&you, COMMAND_HINT);
    course_task owed;
    CU_ASSERT_EQUAL(
        task_progress_next_owed(stored, course_of(3), (course_task){0, TASK_NONE}, &owed), 1);
    CU_ASSERT_EQUAL(
        task_progress_next_owed(stored, course_of(5), (course_task){0, TASK_NONE}, &owed), 0);
    player_end(&you);
}

static void the_sheet_has_every_case_and_needs_no_other_file(void) {
    for (int size = 2; size <= COURSE_MAX_SIZE; size++) {
        player you;
        player_start(&you, size);
        player_do(&you, COMMAND_OPEN_LEARN);
        act(&you, LEARN_SAVE_SHEET, 0);
        player_wait(&you, 0);
        const char *html = text_buffer_text(&you.document);
        const cube_course *course = course_of(size);
        const held_cube colours = learn_colours(you.view);
        for (int lesson = 1; lesson < course->lesson_count; lesson++) {
            for (int i = 0; course_borrowed_lesson(course, lesson) == 0 &&
                            i < course->lessons[lesson].case_count;
                 i++) {
                const course_case *each = &course->lessons[lesson].cases[i];
                const short_text rule =
                    course_words(each->rule, &colours, &you.view->palette.names);
                ASSERT_CONTAINS(html, short_text_of("%s</p><p class=\"moves\">%s<", rule.text,
                                                    each->moves->notation)
                                          .text);
            }
        }
        ASSERT_CONTAINS(html, "width=device-width");
        CU_ASSERT_PTR_NULL(strstr(html, "src="));
        CU_ASSERT_PTR_NULL(strstr(html, "href="));
        player_end(&you);
    }
}

/* Makes the guide's moves by their words alone. */
static void follow_guide(player *you, cube_state *in_hand) {
    const scramble_guide *guide = scramble_guide_of(you->view);
    while (guide->made < guide->moves.count) {
        const turn_words words =
            words_for_turn(&you->view->look.cube, you->view->look.arrow, &you->view->palette.names);
        cube_apply(in_hand, real_cube_move_for(in_hand, words.turn.text));
        player_press(you, KEY_RIGHT, 0);
    }
    player_press(you, KEY_RIGHT, 0);
}

static void a_solved_real_cube_is_mixed_for_any_lesson(void) {
    for (int lesson = TURNS; lesson <= ALONE; lesson++) {
        player you;
        player_start(&you, 3);
        player_do(&you, COMMAND_OPEN_LEARN);
        act(&you, LEARN_OPEN_LESSON, lesson);
        cube_state in_hand = learn_colours(you.view).cube;
        act(&you, LEARN_REAL_CUBE, REAL_TO_MIX);
        REQUIRE(you.view->in == PLACE_SCRAMBLE_GUIDE);
        follow_guide(&you, &in_hand);
        CU_ASSERT_EQUAL(you.view->in, lesson == TURNS ? PLACE_LEARN : PLACE_REAL_LESSON);
        if (lesson != TURNS) {
            CU_ASSERT(cube_equal(you.view->cube, &in_hand));
            act(&you, REAL_LESSON_COURSE, 0);
            CU_ASSERT_EQUAL(you.view->in, PLACE_LEARN);
            CU_ASSERT_EQUAL(learn_lesson(you.view), lesson == ALONE ? CROSS : lesson);
            player_turn(&you, "R");
            act(&you, LEARN_OPEN_PAGE, LEARN_PAGE_OWN_CUBE);
            CU_ASSERT_EQUAL(you.view->in, PLACE_REAL_LESSON);
            CU_ASSERT(cube_equal(you.view->cube, &in_hand));
        }
        player_end(&you);
    }
}

static void start_real_lesson(player *you, int lesson) {
    player_start(you, 3);
    player_do(you, COMMAND_OPEN_LEARN);
    act(you, LEARN_OPEN_LESSON, lesson);
    cube_state in_hand = learn_colours(you->view).cube;
    act(you, LEARN_REAL_CUBE, REAL_TO_MIX);
    follow_guide(you, &in_hand);
}

static void a_real_lesson_stops_at_its_end_and_counts_what_was_tried(void) {
    for (int tries = 0; tries < 2; tries++) {
        player you;
        start_real_lesson(&you, FIRST_LAYER);
        if (tries) {
            act(&you, REAL_LESSON_TRY, 0);
        }
        for (int steps = 0; real_lesson_finished_stage(you.view) == STAGE_NONE; steps++) {
            REQUIRE(steps < 60);
            CU_ASSERT_EQUAL(you.view->look.arrow.turns == 0,
                            tries == 1 && !real_lesson_prepares_try(you.view));
            player_press(&you, KEY_RIGHT, 0);
            player_wait(&you, 1500);
        }
        CU_ASSERT_EQUAL(course_lesson_of_stage(real_lesson_finished_stage(you.view)), FIRST_LAYER);
        CU_ASSERT_EQUAL(you.view->look.arrow.turns, 0);
        CU_ASSERT_EQUAL(record_of(&you, FIRST_LAYER, 4).passed, tries);
        const cube_state at_end = *you.view->cube;
        player_press(&you, KEY_RIGHT, 0);
        CU_ASSERT(cube_equal(you.view->cube, &at_end));
        CU_ASSERT_EQUAL(real_lesson_finished_stage(you.view), STAGE_NONE);
        player_end(&you);
    }
}

static void a_real_lesson_keeps_its_place_in_an_algorithm_across_sizes(void) {
    player you;
    start_real_lesson(&you, ALONE - 1);
    const game_tutor *tutor = &you.view->advice->tutor;
    for (int moves = tutor_step(tutor)->set_up_end + 3; moves > 0; moves--) {
        player_press(&you, KEY_RIGHT, 0);
    }
    const int made = tutor->made;
    act(&you, REAL_LESSON_COURSE, 0);
    player_do(&you, COMMAND_SWITCH_SIZE);
    player_do(&you, COMMAND_SWITCH_SIZE);
    act(&you, LEARN_OPEN_PAGE, LEARN_PAGE_OWN_CUBE);
    CU_ASSERT_EQUAL(you.view->in, PLACE_REAL_LESSON);
    CU_ASSERT_EQUAL(tutor->made, made);
    CU_ASSERT_EQUAL(course_lesson_of_stage(tutor_step(tutor)->stage), ALONE - 1);
    CU_ASSERT(move_equal(you.view->look.arrow, tutor->lesson.moves[made]));
    player_end(&you);
}

static void a_shuffle_can_be_followed_with_arrows(void) {
    player you;
    player_start(&you, 3);
    player_do(&you, COMMAND_OPEN_SCRAMBLE_GUIDE);
    CU_ASSERT_EQUAL(you.view->in, PLACE_PLAY);
    ASSERT_CONTAINS(player_notice(&you), "no scramble");
    player_shuffle(&you);
    player_do(&you, COMMAND_OPEN_SCRAMBLE_GUIDE);
    cube_state in_hand = cube_fresh(3);
    follow_guide(&you, &in_hand);
    CU_ASSERT_EQUAL(you.view->in, PLACE_PLAY);
    CU_ASSERT(cube_equal(you.view->cube, &in_hand));
    player_end(&you);
}

static void a_real_big_cube_is_mixed_for_a_lesson_and_led_to_the_end(void) {
    for (int size = 4; size <= COURSE_MAX_SIZE; size++) {
        player you;
        player_start(&you, size);
        player_do(&you, COMMAND_OPEN_LEARN);
        act(&you, LEARN_OPEN_LESSON, 2);
        act(&you, LEARN_REAL_CUBE, REAL_TO_MIX);
        REQUIRE(you.view->in == PLACE_SCRAMBLE_GUIDE);
        for (int presses = 0; you.view->in != PLACE_REAL_LESSON || !cube_is_solved(you.view->cube);
             presses++) {
            REQUIRE(presses < LESSON_MAX_MOVES);
            player_press(&you, KEY_RIGHT, 0);
        }
        player_end(&you);
    }
}

/* The learner knows only the pictures, and holds the cube as the screen has it. */
static void a_real_cube_is_asked_about_only_where_a_picture_fits(void) {
    player you;
    player_start(&you, 4);
    player_do(&you, COMMAND_OPEN_LEARN);
    act(&you, LEARN_OPEN_LESSON, 1);
    act(&you, LEARN_REAL_CUBE, REAL_TO_MIX);
    for (int presses = 0; you.view->in != PLACE_REAL_LESSON; presses++) {
        REQUIRE(presses < LESSON_MAX_MOVES);
        player_press(&you, KEY_RIGHT, 0);
    }
    act(&you, REAL_LESSON_TRY, 0);
    CU_ASSERT(sticker_set_is_empty(you.view->look.dimmed));
    const game_tutor *tutor = &you.view->advice->tutor;
    int questions = 0;
    for (int presses = 0; !cube_is_solved(you.view->cube); presses++) {
        REQUIRE(presses < LESSON_MAX_MOVES);
        cube_state in_hand = *you.view->cube;
        course_step pictured;
        const bool is_asked =
            real_lesson_is_trying(you.view) &&
            course_step_of_tutor(&tutor->lesson, tutor_step(tutor), &in_hand, &pictured) &&
            pictured.moves.length > 0;
        if (real_lesson_finished_stage(you.view) == STAGE_NONE) {
            CU_ASSERT_FALSE(sticker_set_has(you.view->look.dimmed, sticker_index(4, FACE_F, 0, 3)));
        }
        player_press(&you, KEY_RIGHT, 0);
        if (is_asked) {
            cube_apply_all(&in_hand, pictured.moves.moves, (size_t)pictured.moves.length);
            CU_ASSERT(cube_equal(you.view->cube, &in_hand));
            questions++;
        }
    }
    CU_ASSERT(questions > 10);
    CU_ASSERT_EQUAL(record_of(&you, 1, learn_course(you.view)->lessons[1].case_count).passed, 1);
    player_end(&you);
}

static void a_piece_that_is_out_of_sight_is_said_to_be(void) {
    player you;
    player_start(&you, 4);
    player_do(&you, COMMAND_OPEN_LEARN);
    act(&you, LEARN_OPEN_LESSON, 1);
    act(&you, LEARN_TRY, 0);
    cube_look look = {.cube = cube_fresh(4), .lit = sticker_set_of(sticker_index(4, FACE_B, 1, 1))};
    ASSERT_CONTAINS(exercise_marks_words(exercise(&you), &look).text,
                    "piece is out of sight, at the back.");
    look.lit = sticker_set_of(sticker_index(4, FACE_D, 1, 1));
    ASSERT_CONTAINS(exercise_marks_words(exercise(&you), &look).text, "at the bottom.");
    look.from_below = true;
    CU_ASSERT_PTR_NULL(strstr(exercise_marks_words(exercise(&you), &look).text, "sight"));
    look.home = sticker_set_of(sticker_index(4, FACE_U, 1, 1));
    ASSERT_CONTAINS(exercise_marks_words(exercise(&you), &look).text,
                    "gap is out of sight, at the top.");
    player_end(&you);
}

static void an_algorithms_parts_are_all_of_its_moves(void) {
    for (int id = 0; id < MOVES_COUNT; id++) {
        const teach_algorithm *algorithm = &beginner_sequences[id].algorithm;
        int end = 0;
        while (beginner_part_from(algorithm, end) > 0) {
            end += beginner_part_from(algorithm, end);
        }
        CU_ASSERT_EQUAL(
            end, beginner_sequences[id].parts[0] > 0 ? beginner_moves_of(algorithm, 4).length : 0);
    }
    CU_ASSERT_EQUAL(beginner_part_from(BEGINNER(FLIP_PARITY), 2), 7);
    CU_ASSERT_EQUAL(beginner_part_from(BEGINNER(FLIP_PARITY), 3), 0);
}

SUITE(TEST(a_real_cube_is_asked_about_only_where_a_picture_fits),
      TEST(a_piece_that_is_out_of_sight_is_said_to_be),
      TEST(an_algorithms_parts_are_all_of_its_moves),
      TEST(a_real_big_cube_is_mixed_for_a_lesson_and_led_to_the_end),
      TEST(a_5x5s_solve_is_kept_and_its_3x3_cases_count_in_that_course),
      TEST(the_whole_course_can_be_taken_with_one_key), TEST(help_comes_by_degrees),
      TEST(a_wrong_try_is_explained_and_taken_back),
      TEST(what_went_wrong_comes_back_until_it_is_done_twice),
      TEST(show_me_plays_by_itself_and_counts_for_nothing),
      TEST(a_solve_alone_keeps_wrong_moves_and_waits_for_a_lesson),
      TEST(show_me_starts_soon_in_the_first_lesson),
      TEST(learn_opens_in_the_half_that_was_last_used),
      TEST(no_key_costs_an_exercise_or_a_lesson_that_was_earned),
      TEST(a_corner_over_the_wrong_home_is_told_so),
      TEST(each_size_keeps_its_own_solve_until_that_is_finished),
      TEST(a_real_lesson_stops_at_its_end_and_counts_what_was_tried),
      TEST(a_real_lesson_keeps_its_place_in_an_algorithm_across_sizes),
      TEST(no_lesson_touches_the_cube_of_play_or_of_learn),
      TEST(stored_progress_is_read_and_added_to), TEST(a_solve_alone_outlasts_the_program),
      TEST(there_is_no_exercise_until_one_is_chosen),
      TEST(the_sheet_has_every_case_and_needs_no_other_file),
      TEST(a_solved_real_cube_is_mixed_for_any_lesson), TEST(a_shuffle_can_be_followed_with_arrows))
