/* My Cube and the tabs, as they are drawn and clicked. */
#include "core/base/array.h"
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/my_cube/recovery.h"
#include "viewer/game/places/my_cube/scanning.h"
#include "viewer/game/real_cube.h"
#include "viewer/ui/screen.h"

#include <string.h>

static const char scramble[] = "D2 F R' U2 B L2 F' D R2 U' B2 L F2 U R' D' B U2 L' F";

static void expect_plain_and_tidy(screen *window) {
    static const char *const jargon[] = {"proof", "proven", "tables", "plan"};
    screen_expect_tidy(window);
    const draw_list *list = &window->ui.canvas.list;
    static char all[DRAW_MAX_TEXT + 1];
    memcpy(all, list->text, list->text_length);
    all[list->text_length] = '\0';
    for (size_t i = 0; i < COUNT_OF(jargon); i++) {
        CU_ASSERT(strstr(all, jargon[i]) == NULL);
    }
}

static void scan_by_photos(screen *window, const cube_state *real) {
    screen_click_text(window, "My Cube");
    expect_plain_and_tidy(window);
    real_cube_show(&window->you, real, FACE_U, 1000, 0);
    expect_plain_and_tidy(window);
    player_answer(&window->you,
                  (job_result){.kind = JOB_CAMERA,
                               .ended = true,
                               .error.message = "Rubik is not allowed to use the camera"});
    expect_plain_and_tidy(window);
    real_cube_drop_photo(&window->you, &(cube_state){0}, FACE_U);
    expect_plain_and_tidy(window);
    screen_click_text(window, "Remove");
    for (cube_face face = FACE_R; face < FACE_COUNT; face++) {
        real_cube_drop_photo(&window->you, real, face);
        expect_plain_and_tidy(window);
    }
    screen_click_control(window, COMMAND_STICKER, STICKER_ON_NET, 1);
    expect_plain_and_tidy(window);
    screen_click_text(window, "It is right as it is");
    screen_click_text(window, "Yes, solve it");
    expect_plain_and_tidy(window);
    player_wait(&window->you, 0);
}

static void mend_a_slip(screen *window) {
    const game_view *view = window->you.view;
    const cube_state real = cube_after(*view->cube, "L");
    screen_click_text(window, "My cube looks different");
    while (view->in == PLACE_RECOVERY) {
        expect_plain_and_tidy(window);
        screen_click_control(window, COMMAND_IN_PLACE, RECOVERY_PICK,
                             real_cube_pick(&real, &recovery_of(view)->search, scheme_western()));
    }
    player_wait(&window->you, 0);
    CU_ASSERT(cube_equal(view->cube, &real));
}

static void learn_on_it(screen *window, const cube_state *real) {
    screen_click_text(window, "Teach me on my cube");
    screen_click_text(window, "It is mixed up");
    for (cube_face face = 0; face < FACE_COUNT; face++) {
        real_cube_drop_photo(&window->you, real, face);
    }
    screen_click_text(window, "Yes, teach me");
    while (!cube_is_solved(window->you.view->cube)) {
        screen_expect_tidy(window);
        screen_click_text(window, screen_shows(window, "Go on") ? "Go on" : "Next");
    }
    screen_expect_tidy(window);
}

static void a_cube_is_solved_by_the_mouse_alone_at_every_size(void) {
    for (size_t i = 0; i < 2 * (size_t)SCREEN_SIZE_COUNT; i++) {
        const cube_state real = cube_after(cube_fresh(2 + (int)(i % 2)), scramble);
        screen *window = screen_open(3, screen_sizes[i / 2].x, screen_sizes[i / 2].y);
        scan_by_photos(window, &real);
        mend_a_slip(window);
        const draw_point next = rect_middle(screen_find(window, "Next"));
        while (follow_is_under_way(window->you.view)) {
            expect_plain_and_tidy(window);
            /* All that is needed for a move is in sight. */
            CU_ASSERT(window->ui.canvas.scrolls[SCROLL_CARDS].hidden == 0);
            screen_click(window, next);
        }
        screen_click(window, next);
        expect_plain_and_tidy(window);
        CU_ASSERT(screen_shows(window, "You solved it!"));
        learn_on_it(window, &real);
        screen_close(window);
    }
}

static void each_answer_about_a_slip_shows(void) {
    const cube_state real = cube_after(cube_fresh(3), scramble);
    screen *window = screen_open(3, 1280, 800);
    scan_by_photos(window, &real);
    for (int i = 0; i < 8; i++) {
        screen_click_text(window, "Next");
    }
    const cube_state slipped = cube_after(*window->you.view->cube, "L");
    const slip_search *search = &recovery_of(window->you.view)->search;
    screen_click_text(window, "My cube looks different");
    CU_ASSERT(screen_shows(window, "Side 1 of 2"));
    screen_click_text(window, "None of these");
    CU_ASSERT(!recovery_of(window->you.view)->is_lost);
    screen_click_control(window, COMMAND_IN_PLACE, RECOVERY_PICK,
                         real_cube_pick(&slipped, search, scheme_western()));
    CU_ASSERT(screen_shows(window, "Side 1 of 2: question 2"));

    screen_click_text(window, "Retry camera");
    real_cube_show(&window->you, &slipped, FACE_D, 2000, 0);
    CU_ASSERT(screen_shows(window, "Got the side with the yellow centre."));
    const cube_state other = cube_after(slipped, "R U F D L B");
    real_cube_show(&window->you, &other, FACE_F, 2000, 0);
    CU_ASSERT(recovery_of(window->you.view)->misfit);
    screen_expect_tidy_at_every_size(window);
    screen_click_text(window, "Start again");
    CU_ASSERT_EQUAL(search->faces_seen, 0);
    screen_close(window);
}

static void a_corner_follows_the_pointer(void) {
    screen *window = screen_open(3, 1280, 800);
    real_cube_drop_photo(&window->you, &(cube_state){0}, FACE_U);
    const draw_point from =
        rect_middle(screen_control(window, COMMAND_IN_PLACE, SCANNING_CORNER + 2, 0));
    ui_press(&window->ui, from);
    player_run(&window->you, ui_point(&window->ui, (draw_point){from.x + 50, from.y - 80}));
    const draw_point to =
        rect_middle(screen_control(window, COMMAND_IN_PLACE, SCANNING_CORNER + 2, 0));
    CU_ASSERT_DOUBLE_EQUAL(to.x, from.x + 50, 1);
    CU_ASSERT_DOUBLE_EQUAL(to.y, from.y - 80, 1);
    screen_close(window);
}

static void the_tabs_are_in_view_in_every_place(void) {
    static const char *const keys[] = {"esc", "e", "l", "k", "p", "enter"};
    for (size_t i = 0; i < COUNT_OF(keys) * SCREEN_SIZE_COUNT; i++) {
        const draw_point size = screen_sizes[i / COUNT_OF(keys)];
        screen *window = screen_open(3, size.x, size.y);
        screen_press(window, keys[i % COUNT_OF(keys)]);
        screen_expect_tidy(window);
        screen_click_text(window, "Learn");
        CU_ASSERT_EQUAL(window->you.view->in, PLACE_LEARN);
        screen_close(window);
    }
}

static void the_cube_makes_way_for_a_long_notice(void) {
    screen *window = screen_open(3, 800, 600);
    player_paste(&window->you, "not a cube");
    player_turn(&window->you, "R");
    screen_press(window, "z");
    const draw_rect offer = screen_control(window, COMMAND_UNDO, 0, 0);
    const draw_rect cube = ui_stage(&window->ui);
    CU_ASSERT(offer.height > 0);
    CU_ASSERT(rect_bottom(offer) <= cube.y + 0.1F * cube.height);
    screen_close(window);
}

static void keycaps_show_shift_and_no_word_for_space(void) {
    screen *window = screen_open(3, 1280, 800);
    player_turn(&window->you, "R");
    player_hint(&window->you);
    CU_ASSERT(screen_shows(window, "⇧Z"));
    CU_ASSERT(screen_find(window, "⇧G").height > 1.3F * screen_find(window, "written").height);
    keymap_load_preset(&window->keys, KEYS_CSTIMER);
    CU_ASSERT(!screen_shows(window, "Space"));
    screen_close(window);
}

SUITE(TEST(a_cube_is_solved_by_the_mouse_alone_at_every_size), TEST(each_answer_about_a_slip_shows),
      TEST(a_corner_follows_the_pointer), TEST(the_tabs_are_in_view_in_every_place),
      TEST(the_cube_makes_way_for_a_long_notice), TEST(keycaps_show_shift_and_no_word_for_space))
