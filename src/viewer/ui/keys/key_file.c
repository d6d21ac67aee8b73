/* keys.conf: a version line, which may be left out, and then a binding on each line. */
#include "viewer/ui/keys/keymap.h"

#include "core/base/cursor.h"

#include <string.h>

enum { VERSION = 1, LONGEST_LINE = 200 };

/* "#" starts a comment, so the key of that name is written "hash". */
static text_cursor without_comment(text_cursor line) {
    return cursor_trimmed(cursor_take_until(&line, '#'));
}

static rubik_status read_line(keymap *keys, text_cursor line, rubik_error *error) {
    uint32_t version = 0;
    if (cursor_take_word(&line, "rubik-keys")) {
        cursor_skip_spaces(&line);
        cursor_take_number(&line, &version);
        return version == VERSION && cursor_at_end(line)
                   ? RUBIK_OK
                   : error_set(error, RUBIK_BAD_INPUT, "this program reads \"rubik-keys %d\"",
                               VERSION);
    }
    char text[LONGEST_LINE + 1] = "";
    if (cursor_left(line) > LONGEST_LINE || memchr(line.at, '\0', cursor_left(line)) != NULL) {
        return error_set(error, RUBIK_BAD_INPUT, "this is not a line of the form KEY = COMMAND");
    }
    memcpy(text, line.at, cursor_left(line));
    key_binding binding;
    const rubik_status status = keymap_read_binding(text, &binding, error);
    if (status == RUBIK_OK && !keymap_rebind(keys, binding)) {
        return error_set(error, RUBIK_BAD_INPUT, "no more than %d keys can be bound",
                         KEYMAP_CAPACITY);
    }
    return status;
}

void keymap_read_file(keymap *keys, const char *bytes, size_t length, key_fault_listener *listener,
                      void *context) {
    text_cursor rest = cursor_over(bytes, length);
    for (uint32_t number = 1; !cursor_at_end(rest); number++) {
        const text_cursor line = without_comment(cursor_take_line(&rest));
        rubik_error error;
        if (!cursor_at_end(line) && read_line(keys, line, &error) != RUBIK_OK) {
            error.line = number;
            listener(context, &error);
        }
    }
}
