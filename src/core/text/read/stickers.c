#include "core/text/read/stickers.h"

#include "core/base/array.h"
#include "core/cube/colours.h"
#include "core/cube/six_strings.h"

#include <string.h>

enum { NET_ROWS = 3 * CUBE_MAX_OFFERED_SIZE, FACE_OF_3X3 = 9, STATE_OF_5X5 = 150 };

/* ---- Letters in runs, faces or a net ---- */

/* What tells stickers from moves. A word is a run of letters and digits. */
typedef struct {
    size_t words, longest_word;
    size_t face_letters, digits;
    size_t odd_symbols; /* symbols that moves do not use, or hardly ever */
    uint64_t seen;      /* a bit for each symbol */
    size_t rows;
    size_t row_lengths[NET_ROWS];
} sticker_tally;

static void tally_word(text_cursor *cursor, sticker_text *stickers, sticker_tally *tally) {
    const char *first = cursor->at;
    for (; ascii_is_alphanumeric(cursor_peek(*cursor)); cursor->at++, stickers->count++) {
        const uint32_t symbol = ascii_upper((uint8_t)*cursor->at);
        const bool is_face = ascii_index(FACE_LETTERS, symbol) >= 0;
        const bool widens = *cursor->at == 'w' && cursor->at > first &&
                            ascii_index(FACE_LETTERS, (uint8_t)cursor->at[-1]) >= 0;
        tally->face_letters += is_face;
        tally->digits += ascii_is_digit(symbol);
        tally->odd_symbols += !is_face && !widens && ascii_index("23MESXYZI", symbol) < 0;
        tally->seen |= UINT64_C(1) << (symbol - '0');
        if (stickers->count < STICKERS_OF_3X3) {
            stickers->symbols[stickers->count] = (char)symbol;
            stickers->places[stickers->count] = cursor->at;
        }
    }
    const size_t length = (size_t)(cursor->at - first);
    tally->words++;
    tally->longest_word = length > tally->longest_word ? length : tally->longest_word;
    if (tally->rows <= NET_ROWS) {
        tally->row_lengths[tally->rows - 1] += length;
    }
}

/* False at the first thing that no state holds. */
static bool tally_text(text_cursor cursor, sticker_text *stickers, sticker_tally *tally) {
    cursor_skip_blank(&cursor);
    cursor_take_list_number(&cursor);
    for (bool starts_row = true;;) {
        starts_row |= cursor_skip_blank(&cursor);
        if (ascii_is_alphanumeric(cursor_peek(cursor))) {
            tally->rows += starts_row;
            starts_row = false;
            tally_word(&cursor, stickers, tally);
        } else if (!cursor_take(&cursor, ',')) {
            return cursor_at_end(cursor);
        }
    }
}

static bool is_near_a_state(size_t count) {
    return (count >= FEWEST_NEAR_A_STATE && count <= 26) ||
           (count >= 45 && count <= MOST_NEAR_A_STATE);
}

/* Nobody writes so many moves with no space, prime or half turn: it is a state that is mistyped or
 * cut short, several states, or that of a larger cube. */
static bool has_runs_of_a_state(size_t count, const sticker_tally *tally) {
    const size_t word = tally->longest_word;
    const bool by_faces = word == FACE_OF_3X3 && count == word * tally->words && tally->words > 2;
    return count >= 2 * tally->words && (is_near_a_state(count) || by_faces ||
                                         (word >= FEWEST_NEAR_A_STATE && word <= STATE_OF_5X5));
}

static sticker_verdict verdict_of(const sticker_text *stickers, const sticker_tally *tally) {
    const size_t count = stickers->count;
    const int kinds = __builtin_popcountll(tally->seen);
    if (stickers->size != 0 && tally->face_letters == count && tally->longest_word > 1) {
        return STICKERS_YES;
    }
    if (has_runs_of_a_state(count, tally) && kinds >= 5 && tally->digits == 0 &&
        tally->face_letters + 3 >= count) {
        return STICKERS_YES;
    }
    if (count >= 18 && kinds <= FACE_COUNT + 3 && tally->odd_symbols * 6 >= count) {
        return STICKERS_IF_NOT_MOVES;
    }
    return stickers->size != 0 ? STICKERS_IF_LEGAL : STICKERS_NO;
}

int stickers_net_index(int size, int index) {
    static const cube_face belt[] = {FACE_L, FACE_F, FACE_R, FACE_B};
    const int per_face = size * size;
    if (index < per_face || index >= 5 * per_face) {
        const int offset = index % per_face;
        return sticker_index(size, index < per_face ? FACE_U : FACE_D, offset / size,
                             offset % size);
    }
    const int row = (index - per_face) / (4 * size);
    const int column = (index - per_face) % (4 * size);
    return sticker_index(size, belt[column / size], row, column % size);
}

/* How many rows are not as long as those of a net. */
static size_t misfit_rows(const sticker_tally *tally, size_t size) {
    if (tally->rows != 3 * size) {
        return SIZE_MAX;
    }
    size_t misfits = 0;
    for (size_t row = 0; row < tally->rows; row++) {
        misfits += tally->row_lengths[row] != (row / size == 1 ? 4 * size : size);
    }
    return misfits;
}

void stickers_scan(text_cursor text, sticker_text *stickers) {
    sticker_tally tally = {0};
    stickers->count = 0;
    stickers->size = 0;
    stickers->resembles_state = false;
    stickers->plain = tally_text(text, stickers, &tally);
    if (!stickers->plain) {
        stickers->verdict = STICKERS_NO;
        return;
    }
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_OFFERED_SIZE; size++) {
        stickers->size = stickers->count == (size_t)sticker_count(size) ? size : stickers->size;
    }
    stickers->verdict = verdict_of(stickers, &tally);
    stickers->resembles_state =
        tally.face_letters == stickers->count && __builtin_popcountll(tally.seen) >= 5 &&
        (is_near_a_state(stickers->count) || stickers->verdict == STICKERS_YES);
    if (stickers->size != 0 && misfit_rows(&tally, (size_t)stickers->size) == 0) {
        const sticker_text written = *stickers;
        for (int i = 0; i < (int)written.count; i++) {
            stickers->symbols[stickers_net_index(written.size, i)] = written.symbols[i];
            stickers->places[stickers_net_index(written.size, i)] = written.places[i];
        }
        stickers->verdict = STICKERS_YES;
    } else if (is_near_a_state(stickers->count) &&
               (misfit_rows(&tally, 2) <= 1 || misfit_rows(&tally, 3) <= 1)) {
        stickers->verdict = STICKERS_YES; /* a net with a row of the wrong length */
    }
}

/* ---- A list of six strings ---- */

static bool take_quote(text_cursor *cursor) {
    text_cursor ahead = *cursor;
    const uint32_t character = cursor_next(&ahead);
    if (character != '"' && character != '\'' && (character < 0x2018 || character > 0x201E)) {
        return false;
    }
    *cursor = ahead;
    return true;
}

bool stickers_are_six_strings(text_cursor text) {
    cursor_skip_blank(&text);
    if (!cursor_take(&text, '[')) {
        return false;
    }
    cursor_skip_blank(&text);
    return take_quote(&text);
}

static rubik_status take_side(text_cursor *cursor, int side, rubik_sides *sides, const char **place,
                              rubik_error *error) {
    static const char *const names[FACE_COUNT] = {"Front", "Back", "Left",
                                                  "Right", "Top",  "Bottom"};
    cursor_skip_blank(cursor);
    const bool quoted = take_quote(cursor);
    const text_cursor first = *cursor;
    while (ascii_is_alphanumeric(cursor_peek(*cursor))) {
        cursor->at++;
    }
    const size_t length = (size_t)(cursor->at - first.at);
    if (length == 0 && !quoted) {
        return cursor_refuse(first, error,
                             "%s is missing: there must be six strings, but there are %d",
                             names[side], side);
    }
    if (quoted && !take_quote(cursor)) {
        return cursor_refuse(*cursor, error,
                             "%s must hold only letters and digits up to its closing quote",
                             names[side]);
    }
    if (length != SIX_STRING_LENGTH) {
        return cursor_refuse(first, error, "wrong length: %s has %zu stickers, not nine",
                             names[side], length);
    }
    memcpy(sides->side[side], first.at, length);
    sides->side[side][length] = '\0';
    *place = first.at;
    cursor_skip_blank(cursor);
    cursor_take(cursor, ',');
    return RUBIK_OK;
}

rubik_status stickers_read_six_strings(text_cursor text, rubik_sides *sides,
                                       const char *places[FACE_COUNT], rubik_error *error) {
    cursor_skip_blank(&text);
    const bool bracketed = cursor_take(&text, '[');
    for (int side = 0; side < FACE_COUNT; side++) {
        const char *unused = NULL;
        const rubik_status status =
            take_side(&text, side, sides, places != NULL ? &places[side] : &unused, error);
        if (status != RUBIK_OK) {
            return status;
        }
    }
    cursor_skip_blank(&text);
    if (bracketed && !cursor_take(&text, ']')) {
        return cursor_refuse(text, error, "\"]\" should follow the sixth string");
    }
    cursor_skip_blank(&text);
    return cursor_at_end(text) ? RUBIK_OK
                               : cursor_refuse(text, error, "there is more after the six strings");
}

rubik_status stickers_scan_six_strings(text_cursor text, sticker_text *stickers,
                                       rubik_error *error) {
    rubik_sides sides = {0};
    const char *places[FACE_COUNT] = {0};
    const rubik_status status = stickers_read_six_strings(text, &sides, places, error);
    *stickers = (sticker_text){.verdict = STICKERS_YES, .count = STICKERS_OF_3X3, .size = 3};
    for (int side = 0; status == RUBIK_OK && side < FACE_COUNT; side++) {
        for (int i = 0; i < SIX_STRING_LENGTH; i++) {
            const int sticker = six_string_sticker(side, i, RUBIK_BOTTOM_FLIPPED);
            stickers->symbols[sticker] = (char)ascii_upper((uint8_t)sides.side[side][i]);
            stickers->places[sticker] = places[side] + i;
        }
    }
    return status;
}

/* ---- Symbols as values ---- */

static bool number_by(const sticker_text *stickers, numbered_stickers *numbered) {
    numbered->cube = (cube_state){.size = (uint8_t)stickers->size};
    for (size_t i = 0; i < stickers->count; i++) {
        const uint8_t symbol = (uint8_t)stickers->symbols[i];
        const size_t known = strlen(numbered->alphabet);
        if (known < FACE_COUNT && ascii_index(numbered->alphabet, symbol) < 0) {
            numbered->alphabet[known] = (char)symbol;
        }
        const int value = ascii_index(numbered->alphabet, symbol);
        if (value < 0) {
            return false;
        }
        numbered->cube.stickers[i] = (uint8_t)value;
    }
    return true;
}

bool stickers_to_numbers(const sticker_text *stickers, numbered_stickers *numbered) {
    static const numbered_stickers alphabets[] = {
        {.kind = SYMBOLS_FACES, .alphabet = FACE_LETTERS},
        {.kind = SYMBOLS_COLOURS, .alphabet = COLOUR_INITIALS},
        {.kind = SYMBOLS_OTHER}};
    for (size_t i = 0; i < COUNT_OF(alphabets); i++) {
        *numbered = alphabets[i];
        if (number_by(stickers, numbered)) {
            return true;
        }
    }
    return false;
}

int stickers_count_of(const sticker_text *stickers, char symbol) {
    int count = 0;
    for (size_t i = 0; i < stickers->count; i++) {
        count += stickers->symbols[i] == symbol;
    }
    return count;
}

bool stickers_are_balanced(const sticker_text *stickers) {
    bool balanced = stickers->size != 0;
    for (size_t i = 0; balanced && i < stickers->count; i++) {
        balanced =
            stickers_count_of(stickers, stickers->symbols[i]) == stickers->size * stickers->size;
    }
    return balanced;
}
