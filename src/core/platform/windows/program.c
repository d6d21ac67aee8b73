#include "core/platform/program.h"

#include "core/platform/descriptor.h"
#include "core/platform/system.h"
#include "core/platform/windows/console_mode.h"
#include "core/platform/windows/win32.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

/* ---- Arguments ---- */

/* What the C library calls to make wmain's arguments. No header has it. */
DECLSPEC_IMPORT int __wgetmainargs(int *argc, wchar_t ***argv, /* NOLINT(bugprone-reserved-*) */
                                   wchar_t ***environment, int expands, int *new_mode);

/* Windows's shells leave *.jpg for the program to expand. The words last until the exit. */
static int read_arguments(int *argc, char ***argv) {
    int count = 0;
    wchar_t **wide = NULL;
    wchar_t **environment = NULL;
    if (__wgetmainargs(&count, &wide, &environment, true, &(int){0}) != 0) {
        return ENOMEM;
    }
    text_buffer all = {0};
    for (int i = 0; i < count; i++) {
        win32_add_as_utf8(&all, wide[i], (int)wcslen(wide[i]) + 1);
    }
    char **words = calloc((size_t)count + 1, sizeof *words);
    if (words == NULL || all.failed) {
        free(words);
        text_buffer_free(&all);
        return ENOMEM;
    }
    for (int i = 0; i < count; i++) {
        words[i] = i == 0 ? all.bytes : words[i - 1] + strlen(words[i - 1]) + 1;
    }
    *argc = count;
    *argv = words;
    return 0;
}

/* ---- Output, for a program that Windows has given no console ---- */

static descriptor unheard; /* a temporary file, or NULL */
static uint64_t unheard_taken;

static bool is_connected(FILE *stream) {
    return _fileno(stream) >= 0 && GetFileType(win32_handle_of(stream)) != FILE_TYPE_UNKNOWN;
}

static HANDLE open_unheard(void) {
    char path[FILES_PATH_SIZE];
    win32_path wide;
    const short_text name = short_text_of("rubik-%016" PRIx64 ".txt", system_random_seed());
    if (GetTempPathW(FILES_PATH_SIZE, wide.text) == 0 || win32_path_to_utf8(wide.text, path) != 0 ||
        files_join(path, name.text, path) != 0 || win32_path_of(path, &wide) != 0) {
        return NULL;
    }
    HANDLE file = CreateFileW(wide.text, GENERIC_READ | FILE_APPEND_DATA, 0, NULL, CREATE_NEW,
                              FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    return file != INVALID_HANDLE_VALUE ? file : NULL;
}

/* Streams that lead nowhere go to the console of whoever started us, or else to a file that
 * program_take_unheard reads. With neither, what is printed is lost. */
static void connect_output(void) {
    FILE *const streams[] = {stdout, stderr};
    const bool connected[] = {is_connected(stdout), is_connected(stderr)};
    if (connected[0] && connected[1]) {
        return;
    }
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS);
    if (has_console) {
        /* The shell has not waited for us, so its Ctrl+C is meant for some later command. */
        SetConsoleCtrlHandler(NULL, TRUE);
    } else if (!connected[1]) {
        unheard.handle = open_unheard();
    }
    /* Only a console that may be read tells its mode. */
    const int file = unheard.handle != NULL ? _open_osfhandle((intptr_t)unheard.handle, _O_APPEND)
                                            : _open(has_console ? "CONOUT$" : "NUL", _O_RDWR);
    for (int i = 0; i < 2 && file >= 0; i++) {
        if (!connected[i]) {
            streams[i]->_file = file; /* freopen takes no open file */
        }
    }
}

void program_take_unheard(text_buffer *text) {
    char bytes[4096];
    size_t count = 0;
    fflush(stdout);
    while (unheard.handle != NULL &&
           descriptor_read_at(unheard, unheard_taken, bytes, sizeof bytes, &count) == 0 &&
           count > 0) {
        text_buffer_add(text, bytes, count);
        unheard_taken += count;
    }
}

int program_start(program_kind kind, int *argc, char ***argv) {
    if (kind == PROGRAM_WITH_WINDOW) {
        connect_output();
    }
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    /* Without a buffer, printf writes a byte at a time, and a line of progress would flicker. */
    setvbuf(stdout, NULL, _IOFBF, 4096);
    setvbuf(stderr, NULL, kind == PROGRAM_FOR_TERMINAL ? _IOFBF : _IONBF, 4096);
    console_mode_set();
    return read_arguments(argc, argv);
}
