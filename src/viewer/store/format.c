#include "viewer/store/format.h"

#include "core/base/cursor.h"
#include "core/base/safe_text.h"
#include "core/cube/legality.h"
#include "core/text/move_words.h"

#include <stdlib.h>
#include <string.h>

#define GAME_NAME "rubik-game"
#define SETTINGS_NAME "rubik-settings"
enum {
    GAME_VERSION = 3,
    SMALL_GAME_VERSION = 2,
    SETTINGS_VERSION = 1,
    MOVES_A_LINE = 24,
    JOINED = '+'
};

/* ---- Lines of words, after a line with the format's name and version ---- */

typedef struct {
    const char *name;
    uint32_t version;
    /* Is given each line that is not empty. Its error needs no place. */
    format_result (*read_line)(void *context, text_cursor line, rubik_error *error);
    bool reads_past_damage;
} line_format;

/* The next run of characters that are not spaces or tabs. */
static text_cursor take_span(text_cursor *line) {
    cursor_skip_spaces(line);
    text_cursor span = *line;
    while (!cursor_at_end(*line) && *line->at != ' ' && *line->at != '\t') {
        line->at++;
    }
    span.end = line->at;
    return span;
}

typedef struct {
    char text[CUBE_MAX_STICKERS + 2]; /* a state that is too long stays so */
} format_word;

/* The next span as a string, cut to fit. */
static format_word take_word(text_cursor *line) {
    const text_cursor span = take_span(line);
    format_word word = {""};
    for (size_t i = 0; i < cursor_left(span) && i + 1 < sizeof word.text; i++) {
        word.text[i] = (char)(span.at[i] != '\0' ? span.at[i] : '?');
    }
    return word;
}

static format_result refuse(rubik_error *error, const char *cause, const char *word) {
    error_set(error, RUBIK_BAD_INPUT, "%s \"%s\"", cause, safe_text_of(word).text);
    return FORMAT_DAMAGED;
}

static format_result read_version(const line_format *format, text_cursor line, rubik_error *error) {
    uint32_t version = 0;
    if (cursor_take_word(&line, format->name)) {
        line = cursor_trimmed(line);
        cursor_take_number(&line, &version);
    }
    if (version > format->version) {
        error_set(error, RUBIK_BAD_INPUT, "it has format version %u", version);
        return FORMAT_NEWER;
    }
    if (version == 0 || !cursor_at_end(line)) {
        error_set(error, RUBIK_BAD_INPUT, "it does not start with \"%s %u\"", format->name,
                  format->version);
        return FORMAT_DAMAGED;
    }
    return FORMAT_READ;
}

/* Returns the result of the first line that fails. */
static format_result read_format(const line_format *format, text_cursor text, void *context,
                                 rubik_error *error) {
    format_result first = read_version(format, cursor_take_line(&text), error);
    bool goes_on = first == FORMAT_READ;
    for (uint32_t number = 2; goes_on && !cursor_at_end(text); number++) {
        const text_cursor line = cursor_trimmed(cursor_take_line(&text));
        rubik_error fault = {0};
        const format_result result =
            cursor_at_end(line) ? FORMAT_READ : format->read_line(context, line, &fault);
        if (first == FORMAT_READ && result != FORMAT_READ) {
            first = result;
            goes_on = format->reads_past_damage;
            error_set_at(error, RUBIK_BAD_INPUT, number, 0, "%s", fault.message);
        }
    }
    return first;
}

/* ---- The settings ---- */

void settings_format_write(const game_settings *settings, text_buffer *text) {
    const settings_edit all = settings_edit_of_all(settings);
    text_buffer_format(text, SETTINGS_NAME " %d", SETTINGS_VERSION);
    settings_edit_write(&all, text);
    text_buffer_add_string(text, "\n");
}

static format_result read_colours(game_settings *settings, text_cursor line, rubik_error *error) {
    rgb_colour colours[FACE_COUNT];
    for (int face = 0; face < FACE_COUNT; face++) {
        const format_word word = take_word(&line);
        const char *digits = word.text + (word.text[0] == '#');
        if (strlen(digits) != 6 || strspn(digits, "0123456789abcdefABCDEF") != 6) {
            return refuse(error, "a colour should be like #ff8800, not", word.text);
        }
        colours[face] = (rgb_colour)strtoul(digits, NULL, 16);
    }
    if (!cursor_at_end(line)) {
        return refuse(error, "there is a seventh colour,", take_word(&line).text);
    }
    memcpy(settings->own_colours, colours, sizeof colours);
    return FORMAT_READ;
}

static format_result read_setting(void *context, text_cursor line, rubik_error *error) {
    game_settings *settings = context;
    if (cursor_peek(line) == '#') {
        return FORMAT_READ;
    }
    text_cursor name = cursor_trimmed(cursor_take_until(&line, '='));
    if (cursor_is_word(name, SETTINGS_OWN_COLOURS)) {
        return read_colours(settings, line, error);
    }
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        if (cursor_is_word(name, setting_info_of(setting)->name)) {
            const int choice = setting_choice_named(setting, take_word(&line).text);
            if (choice < 0 || !cursor_at_end(line)) {
                error_set(error, RUBIK_BAD_INPUT, "%s should be %s", setting_info_of(setting)->name,
                          setting_choice_names(setting).text);
                return FORMAT_DAMAGED;
            }
            settings->value[setting] = choice;
            return FORMAT_READ;
        }
    }
    return refuse(error, "there is no setting", take_word(&name).text);
}

format_result settings_format_read(const char *text, size_t length, game_settings *settings,
                                   rubik_error *error) {
    static const line_format format = {SETTINGS_NAME, SETTINGS_VERSION, read_setting,
                                       .reads_past_damage = true};
    return read_format(&format, cursor_over(text, length), settings, error);
}

/* ---- Dictionaries ---- */

static format_result read_entry(void *context, text_cursor line, rubik_error *error) {
    if (cursor_peek(line) == '#') {
        return FORMAT_READ;
    }
    const bool has_nul = memchr(line.at, '\0', cursor_left(line)) != NULL;
    const text_cursor before = cursor_trimmed(cursor_take_until(&line, '='));
    line = cursor_trimmed(line);
    const short_text key = short_text_of("%.*s", (int)cursor_left(before), before.at);
    const short_text value = short_text_of("%.*s", (int)cursor_left(line), line.at);
    if (has_nul || cursor_at_end(line) || !dictionary_accepts(key.text, value.text)) {
        return refuse(error, "a line should be a short NAME = VALUE, and one starts", key.text);
    }
    return dictionary_set(context, key.text, value.text) ? FORMAT_READ : FORMAT_NO_MEMORY;
}

static const line_format dictionary_formats[STORED_COUNT] = {
    [STORED_PROGRESS] = {"rubik-progress", 1, read_entry, .reads_past_damage = true},
    [STORED_ALGORITHMS] = {"rubik-algorithms", 1, read_entry, .reads_past_damage = true},
};

void dictionary_format_write(const dictionary_file *file, text_buffer *text) {
    const line_format *format = &dictionary_formats[file->id];
    text_buffer_format(text, "%s %u\n", format->name, format->version);
    for (size_t i = 0; i < file->all.count; i++) {
        const dictionary_entry *entry = &file->all.entries[i];
        if (entry->value[0] != '\0') {
            text_buffer_format(text, "%s = %s\n", entry->key, entry->value);
        }
    }
}

format_result dictionary_format_read(const char *text, size_t length, dictionary_file *file,
                                     rubik_error *error) {
    return read_format(&dictionary_formats[file->id], cursor_over(text, length), &file->all, error);
}

/* ---- Writing the game ---- */

static const char *const kind_names[SETUP_KIND_COUNT] = {
    [SETUP_FRESH] = "fresh",   [SETUP_SHUFFLED] = "shuffled", [SETUP_SWITCHED] = "switched",
    [SETUP_LOADED] = "loaded", [SETUP_PAINTED] = "painted",   [SETUP_PRACTICE] = "practice",
};

static void write_move(text_buffer *text, const char *keyword, size_t number, cube_move move,
                       bool joined) {
    if (number % MOVES_A_LINE == 0) {
        text_buffer_format(text, "\n%s", keyword);
    }
    text_buffer_add(text, (char[]){' ', JOINED}, joined ? 2 : 1);
    text_buffer_add_string(text, text_move(move).text);
}

static void write_words(text_buffer *text, const char *keyword, const char *words) {
    text_buffer_format(text, "\n%s%s%s", keyword, words[0] != '\0' ? " " : "", words);
}

static void write_setup(text_buffer *text, const game_record *record, const game_setup *setup) {
    text_buffer_format(text, "\nsetup %s %s", kind_names[setup->kind],
                       cube_to_letters(&setup->cube).text);
    for (int face = 0; setup->has_scheme && face < FACE_COUNT; face++) {
        text_buffer_format(text, "%s%c", face == 0 ? " " : "",
                           COLOUR_INITIALS[setup->scheme.colour[face]]);
    }
    if (setup->name != 0) {
        write_words(text, "name", label_pool_at(&record->texts, setup->name));
    }
    for (size_t i = 0; i < setup->scramble.count; i++) {
        write_move(text, "scramble", i, setup->scramble.moves[i], false);
    }
}

static void write_history(text_buffer *text, const game_record *record, const entry_line *line) {
    size_t in_a_row = 0;
    for (size_t i = 0; i < line->count; i++) {
        const game_entry entry = line->entries[i];
        if (entry.is_setup) {
            write_setup(text, record, &record->setups[entry.setup]);
            in_a_row = 0;
        } else {
            if (entry.label != line->entries[i - 1].label) {
                write_words(text, "label", label_pool_at(&record->texts, entry.label));
                in_a_row = 0;
            }
            write_move(text, "moves", in_a_row++, entry.move, entry.joined);
        }
        if (i + 1 == line->cursor) {
            text_buffer_add_string(text, "\ncursor");
            in_a_row = 0;
        }
    }
}

static bool has_big_cube(const game_record *record, const entry_line *line) {
    for (size_t i = 0; i < line->count; i++) {
        if (line->entries[i].is_setup &&
            record->setups[line->entries[i].setup].cube.size >= BIG_CUBE_SIZE) {
            return true;
        }
    }
    return false;
}

/* Older programs can still open a game of small cubes, and they tell that any other is newer and
 * not damaged. */
void game_format_write(const game_record *record, text_buffer *text) {
    const bool is_big =
        has_big_cube(record, &record->line) || has_big_cube(record, &record->replaced);
    text_buffer_format(text, GAME_NAME " %d", is_big ? GAME_VERSION : SMALL_GAME_VERSION);
    write_history(text, record, &record->line);
    if (record->replaced.count > 0) {
        text_buffer_add_string(text, "\nreplaced");
        write_history(text, record, &record->replaced);
    }
    text_buffer_add_string(text, "\nend\n");
}

/* ---- Reading the game ---- */

typedef struct {
    game_record *record;
    entry_line *line;  /* the one being read */
    pooled_text label; /* of the moves that come next */
    bool has_ended;
} game_reader;

static format_result read_setup(game_reader *reader, text_cursor line, rubik_error *error) {
    const format_word kind = take_word(&line);
    const format_word state = take_word(&line);
    const format_word initials = take_word(&line);
    game_setup setup = {.has_scheme = initials.text[0] != '\0'};
    while (setup.kind < SETUP_KIND_COUNT && strcmp(kind.text, kind_names[setup.kind]) != 0) {
        setup.kind++;
    }
    if (setup.kind == SETUP_KIND_COUNT) {
        return refuse(error, "there is no kind of set-up called", kind.text);
    }
    if (!cube_from_letters(state.text, &setup.cube) || !cube_is_legal(&setup.cube)) {
        return refuse(error, "this is no legal cube:", state.text);
    }
    const bool are_six =
        strlen(initials.text) == FACE_COUNT && scheme_from_initials(initials.text, &setup.scheme);
    if (!cursor_at_end(line) || (setup.has_scheme && !are_six)) {
        return refuse(error, "these are not six colours:", initials.text);
    }
    game_entry entry;
    reader->label = 0;
    return record_add_setup(reader->record, &setup, &entry) && line_append(reader->line, entry)
               ? FORMAT_READ
               : FORMAT_NO_MEMORY;
}

static format_result read_move_list(game_reader *reader, text_cursor line, bool is_scramble,
                                    rubik_error *error) {
    game_setup *setup = &reader->record->setups[reader->record->setup_count - 1];
    while (!cursor_at_end(line)) {
        text_cursor word = take_span(&line);
        text_cursor name = word;
        const bool joined = cursor_take(&name, JOINED);
        cube_move move;
        if (!text_read_move(name, setup->cube.size, &move)) {
            return refuse(error, "there is no move", take_word(&word).text);
        }
        const game_entry entry = {.joined = joined, .move = move, .label = reader->label};
        if (is_scramble ? !move_list_push(&setup->scramble, move)
                        : !line_append(reader->line, entry)) {
            return FORMAT_NO_MEMORY;
        }
    }
    return FORMAT_READ;
}

static format_result read_words(game_reader *reader, text_cursor line, bool is_name) {
    game_record *record = reader->record;
    pooled_text *words = is_name ? &record->setups[record->setup_count - 1].name : &reader->label;
    return label_pool_add(&record->texts, line, words) ? FORMAT_READ : FORMAT_NO_MEMORY;
}

static format_result read_game_line(void *context, text_cursor text, rubik_error *error) {
    game_reader *reader = context;
    entry_line *line = reader->line;
    const format_word word = take_word(&text);
    const char *keyword = word.text;
    if (!reader->has_ended && strcmp(keyword, "setup") == 0) {
        return read_setup(reader, text, error);
    }
    const bool begun = !reader->has_ended && line->count > 0;
    if (begun && (strcmp(keyword, "moves") == 0 || strcmp(keyword, "scramble") == 0)) {
        return read_move_list(reader, text, keyword[0] == 's', error);
    }
    if (begun && (strcmp(keyword, "name") == 0 || strcmp(keyword, "label") == 0)) {
        return read_words(reader, text, keyword[0] == 'n');
    }
    const bool alone = begun && cursor_at_end(text);
    if (alone && line->cursor == 0 && strcmp(keyword, "cursor") == 0) {
        line->cursor = line->count;
    } else if (alone && line->cursor > 0 && strcmp(keyword, "end") == 0) {
        reader->has_ended = true;
    } else if (alone && line->cursor > 0 && line == &reader->record->line &&
               strcmp(keyword, "replaced") == 0) {
        reader->line = &reader->record->replaced;
    } else {
        return refuse(error, "this is no place for", keyword);
    }
    return FORMAT_READ;
}

/* A scramble that does not lead to its cube would give hints that do not lead home. */
static bool scrambles_fit(const game_record *record) {
    for (size_t i = 0; i < record->setup_count; i++) {
        const move_list *scramble = &record->setups[i].scramble;
        cube_state cube = record->setups[i].cube;
        for (size_t move = scramble->count; move > 0; move--) {
            cube_apply(&cube, move_inverse(scramble->moves[move - 1]));
        }
        if (scramble->count > 0 && !cube_is_solved(&cube)) {
            return false;
        }
    }
    return true;
}

format_result game_format_read(const char *text, size_t length, game_record *record,
                               rubik_error *error) {
    static const line_format format = {GAME_NAME, GAME_VERSION, read_game_line,
                                       .reads_past_damage = false};
    game_reader reader = {.record = record, .line = &record->line};
    format_result result = read_format(&format, cursor_over(text, length), &reader, error);
    if (result == FORMAT_READ && (!reader.has_ended || !scrambles_fit(record))) {
        error_set(error, RUBIK_BAD_INPUT, "%s",
                  reader.has_ended ? "a scramble does not make its cube" : "its end is missing");
        result = FORMAT_DAMAGED;
    }
    if (result != FORMAT_READ) {
        record_free(record);
    }
    return result;
}
