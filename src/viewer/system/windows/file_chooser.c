/* The dialog is Windows's common one. It has no owner, so that the window goes on beside it. */
#include "viewer/system/file_chooser.h"

#include "core/platform/windows/win32.h"

#include <commdlg.h>
#include <objbase.h>
#include <stdlib.h>
#include <wchar.h>

enum { CANCEL_CHECK_MS = 50, NAMES_SIZE = 1 << 18 };

/* A timer's function is given no context. */
static _Thread_local const atomic_bool *cancel_flag;

static BOOL CALLBACK close_window(HWND window, LPARAM unused) {
    (void)unused;
    if (IsWindowVisible(window)) {
        PostMessageW(window, WM_CLOSE, 0, 0);
    }
    return TRUE;
}

/* The dialog's own loop calls it. */
static void CALLBACK check_cancel(HWND window, UINT message, UINT_PTR timer, DWORD time) {
    (void)window;
    (void)message;
    (void)timer;
    (void)time;
    if (atomic_load(cancel_flag)) {
        EnumThreadWindows(GetCurrentThreadId(), close_window, 0);
    }
}

static rubik_status run_dialog(const atomic_bool *cancel, OPENFILENAMEW *dialog,
                               rubik_error *error) {
    cancel_flag = cancel;
    const UINT_PTR timer = SetTimer(NULL, 0, CANCEL_CHECK_MS, check_cancel);
    if (timer == 0) {
        return error_no_memory(error);
    }
    /* Without COM it still opens, but shows no previews. */
    const bool has_com = SUCCEEDED(CoInitializeEx(NULL, COINIT_APARTMENTTHREADED));
    const bool chosen = GetOpenFileNameW(dialog);
    const DWORD failure = chosen ? 0 : CommDlgExtendedError();
    if (has_com) {
        CoUninitialize();
    }
    KillTimer(NULL, timer);
    if (failure != 0) {
        return error_set(error, RUBIK_SYSTEM_ERROR,
                         "the dialog for choosing files failed with code 0x%lx", failure);
    }
    return chosen ? RUBIK_OK : error_set(error, RUBIK_CANCELLED, "no file was chosen");
}

/* One file comes as its path. Several come as their folder and then their names. */
static int visit_paths(const wchar_t *names, file_chooser_visitor *visit, void *context) {
    char first[FILES_PATH_SIZE];
    const wchar_t *next = names + wcslen(names) + 1;
    int failure = win32_path_to_utf8(names, first);
    if (failure == 0 && *next == L'\0') {
        visit(context, first);
    }
    for (; failure == 0 && *next != L'\0'; next += wcslen(next) + 1) {
        char name[FILES_PATH_SIZE];
        char path[FILES_PATH_SIZE];
        failure = win32_path_to_utf8(next, name);
        failure = failure != 0 ? failure : files_join(first, name, path);
        if (failure == 0) {
            /* Search results are from several folders, and have whole paths. */
            visit(context, files_is_anchored(name) ? name : path);
        }
    }
    return failure;
}

rubik_status file_chooser_pick(bool only_photos, const atomic_bool *cancel,
                               file_chooser_visitor *visit, void *context, rubik_error *error) {
    OPENFILENAMEW dialog = {
        .lStructSize = sizeof dialog,
        .lpstrTitle = only_photos ? L"Choose photos of your cube" : L"Open a file",
        .lpstrFilter =
            only_photos ? L"Photos\0*.jpg;*.jpeg;*.png\0All files\0*\0" : L"All files\0*\0",
        .lpstrFile = calloc(NAMES_SIZE, sizeof(wchar_t)),
        .nMaxFile = NAMES_SIZE - 1,
        .Flags = OFN_EXPLORER | OFN_ALLOWMULTISELECT | OFN_FILEMUSTEXIST | OFN_HIDEREADONLY |
                 OFN_NOCHANGEDIR,
    };
    if (dialog.lpstrFile == NULL) {
        return error_no_memory(error);
    }
    rubik_status status = run_dialog(cancel, &dialog, error);
    const int failure = status == RUBIK_OK ? visit_paths(dialog.lpstrFile, visit, context) : 0;
    if (failure != 0) {
        status = error_set(error, RUBIK_SYSTEM_ERROR, "a chosen file's name cannot be used: %s",
                           files_explain(failure).text);
    }
    free(dialog.lpstrFile);
    return status;
}
