/* holder HOW FILE is another program that has a file in use. It prints a line once it has, and goes
 * on until it is killed or its input ends. Then `read` prints what the file that it opened holds.
 */
#include "core/platform/file_writer.h"
#include "core/platform/locked_file.h"
#include "core/platform/program.h"

#include <stdio.h>
#include <string.h>
#include <windows.h>

static HANDLE opened = INVALID_HANDLE_VALUE;

static bool hold(const char *how, const char *path) {
    static locked_file *lock;
    static file_writer *writer;
    if (strcmp(how, "lock") == 0) {
        return locked_file_try(path, &lock) == 0;
    }
    if (strcmp(how, "draft") == 0) {
        return file_writer_open(path, &writer) == 0 && file_writer_append(writer, "half", 4) == 0;
    }
    /* `keep` is as the C library's fopen does it. */
    const DWORD sharing = strcmp(how, "keep") == 0 ? 0 : FILE_SHARE_DELETE;
    opened = CreateFileA(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | sharing, NULL,
                         OPEN_EXISTING, 0, NULL);
    return opened != INVALID_HANDLE_VALUE;
}

int main(int argc, char **argv) {
    if (program_start(PROGRAM_FOR_TERMINAL, &argc, &argv) != 0 || argc != 3 ||
        !hold(argv[1], argv[2]) || puts("held") < 0 || fflush(stdout) != 0) {
        return 1;
    }
    while (getchar() != EOF) {
    }
    char text[64] = "";
    DWORD length = 0;
    if (strcmp(argv[1], "read") == 0 && ReadFile(opened, text, sizeof text - 1, &length, NULL)) {
        fputs(text, stdout);
    }
    return 0;
}
