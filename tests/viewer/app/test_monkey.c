/* Random keys, clicks, drags and clock steps, with no window. RUBIK_MONKEY_STEPS sets how many. */
#include "core/base/array.h"
#include "core/cube/legality.h"
#include "viewer/game/real_cube.h"
#include "viewer/scene/gesture.h"
#include "viewer/ui/controls.h"
#include "viewer/ui/screen.h"

#include <stdlib.h>

enum { USUAL_STEPS = 20000, STEPS_A_GAME = 4000 };

typedef struct {
    screen *view;
    player *you;
    gesture hand;
    random_source random;
} monkey;

static uint32_t roll(monkey *ape, uint32_t sides) {
    return random_below(&ape->random, sides);
}

static draw_point somewhere(monkey *ape, draw_rect within) {
    return (draw_point){within.x + within.width * (float)roll(ape, 1000) / 1000,
                        within.y + within.height * (float)roll(ape, 1000) / 1000};
}

static void press_a_key(monkey *ape) {
    const keymap *keys = &ape->view->keys;
    const bool gives_depth = ape->you->view->cube->size >= BIG_CUBE_SIZE && roll(ape, 5) == 0;
    const key_chord chord = gives_depth ? (key_chord){.key = '1' + (int)roll(ape, 8)}
                                        : keys->bindings[roll(ape, (uint32_t)keys->count)].chord;
    key_event event = {chord.key, chord.modifiers, chord.key, chord.modifiers,
                       .time = ape->you->view->now};
    player_take(
        ape->you,
        (game_input){.kind = INPUT_KEY, .command = keymap_command(keys, &event), .key = event});
    if (chord.key < KEY_ENTER) {
        player_take(ape->you,
                    (game_input){.kind = INPUT_TEXT, .text = (char[]){(char)chord.key, '\0'}});
    }
    player_wait(ape->you, roll(ape, 8) == 0 ? 600 : 0);
    event.released = true;
    event.time = ape->you->view->now;
    player_take(ape->you, (game_input){.kind = INPUT_KEY, .key = event});
}

static void click(monkey *ape) {
    screen *view = ape->view;
    screen_draw(view);
    if (view->ui.canvas.hit_count > 0) {
        screen_click(
            view,
            somewhere(ape,
                      view->ui.canvas.hits[roll(ape, (uint32_t)view->ui.canvas.hit_count)].rect));
        canvas_wheel(&view->ui.canvas, (float)roll(ape, 7) - 3);
        keymap_load_preset(&view->keys, (key_preset)ape->you->view->settings->value[SETTING_KEYS]);
    }
}

static void drag(monkey *ape) {
    const draw_rect area = {0, 0, 600, 600};
    const cube_scene scene = {
        .look = ape->you->view->look, .camera = ape->hand.camera, .area = {0, 0, 600, 600}};
    const double now = ape->you->view->now / 1000;
    const draw_point from = somewhere(ape, area);
    const draw_point to = somewhere(ape, area);
    ape->hand.depth = control_depth(&ape->view->ui);
    if (gesture_press(&ape->hand, &scene, POINTER_LEFT, from, now)) {
        player_do_with(ape->you, COMMAND_GRAB, 0, 1);
    }
    gesture_move(&ape->hand, &scene, to, now + 0.1);
    const gesture_outcome outcome =
        gesture_release(&ape->hand, &scene, POINTER_LEFT, to, now + 0.2);
    if (outcome.kind == OUTCOME_TURN || outcome.kind == OUTCOME_ROTATION) {
        player_run(ape->you, (game_command){.id = COMMAND_SETTLE,
                                            .move = outcome.move,
                                            .from = outcome.turned,
                                            .to = outcome.target,
                                            .time = ape->you->view->now});
    }
    gesture_tick(&ape->hand, now + 1);
}

static void paste(monkey *ape) {
    static const char *const texts[] = {
        "R U R' U'",    "UFUFRRRRFDFDDBDBLLLLUBUB",
        "(M2 E2 S2) x", "no cube",
        "3Rw 2U' Fw2",  "WWWWWWWWWRRRRRRRRRGGGGGGGGGBBBBBBBBBOOOOOOOOOYYYYYYYYY"};
    player_paste(ape->you, texts[roll(ape, COUNT_OF(texts))]);
}

/* Of the six sides in turn, with now and then one of no cube. */
static void drop_photos(monkey *ape) {
    const cube_state real = cube_after(cube_fresh(2 + (int)roll(ape, 2)), "R U F2 R' U2 F");
    for (cube_face face = 0; face < FACE_COUNT && !ape->you->view->waiting; face++) {
        real_cube_drop_photo(ape->you, roll(ape, 12) == 0 ? &(cube_state){0} : &real, face);
    }
}

static void act(monkey *ape) {
    const uint32_t choice = roll(ape, 100);
    if (choice == 0 && roll(ape, 8) == 0) {
        drop_photos(ape);
    } else if (choice == 1 && roll(ape, 3) == 0) {
        player_do_with(ape->you, COMMAND_SWITCH_SIZE, 0, CUBE_MIN_SIZE + (int)roll(ape, 6));
    } else if (choice < 50) {
        press_a_key(ape);
    } else if (choice < 62) {
        click(ape);
    } else if (choice < 72) {
        drag(ape);
    } else if (choice < 74) {
        paste(ape);
    } else if (choice < 78) {
        player_do(ape->you, COMMAND_ESCAPE);
    } else if (choice < 86 && advice_is_shown(ape->you->view->advice) &&
               advice_count(ape->you->view->advice) > 0) {
        player_make(ape->you, advice_move(ape->you->view->advice, 0));
    } else {
        player_wait(ape->you, roll(ape, 900));
    }
}

static void check_plans(const monkey *ape) {
    const game_view *view = ape->you->view;
    const game_search *search = &view->advice->search;
    const goal_choice whole = {0};
    const struct {
        const cube_route *route;
        const goal_choice *goal;
    } routes[] = {{&view->board->history.now.retrace, &whole},
                  {&view->advice->retrace, &whole},
                  {&search->best, &search->goal},
                  {&view->advice->pinned, &search->goal}};
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        const cube_route *route = routes[i].route;
        cube_state end = *view->cube;
        for (size_t move = 0; move < route_length(route); move++) {
            cube_apply(&end, route_move(route, move));
        }
        REQUIRE(!route->known || goal_choice_is_met(routes[i].goal, &end));
        REQUIRE(!route->known || !goal_choice_is_met(&search->goal, &end) ||
                route_length(route) >= search_lower_bound(search));
    }
    if (advice_is_shown(view->advice)) {
        cube_state cube = *view->cube;
        for (size_t i = 0; i < advice_count(view->advice); i++) {
            cube_apply(&cube, advice_move(view->advice, i));
        }
        REQUIRE(goal_choice_is_met(&search->goal, &cube));
    }
}

/* On a copy, so that looking does not disturb the game. */
static void check_history(const monkey *ape) {
    const game_history *history = &ape->you->view->board->history;
    game_animation animation = ape->you->view->board->animation;
    animation_finish(&animation);
    REQUIRE(cube_is_legal(&history->now.cube));
    REQUIRE(cube_equal(&animation.shown, &history->now.cube));

    game_record record = {0};
    game_history copy = {0};
    REQUIRE(record_copy(&record, &history->record));
    history_adopt(&copy, &record);
    REQUIRE(cube_equal(&copy.now.cube, &history->now.cube));
    REQUIRE(copy.now.turns == history->now.turns);
    history_seek(&copy, history_undo_target(&copy));
    history_seek(&copy, history->record.line.cursor);
    REQUIRE(cube_equal(&copy.now.cube, &history->now.cube));
    history_free(&copy);
}

static void play(uint64_t seed, long steps) {
    monkey ape = {.view = screen_open(3, seed % 2 == 0 ? 1280 : 500, 800),
                  .hand = gesture_start(),
                  .random = {seed}};
    ape.you = &ape.view->you;
    ape.you->spares_solver = true;
    for (long step = 0; step < steps; step++) {
        act(&ape);
        check_plans(&ape);
        check_history(&ape);
    }
    player_wait(ape.you, 0);
    while (ape.you->view->in != PLACE_PLAY) {
        player_do(ape.you, COMMAND_ESCAPE);
    }
    while (command_available(ape.you->view, COMMAND_UNDO)) {
        player_do(ape.you, COMMAND_UNDO);
    }
    CU_ASSERT(player_has(ape.you, 3, ""));
    screen_close(ape.view);
}

static void nothing_that_a_person_does_breaks_the_game(void) {
    const char *wanted = getenv("RUBIK_MONKEY_STEPS");
    const long steps = wanted != NULL ? strtol(wanted, NULL, 10) : USUAL_STEPS;
    for (long done = 0; done < steps; done += STEPS_A_GAME) {
        play((uint64_t)(done / STEPS_A_GAME), STEPS_A_GAME);
    }
}

SUITE(TEST(nothing_that_a_person_does_breaks_the_game))
