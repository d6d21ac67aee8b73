/* The saved game, the settings and the dictionaries as UTF-8 text, which docs/stored.md describes.
 * No file is touched. */
#ifndef VIEWER_STORE_FORMAT_H
#define VIEWER_STORE_FORMAT_H

#include "core/base/text_buffer.h"
#include "viewer/game/history/record.h"
#include "viewer/game/saving/dictionary.h"
#include "viewer/game/settings.h"

typedef enum { FORMAT_READ, FORMAT_DAMAGED, FORMAT_NEWER, FORMAT_NO_MEMORY } format_result;

void game_format_write(const game_record *record, text_buffer *text);
/* `record` must be empty, and stays so unless all of the text is read. */
format_result game_format_read(const char *text, size_t length, game_record *record,
                               rubik_error *error);

void settings_format_write(const game_settings *settings, text_buffer *text);
/* Changes the settings that good lines name, even if others are damaged. */
format_result settings_format_read(const char *text, size_t length, game_settings *settings,
                                   rubik_error *error);

typedef struct {
    stored_id id;
    dictionary all;
} dictionary_file;

void dictionary_format_write(const dictionary_file *file, text_buffer *text);
/* Sets what good lines name, even if others are damaged. */
format_result dictionary_format_read(const char *text, size_t length, dictionary_file *file,
                                     rubik_error *error);

#endif
