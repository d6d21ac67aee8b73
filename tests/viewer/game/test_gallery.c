#include "core/base/array.h"
#include "core/text/patterns.h"
#include "viewer/game/places/gallery.h"
#include "viewer/game/player.h"

static void each_pattern_is_previewed_and_then_made_from_fresh(void) {
    for (int size = 2; size <= 3; size++) {
        player you;
        player_start(&you, size);
        player_turn(&you, "R");
        for (int number = 0; number < pattern_count(size); number++) {
            const cube_pattern pattern = pattern_at(size, number);
            player_do(&you, COMMAND_OPEN_GALLERY);
            player_press(&you, number == 0 ? KEY_UP : KEY_DOWN, 0);
            const cube_look preview = you.view->look;
            CU_ASSERT(player_has(&you, size, "R"));
            player_press(&you, KEY_ENTER, 0);
            CU_ASSERT(player_has(&you, size, pattern.notation));
            CU_ASSERT(cube_equal(&preview.cube, you.view->cube));
            CU_ASSERT_EQUAL(you.view->timeline.count, (size_t)pattern.move_count);
            CU_ASSERT(cube_is_solved(&you.view->board->animation.shown));
            CU_ASSERT_EQUAL(you.view->board->animation.count, pattern.move_count);
            player_do(&you, COMMAND_UNDO);
        }
        player_end(&you);
    }
}

static void the_list_follows_the_size_and_keeps_the_cube_from_turning(void) {
    player you;
    player_start(&you, 3);
    player_do(&you, COMMAND_OPEN_GALLERY);
    player_press(&you, KEY_END, 0);
    player_press(&you, KEY_DOWN, 0);
    CU_ASSERT_EQUAL(gallery_picked(you.view), pattern_count(3) - 1);
    player_turn(&you, "R");
    CU_ASSERT(player_has(&you, 3, ""));
    player_do(&you, COMMAND_SWITCH_SIZE);
    player_press(&you, KEY_ENTER, 0);
    CU_ASSERT(player_has(&you, 2, pattern_at(2, 0).notation));
    player_end(&you);
}

static void a_size_that_was_only_looked_at_ends_with_the_visit(void) {
    static const command_id places[] = {COMMAND_OPEN_GALLERY, COMMAND_OPEN_PAINT,
                                        COMMAND_OPEN_TIMER};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        player you;
        player_start(&you, 3);
        player_set(&you, SETTING_TIMED_CUBE, TIMED_REAL);
        player_turn(&you, "R");
        const uint64_t revision = you.view->board->history.revision;
        player_do(&you, places[i]);
        player_do(&you, COMMAND_SWITCH_SIZE);
        player_do(&you, COMMAND_ESCAPE);
        player_do(&you, COMMAND_ESCAPE);
        CU_ASSERT(player_has(&you, 3, "R"));
        CU_ASSERT_EQUAL(you.view->board->history.revision, revision);
        player_do(&you, COMMAND_OPEN_GALLERY);
        CU_ASSERT_EQUAL(you.view->look.cube.size, 3);
        player_end(&you);
    }
}

SUITE(TEST(a_size_that_was_only_looked_at_ends_with_the_visit),
      TEST(each_pattern_is_previewed_and_then_made_from_fresh),
      TEST(the_list_follows_the_size_and_keeps_the_cube_from_turning))
