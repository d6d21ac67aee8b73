/* The only program on the PATH is a script that stands in for zenity. */
#include "core/platform/sandbox.h"
#include "core/platform/system.h"
#include "core/platform/thread.h"
#include "support/suite.h"
#include "viewer/system/file_chooser.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>

typedef struct {
    atomic_bool cancel;
    rubik_status status;
    rubik_error error;
    short_text paths; /* each in brackets */
} choice;

static void add_path(void *paths, const char *path) {
    short_text_add(paths, "[%s]", path);
}

static void pick(void *argument) {
    choice *made = argument;
    made->status = file_chooser_pick(true, &made->cancel, add_path, &made->paths, &made->error);
}

/* With no script there is no dialog. */
static sandbox_text install_dialog(const char *script) {
    const sandbox_text folder = sandbox_enter();
    REQUIRE(setenv("PATH", folder.text, 1) == 0);
    if (script != NULL) {
        sandbox_put("zenity", short_text_of("#!/bin/sh\n%s\n", script).text);
        REQUIRE(chmod("zenity", S_IRWXU) == 0);
    }
    return folder;
}

static void pick_with(const char *script, choice *made) {
    const sandbox_text folder = install_dialog(script);
    *made = (choice){0};
    pick(made);
    sandbox_leave(&folder);
}

static void names_come_back_as_they_are(void) {
    choice made;
    pick_with("for option; do case $option in --separator=*) s=${option#*=};; esac; done\n"
              "printf '%s\\n' '/a b|c.jpg'\"$s\"'/x/\n$(y).png'\"$s\"'/\xFF\n'",
              &made);
    CU_ASSERT_EQUAL(made.status, RUBIK_OK);
    ASSERT_TEXT(made.paths.text, "[/a b|c.jpg][/x/\n$(y).png][/\xFF\n]");
}

static void choosing_nothing_is_no_failure(void) {
    choice made;
    pick_with("exit 1", &made);
    CU_ASSERT_EQUAL(made.status, RUBIK_CANCELLED);
    pick_with("echo", &made);
    CU_ASSERT_EQUAL(made.status, RUBIK_CANCELLED);
    ASSERT_TEXT(made.paths.text, "");
}

static void a_missing_or_broken_dialog_is_reported(void) {
    choice made;
    pick_with(NULL, &made);
    CU_ASSERT_EQUAL(made.status, RUBIK_SYSTEM_ERROR);
    ASSERT_CONTAINS(made.error.message, "zenity");
    pick_with("echo /a.jpg; exit 255", &made);
    CU_ASSERT_EQUAL(made.status, RUBIK_SYSTEM_ERROR);
    ASSERT_TEXT(made.paths.text, "");
    pick_with("while printf %9999s; do :; done", &made);
    CU_ASSERT_EQUAL(made.status, RUBIK_SYSTEM_ERROR);
}

static void cancelling_closes_the_dialog(void) {
    const sandbox_text folder = install_dialog(": >shown; exec /bin/sleep 60");
    choice made = {0};
    thread_handle thread;
    REQUIRE(thread_start(&thread, pick, &made) == 0);
    const int64_t deadline = system_clock_ms() + 20000;
    while (!files_exists("shown") && system_clock_ms() < deadline) {
        system_sleep_ms(1);
    }
    made.cancel = true;
    thread_join(&thread);
    CU_ASSERT(system_clock_ms() < deadline);
    CU_ASSERT_EQUAL(made.status, RUBIK_CANCELLED);
    CU_ASSERT_EQUAL(waitpid(-1, NULL, WNOHANG), -1);
    CU_ASSERT_EQUAL(errno, ECHILD);
    sandbox_leave(&folder);
}

SUITE(TEST(names_come_back_as_they_are), TEST(choosing_nothing_is_no_failure),
      TEST(a_missing_or_broken_dialog_is_reported), TEST(cancelling_closes_the_dialog))
