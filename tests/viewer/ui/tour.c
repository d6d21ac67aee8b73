#include "viewer/ui/tour.h"

#include "core/text/patterns.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/my_cube/real_lesson.h"
#include "viewer/game/places/my_cube/recovery.h"
#include "viewer/game/places/paint/paint.h"
#include "viewer/game/real_cube.h"

static const char scramble[] = "D2 F R' U2 B L2 F' D R2 U' B2 L F2 U R' D' B U2 L' F";

void tour_press(const tour *guide, const char *label) {
    guide->press(guide->window, label);
    player_wait(&guide->window->you, 0);
}

void tour_visit(const tour *guide, const char *name, const char *main) {
    guide->visit(guide->window, name, main);
}

void tour_choose(const tour *guide, const char *label) {
    tour_press(guide, "More");
    tour_press(guide, label);
}

void tour_dismiss_notices(const tour *guide) {
    while (guide->window->you.view->notices->count > 0) {
        tour_press(guide, "Dismiss the notice");
    }
}

static void play(const tour *guide) {
    player *you = &guide->window->you;
    tour_visit(guide, "play", "Solve");
    tour_press(guide, "Shuffle");
    player_wait(you, 2000);
    tour_press(guide, "Hint");
    player_wait(you, 1000);
    tour_visit(guide, "hint", "Solve");
    tour_choose(guide, "Hide Panels");
    tour_visit(guide, "hidden", "Show Panels");
    tour_press(guide, "Show Panels");
    player_answer(
        you,
        (job_result){.kind = JOB_TABLES, .ended = true, .tables = {.missing = true, .bytes = 1}});
    tour_choose(guide, "Build Solver Tables");
    player_open_file(you, "R U\nF2\nD\n");
    player_wait(you, 1000);
    tour_press(guide, "Next Cube");
    tour_visit(guide, "file", "Next Cube");
    tour_press(guide, "Close File");
    player_paste(you, "R U K");
    player_do(you, COMMAND_RESET);
    tour_visit(guide, "notices", "Dismiss the notice");
    tour_dismiss_notices(guide);
    tour_choose(guide, "Undo");
    tour_choose(guide, "Redo");
}

static void goal(const tour *guide) {
    player *you = &guide->window->you;
    player_turn(you, "F R");
    tour_choose(guide, "Goal: Whole cube");
    tour_press(guide, you->view->cube->size == 3 ? "Goal: Cross" : "Goal: Layer");
    tour_press(guide, "Down face: green");
    tour_visit(guide, "goals", "Close");
    tour_press(guide, "Done");
    tour_press(guide, "Hint");
    player_wait(you, 1000);
    tour_visit(guide, "goal", "Back to the whole cube");
    tour_press(guide, "Back to the whole cube");
    player_do(you, COMMAND_ESCAPE);
}

static void big_cube(const tour *guide) {
    player *you = &guide->window->you;
    const int size = you->view->cube->size;
    you->spares_solver = true;
    if (screen_element(guide->window, "Cube Size") == NULL) {
        tour_press(guide, "More");
    }
    tour_press(guide, "Cube Size");
    tour_visit(guide, "sizes", "Size: 7×7");
    tour_press(guide, size == 2 ? "Size: 4×4" : "Size: 7×7");
    player_paste(you, size == 2 ? "(Rw2 2U' Fw)30" : "(3Rw2 2U' 3Fw)60");
    tour_press(guide, "Layers to turn: 2");
    tour_press(guide, "Hint");
    tour_visit(guide, "big", "Layers to turn: 1");
    player_do_with(you, COMMAND_SWITCH_SIZE, 0, size);
    you->spares_solver = false;
}

static void panels(const tour *guide) {
    tour_press(guide, "More");
    tour_visit(guide, "more", "Close");
    tour_press(guide, "Settings");
    tour_visit(guide, "settings", "Close");
    tour_press(guide, "Colours: My own");
    tour_press(guide, "Its colour: pink");
    tour_visit(guide, "own-colours", "Close");
    tour_press(guide, "Colours: Western");
    tour_press(guide, "Close");
    tour_choose(guide, guide->window->is_touch ? "Gestures" : "Commands");
    tour_visit(guide, "commands", "Close");
    tour_press(guide, "Close");
}

static void own_cube(const tour *guide) {
    player *you = &guide->window->you;
    const cube_pattern pattern = pattern_at(you->view->cube->size, 3);
    tour_choose(guide, "Patterns");
    tour_press(guide, pattern.name);
    tour_visit(guide, "gallery", "Make It");
    tour_press(guide, "Make It");
    CU_ASSERT(player_has(you, you->view->cube->size, pattern.notation));
    player_wait(you, 9000);
    tour_choose(guide, "Type Moves");
    tour_visit(guide, "typing", "Moves to play");
    player_type(you, "R U K");
    player_press(you, KEY_ENTER, 0);
    tour_dismiss_notices(guide);
    tour_visit(guide, "refused", "Moves to play");
    tour_press(guide, "Cancel");
}

static void course(const tour *guide) {
    player *you = &guide->window->you;
    tour_visit(guide, "lessons", "Save the summary sheet");
    tour_press(guide, "The pieces and the turns");
    tour_visit(guide, "turns", "Now you try");
    tour_press(guide, "Lessons");
    tour_press(guide, "The last corners");
    tour_visit(guide, "page", "Now you try");
    tour_press(guide, "One pair");
    tour_press(guide, "Show me");
    tour_press(guide, "Next move");
    player_wait(you, 800);
    tour_visit(guide, "shown", "Next move");
    tour_press(guide, "Now you try");
    tour_visit(guide, "try", "Which piece?");
    tour_press(guide, "F prime");
    tour_press(guide, "Which move?");
    tour_visit(guide, "wrong", "New cube");
    tour_press(guide, "Lesson");
    tour_press(guide, "On my cube");
    tour_visit(guide, "my-cube", "Back to the lesson");
    tour_press(guide, "My cube is solved");
    tour_visit(guide, "scramble", "Next");
    tour_press(guide, "Stop following");
}

static void learn(const tour *guide) {
    player *you = &guide->window->you;
    tour_press(guide, "Learn");
    course(guide);
    tour_choose(guide, "Shuffle");
    player_wait(you, 2000);
    for (int i = 0; i < 12; i++) {
        tour_press(guide, "Step Forward");
        player_wait(you, 1000);
    }
    tour_visit(guide, "lesson", "Step Forward");
    player_turn(you, "B D");
    player_wait(you, 1000);
    tour_visit(guide, "mistake", "Step Forward");
}

static void paint_sticker(const tour *guide, int size, int sticker) {
    tour_press(guide, short_text_of("%s, row %d, column %d",
                                    short_text_capital(face_name(sticker_face(size, sticker))).text,
                                    sticker / size % size + 1, sticker % size + 1)
                          .text);
}

static void paint(const tour *guide, const cube_state *real) {
    const game_view *view = guide->window->you.view;
    cube_state entered = *real;
    entered.stickers[1] = (uint8_t)face_opposite(entered.stickers[1]);
    tour_press(guide, "My Cube");
    tour_press(guide, "Paint by hand");
    tour_visit(guide, "paint", "Paint white");
    for (int place = 0; place < sticker_count(real->size); place++) {
        const int sticker = walk_sticker_at(real->size, place);
        tour_press(
            guide,
            short_text_of("Paint %s", view->palette.names.of[entered.stickers[sticker]]).text);
        paint_sticker(guide, real->size, sticker);
        if (place == 4 * real->size * real->size + 2) {
            player_wait(&guide->window->you, 2000);
            tour_visit(guide, "painting", "Paint white");
        }
    }
    player_wait(&guide->window->you, 2000);
    tour_visit(guide, "repairs", "Show Repair");
    tour_press(guide, "Show Repair");
    tour_visit(guide, "repair", "Take Repair");
    tour_press(guide, "Take Repair");
    CU_ASSERT(cube_equal(&paint_of(view)->verdict.cube, real));
    tour_choose(guide, "Back to Scan");
}

static void scan(const tour *guide, const cube_state *real) {
    player *you = &guide->window->you;
    real_cube_show(you, real, FACE_U, 1000, 0);
    real_cube_show(you, real, FACE_R, 1000, 0);
    tour_visit(guide, "camera", "Take it now");
    player_answer(you, (job_result){.kind = JOB_CAMERA,
                                    .ended = true,
                                    .error.message = "Rubik is not allowed to use the camera"});
    tour_visit(guide, "photos", "Use photos");
    real_cube_drop_photo(you, &(cube_state){0}, FACE_U);
    tour_visit(guide, "corners", "Use this side");
    tour_press(guide, "Remove");
    for (cube_face face = FACE_F; face < FACE_COUNT; face++) {
        real_cube_drop_photo(you, real, face);
    }
    player_wait(you, 2000);
    tour_visit(guide, "check", "Yes, solve it");
    if (screen_element(guide->window, "Enlarge: Top") != NULL) {
        tour_press(guide, "Enlarge: Top");
        tour_visit(guide, "enlarged", "All sides");
    }
    paint_sticker(guide, real->size, 1);
    player_wait(you, 2000);
    tour_visit(guide, "asking", "white");
    tour_press(guide, "It is right as it is");
    tour_press(guide, "Yes, solve it");
    player_wait(you, 2000);
}

static void follow(const tour *guide) {
    player *you = &guide->window->you;
    tour_visit(guide, "follow", "Next");
    for (int i = 0; i < 4; i++) {
        tour_press(guide, "Next");
    }
    const cube_state slipped = cube_after(*you->view->cube, "L");
    tour_press(guide, "My cube looks different");
    tour_visit(guide, "recovery", "Picture 1");
    tour_press(guide, "Retry camera");
    real_cube_show(you, &slipped, FACE_D, 100, 0);
    tour_visit(guide, "recovery-camera", "Pick from pictures");
    tour_press(guide, "Pick from pictures");
    while (you->view->in == PLACE_RECOVERY) {
        const int pick =
            real_cube_pick(&slipped, &recovery_of(you->view)->search, scheme_western());
        tour_press(guide, pick < 0 ? "No" : short_text_of("Picture %d", pick + 1).text);
    }
    player_wait(you, 2000);
    CU_ASSERT(cube_equal(you->view->cube, &slipped));
    tour_visit(guide, "news", "Next");
    while (follow_is_under_way(you->view)) {
        tour_press(guide, "Next");
    }
    player_wait(you, 3000);
    tour_visit(guide, "solved", "Teach me on my cube");
}

static void real_lesson(const tour *guide, const cube_state *real) {
    tour_press(guide, "Teach me on my cube");
    tour_visit(guide, "mix", "It is mixed up");
    tour_press(guide, "It is mixed up");
    for (cube_face face = 0; face < FACE_COUNT; face++) {
        real_cube_drop_photo(&guide->window->you, real, face);
    }
    tour_press(guide, "Yes, teach me");
    for (int i = 0; i < 6; i++) {
        tour_press(guide, "Next");
    }
    player_wait(&guide->window->you, 2000);
    tour_visit(guide, "real-lesson", "Next");
    tour_press(guide, "Let me try");
    while (!real_lesson_is_trying(guide->window->you.view)) {
        player_press(&guide->window->you, KEY_RIGHT, 0);
    }
    tour_visit(guide, "lesson-tried", "I did it");
    while (real_lesson_finished_stage(guide->window->you.view) == STAGE_NONE) {
        tour_press(guide, real_lesson_is_trying(guide->window->you.view) ? "I did it" : "Next");
    }
    tour_visit(guide, "lesson-done", "Go on");
}

static void screen_timer(const tour *guide) {
    player *you = &guide->window->you;
    tour_press(guide, "Timer");
    tour_visit(guide, "timer", "Shuffle and Time");
    tour_press(guide, "Shuffle and Time");
    tour_visit(guide, "timer-ready", "Shuffle Again");
    player_turn(you, "R");
    player_wait(you, 3000);
    tour_visit(guide, "timer-running", "Give Up");
    player_retrace(you, 100);
    player_wait(you, 9000);
    tour_visit(guide, "timer-done", "Shuffle and Time");
}

static void real_timer(const tour *guide) {
    player *you = &guide->window->you;
    tour_press(guide, "Cube to time: Real cube");
    tour_press(guide, "Size: 3x3");
    tour_visit(guide, "real-timer", "Start the clock");
    screen_use(guide->window, "Start the clock");
    player_wait(you, 8120);
    tour_visit(guide, "real-running", "Stop the clock");
    tour_press(guide, "Stop the clock");
    player_wait(you, 1000);
    tour_press(guide, "+2");
    CU_ASSERT_EQUAL(timer_of(you->view)->session.chosen.penalty, PENALTY_PLUS_TWO);
    tour_visit(guide, "real-done", "Start the clock");
    tour_press(guide, "Times");
    tour_visit(guide, "times", "Back to the Clock");
    tour_press(guide, "Delete solve 28");
    tour_visit(guide, "solves", "Back to the Clock");
    tour_press(guide, "Timer inspection");
    tour_press(guide, "Sessions");
    tour_visit(guide, "sessions", "Back to the Clock");
    tour_press(guide, "Rename");
    tour_visit(guide, "rename", "Cancel");
    tour_press(guide, "Cancel");
    tour_press(guide, "Done");
    tour_press(guide, "Options");
    tour_visit(guide, "timer-options", "Back to the Clock");
    tour_press(guide, "Back to the Clock");
    tour_press(guide, "Start the inspection");
    tour_visit(guide, "inspection", "Start the clock");
    tour_press(guide, "Cancel");
    CU_ASSERT_FALSE(attempt_is_under_way(&timer_of(you->view)->attempt));
}

void tour_phone(const tour *guide) {
    const cube_state real = cube_after(cube_fresh(guide->window->you.view->cube->size), scramble);
    player_log_solves(&guide->window->you, "Real 3x3", 30, 9000);
    panels(guide);
    big_cube(guide);
    goal(guide);
    own_cube(guide);
    learn(guide);
    tour_train(guide);
    paint(guide, &real);
    scan(guide, &real);
    follow(guide);
    real_lesson(guide, &real);
    screen_timer(guide);
    real_timer(guide);
    tour_coach(guide);
    tour_press(guide, "Play");
    player_do(&guide->window->you, COMMAND_RESET);
    tour_dismiss_notices(guide);
    play(guide);
}
