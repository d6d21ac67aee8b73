#include "viewer/store/format.h"

#include "core/cube/legality.h"
#include "core/text/move_words.h"
#include "core/text/reader.h"

#include <string.h>

#define NAME "rubik-game"
#define JOINED '+'
enum { VERSION = 1, MOVES_A_LINE = 24, KNOWN_MOVES = 1021 };

static const char *const kind_names[SETUP_KIND_COUNT] = {
    [SETUP_FRESH] = "fresh",   [SETUP_SHUFFLED] = "shuffled", [SETUP_SWITCHED] = "switched",
    [SETUP_LOADED] = "loaded", [SETUP_PAINTED] = "painted",   [SETUP_PRACTICE] = "practice",
};

/* ---- Writing ---- */

static void write_move(text_buffer *text, const char *keyword, size_t number, cube_move move,
                       bool joined) {
    if (number % MOVES_A_LINE == 0) {
        buffer_format(text, "\n%s", keyword);
    }
    buffer_add(text, (char[]){' ', JOINED}, joined ? 2 : 1);
    buffer_add_string(text, text_move(move).text);
}

static void write_setup(text_buffer *text, const game_setup *setup) {
    buffer_format(text, "\nsetup %s %s", kind_names[setup->kind],
                  cube_to_letters(&setup->cube).text);
    for (int face = 0; setup->has_scheme && face < FACE_COUNT; face++) {
        buffer_format(text, "%s%c", face == 0 ? " " : "",
                      COLOUR_INITIALS[setup->scheme.colour[face]]);
    }
    for (size_t i = 0; i < setup->scramble.count; i++) {
        write_move(text, "scramble", i, setup->scramble.moves[i], false);
    }
}

static void write_line(text_buffer *text, const game_record *record, const entry_line *line) {
    size_t in_a_row = 0;
    for (size_t i = 0; i < line->count; i++) {
        const game_entry entry = line->entries[i];
        if (entry.is_setup) {
            write_setup(text, &record->setups[entry.setup]);
            in_a_row = 0;
        } else {
            write_move(text, "moves", in_a_row++, entry.move, entry.joined);
        }
        if (i + 1 == line->cursor) {
            buffer_add_string(text, "\ncursor");
            in_a_row = 0;
        }
    }
}

void game_format_write(const game_record *record, text_buffer *text) {
    buffer_format(text, NAME " %d", VERSION);
    write_line(text, record, &record->line);
    if (record->replaced.count > 0) {
        buffer_add_string(text, "\nreplaced");
        write_line(text, record, &record->replaced);
    }
    buffer_add_string(text, "\nend\n");
}

/* ---- Reading ---- */

typedef struct {
    game_record *record;
    entry_line *line; /* the one being read, or NULL after "end" */
    move_list scratch;
    /* By a hash of the name. A long game has few different moves, and the reader is slow to start.
     */
    struct {
        move_name name;
        cube_move move;
    } known[KNOWN_MOVES];
} game_reader;

static bool read_scheme(const char *initials, cube_scheme *scheme) {
    unsigned seen = 0;
    for (int face = 0; face < FACE_COUNT && initials[face] != '\0'; face++) {
        const int colour = ascii_index(COLOUR_INITIALS, (uint8_t)initials[face]);
        scheme->colour[face] = (uint8_t)colour;
        seen |= colour >= 0 ? 1U << colour : 0;
    }
    return seen == (1U << COLOUR_COUNT) - 1 && initials[FACE_COUNT] == '\0';
}

static format_result read_setup(game_reader *reader, text_cursor line, rubik_error *error) {
    const format_word kind = format_take_word(&line);
    const format_word state = format_take_word(&line);
    const format_word initials = format_take_word(&line);
    game_setup setup = {.has_scheme = initials.text[0] != '\0'};
    while (setup.kind < SETUP_KIND_COUNT && strcmp(kind.text, kind_names[setup.kind]) != 0) {
        setup.kind++;
    }
    if (setup.kind == SETUP_KIND_COUNT) {
        return format_refuse(error, "there is no kind of set-up called", kind.text);
    }
    if (!cube_from_letters(state.text, &setup.cube) || !cube_is_legal(&setup.cube)) {
        return format_refuse(error, "this is no legal cube:", state.text);
    }
    if (!cursor_at_end(line) || (setup.has_scheme && !read_scheme(initials.text, &setup.scheme))) {
        return format_refuse(error, "these are not six colours:", initials.text);
    }
    game_entry entry;
    return record_add_setup(reader->record, &setup, &entry) && line_append(reader->line, entry)
               ? FORMAT_READ
               : FORMAT_NO_MEMORY;
}

static rubik_status read_move(game_reader *reader, const char *name, int size, cube_move *move) {
    const size_t length = strlen(name);
    if (length >= sizeof(move_name)) {
        return RUBIK_BAD_INPUT;
    }
    size_t slot = (size_t)size;
    for (size_t i = 0; i < length; i++) {
        slot = (slot * 131 + (uint8_t)name[i]) % KNOWN_MOVES;
    }
    if (reader->known[slot].move.size != size || strcmp(reader->known[slot].name.text, name) != 0) {
        reader->scratch.count = 0;
        const rubik_status status = read_moves(name, length, size, &reader->scratch, NULL);
        if (status != RUBIK_OK || reader->scratch.count != 1) {
            return status != RUBIK_OK ? status : RUBIK_BAD_INPUT;
        }
        memcpy(reader->known[slot].name.text, name, length + 1);
        reader->known[slot].move = reader->scratch.moves[0];
    }
    *move = reader->known[slot].move;
    return RUBIK_OK;
}

static format_result read_move_list(game_reader *reader, text_cursor line, bool is_scramble,
                                    rubik_error *error) {
    game_setup *setup = &reader->record->setups[reader->record->setup_count - 1];
    while (!cursor_at_end(line)) {
        const format_word word = format_take_word(&line);
        const bool joined = word.text[0] == JOINED;
        cube_move move;
        const rubik_status status = read_move(reader, word.text + joined, setup->cube.size, &move);
        if (status != RUBIK_OK) {
            return status == RUBIK_NO_MEMORY ? FORMAT_NO_MEMORY
                                             : format_refuse(error, "there is no move", word.text);
        }
        if (is_scramble
                ? !move_list_push(&setup->scramble, move)
                : !line_append(reader->line, (game_entry){.joined = joined, .move = move})) {
            return FORMAT_NO_MEMORY;
        }
    }
    return FORMAT_READ;
}

static format_result read_line(void *context, text_cursor text, rubik_error *error) {
    game_reader *reader = context;
    entry_line *line = reader->line;
    const format_word word = format_take_word(&text);
    const char *keyword = word.text;
    if (line != NULL && strcmp(keyword, "setup") == 0) {
        return read_setup(reader, text, error);
    }
    const bool begun = line != NULL && line->count > 0;
    if (begun && (strcmp(keyword, "moves") == 0 || strcmp(keyword, "scramble") == 0)) {
        return read_move_list(reader, text, keyword[0] == 's', error);
    }
    const bool alone = begun && cursor_at_end(text);
    if (alone && line->cursor == 0 && strcmp(keyword, "cursor") == 0) {
        line->cursor = line->count;
    } else if (alone && line->cursor > 0 && strcmp(keyword, "end") == 0) {
        reader->line = NULL;
    } else if (alone && line->cursor > 0 && line == &reader->record->line &&
               strcmp(keyword, "replaced") == 0) {
        reader->line = &reader->record->replaced;
    } else {
        return format_refuse(error, "this is no place for", keyword);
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

format_result game_format_read(const char *bytes, size_t length, game_record *record,
                               rubik_error *error) {
    static const line_format format = {NAME, VERSION, read_line, .go_on = false};
    game_reader reader = {.record = record, .line = &record->line};
    format_result result = format_read(&format, bytes, length, &reader, error);
    move_list_free(&reader.scratch);
    if (result == FORMAT_READ && (reader.line != NULL || !scrambles_fit(record))) {
        error_set(error, RUBIK_BAD_INPUT, "%s",
                  reader.line != NULL ? "its end is missing" : "a scramble does not make its cube");
        result = FORMAT_DAMAGED;
    }
    if (result != FORMAT_READ) {
        record_free(record);
    }
    return result;
}
