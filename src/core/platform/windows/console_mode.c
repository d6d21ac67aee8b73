#include "core/platform/windows/console_mode.h"

#include "core/platform/windows/win32.h"

#include <stdlib.h>

/* Global, because a function for atexit is given no context. */
static UINT old_code_page;
static HANDLE screen;
static DWORD old_mode;

static void flush_and_restore(void) {
    fflush(NULL);
    console_mode_restore();
}

/* Where both streams go to the console, they share its mode. A pipe's reader may have the same
 * console, so it is left alone unless one of them does. */
void console_mode_set(void) {
    HANDLE found = win32_handle_of(stdout);
    if (!GetConsoleMode(found, &old_mode)) {
        found = win32_handle_of(stderr);
    }
    if (!GetConsoleMode(found, &old_mode) || atexit(flush_and_restore) != 0) {
        return;
    }
    screen = found;
    old_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    /* An old console refuses, and is then no terminal to stream_is_terminal. */
    SetConsoleMode(screen, old_mode | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void console_mode_restore(void) {
    if (screen != NULL) {
        SetConsoleMode(screen, old_mode);
        SetConsoleOutputCP(old_code_page);
    }
}
