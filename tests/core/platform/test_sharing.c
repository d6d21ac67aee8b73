#include "core/platform/file_writer.h"
#include "core/platform/locked_file.h"
#include "core/platform/system.h"
#include "sandbox.h"
#include "support/suite.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { THREADS = 4, ROUNDS = 15 };

static void *repeat(void *context) {
    bool (*const *step)(void) = context;
    for (int round = 0; round < ROUNDS; round++) {
        if (!(*step)()) {
            return context;
        }
    }
    return NULL;
}

static void race(bool (*step)(void)) {
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) {
        REQUIRE(pthread_create(&threads[i], NULL, repeat, &step) == 0);
    }
    for (int i = 0; i < THREADS; i++) {
        void *failure = NULL;
        CU_ASSERT(pthread_join(threads[i], &failure) == 0);
        CU_ASSERT(failure == NULL);
    }
}

static bool count_under_the_lock(void) {
    locked_file *lock = NULL;
    while (locked_file_try("lock", &lock) == EWOULDBLOCK) {
        system_sleep_ms(1);
    }
    if (lock == NULL) {
        return false;
    }
    char next[32];
    snprintf(next, sizeof next, "%ld", strtol(sandbox_get("count").text, NULL, 10) + 1);
    const int error = file_writer_replace("count", next, strlen(next));
    locked_file_close(lock);
    return error == 0;
}

static void a_lock_keeps_threads_apart(void) {
    const sandbox_text folder = sandbox_enter();
    race(count_under_the_lock);
    CU_ASSERT_EQUAL(strtol(sandbox_get("count").text, NULL, 10), (long)THREADS * ROUNDS);
    ASSERT_TEXT(sandbox_names().text, "count ");
    sandbox_leave(&folder);
}

static void a_lock_ends_with_its_process(void) {
    const sandbox_text folder = sandbox_enter();
    locked_file *lock = NULL;
    const pid_t child = fork();
    if (child == 0) {
        locked_file_try("lock", &lock);
        raise(SIGSTOP);
        _exit(0);
    }
    REQUIRE(child > 0);
    REQUIRE(waitpid(child, NULL, WUNTRACED) == child);
    CU_ASSERT(locked_file_try("lock", &lock) == EWOULDBLOCK);
    CU_ASSERT(lock == NULL);
    REQUIRE(kill(child, SIGKILL) == 0);
    REQUIRE(waitpid(child, NULL, 0) == child);
    CU_ASSERT_EQUAL(locked_file_try("lock", &lock), 0);
    locked_file_close(lock);
    CU_ASSERT_EQUAL(locked_file_try("missing/lock", &lock), ENOENT);
    sandbox_leave(&folder);
}

static bool write_and_read_back(void) {
    return file_writer_replace("game", "whole", 5) == 0 &&
           strcmp(sandbox_get("game").text, "whole") == 0;
}

/* Each of them also removes stale drafts while the others have drafts open. */
static void writers_do_not_harm_each_other(void) {
    const sandbox_text folder = sandbox_enter();
    race(write_and_read_back);
    ASSERT_TEXT(sandbox_names().text, "game ");
    sandbox_leave(&folder);
}

static bool log_own_position(void) {
    locked_file *log = NULL;
    uint64_t size = 0;
    char line[32];
    bool done =
        locked_file_open("log", LOCKED_FILE_APPEND, &log) == 0 && files_size("log", &size) == 0;
    snprintf(line, sizeof line, "%03d\n", (int)size);
    done = done && locked_file_append(log, line, 4) == 0;
    locked_file_close(log);
    return done;
}

static void looking_and_appending_is_one_step(void) {
    const sandbox_text folder = sandbox_enter();
    race(log_own_position);
    const sandbox_text log = sandbox_get("log");
    for (long position = 0; position < 4L * THREADS * ROUNDS; position += 4) {
        CU_ASSERT_EQUAL(strtol(log.text + position, NULL, 10), position);
    }
    sandbox_leave(&folder);
}

SUITE(TEST(a_lock_ends_with_its_process), TEST(a_lock_keeps_threads_apart),
      TEST(writers_do_not_harm_each_other), TEST(looking_and_appending_is_one_step))
