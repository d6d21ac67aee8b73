#include "core/platform/user_folders.h"

#include "core/base/array.h"
#include "core/base/cursor.h"

#include <errno.h>
#include <stdlib.h>

enum { LARGEST_LIST = 1 << 16 };

/* The file is written for a shell: NAME="$HOME/folder" or NAME="/folder", with backslashes. */
static void read_folder(text_cursor value, const char *home, text_buffer *folder) {
    const bool quoted = cursor_take(&value, '"');
    text_buffer_free(folder);
    if (cursor_take_word(&value, "$HOME") || cursor_take_word(&value, "${HOME}")) {
        text_buffer_add_string(folder, home);
    }
    while (!cursor_at_end(value) && *value.at != (quoted ? '"' : ' ')) {
        if (cursor_left(value) > 1) {
            cursor_take(&value, '\\');
        }
        text_buffer_add(folder, value.at++, 1);
    }
}

/* As in a shell, the last line that sets it counts. */
static void read_list(const char *variable, const char *home, text_buffer *folder) {
    char path[FILES_PATH_SIZE];
    text_buffer list;
    if (files_folder(FILES_CONFIG, path) != 0 || files_parent(path, path) != 0 ||
        files_join(path, "user-dirs.dirs", path) != 0 ||
        files_read(path, LARGEST_LIST, &list) != 0) {
        return;
    }
    for (text_cursor rest = cursor_over(list.bytes, list.length); !cursor_at_end(rest);) {
        text_cursor line = cursor_take_line(&rest);
        if (cursor_is_word(cursor_trimmed(cursor_take_until(&line, '=')), variable)) {
            read_folder(cursor_trimmed(line), home, folder);
        }
    }
    text_buffer_free(&list);
}

int user_folders_find(user_folder which, char path[FILES_PATH_SIZE]) {
    const char *variable = which == FOLDER_PICTURES ? "XDG_PICTURES_DIR" : "XDG_DOCUMENTS_DIR";
    const char *home = getenv("HOME");
    text_buffer listed = {0};
    read_list(variable, home != NULL ? home : "", &listed);
    /* A path that ends in a slash exists only if it is a folder. */
    const char *const choices[][2] = {{listed.failed ? NULL : text_buffer_text(&listed), ""},
                                      {getenv(variable), ""},
                                      {home, which == FOLDER_PICTURES ? "Pictures/" : "Documents/"},
                                      {home, ""}};
    bool found = false;
    for (size_t i = 0; !found && i < COUNT_OF(choices); i++) {
        const char *base = choices[i][0];
        found = base != NULL && base[0] == '/' && files_join(base, choices[i][1], path) == 0 &&
                files_exists(path);
    }
    text_buffer_free(&listed);
    return found ? 0 : ENOENT;
}
