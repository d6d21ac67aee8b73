#include "viewer/ui/tour.h"

#include "core/text/patterns.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/my_cube/recovery.h"
#include "viewer/game/places/paint/paint.h"
#include "viewer/game/real_cube.h"

static const char scramble[] = "D2 F R' U2 B L2 F' D R2 U' B2 L F2 U R' D' B U2 L' F";

static void press(const tour *guide, const char *label) {
    guide->press(guide->window, label);
    player_wait(&guide->window->you, 0);
}

static void visit(const tour *guide, const char *name, const char *main) {
    guide->visit(guide->window, name, main);
}

static void choose(const tour *guide, const char *label) {
    press(guide, "More");
    press(guide, label);
}

static void dismiss_notices(const tour *guide) {
    while (guide->window->you.view->notices->count > 0) {
        press(guide, "Dismiss the notice");
    }
}

static void play(const tour *guide) {
    player *you = &guide->window->you;
    visit(guide, "play", "Solve");
    press(guide, "Shuffle");
    player_wait(you, 2000);
    press(guide, "Hint");
    player_wait(you, 1000);
    visit(guide, "hint", "Solve");
    choose(guide, "Hide Panels");
    visit(guide, "hidden", "Show Panels");
    press(guide, "Show Panels");
    player_answer(
        you,
        (job_result){.kind = JOB_TABLES, .ended = true, .tables = {.missing = true, .bytes = 1}});
    choose(guide, "Build Solver Tables");
    player_open_file(you, "R U\nF2\nD\n");
    player_wait(you, 1000);
    press(guide, "Next Cube");
    visit(guide, "file", "Next Cube");
    press(guide, "Close File");
    player_paste(you, "R U K");
    player_do(you, COMMAND_RESET);
    visit(guide, "notices", "Dismiss the notice");
    dismiss_notices(guide);
    choose(guide, "Undo");
    choose(guide, "Redo");
}

static void goal(const tour *guide) {
    player *you = &guide->window->you;
    player_turn(you, "F R");
    choose(guide, "Goal: Whole cube");
    press(guide, you->view->cube->size == 3 ? "Goal: Cross" : "Goal: Layer");
    press(guide, "Down face: green");
    visit(guide, "goals", "Close");
    press(guide, "Done");
    press(guide, "Hint");
    player_wait(you, 1000);
    visit(guide, "goal", "Back to the whole cube");
    press(guide, "Back to the whole cube");
    player_do(you, COMMAND_ESCAPE);
}

static void panels(const tour *guide) {
    press(guide, "More");
    visit(guide, "more", "Close");
    press(guide, "Settings");
    visit(guide, "settings", "Close");
    press(guide, "Colours: My own");
    press(guide, "Its colour: pink");
    visit(guide, "own-colours", "Close");
    press(guide, "Colours: Western");
    press(guide, "Close");
    choose(guide, guide->window->is_touch ? "Gestures" : "Commands");
    visit(guide, "commands", "Close");
    press(guide, "Close");
}

static void own_cube(const tour *guide) {
    player *you = &guide->window->you;
    const cube_pattern pattern = pattern_at(you->view->cube->size, 3);
    choose(guide, "Patterns");
    press(guide, pattern.name);
    visit(guide, "gallery", "Make It");
    press(guide, "Make It");
    CU_ASSERT(player_has(you, you->view->cube->size, pattern.notation));
    player_wait(you, 9000);
    choose(guide, "Type Moves");
    visit(guide, "typing", "Moves to play");
    player_type(you, "R U K");
    player_press(you, KEY_ENTER, 0);
    dismiss_notices(guide);
    visit(guide, "refused", "Moves to play");
    press(guide, "Cancel");
}

static void learn(const tour *guide) {
    player *you = &guide->window->you;
    press(guide, "Learn");
    visit(guide, "learn", "Shuffle");
    press(guide, "Shuffle");
    player_wait(you, 2000);
    for (int i = 0; i < 12; i++) {
        press(guide, "Step Forward");
        player_wait(you, 1000);
    }
    visit(guide, "lesson", "Step Forward");
    player_turn(you, "B D");
    player_wait(you, 1000);
    visit(guide, "mistake", "Step Forward");
}

static void paint_sticker(const tour *guide, int size, int sticker) {
    press(guide, short_text_of("%s, row %d, column %d",
                               short_text_capital(face_name(sticker_face(size, sticker))).text,
                               sticker / size % size + 1, sticker % size + 1)
                     .text);
}

static void paint(const tour *guide, const cube_state *real) {
    const game_view *view = guide->window->you.view;
    cube_state entered = *real;
    entered.stickers[1] = (uint8_t)face_opposite(entered.stickers[1]);
    press(guide, "My Cube");
    press(guide, "Paint by hand");
    visit(guide, "paint", "Paint white");
    for (int place = 0; place < sticker_count(real->size); place++) {
        const int sticker = walk_sticker_at(real->size, place);
        press(guide,
              short_text_of("Paint %s", view->palette.names.of[entered.stickers[sticker]]).text);
        paint_sticker(guide, real->size, sticker);
        if (place == 4 * real->size * real->size + 2) {
            player_wait(&guide->window->you, 2000);
            visit(guide, "painting", "Paint white");
        }
    }
    player_wait(&guide->window->you, 2000);
    visit(guide, "repairs", "Show Repair");
    press(guide, "Show Repair");
    visit(guide, "repair", "Take Repair");
    press(guide, "Take Repair");
    CU_ASSERT(cube_equal(&paint_of(view)->verdict.cube, real));
    choose(guide, "Back to Scan");
}

static void scan(const tour *guide, const cube_state *real) {
    player *you = &guide->window->you;
    real_cube_show(you, real, FACE_U, 1000, 0);
    real_cube_show(you, real, FACE_R, 1000, 0);
    visit(guide, "camera", "Take it now");
    player_answer(you, (job_result){.kind = JOB_CAMERA,
                                    .ended = true,
                                    .error.message = "Rubik is not allowed to use the camera"});
    visit(guide, "photos", "Use photos");
    real_cube_drop_photo(you, &(cube_state){0}, FACE_U);
    visit(guide, "corners", "Use this side");
    press(guide, "Remove");
    for (cube_face face = FACE_F; face < FACE_COUNT; face++) {
        real_cube_drop_photo(you, real, face);
    }
    player_wait(you, 2000);
    visit(guide, "check", "Yes, solve it");
    if (screen_element(guide->window, "Enlarge: Top") != NULL) {
        press(guide, "Enlarge: Top");
        visit(guide, "enlarged", "All sides");
    }
    paint_sticker(guide, real->size, 1);
    player_wait(you, 2000);
    visit(guide, "asking", "white");
    press(guide, "It is right as it is");
    press(guide, "Yes, solve it");
    player_wait(you, 2000);
}

static void follow(const tour *guide) {
    player *you = &guide->window->you;
    visit(guide, "follow", "Next");
    for (int i = 0; i < 4; i++) {
        press(guide, "Next");
    }
    const cube_state slipped = cube_after(*you->view->cube, "L");
    press(guide, "My cube looks different");
    visit(guide, "recovery", "Picture 1");
    press(guide, "Use the camera");
    real_cube_show(you, &slipped, FACE_D, 100, 0);
    visit(guide, "recovery-camera", "Pick from pictures");
    press(guide, "Pick from pictures");
    while (you->view->in == PLACE_RECOVERY) {
        const int pick =
            real_cube_pick(&slipped, &recovery_of(you->view)->search, scheme_western());
        press(guide, pick < 0 ? "No" : short_text_of("Picture %d", pick + 1).text);
    }
    player_wait(you, 2000);
    CU_ASSERT(cube_equal(you->view->cube, &slipped));
    visit(guide, "news", "Next");
    while (follow_is_under_way(you->view)) {
        press(guide, "Next");
    }
    player_wait(you, 3000);
    visit(guide, "solved", "Teach me on my cube");
}

static void real_lesson(const tour *guide, const cube_state *real) {
    press(guide, "Teach me on my cube");
    visit(guide, "mix", "It is mixed up");
    press(guide, "It is mixed up");
    for (cube_face face = 0; face < FACE_COUNT; face++) {
        real_cube_drop_photo(&guide->window->you, real, face);
    }
    press(guide, "Yes, teach me");
    for (int i = 0; i < 6; i++) {
        press(guide, "Next");
    }
    player_wait(&guide->window->you, 2000);
    visit(guide, "real-lesson", "Next");
}

static void screen_timer(const tour *guide) {
    player *you = &guide->window->you;
    press(guide, "Timer");
    visit(guide, "timer", "Shuffle and Time");
    press(guide, "Shuffle and Time");
    visit(guide, "timer-ready", "Shuffle Again");
    player_turn(you, "R");
    player_wait(you, 3000);
    visit(guide, "timer-running", "Give Up");
    player_retrace(you, 100);
    player_wait(you, 9000);
    visit(guide, "timer-done", "Shuffle and Time");
}

static void real_timer(const tour *guide) {
    player *you = &guide->window->you;
    press(guide, "Cube to time: Real cube");
    press(guide, "Size: 3x3");
    visit(guide, "real-timer", "Start the clock");
    screen_use(guide->window, "Start the clock");
    player_wait(you, 8120);
    visit(guide, "real-running", "Stop the clock");
    press(guide, "Stop the clock");
    player_wait(you, 1000);
    press(guide, "+2");
    CU_ASSERT_EQUAL(timer_of(you->view)->session.chosen.penalty, PENALTY_PLUS_TWO);
    visit(guide, "real-done", "Start the clock");
    press(guide, "Times");
    visit(guide, "times", "Back to the Clock");
    press(guide, "Delete solve 28");
    visit(guide, "solves", "Back to the Clock");
    press(guide, "Timer inspection");
    press(guide, "Back to the Clock");
    press(guide, "Start the inspection");
    visit(guide, "inspection", "Start the clock");
    press(guide, "Cancel");
    CU_ASSERT_FALSE(attempt_is_under_way(&timer_of(you->view)->attempt));
}

void tour_phone(const tour *guide) {
    const cube_state real = cube_after(cube_fresh(guide->window->you.view->cube->size), scramble);
    player_log_solves(&guide->window->you, "Real 3x3", 30, 9000);
    panels(guide);
    goal(guide);
    own_cube(guide);
    learn(guide);
    paint(guide, &real);
    scan(guide, &real);
    follow(guide);
    real_lesson(guide, &real);
    screen_timer(guide);
    real_timer(guide);
    press(guide, "Play");
    player_do(&guide->window->you, COMMAND_RESET);
    dismiss_notices(guide);
    play(guide);
}
