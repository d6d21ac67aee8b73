/* Between this project's UTF-8 and errno values, and Windows's UTF-16 and error codes. */
#ifndef CORE_PLATFORM_WINDOWS_WIN32_H
#define CORE_PLATFORM_WINDOWS_WIN32_H

#include "core/platform/files.h"

#include <stdio.h>
#include <windows.h>

/* A code that has no errno value is passed on with this added, and files_explain knows it. */
enum { WIN32_OTHER_ERRORS = 100000 };

#define WIN32_SHARE_ALL (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)

/* Never 0. */
int win32_errno(DWORD code);

/* 0 for a call that succeeded, and otherwise its errno value. */
int win32_outcome(BOOL succeeded);

typedef struct {
    wchar_t text[FILES_PATH_SIZE];
} win32_path;

/* The full path, in a form that may be longer than MAX_PATH. */
int win32_path_of(const char *path, win32_path *wide);

int win32_path_to_utf8(const wchar_t *wide, char path[FILES_PATH_SIZE]);

/* Half a surrogate pair becomes U+FFFD. */
void win32_add_as_utf8(text_buffer *text, const wchar_t *wide, int length);

HANDLE win32_handle_of(FILE *stream);

/* Opens a file in a way that lets others read, write, rename and remove it. It waits a moment for
 * one that another program keeps to itself, as a virus scanner does. */
int win32_open(const wchar_t *path, DWORD access, DWORD disposition, HANDLE *file);

/* After a call on a file has failed: whether it is worth trying again, which takes a short sleep.
 * `tries` starts at 0. */
bool win32_wait_if_busy(int *tries);

#endif
