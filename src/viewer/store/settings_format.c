#include "viewer/store/format.h"

#include <stdlib.h>
#include <string.h>

#define NAME "rubik-settings"
#define OWN_COLOURS "own-colours"
enum { VERSION = 1 };

void settings_format_write(const game_settings *settings, text_buffer *text) {
    buffer_format(text, NAME " %d\n", VERSION);
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        const setting_info *info = setting_info_of(setting);
        buffer_format(text, "%s = %s\n", info->name, info->choices[settings->value[setting]].name);
    }
    buffer_add_string(text, OWN_COLOURS " =");
    for (int face = 0; face < FACE_COUNT; face++) {
        buffer_format(text, " #%06x", settings->own_colours[face]);
    }
    buffer_add_string(text, "\n");
}

static format_result read_colours(game_settings *settings, text_cursor line, rubik_error *error) {
    rgb_colour colours[FACE_COUNT];
    for (int face = 0; face < FACE_COUNT; face++) {
        const format_word word = format_take_word(&line);
        const char *digits = word.text + (word.text[0] == '#');
        if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6) {
            return format_refuse(error, "a colour should be like #ff8800, not", word.text);
        }
        colours[face] = (rgb_colour)strtoul(digits, NULL, 16);
    }
    if (!cursor_at_end(line)) {
        return format_refuse(error, "there is a seventh colour,", format_take_word(&line).text);
    }
    memcpy(settings->own_colours, colours, sizeof colours);
    return FORMAT_READ;
}

static format_result read_line(void *context, text_cursor line, rubik_error *error) {
    game_settings *settings = context;
    if (cursor_peek(line) == '#') {
        return FORMAT_READ;
    }
    text_cursor name = cursor_trimmed(cursor_take_until(&line, '='));
    if (cursor_is_word(name, OWN_COLOURS)) {
        return read_colours(settings, line, error);
    }
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        if (cursor_is_word(name, setting_info_of(setting)->name)) {
            const int choice = setting_choice_named(setting, format_take_word(&line).text);
            if (choice < 0 || !cursor_at_end(line)) {
                error_set(error, RUBIK_BAD_INPUT, "%s should be %s", setting_info_of(setting)->name,
                          setting_choice_names(setting).text);
                return FORMAT_DAMAGED;
            }
            settings->value[setting] = choice;
            return FORMAT_READ;
        }
    }
    return format_refuse(error, "there is no setting", format_take_word(&name).text);
}

format_result settings_format_read(const char *bytes, size_t length, game_settings *settings,
                                   rubik_error *error) {
    static const line_format format = {NAME, VERSION, read_line, .go_on = true};
    return format_read(&format, bytes, length, settings, error);
}
