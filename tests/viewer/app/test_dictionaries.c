/* Progress and own algorithms: two windows, damage and a full disk, with the real jobs. */
#include "core/base/array.h"
#include "core/platform/sandbox.h"
#include "support/suite.h"
#include "viewer/app/jobs/run.h"
#include "viewer/game/saving/autosave.h"

#include <stdio.h>
#include <stdlib.h>

#define PROGRESS ".local/share/rubik/learning/progress"
#define ALGORITHMS ".local/share/rubik/learning/algorithms"

/* As much of a game as saves them. */
typedef struct {
    game_services services;
    game_autosave autosave;
    job_result loaded;
    short_text warned;
} window;

static sandbox_text move_in(void) {
    const sandbox_text home = sandbox_enter();
    REQUIRE(setenv("HOME", home.text, 1) == 0);
    REQUIRE(unsetenv("XDG_DATA_HOME") == 0);
    REQUIRE(unsetenv("XDG_CONFIG_HOME") == 0);
    return home;
}

static void warn(void *context, const char *line) {
    *(short_text *)context = short_text_of("%s", line);
}

static window *open_window(void) {
    window *opened = calloc(1, sizeof *opened);
    REQUIRE(opened != NULL);
    opened->services.host = (game_host){.context = &opened->warned, .warn = warn};
    opened->services.notices = (game_notices){.warn = warn, .context = &opened->warned};
    job_load(false, false, &opened->loaded);
    autosave_start_stored(&opened->autosave, &opened->services, &opened->loaded);
    return opened;
}

static void close_window(window *closed) {
    for (stored_id id = 0; id < STORED_COUNT; id++) {
        dictionary_free(&closed->services.stored[id]);
    }
    jobs_free(&closed->services.jobs);
    job_result_free(&closed->loaded);
    free(closed);
}

static const game_board board;
static const game_board *const boards[TAB_COUNT] = {&board, &board, &board, &board};

static bool begin_save(window *one, job_request *request) {
    autosave_update(&one->autosave, &one->services, boards, true);
    return jobs_take(&one->services.jobs, JOB_SAVE_DICTIONARY, request);
}

static void end_save(window *one, job_request *request) {
    job_result result = {.kind = request->kind, .id = request->id, .ended = true};
    job_run(request, NULL, &result);
    REQUIRE(jobs_accept(&one->services.jobs, &result));
    autosave_receive(&one->autosave, &one->services, &result);
    job_request_free(request);
    job_result_free(&result);
}

static void save(window *one) {
    for (job_request request; begin_save(one, &request);) {
        end_save(one, &request);
    }
}

static void store(window *one, const char *key, const char *value) {
    CU_ASSERT(services_store(&one->services, STORED_PROGRESS, key, value));
}

static void two_windows_keep_each_others_keys(void) {
    const sandbox_text home = move_in();
    sandbox_put(PROGRESS, "rubik-progress 1\r\nfrom a later version = a = b\r\ngone = 1\r\n");
    window *one = open_window();
    window *other = open_window();
    store(one, "b", "1");
    store(one, "gone", "");
    store(other, "a", "2");
    CU_ASSERT(services_store(&other->services, STORED_ALGORITHMS, "OLL 45", "F R U R' U' F'"));
    save(one);
    save(other);
    ASSERT_TEXT(dictionary_get(&other->services.stored[STORED_PROGRESS], "b"), "1");
    store(other, "b", "3");
    save(other);
    store(one, "c", "4");
    save(one);
    ASSERT_TEXT(sandbox_get(PROGRESS).text,
                "rubik-progress 1\na = 2\nb = 3\nc = 4\nfrom a later version = a = b\n");
    ASSERT_TEXT(sandbox_get(ALGORITHMS).text, "rubik-algorithms 1\nOLL 45 = F R U R' U' F'\n");
    close_window(one);
    close_window(other);
    sandbox_leave(&home);
}

static void a_change_during_a_save_is_saved_after_it(void) {
    const sandbox_text home = move_in();
    window *one = open_window();
    job_request request;
    store(one, "a", "1");
    REQUIRE(begin_save(one, &request));
    store(one, "a", "2");
    end_save(one, &request);
    ASSERT_TEXT(dictionary_get(&one->services.stored[STORED_PROGRESS], "a"), "2");
    save(one);
    ASSERT_TEXT(sandbox_get(PROGRESS).text, "rubik-progress 1\na = 2\n");
    close_window(one);
    sandbox_leave(&home);
}

static void a_damaged_or_newer_file_is_set_aside_and_its_good_lines_go_on(void) {
    static const char *const cases[][4] = {
        {"rubik-progress 1\na = 1\nb\nc = 3\n", PROGRESS ".damaged", "line 3",
         "rubik-progress 1\na = 1\nc = 3\n"},
        {"rubik-progress 2\na = 1\n", PROGRESS ".newer", "from a newer Rubik", "(none)"},
        {"rubik-algorithms 1\na = 1\n", PROGRESS ".damaged-2", "rubik-progress 1", "(none)"}};
    const sandbox_text home = move_in();
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        sandbox_put(PROGRESS, cases[i][0]);
        window *one = open_window();
        save(one);
        ASSERT_TEXT(sandbox_get(cases[i][1]).text, cases[i][0]);
        ASSERT_CONTAINS(one->loaded.notices[0].text, cases[i][2]);
        ASSERT_TEXT(sandbox_get(PROGRESS).text, cases[i][3]);
        close_window(one);
    }
    sandbox_leave(&home);
}

static void what_the_disk_refuses_is_tried_again_or_printed(void) {
    const sandbox_text home = move_in();
    sandbox_put(PROGRESS, "rubik-progress 1\nold = 1\n");
    window *one = open_window();
    store(one, "new", "2");
    sandbox_limit_files(4);
    save(one);
    sandbox_limit_files(0);
    ASSERT_CONTAINS(one->warned.text, "your progress cannot be saved");
    ASSERT_TEXT(sandbox_get(PROGRESS).text, "rubik-progress 1\nold = 1\n");
    autosave_print_unsaved(&one->autosave, &one->services, boards);
    ASSERT_TEXT(one->warned.text, "These lines of your progress were not saved:\nnew = 2");
    one->services.now += FIRST_RETRY_MS;
    save(one);
    ASSERT_TEXT(sandbox_get(PROGRESS).text, "rubik-progress 1\nnew = 2\nold = 1\n");
    close_window(one);
    sandbox_leave(&home);
}

static void what_would_not_read_back_is_refused(void) {
    char long_value[DICTIONARY_VALUE_SIZE + 1];
    snprintf(long_value, sizeof long_value, "%0*d", DICTIONARY_VALUE_SIZE, 0);
    const char *const cases[][2] = {{"a", "1\nb = 2"}, {"a=b", "1"}, {"", "1"},
                                    {"# a", "1"},      {"a", " 1"},  {"a", long_value}};
    dictionary all = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        CU_ASSERT(!dictionary_set(&all, cases[i][0], cases[i][1]));
    }
    CU_ASSERT_EQUAL(all.count, 0);
    dictionary_free(&all);
}

static void a_document_never_replaces_another(void) {
    const sandbox_text home = move_in();
    REQUIRE(unsetenv("XDG_DOCUMENTS_DIR") == 0);
    sandbox_put("Documents/rubik-sheet-1.html", "mine");
    job_request request = {.kind = JOB_SAVE_DOCUMENT,
                           .document = {"sheet", "html", "text/html", "Print it."}};
    text_buffer_add_string(&request.text, "new");
    job_result result = {0};
    job_run(&request, NULL, &result);
    ASSERT_CONTAINS(result.notices[0].text, "rubik-sheet-2.html");
    ASSERT_TEXT(sandbox_get("Documents/rubik-sheet-1.html").text, "mine");
    ASSERT_TEXT(sandbox_get("Documents/rubik-sheet-2.html").text, "new");
    job_request_free(&request);
    sandbox_leave(&home);
}

SUITE(TEST(two_windows_keep_each_others_keys), TEST(a_change_during_a_save_is_saved_after_it),
      TEST(a_damaged_or_newer_file_is_set_aside_and_its_good_lines_go_on),
      TEST(what_the_disk_refuses_is_tried_again_or_printed),
      TEST(what_would_not_read_back_is_refused), TEST(a_document_never_replaces_another))
