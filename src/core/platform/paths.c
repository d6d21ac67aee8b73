/* The functions of files.h that only work on a path's text. */
#include "core/platform/files.h"

#include "core/base/unicode.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#ifdef _WIN32

#define SEPARATORS "\\/"

/* Of C:\, C:, \\server\share\ or \. */
static size_t root_length(const char *path) {
    size_t length = ascii_is_letter((uint8_t)path[0]) && path[1] == ':' ? 2 : 0;
    if (strspn(path, SEPARATORS) == 2) {
        length = 2 + strcspn(path + 2, SEPARATORS);
        length += strspn(path + length, SEPARATORS);
        length += strcspn(path + length, SEPARATORS);
    }
    return length + (strspn(path + length, SEPARATORS) > 0);
}

#else

#define SEPARATORS "/"

static size_t root_length(const char *path) {
    return path[0] == '/';
}

#endif

static bool is_separator(char character) {
    return ascii_index(SEPARATORS, (uint8_t)character) >= 0;
}

int files_join(const char *folder, const char *name, char path[FILES_PATH_SIZE]) {
    const size_t length = strlen(folder);
    const bool is_ready =
        length > 0 && (is_separator(folder[length - 1]) || length == root_length(folder));
    const size_t name_at = is_ready ? length : length + 1;
    if (length == 0 || name_at + strlen(name) >= FILES_PATH_SIZE) {
        path[0] = '\0';
        return length == 0 ? ENOENT : ENAMETOOLONG;
    }
    memmove(path, folder, length + 1);
    path[length] = SEPARATORS[0];
    snprintf(path + name_at, FILES_PATH_SIZE - name_at, "%s", name);
    return 0;
}

const char *files_name(const char *path) {
    const char *start = path + root_length(path);
    const char *name = start + strlen(start);
    while (name > start && !is_separator(name[-1])) {
        name--;
    }
    return name;
}

int files_parent(const char *path, char folder[FILES_PATH_SIZE]) {
    if (strlen(path) >= FILES_PATH_SIZE) {
        return ENAMETOOLONG;
    }
    const size_t name_at = (size_t)(files_name(path) - path);
    const size_t length = name_at == 0 ? 1 : name_at - (name_at > root_length(path));
    memmove(folder, name_at == 0 ? "." : path, length);
    folder[length] = '\0';
    return 0;
}

bool files_is_anchored(const char *path) {
    const size_t root = root_length(path);
    const size_t dots = strspn(path, ".");
    return root > 0 ? is_separator(path[root - 1]) : dots <= 2 && is_separator(path[dots]);
}
