/* A folder for one test, and short ways to fill and inspect it. */
#ifndef TESTS_CORE_PLATFORM_SANDBOX_H
#define TESTS_CORE_PLATFORM_SANDBOX_H

#include "core/platform/files.h"

#include <stddef.h>

typedef struct {
    char text[FILES_PATH_SIZE];
} sandbox_text;

/* Makes an empty folder and goes into it. Gives its path. */
sandbox_text sandbox_enter(void);

/* Leaves the folder and removes it, with all that it holds. */
void sandbox_leave(const sandbox_text *folder);

/* Writes a file the plain way, making its folder. */
void sandbox_put(const char *path, const char *text);

/* A small file's text, or "(none)". */
sandbox_text sandbox_get(const char *path);

/* The files in the sandbox, each followed by a space. */
sandbox_text sandbox_names(void);

/* Makes writes past `bytes` fail, as on a full disk. 0 lifts the limit. */
void sandbox_limit_files(size_t bytes);

#endif
