/* The elements and the announcements, for somebody who neither sees nor drags. */
#include "viewer/game/places/my_cube/follow.h"
#include "viewer/game/places/timer/timer.h"
#include "viewer/game/real_cube.h"
#include "viewer/ui/spoken.h"
#include "viewer/ui/tour.h"

#include <string.h>

static bool is_described(const element_list *list, const ui_hit *hit) {
    for (size_t i = 0; i < list->count; i++) {
        const ui_element *element = &list->items[i];
        const bool holds = rect_holds(element->rect, rect_middle(hit->rect));
        if (canvas_hit_is_for(hit, element->action) ||
            (holds && (element->role == ROLE_FIELD || hit->kind == HIT_HANDLE))) {
            return true;
        }
    }
    return false;
}

/* Two controls may have one name only if they do the same. */
static void expect_own_name(const element_list *list, const ui_element *control) {
    for (const ui_element *other = list->items; other < control; other++) {
        if (other->role == control->role && strcmp(other->label, control->label) == 0 &&
            memcmp(&other->action, &control->action, sizeof other->action) != 0) {
            ASSERT_TEXT(control->label, "a name of its own");
        }
    }
}

static void expect_labels(screen *window) {
    screen_draw(window);
    const ui_canvas *canvas = &window->ui.canvas;
    const element_list *list = &canvas->elements;
    CU_ASSERT(list->count < ELEMENTS_MAX);
    for (size_t i = 0; i < list->count; i++) {
        CU_ASSERT(strlen(list->items[i].label) > 1);
        CU_ASSERT_PTR_EQUAL(elements_find(list, list->items[i].key), &list->items[i]);
        if (list->items[i].role <= ROLE_FIELD) {
            expect_own_name(list, &list->items[i]);
        }
    }
    /* Under a panel lies the hit that closes it, and what is under that cannot be used. */
    for (int i = canvas->hit_count - 1;
         i >= 0 && !canvas_hit_is_for(&canvas->hits[i], action_with(COMMAND_ESCAPE, 0, 1)); i--) {
        if (canvas->hits[i].action.id != COMMAND_NONE) {
            CU_ASSERT(is_described(list, &canvas->hits[i]));
        }
    }
}

static void listen_to(screen *window, const char *name, const char *main) {
    (void)name;
    expect_labels(window);
    CU_ASSERT_PTR_NOT_NULL(screen_element(window, main));
    window->is_touch = false;
    window->width = 1280;
    expect_labels(window);
    window->is_touch = true;
    window->width = 390;
}

static void every_screen_is_labelled_and_is_worked_by_its_elements(void) {
    screen *window = screen_open(3, 390, 800);
    window->is_touch = true;
    tour_phone(&(tour){window, screen_use, listen_to});
    screen_close(window);
}

static int count_of(screen *window, const char *label) {
    screen_draw(window);
    int count = 0;
    for (size_t i = 0; i < window->ui.canvas.elements.count; i++) {
        count += strcmp(window->ui.canvas.elements.items[i].label, label) == 0;
    }
    return count;
}

static void the_tabs_come_first_and_a_panel_hides_the_rest(void) {
    screen *window = screen_open(3, 1280, 800);
    CU_ASSERT_EQUAL(count_of(window, "Solve my real cube"), 1); /* though its card is measured */
    const ui_element *first = &window->ui.canvas.elements.items[0];
    ASSERT_TEXT(first->label, "Play");
    CU_ASSERT_EQUAL(first->role, ROLE_TAB);
    CU_ASSERT(first->chosen);
    CU_ASSERT(screen_element(window, "More") < screen_element(window, "Click for Commands"));
    player_do(&window->you, COMMAND_SHOW_SETTINGS);
    CU_ASSERT_EQUAL(count_of(window, "Play"), 0);
    const uint32_t key = screen_element(window, "Reduced motion")->key;
    screen_use(window, "Reduced motion");
    CU_ASSERT(screen_element(window, "Reduced motion")->chosen);
    CU_ASSERT_EQUAL(screen_element(window, "Reduced motion")->key, key);
    screen_close(window);
}

/* The focus goes to what is new, so a heading with the last one's key would be passed over. */
static void each_screen_has_a_heading_of_its_own(void) {
    static const command_id screens[] = {COMMAND_SHOW_MORE, COMMAND_SHOW_SETTINGS,
                                         COMMAND_OPEN_MY_CUBE};
    screen *window = screen_open(3, 1280, 800);
    const element_list *list = &window->ui.canvas.elements;
    uint32_t last = 0;
    for (size_t i = 0; i < COUNT_OF(screens); i++) {
        player_do(&window->you, screens[i]);
        screen_draw(window);
        CU_ASSERT_PTR_NULL(elements_find(list, last));
        size_t first = 0;
        while (first < list->count && list->items[first].role != ROLE_HEADING) {
            first++;
        }
        CU_ASSERT_FATAL(first < list->count);
        last = list->items[first].key;
        screen_draw(window);
        CU_ASSERT_PTR_EQUAL(elements_find(list, last), &list->items[first]);
    }
    screen_close(window);
}

static void the_cube_is_turned_and_told_in_words(void) {
    screen *window = screen_open(3, 1280, 800);
    CU_ASSERT_EQUAL(count_of(window, "3 by 3 cube, solved, with green in front"), 1);
    screen_use(window, "R prime: right face anticlockwise");
    CU_ASSERT_EQUAL(
        count_of(
            window,
            "3 by 3 cube. Front: green, green, white; green, green, white; green, green, white"),
        1);
    screen_use(window, "y:");
    CU_ASSERT(player_has(&window->you, 3, "R' y"));
    player_run(&window->you, ui_use_element(&window->ui, screen_element(window, "Moves made"), 1));
    CU_ASSERT(player_has(&window->you, 3, "R'"));
    player_run(&window->you, ui_use_element(&window->ui, screen_element(window, "Speed"), 99));
    ASSERT_TEXT(screen_element(window, "Speed")->text, "5×");
    screen_close(window);
}

static void a_corner_is_moved_by_its_sliders(void) {
    screen *window = screen_open(3, 1280, 800);
    real_cube_drop_photo(&window->you, &(cube_state){0}, FACE_U);
    const int32_t down = screen_element(window, "Corner 3, per cent down")->value;
    player_run(
        &window->you,
        ui_use_element(&window->ui, screen_element(window, "Corner 3, per cent across"), 93));
    CU_ASSERT_EQUAL(screen_element(window, "Corner 3, per cent across")->value, 93);
    CU_ASSERT_EQUAL(screen_element(window, "Corner 3, per cent down")->value, down);
    screen_close(window);
}

static const char *news(move_announcer *announcer, const player *you) {
    const uint64_t serial = announcer->serial;
    announcer_update(announcer, you->view);
    return announcer->serial > serial ? announcer->words.text : "";
}

static void each_move_is_announced_once(void) {
    player you;
    player_start(&you, 3);
    move_announcer announcer = {0};
    ASSERT_TEXT(news(&announcer, &you), "");
    for (int i = 0; i < 2; i++) {
        player_turn(&you, "R'");
        ASSERT_TEXT(news(&announcer, &you), "R prime: right face anticlockwise");
        ASSERT_TEXT(news(&announcer, &you), "");
    }
    player_do(&you, COMMAND_UNDO);
    ASSERT_TEXT(news(&announcer, &you), "R: right face clockwise");
    player_turn(&you, "R");
    ASSERT_TEXT(news(&announcer, &you), "R: right face clockwise. The cube is solved.");
    player_shuffle(&you);
    ASSERT_CONTAINS(news(&announcer, &you), "3 by 3 cube. Front: ");
    player_do(&you, COMMAND_OPEN_MY_CUBE);
    ASSERT_TEXT(news(&announcer, &you), "");

    player_paste(&you, "U R");
    player_wait(&you, 2000);
    ASSERT_TEXT(news(&announcer, &you), "Move 1 of 2. Turn the right side (red) downwards.");
    player_do_with(&you, COMMAND_IN_PLACE, FOLLOW_NEXT, 0);
    ASSERT_TEXT(news(&announcer, &you), "Move 2 of 2. Turn the top (white) to the right.");
    player_do_with(&you, COMMAND_IN_PLACE, FOLLOW_NEXT, 0);
    ASSERT_TEXT(news(&announcer, &you), "Your cube is solved!");
    player_end(&you);
}

static void the_clock_tells_what_its_colour_and_count_show(void) {
    screen *window = screen_open(3, 1280, 800);
    player *you = &window->you;
    move_announcer announcer = {0};
    player_set(you, SETTING_INSPECTION, 1);
    player_open_real_timer(you);
    ASSERT_TEXT(news(&announcer, you), "");
    CU_ASSERT_EQUAL(screen_element(window, "Time: 0.00")->role, ROLE_TEXT);
    screen_use(window, "Start the inspection");
    ASSERT_TEXT(news(&announcer, you), "Inspection has begun.");
    player_wait(you, 7900);
    ASSERT_TEXT(news(&announcer, you), "");
    player_wait(you, 100);
    ASSERT_TEXT(news(&announcer, you), "8 seconds.");
    player_wait(you, 4000);
    ASSERT_TEXT(news(&announcer, you), "12 seconds.");
    player_key(you, KEY_SPACE, false);
    player_wait(you, HOLD_MS);
    ASSERT_TEXT(news(&announcer, you), "Ready. Let go to start.");
    player_key(you, KEY_SPACE, true);
    ASSERT_TEXT(news(&announcer, you), "The clock is running.");
    player_wait(you, 5000);
    screen_use(window, "Stop the clock");
    ASSERT_TEXT(news(&announcer, you), "");
    CU_ASSERT_EQUAL(screen_element(window, "Time: 5.00")->role, ROLE_STATUS);
    CU_ASSERT_EQUAL(count_of(window, "OK for the time 5.00, chosen"), 1);

    screen_use(window, "Delete the time 5.00");
    ASSERT_TEXT(news(&announcer, you), "");
    screen_use(window, "Undo the deletion");
    ASSERT_TEXT(news(&announcer, you), "The deleted solve is back.");
    ASSERT_TEXT(news(&announcer, you), "");
    screen_close(window);
}

SUITE(TEST(every_screen_is_labelled_and_is_worked_by_its_elements),
      TEST(the_tabs_come_first_and_a_panel_hides_the_rest),
      TEST(each_screen_has_a_heading_of_its_own), TEST(the_cube_is_turned_and_told_in_words),
      TEST(a_corner_is_moved_by_its_sliders), TEST(each_move_is_announced_once),
      TEST(the_clock_tells_what_its_colour_and_count_show))
