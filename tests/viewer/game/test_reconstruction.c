/* A cube that is loaded with a scramble, a name and comments. */
#include "core/base/array.h"
#include "viewer/game/player.h"

#define SCRAMBLE "y r U M' F2"

static void start(player *you) {
    static const player_line lines[] = {
        {SCRAMBLE, NULL}, {"x2", "inspection"}, {"R U R'", "cross"}, {"D", NULL}, {"L2 B", "PLL"}};
    player_start(you, 3);
    player_turn(you, "F");
    player_load(you, "Final", lines, COUNT_OF(lines));
}

static const char *name_of(const player *you) {
    const game_history *history = &you->view->board->history;
    return history_text(history, history_setup(history)->name);
}

/* With a bar after each move's. */
static short_text labels_of(const player *you) {
    short_text all = {""};
    for (size_t i = 0; i < you->view->timeline.count; i++) {
        short_text_add(&all, "%s|", player_label(you, i));
    }
    return all;
}

#define LABELS "inspection|cross|cross|cross||PLL|PLL|"

static void the_scramble_is_the_set_up_and_the_way_home_is_known(void) {
    player you;
    start(&you);
    CU_ASSERT(player_has(&you, 3, SCRAMBLE " x2 R U R' D L2 B"));
    ASSERT_TEXT(labels_of(&you).text, LABELS);
    ASSERT_TEXT(name_of(&you), "Final");
    CU_ASSERT(player_route_solves(&you, &you.view->board->history.now.retrace));
    player_do(&you, COMMAND_TO_START);
    CU_ASSERT(player_has(&you, 3, SCRAMBLE));
    CU_ASSERT(player_route_solves(&you, &you.view->board->history.now.retrace));
    player_do(&you, COMMAND_REPLAY);
    player_wait(&you, 5000);
    CU_ASSERT_EQUAL(you.view->timeline.made, 7);
    player_do(&you, COMMAND_UNDO);
    CU_ASSERT(player_has(&you, 3, "F"));
    ASSERT_TEXT(labels_of(&you).text, "|");
    ASSERT_TEXT(name_of(&you), "");
    player_do(&you, COMMAND_REDO);
    ASSERT_TEXT(labels_of(&you).text, LABELS);
    player_end(&you);
}

static void a_label_stays_with_its_own_moves(void) {
    player you;
    start(&you);
    player_do_with(&you, COMMAND_GO_TO, 0, 1);
    player_turn(&you, "R");
    ASSERT_TEXT(labels_of(&you).text, LABELS);
    player_turn(&you, "y");
    ASSERT_TEXT(player_label(&you, 2), "cross");
    ASSERT_TEXT(player_label(&you, 4), "cross");
    player_turn(&you, "D2 F");
    ASSERT_TEXT(labels_of(&you).text, "inspection|cross|cross|||");
    player_do(&you, COMMAND_RESTORE);
    ASSERT_TEXT(player_label(&you, 7), "PLL");
    player_hint(&you);
    ASSERT_TEXT(player_label(&you, 2), "cross");
    ASSERT_TEXT(player_label(&you, 3), "");
    player_end(&you);
}

static void no_comment_is_lost_for_want_of_moves(void) {
    static const player_line lines[] = {
        {"R U", NULL}, {"", "Round 2"}, {"U'", " OLL\033[1m\n"}, {"", "PLL skip"}};
    player you;
    player_start(&you, 3);
    player_load(&you, "Final", lines, COUNT_OF(lines));
    ASSERT_TEXT(name_of(&you), "Final · Round 2");
    ASSERT_TEXT(labels_of(&you).text, "OLL<U+001B>[1m · PLL skip|");
    player_load(&you, NULL, (player_line[]){{"R", NULL}, {"", "DNF"}}, 2);
    ASSERT_TEXT(name_of(&you), "DNF");
    player_do(&you, COMMAND_COPY_MOVES);
    ASSERT_TEXT(you.clipboard, "R");
    player_end(&you);
}

static void it_is_copied_whole(void) {
    player you;
    start(&you);
    player_turn(&you, "U2");
    player_do(&you, COMMAND_COPY_MOVES);
    ASSERT_TEXT(you.clipboard, "y Rw U M' F2 // scramble\nx2 // inspection\nR U R' // cross\nD\n"
                               "L2 B // PLL\nU2");
    const cube_state cube = *you.view->cube;
    player_do(&you, COMMAND_RESET);
    player_do(&you, COMMAND_PASTE);
    CU_ASSERT(cube_equal(you.view->cube, &cube));
    player_end(&you);
}

static void a_link_is_set_up_alike_by_a_paste_and_by_the_field(void) {
    static const char link[] = "https://alg.cubing.net/?setup=R_U&alg=U-_F";
    for (int typed = 0; typed <= 1; typed++) {
        player you;
        player_start(&you, 3);
        player_turn(&you, "D");
        player_do(&you, typed ? COMMAND_OPEN_TYPING : COMMAND_NONE);
        player_paste(&you, link);
        player_press(&you, KEY_ENTER, 0);
        CU_ASSERT(player_has(&you, 3, "R F"));
        player_do(&you, COMMAND_TO_START);
        CU_ASSERT(player_has(&you, 3, "R U"));
        player_end(&you);
    }
}

static void a_pasted_text_brings_its_scramble_and_comments(void) {
    player you;
    player_start(&you, 3);
    player_paste(&you, "R U F // scramble\nF' // one\nU' R' // two");
    ASSERT_TEXT(labels_of(&you).text, "one|two|two|");
    player_do(&you, COMMAND_OPEN_TYPING);
    player_paste(&you, "D // three\nB");
    player_press(&you, KEY_ENTER, 0);
    ASSERT_TEXT(labels_of(&you).text, "one|two|two|three||");
    player_do(&you, COMMAND_TO_START);
    CU_ASSERT(player_has(&you, 3, "R U F"));

    player_open_file(&you, "Sune: R U R' U R U2 R'\nH-Perm: M2 U M2 U2 M2 U M2\n");
    player_do(&you, COMMAND_NEXT_CUBE);
    ASSERT_TEXT(name_of(&you), "H-Perm");
    player_do(&you, COMMAND_UNDO);
    ASSERT_TEXT(name_of(&you), "Sune");
    player_end(&you);
}

SUITE(TEST(a_pasted_text_brings_its_scramble_and_comments),
      TEST(the_scramble_is_the_set_up_and_the_way_home_is_known),
      TEST(a_label_stays_with_its_own_moves), TEST(no_comment_is_lost_for_want_of_moves),
      TEST(it_is_copied_whole), TEST(a_link_is_set_up_alike_by_a_paste_and_by_the_field))
