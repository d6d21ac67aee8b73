#include "core/base/array.h"
#include "core/platform/files.h"
#include "viewer/game/player.h"
#include "viewer/store/format.h"

#include <string.h>

static text_buffer sample(const char *path) {
    text_buffer file;
    REQUIRE(files_read(path, 4096, &file) == 0);
    return file;
}

static void the_game_of_version_1_opens_whole(void) {
    text_buffer file = sample(TEST_DATA "/store/game_v1");
    game_record record = {0};
    REQUIRE(game_format_read(file.bytes, file.length, &record, NULL) == FORMAT_READ);
    text_buffer text = {0};
    game_format_write(&record, &text);
    ASSERT_TEXT(strchr(text_buffer_text(&text), '\n'), strchr(file.bytes, '\n'));

    player you;
    player_start_with(
        &you, 2,
        (job_result){.load = {.settings = settings_initial(), .records[TAB_PLAY] = record}});
    CU_ASSERT(player_has(&you, 3, "R U F2 x"));
    CU_ASSERT_EQUAL(route_length(&you.view->board->history.now.retrace), 3);
    player_do(&you, COMMAND_UNDO);
    CU_ASSERT(player_has(&you, 3, "R U"));
    player_do(&you, COMMAND_UNDO);
    player_do(&you, COMMAND_UNDO);
    CU_ASSERT(player_has(&you, 2, "F"));
    ASSERT_TEXT(you.view->palette.names.of[FACE_D], "blue");
    player_do(&you, COMMAND_RESTORE);
    CU_ASSERT(player_has(&you, 3, "L B"));
    player_end(&you);
    text_buffer_free(&text);
    text_buffer_free(&file);
}

static void only_a_game_with_a_big_cube_has_version_3(void) {
    text_buffer file = sample(TEST_DATA "/store/game_v3");
    game_record record = {0};
    REQUIRE(game_format_read(file.bytes, file.length, &record, NULL) == FORMAT_READ);
    text_buffer text = {0};
    game_format_write(&record, &text);
    CU_ASSERT(strcmp(text_buffer_text(&text), file.bytes) == 0);

    player you;
    player_start_with(
        &you, 3,
        (job_result){.load = {.settings = settings_initial(), .records[TAB_PLAY] = record}});
    CU_ASSERT(player_has(&you, 7, "3Rw 2U' 2-3Fw2 x"));
    text_buffer_clear(&text);
    game_format_write(&you.view->boards[TAB_LEARN]->history.record, &text);
    CU_ASSERT(strncmp(text_buffer_text(&text), "rubik-game 2\n", 13) == 0);
    player_end(&you);
    text_buffer_free(&text);
    text_buffer_free(&file);
}

static void the_settings_of_version_1_open_whole(void) {
    text_buffer file = sample(TEST_DATA "/store/settings_v1");
    game_settings settings = settings_initial();
    REQUIRE(settings_format_read(file.bytes, file.length, &settings, NULL) == FORMAT_READ);
    CU_ASSERT_EQUAL(settings.value[SETTING_KEYS], KEYS_CSTIMER);
    CU_ASSERT_EQUAL(settings_number(&settings, SETTING_SHUFFLE), 6);
    ASSERT_TEXT(palette_of(&settings, NULL).names.of[FACE_R], "pink");
    text_buffer text = {0};
    settings_format_write(&settings, &text);
    for (text_cursor rest = cursor_over(file.bytes, file.length); !cursor_at_end(rest);) {
        const text_cursor line = cursor_take_line(&rest);
        CU_ASSERT(strstr(text.bytes,
                         short_text_of("%.*s\n", (int)cursor_left(line), line.at).text) != NULL);
    }
    text_buffer_free(&text);
    text_buffer_free(&file);
}

static void any_game_reads_back_the_same(void) {
    static const command_id commands[] = {COMMAND_UNDO,    COMMAND_UNDO,        COMMAND_REDO,
                                          COMMAND_SHUFFLE, COMMAND_SWITCH_SIZE, COMMAND_RESET,
                                          COMMAND_TO_START};
    random_source random = {1};
    player you;
    player_start(&you, 3);
    for (int round = 0; round < 60; round++) {
        for (uint32_t i = random_below(&random, 40); i > 0; i--) {
            player_make(&you, any_move(3, &random));
        }
        player_do(&you, commands[random_below(&random, COUNT_OF(commands))]);
        player_wait(&you, 0);
        text_buffer first = {0};
        text_buffer second = {0};
        game_record record = {0};
        game_format_write(&you.view->board->history.record, &first);
        REQUIRE(game_format_read(first.bytes, first.length, &record, NULL) == FORMAT_READ);
        game_format_write(&record, &second);
        CU_ASSERT(strcmp(first.bytes, second.bytes) == 0);
        const cube_state before = *you.view->cube;
        player_end(&you);
        player_start_with(
            &you, 3,
            (job_result){.load = {.settings = settings_initial(), .records[TAB_PLAY] = record}});
        CU_ASSERT(cube_equal(you.view->cube, &before));
        text_buffer_free(&first);
        text_buffer_free(&second);
    }
    player_end(&you);
}

static void a_game_cut_off_anywhere_is_damaged(void) {
    text_buffer file = sample(TEST_DATA "/store/game_v1");
    for (size_t length = 0; length + 1 < file.length; length++) {
        game_record record = {0};
        CU_ASSERT_EQUAL(game_format_read(file.bytes, length, &record, NULL), FORMAT_DAMAGED);
        CU_ASSERT_EQUAL(record.line.count, 0);
    }
    text_buffer_free(&file);
}

#define FRESH "rubik-game 1\nsetup fresh UUUURRRRFFFFDDDDLLLLBBBB"

static void damage_is_named_with_its_line(void) {
    static const struct {
        const char *text;
        uint32_t line;
        const char *cause;
    } cases[] = {
        {"rubik-game 1\nmoves R\n", 2, "no place for \"moves\""},
        {"rubik-game 1\nsetup fresh UUUFURRRFRFFDDDDLLLLBBBB\n", 2, "no legal cube"},
        {"rubik-game 2\nlabel cross\n", 2, "no place for \"label\""},
        {FRESH " WWGYOB\n", 2, "not six colours"},
        {FRESH "\nmoves R M\n", 3, "no move \"M\""},
        {FRESH "\r\nmoves R\rmoves +Rw\n", 4, "no move \"+Rw\""},
        {FRESH "\nmoves R2'\n", 3, "no move \"R2'\""},
        {FRESH "\nmoves xw\n", 3, "no move \"xw\""},
        {FRESH "\nmoves +\n", 3, "no move \"+\""},
        {FRESH "\nend\n", 3, "no place for \"end\""},
        {FRESH "\ncursor\nend\nmoves R\n", 5, "no place"},
        {FRESH "\nscramble R\ncursor\nend\n", 0, "a scramble does not make its cube"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        game_record record = {0};
        rubik_error error = {0};
        CU_ASSERT_EQUAL(game_format_read(cases[i].text, strlen(cases[i].text), &record, &error),
                        FORMAT_DAMAGED);
        CU_ASSERT_EQUAL(error.line, cases[i].line);
        ASSERT_CONTAINS(error.message, cases[i].cause);
    }
}

static void the_game_of_version_2_opens_with_its_names_and_labels(void) {
    text_buffer file = sample(TEST_DATA "/store/game_v2");
    game_record record = {0};
    game_record copy = {0};
    REQUIRE(game_format_read(file.bytes, file.length, &record, NULL) == FORMAT_READ);
    REQUIRE(record_copy(&copy, &record));
    text_buffer text = {0};
    game_format_write(&copy, &text);
    ASSERT_TEXT(text_buffer_text(&text), file.bytes);

    player you;
    player_start_with(
        &you, 2,
        (job_result){.load = {.settings = settings_initial(), .records[TAB_PLAY] = record}});
    const game_history *history = &you.view->board->history;
    CU_ASSERT(player_has(&you, 3, "R U F2"));
    ASSERT_TEXT(history_text(history, history_setup(history)->name), "Final · 决赛");
    static const char *const labels[] = {"cross", "cross", "cross", "", "1st pair"};
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        ASSERT_TEXT(player_label(&you, i), labels[i]);
    }
    player_do(&you, COMMAND_RESTORE);
    ASSERT_TEXT(player_label(&you, 0), "end");
    player_end(&you);
    record_free(&copy);
    text_buffer_free(&text);
    text_buffer_free(&file);
}

SUITE(TEST(the_game_of_version_2_opens_with_its_names_and_labels),
      TEST(the_game_of_version_1_opens_whole), TEST(the_settings_of_version_1_open_whole),
      TEST(only_a_game_with_a_big_cube_has_version_3), TEST(any_game_reads_back_the_same),
      TEST(a_game_cut_off_anywhere_is_damaged), TEST(damage_is_named_with_its_line))
