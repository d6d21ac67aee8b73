#include "core/text/read/stickers.h"

#include "core/base/array.h"
#include "core/cube/colours.h"
#include "core/text/read/move_token.h"

enum {
    NET_ROWS = 3 * 2 * CUBE_MAX_SIZE, /* a net that is too large is still no moves */
    MOST_MARKS_OF_MOVES = 3,
    MOST_STRAYS = 3,
    MOST_ODD_ROWS = 2,
    ASCII_COUNT = 128,
    NOT_ASCII = '~' /* stands for every such character */
};

int stickers_any_size_of(size_t count) {
    int size = CUBE_MIN_SIZE;
    while ((size_t)sticker_count(size) < count) {
        size++;
    }
    return (size_t)sticker_count(size) == count ? size : 0;
}

int stickers_size_of(size_t count) {
    return count <= CUBE_MAX_STICKERS ? stickers_any_size_of(count) : 0;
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

static void add_symbol(sticker_text *stickers, char symbol, const char *place) {
    if (stickers->kept < MOST_KEPT_SYMBOLS) {
        stickers->symbols[stickers->kept] = symbol;
        stickers->places[stickers->kept++] = place;
    }
    stickers->count++;
}

/* ---- Runs, faces or a net ---- */

typedef struct {
    size_t count;
    size_t lengths[NET_ROWS];
    const char *places[NET_ROWS];
} text_rows;

static size_t net_row_length(size_t size, size_t row) {
    return row / size == 1 ? 4 * size : size;
}

/* How many rows are not as long as those of a net. */
static size_t misfit_rows(const text_rows *rows, size_t size) {
    if (size < CUBE_MIN_SIZE || rows->count != 3 * size || rows->count > NET_ROWS) {
        return SIZE_MAX;
    }
    size_t misfits = 0;
    for (size_t row = 0; row < rows->count; row++) {
        misfits += rows->lengths[row] != net_row_length(size, row);
    }
    return misfits;
}

/* pycuber writes each sticker as "[y]". */
static uint32_t take_symbol(text_cursor *text, const char **place) {
    const bool is_bracketed = text->at[0] == '[' && cursor_left(*text) >= 3 && text->at[2] == ']' &&
                              (uint8_t)text->at[1] < ASCII_COUNT;
    text->at += is_bracketed;
    *place = text->at;
    const uint32_t character = cursor_next(text);
    text->at += is_bracketed;
    return ascii_upper(character);
}

static bool ends_word(text_cursor text) {
    const uint32_t next = cursor_peek(text);
    if (next == ' ' || next == ',' || next == CURSOR_END) {
        return true;
    }
    const char *at = text.at;
    if (next != '\'') {
        cursor_skip_blank(&text);
    }
    return text.at != at;
}

/* Returns how many of its symbols are primes or brackets. */
static size_t scan_word(text_cursor *text, sticker_text *stickers, sticker_shape *shape) {
    size_t marks = 0;
    size_t length = 0;
    uint32_t before = 0;
    uint32_t symbol = 0;
    do {
        const char *place = NULL;
        before = symbol;
        symbol = take_symbol(text, &place);
        if (!ascii_is_letter(symbol)) {
            marks += move_token_is_prime(symbol) || ascii_index("()[]", symbol) >= 0;
            shape->amounts += ascii_is_letter(before) && symbol >= '1' && symbol <= '3';
        }
        shape->doubles += symbol == before;
        add_symbol(stickers, (char)(symbol > ' ' && symbol < NOT_ASCII ? symbol : NOT_ASCII),
                   place);
        length++;
    } while (ascii_is_alphanumeric(cursor_peek(*text)) || !ends_word(*text));
    const bool is_wide_move =
        length == 2 && symbol == 'W' && ascii_index(FACE_LETTERS, before) >= 0;
    shape->amounts += marks + is_wide_move;
    shape->words++;
    shape->longest_word = length > shape->longest_word ? length : shape->longest_word;
    return marks;
}

static void fold_net(sticker_text *stickers) {
    const sticker_text written = *stickers;
    for (int i = 0; i < (int)written.count; i++) {
        stickers->symbols[stickers_net_index(written.size, i)] = written.symbols[i];
        stickers->places[stickers_net_index(written.size, i)] = written.places[i];
    }
}

static bool scan_rows(text_cursor text, sticker_text *stickers, sticker_shape *shape,
                      text_rows *rows) {
    size_t marks = 0;
    stickers->count = stickers->kept = 0;
    *shape = (sticker_shape){0};
    cursor_skip_blank(&text);
    cursor_take_list_number(&text);
    for (bool starts_row = true; marks <= MOST_MARKS_OF_MOVES;) {
        starts_row |= cursor_skip_blank(&text);
        if (cursor_at_end(text)) {
            break;
        }
        if (!cursor_take(&text, ',')) {
            const size_t before = stickers->count;
            if (starts_row && rows->count < NET_ROWS) {
                rows->places[rows->count] = text.at;
            }
            marks += scan_word(&text, stickers, shape);
            rows->count += starts_row;
            starts_row = false;
            if (rows->count <= NET_ROWS) {
                rows->lengths[rows->count - 1] += stickers->count - before;
            }
        }
    }
    stickers->size = stickers_size_of(stickers->count);
    shape->is_net = misfit_rows(rows, rows->count / 3) <= 1;
    if (stickers->size != 0 && misfit_rows(rows, (size_t)stickers->size) == 0) {
        fold_net(stickers);
    }
    return marks <= MOST_MARKS_OF_MOVES;
}

bool stickers_scan(text_cursor text, sticker_text *stickers, sticker_shape *shape) {
    text_rows rows = {0};
    return scan_rows(text, stickers, shape, &rows);
}

/* How long a row must be, in the layout that has so many rows; 0 if none has. */
static size_t row_length(size_t size, size_t row_count, size_t row) {
    return row_count == 3 * size            ? net_row_length(size, row)
           : row_count == FACE_COUNT        ? size * size
           : row_count == FACE_COUNT * size ? size
                                            : 0;
}

bool stickers_find_odd_row(text_cursor text, sticker_row *row) {
    sticker_text stickers;
    sticker_shape shape;
    text_rows rows = {0};
    if (!scan_rows(text, &stickers, &shape, &rows) || rows.count < FACE_COUNT ||
        rows.count > NET_ROWS) {
        return false;
    }
    for (int size = CUBE_MIN_SIZE; size <= CUBE_MAX_SIZE; size++) {
        size_t misfits = 0;
        for (size_t i = 0; i < rows.count; i++) {
            const size_t expected = row_length((size_t)size, rows.count, i);
            if (rows.lengths[i] != expected && misfits++ == 0) {
                *row = (sticker_row){rows.places[i], rows.lengths[i], expected, size};
            }
        }
        if (misfits > 0 && misfits <= MOST_ODD_ROWS) {
            return true;
        }
    }
    return false;
}

/* ---- Symbols as colours ---- */

bool stickers_symbol_is_unread(char symbol) {
    return ascii_index("X?._-*", (uint8_t)symbol) >= 0;
}

typedef struct {
    size_t of[ASCII_COUNT];
} symbol_counts;

static sticker_alphabet alphabet_of(const sticker_text *stickers, const symbol_counts *counts,
                                    symbol_kind kind, const char *letters) {
    sticker_alphabet alphabet = {.kind = kind, .is_within_quota = true};
    memcpy(alphabet.letters, letters, strlen(letters));
    for (size_t i = 0; i < stickers->kept; i++) {
        const char symbol = stickers->symbols[i];
        if (ascii_index(letters, (uint8_t)symbol) >= 0) {
            alphabet.is_within_quota &= counts->of[(uint8_t)symbol] * FACE_COUNT <= stickers->count;
        } else if (stickers_symbol_is_unread(symbol)) {
            alphabet.unread++;
        } else {
            alphabet.strays++;
        }
    }
    return alphabet;
}

/* In the order in which they first come. */
static sticker_alphabet commonest_six(const sticker_text *stickers, const symbol_counts *counts) {
    char letters[ASCII_COUNT] = {0};
    size_t count = 0;
    for (size_t i = 0; i < stickers->kept; i++) {
        const uint8_t symbol = (uint8_t)stickers->symbols[i];
        if (ascii_is_alphanumeric(symbol) && ascii_index(letters, symbol) < 0) {
            letters[count++] = (char)symbol;
        }
    }
    while (count > FACE_COUNT) {
        size_t rarest = 0;
        for (size_t i = 1; i < count; i++) {
            rarest = counts->of[(uint8_t)letters[i]] <= counts->of[(uint8_t)letters[rarest]]
                         ? i
                         : rarest;
        }
        ARRAY_REMOVE(letters, count, rarest, 1);
    }
    letters[count] = '\0';
    return alphabet_of(stickers, counts, SYMBOLS_OTHER, letters);
}

sticker_alphabet stickers_alphabet(const sticker_text *stickers) {
    symbol_counts counts = {{0}};
    for (size_t i = 0; i < stickers->kept; i++) {
        counts.of[(uint8_t)stickers->symbols[i]]++;
    }
    const sticker_alphabet faces = alphabet_of(stickers, &counts, SYMBOLS_FACES, FACE_LETTERS);
    if (faces.unread + faces.strays == 0) {
        return faces;
    }
    const sticker_alphabet colours =
        alphabet_of(stickers, &counts, SYMBOLS_COLOURS, COLOUR_INITIALS);
    const sticker_alphabet usual = colours.strays < faces.strays ? colours : faces;
    if (usual.unread + usual.strays == 0) {
        return usual;
    }
    const sticker_alphabet other = commonest_six(stickers, &counts);
    const bool is_balanced = other.is_within_quota && other.unread + other.strays == 0;
    return usual.strays > MOST_STRAYS || is_balanced ? other : usual;
}

void stickers_in_alphabet(const sticker_text *stickers, const sticker_alphabet *alphabet,
                          sticker_text *only) {
    only->count = only->kept = 0;
    for (size_t i = 0; i < stickers->kept; i++) {
        if (ascii_index(alphabet->letters, (uint8_t)stickers->symbols[i]) >= 0) {
            add_symbol(only, stickers->symbols[i], stickers->places[i]);
        }
    }
    only->size = stickers->count == stickers->kept ? stickers_size_of(only->count) : 0;
}

bool stickers_to_cube(const sticker_text *stickers, const sticker_alphabet *alphabet,
                      cube_state *cube) {
    *cube = (cube_state){.size = (uint8_t)stickers->size};
    for (size_t i = 0; stickers->size != 0 && i < stickers->count; i++) {
        const int value = ascii_index(alphabet->letters, (uint8_t)stickers->symbols[i]);
        if (value < 0) {
            return false;
        }
        cube->stickers[i] = (uint8_t)value;
    }
    return stickers->size != 0;
}
