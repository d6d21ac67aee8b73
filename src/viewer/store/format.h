/* The saved game and the settings as text, which docs/formats.md describes. No file is touched. */
#ifndef VIEWER_STORE_FORMAT_H
#define VIEWER_STORE_FORMAT_H

#include "core/text/read/memory_lines.h"
#include "viewer/game/options/settings.h"
#include "viewer/game/record/record.h"

typedef enum { FORMAT_READ, FORMAT_DAMAGED, FORMAT_NEWER, FORMAT_NO_MEMORY } format_result;

void game_format_write(const game_record *record, text_buffer *text);
/* `record` must be empty, and stays so unless all of the text is read. */
format_result game_format_read(const char *bytes, size_t length, game_record *record,
                               rubik_error *error);

void settings_format_write(const game_settings *settings, text_buffer *text);
/* Changes the settings that good lines name, even if others are damaged. */
format_result settings_format_read(const char *bytes, size_t length, game_settings *settings,
                                   rubik_error *error);

/* Reads the line "NAME VERSION", and then gives each line that is not empty to `read_line`, whose
 * error needs no place. The result is that of the first line that fails; those after it are read
 * only with `go_on`. */
typedef struct {
    const char *name;
    uint32_t version;
    format_result (*read_line)(void *context, text_cursor line, rubik_error *error);
    bool go_on;
} line_format;

format_result format_read(const line_format *format, const char *bytes, size_t length,
                          void *context, rubik_error *error);

/* The next run of characters that are not spaces, cut to fit and with a NUL. */
typedef struct {
    char text[64];
} format_word;
format_word format_take_word(text_cursor *line);

format_result format_refuse(rubik_error *error, const char *cause, const char *word);

#endif
