/* The cache, and all that can go wrong with it. */
#include "core/platform/file_writer.h"
#include "core/platform/files.h"
#include "core/platform/sandbox.h"
#include "core/platform/system.h"
#include "core/solver/solving.h"
#include "support/suite.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define DEFAULT_FILE "optimal-default.table"

/* Fetches the scaled-down default table with a new solver, as a new run would. */
static message_log fetch_anew(const char *folder) {
    message_log log = {""};
    rubik_solver *solver = small_solver(folder, &log);
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    const void *table = NULL;
    REQUIRE(table_manager_fetch(&solver->manager, TABLE_DEFAULT_PRUNING, true, &monitor, &table,
                                NULL) == RUBIK_OK);
    const pruning_table *pruning = table;
    const cubies cube = cubies_named("R U F D L");
    CU_ASSERT_EQUAL(
        pruning_bound(pruning, pruning_locate(pruning, coset_of(&pruning->cosets, &cube))), 5);
    rubik_solver_destroy(solver);
    return log;
}

static text_buffer content_of(const char *path) {
    text_buffer content;
    REQUIRE(files_read(path, 64 << 20, &content) == 0);
    return content;
}

static void a_table_is_made_once_and_then_loaded(void) {
    const sandbox_text folder = sandbox_enter();
    ASSERT_CONTAINS(fetch_anew(".").text, "making the default optimal table: 4 MiB");
    ASSERT_TEXT(sandbox_names().text, DEFAULT_FILE " ");
    ASSERT_TEXT(fetch_anew(".").text, "");
    sandbox_leave(&folder);
}

static void an_unusable_file_is_made_again(void) {
    const sandbox_text folder = sandbox_enter();
    fetch_anew(".");
    text_buffer good = content_of(DEFAULT_FILE);
    const struct {
        size_t flipped, size;
        const char *words;
    } faults[] = {{0, good.length, "is damaged"},
                  {8, good.length, "is outdated"},
                  {12, good.length, "is outdated"},
                  {16, good.length, "is outdated"},
                  {24, good.length, "is damaged"},
                  {good.length / 2, good.length, "is damaged"},
                  {good.length - 1, good.length, "is damaged"},
                  {good.length, good.length + 1, "is damaged"},
                  {good.length, good.length - 1, "is cut short"},
                  {good.length, 5, "is cut short"},
                  {good.length, 0, "is cut short"}};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        good.bytes[faults[i].flipped] ^= 1;
        REQUIRE(file_writer_replace(DEFAULT_FILE, good.bytes, faults[i].size) == 0);
        good.bytes[faults[i].flipped] ^= 1;
        ASSERT_CONTAINS(fetch_anew(".").text, faults[i].words);
        text_buffer repaired = content_of(DEFAULT_FILE);
        CU_ASSERT(repaired.length == good.length);
        CU_ASSERT(memcmp(repaired.bytes, good.bytes, good.length) == 0);
        text_buffer_free(&repaired);
    }
    text_buffer_free(&good);
    sandbox_leave(&folder);
}

static void prove_thirteen(rubik_solver *solver, bool may_make) {
    const cube_state cube = known_cube_at(13);
    solver->optimal_ns = NS_PER_SECOND; /* as if it had been at work for a while */
    cube_plan plan;
    REQUIRE(solver_search(solver, &cube, &(solver_request){.may_make = may_make}, &plan, NULL) ==
            RUBIK_OK);
    CU_ASSERT(plan.length == 13);
    CU_ASSERT(plan_is_shortest(&plan));
}

static void a_search_makes_no_large_table_unasked_but_repairs_one(void) {
    const sandbox_text folder = sandbox_enter();
    message_log log = {""};
    rubik_solver *solver = small_solver(".", &log);
    prove_thirteen(solver, false);
    CU_ASSERT(!solver_tables_ready(solver, TABLES_DEFAULT));
    CU_ASSERT(log.text[0] == '\0');
    CU_ASSERT_EQUAL(table_manager_state(&solver->manager, TABLE_FALLBACK_PRUNING), TABLE_IN_MEMORY);
    prove_thirteen(solver, true);
    ASSERT_CONTAINS(log.text, "making the default");
    CU_ASSERT(solver_tables_ready(solver, TABLES_DEFAULT));
    CU_ASSERT(!solver_tables_ready(solver, TABLES_LARGE));

    solver_trim(solver);
    CU_ASSERT_EQUAL(table_manager_state(&solver->manager, TABLE_FALLBACK_PRUNING), TABLE_ABSENT);
    CU_ASSERT_EQUAL(table_manager_state(&solver->manager, TABLE_DEFAULT_PRUNING), TABLE_CACHED);
    text_buffer file = content_of(DEFAULT_FILE);
    memset(file.bytes + file.length / 4, 0,
           file.length / 2); /* which would rule out every solution */
    REQUIRE(file_writer_replace(DEFAULT_FILE, file.bytes, file.length) == 0);
    text_buffer_free(&file);
    prove_thirteen(solver, false);
    ASSERT_CONTAINS(log.text, "is damaged; making it again");
    rubik_solver_destroy(solver);
    sandbox_leave(&folder);
}

static void with_no_room_or_no_folder_tables_stay_in_memory(void) {
    const sandbox_text folder = sandbox_enter();
    sandbox_limit_files(1 << 20);
    ASSERT_CONTAINS(fetch_anew(".").text,
                    "cannot be saved in .: File too large; it is kept in memory");
    sandbox_limit_files(0);
    ASSERT_TEXT(sandbox_names().text, "");

    sandbox_put("a-file", "");
    ASSERT_CONTAINS(fetch_anew("a-file/rubik").text, "Not a directory");
    rubik_solver *solver = small_solver("a-file/rubik", NULL);
    rubik_error error;
    CU_ASSERT_EQUAL(rubik_tables_build(solver, NULL, NULL, &error), RUBIK_SYSTEM_ERROR);
    ASSERT_CONTAINS(error.message, "cannot be saved in a-file/rubik");
    solver_trim(solver);
    CU_ASSERT(solver_tables_ready(solver, TABLES_DEFAULT));
    CU_ASSERT(!solver_describe_tables(solver, TABLES_DEFAULT).cached);
    rubik_solver_destroy(solver);
    sandbox_leave(&folder);
}

/* Runs `body` in a process of its own, which fails unless that returns true. */
static pid_t in_child(bool (*body)(void)) {
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) {
        _exit(body() ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    return child;
}

static int status_of(pid_t child) {
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    return status;
}

static bool fetch_from_a_read_only_cache(void) {
    const uid_t nobody = 65534; /* root may write anywhere */
    return (geteuid() != 0 || setuid(nobody) == 0) &&
           strstr(fetch_anew(".").text, "Permission denied") != NULL;
}

static void a_read_only_cache_is_left_alone(void) {
    const sandbox_text folder = sandbox_enter();
    REQUIRE(chmod(".", 0555) == 0);
    CU_ASSERT_EQUAL(status_of(in_child(fetch_from_a_read_only_cache)), 0);
    REQUIRE(chmod(".", 0700) == 0);
    ASSERT_TEXT(sandbox_names().text, "");
    sandbox_leave(&folder);
}

static bool die_while_saving(void) {
    locked_file *lock = NULL;
    file_writer *writer = NULL;
    return locked_file_try("optimal-large.table.lock", &lock) == 0 &&
           file_writer_open("optimal-large.table", &writer) == 0 &&
           file_writer_append(writer, "half", 4) == 0 && raise(SIGKILL) == 0;
}

static void building_and_clearing_leave_only_what_they_should(void) {
    const sandbox_text folder = sandbox_enter();
    sandbox_put("mine.table", "not the solver's");
    CU_ASSERT(WIFSIGNALED(status_of(in_child(die_while_saving))));
    ASSERT_CONTAINS(sandbox_names().text, "draft");
    rubik_solver *solver = small_solver(".", NULL);
    CU_ASSERT_EQUAL(rubik_tables_build(solver, "default", NULL, NULL), RUBIK_OK);
    ASSERT_TEXT(sandbox_names().text, "2x2.table mine.table near-cubes.table " DEFAULT_FILE
                                      " optimal-small.table outskirts.table two-phase.table ");
    const rubik_table_set small = solver_describe_tables(solver, TABLES_SMALL);
    const rubik_table_set usual = solver_describe_tables(solver, TABLES_DEFAULT);
    CU_ASSERT(small.cached);
    CU_ASSERT(usual.cached);
    CU_ASSERT(!solver_describe_tables(solver, TABLES_LARGE).cached);

    REQUIRE(files_remove(DEFAULT_FILE) == 0);
    CU_ASSERT(rubik_tables_build(solver, NULL, NULL, NULL) == RUBIK_OK);
    CU_ASSERT(files_exists(DEFAULT_FILE));
    uint64_t freed = 0;
    CU_ASSERT_EQUAL(rubik_tables_clear(solver, &freed, NULL), RUBIK_OK);
    CU_ASSERT_EQUAL(freed, small.bytes + usual.bytes);
    ASSERT_TEXT(sandbox_names().text, "mine.table ");
    rubik_solver_destroy(solver);
    sandbox_leave(&folder);
}

static void note_waiting(void *context, const char *text) {
    (void)context;
    sandbox_put(strstr(text, "waiting for another process") != NULL ? "waiting" : "making", text);
}

static bool fetch_and_leave_notes(void) {
    rubik_solver *solver = small_solver(".", NULL);
    solver->manager.message = note_waiting;
    progress_monitor monitor = monitor_start(&(solver_effort){0});
    while (!files_exists("locked")) {
        system_sleep_ms(1);
    }
    return table_manager_build(&solver->manager, TABLE_DEFAULT_PRUNING, &monitor, NULL) == RUBIK_OK;
}

static void a_second_process_waits_for_the_first_ones_table(void) {
    const sandbox_text folder = sandbox_enter();
    fetch_anew("elsewhere");
    const pid_t child = in_child(fetch_and_leave_notes);
    locked_file *lock = NULL;
    REQUIRE(locked_file_try(DEFAULT_FILE ".lock", &lock) == 0);
    sandbox_put("locked", "");
    for (int waited = 0; waited < 60000 && !files_exists("waiting"); waited++) {
        system_sleep_ms(1);
    }
    CU_ASSERT_EQUAL(rename("elsewhere/" DEFAULT_FILE, DEFAULT_FILE), 0);
    locked_file_close(lock);
    CU_ASSERT_EQUAL(status_of(child), 0);
    CU_ASSERT(files_exists("waiting"));
    CU_ASSERT(!files_exists("making"));
    sandbox_leave(&folder);
}

static bool cancel_at_once(void *context, const rubik_progress *progress) {
    (void)progress;
    ++*(int *)context;
    return false;
}

static void every_table_can_be_cancelled_and_leaves_nothing(void) {
    const sandbox_text folder = sandbox_enter();
    rubik_solver *solver = small_solver(".", NULL);
    for (table_id id = 0; id < TABLE_COUNT; id++) {
        int calls = 0;
        progress_monitor monitor =
            monitor_start(&(solver_effort){.progress = cancel_at_once, .context = &calls});
        CU_ASSERT_EQUAL(table_manager_build(&solver->manager, id, &monitor, NULL), RUBIK_CANCELLED);
        CU_ASSERT(calls == 1);
        CU_ASSERT(table_manager_state(&solver->manager, id) == TABLE_ABSENT);
    }
    ASSERT_TEXT(sandbox_names().text, "");
    rubik_solver_destroy(solver);
    sandbox_leave(&folder);
}

/* If this fails, files that users have would be misread: raise the table's version, and for the
 * small pruning table those of all pruning tables, and then renew the sample. */
static void a_version_always_means_the_same_bytes(void) {
    const sandbox_text folder = sandbox_enter();
    text_buffer samples = content_of(TEST_DATA "/table_headers_v1");
    rubik_solver *solver = small_solver(".", NULL);
    REQUIRE(rubik_tables_build(solver, "small", NULL, NULL) == RUBIK_OK);
    REQUIRE(samples.length == (size_t)(TABLE_SMALL_PRUNING + 1) * TABLE_HEADER_SIZE);
    for (table_id id = 0; id <= TABLE_SMALL_PRUNING; id++) {
        char header[TABLE_HEADER_SIZE];
        REQUIRE(files_read_part(solver->manager.specs[id].file, 0, header, sizeof header) == 0);
        CU_ASSERT(memcmp(header, samples.bytes + id * sizeof header, sizeof header) == 0);
    }
    text_buffer_free(&samples);
    rubik_solver_destroy(solver);
    sandbox_leave(&folder);
}

/* A header does not name its table, and a file under another's name has a good checksum. */
static void no_table_passes_for_another(void) {
    for (table_id id = 0; id < TABLE_COUNT; id++) {
        const table_spec one = table_specs[id];
        for (table_id other_id = 0; other_id < id; other_id++) {
            const table_spec other = table_specs[other_id];
            CU_ASSERT(one.version != other.version || one.bytes != other.bytes);
        }
    }
}

SUITE(TEST(a_table_is_made_once_and_then_loaded), TEST(an_unusable_file_is_made_again),
      TEST(a_search_makes_no_large_table_unasked_but_repairs_one),
      TEST(with_no_room_or_no_folder_tables_stay_in_memory), TEST(a_read_only_cache_is_left_alone),
      TEST(building_and_clearing_leave_only_what_they_should),
      TEST(a_second_process_waits_for_the_first_ones_table),
      TEST(every_table_can_be_cancelled_and_leaves_nothing),
      TEST(a_version_always_means_the_same_bytes), TEST(no_table_passes_for_another))
