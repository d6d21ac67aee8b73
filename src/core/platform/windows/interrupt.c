#include "core/platform/interrupt.h"

#include "core/platform/windows/console_mode.h"
#include "core/platform/windows/win32.h"

#include <stdatomic.h>
#include <string.h>

/* Global, because the handler is given no context. */
static atomic_bool is_pending;
static atomic_int holds;
static const char *_Atomic last_message;

/* Ctrl+C gives this status, by which a batch file knows to stop. Other threads may be anywhere, so
 * no clean-up is run. */
static void die(void) {
    const char *message = last_message;
    DWORD written = 0;
    WriteFile(GetStdHandle(STD_ERROR_HANDLE), message, (DWORD)strlen(message), &written, NULL);
    console_mode_restore();
    TerminateProcess(GetCurrentProcess(), CONTROL_C_EXIT);
}

/* It runs on a thread of its own. */
static BOOL WINAPI on_event(DWORD event) {
    if (atomic_exchange(&is_pending, true) || holds == 0) {
        die();
    }
    /* When the console closes, the program ends as soon as this returns, or after some seconds. */
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

void interrupt_install(const char *message) {
    last_message = message;
    SetConsoleCtrlHandler(on_event, TRUE);
}

void interrupt_hold(void) {
    holds++;
}

void interrupt_release(void) {
    if (--holds == 0 && is_pending) {
        die();
    }
}

bool interrupt_is_pending(void) {
    return is_pending;
}
