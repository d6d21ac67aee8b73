/* Takes a text for stickers, whatever they are called and however they are laid out. Whether it was
 * meant so is for likeness.h to weigh. */
#ifndef CORE_TEXT_READ_STICKERS_H
#define CORE_TEXT_READ_STICKERS_H

#include "core/base/cursor.h"
#include "core/cube/state.h"

/* How many symbols a state may have after losing or gaining a few, or a row: that of a 2x2 or 3x3,
 * and that of any cube. */
enum {
    FEWEST_NEAR_A_STATE = 22,
    MOST_NEAR_A_STATE = 63,
    MOST_KEPT_SYMBOLS = CUBE_MAX_STICKERS + 4 * CUBE_MAX_SIZE
};

/* A symbol is any character but white space, a comma or a comment's. */
typedef struct {
    size_t count, kept;
    int size; /* 0 unless a cube has so many */
    /* The first `kept` of them, in capitals: in the order of a state if there is a size. */
    char symbols[MOST_KEPT_SYMBOLS];
    const char *places[MOST_KEPT_SYMBOLS]; /* where each is in the text */
} sticker_text;

/* How they were written. A word is a run of symbols. */
typedef struct {
    size_t words, longest_word;
    size_t amounts; /* the marks of moves: primes, brackets, and the ends of R2 and Rw */
    size_t doubles; /* a symbol straight after itself, which moves hardly ever have */
    bool is_net;    /* its rows have a net's lengths, or all but one have */
} sticker_shape;

/* False if it gave up, because the text has too many primes and brackets to be stickers. */
bool stickers_scan(text_cursor text, sticker_text *stickers, sticker_shape *shape);

/* A line that is too long or too short for a cube of `size`. */
typedef struct {
    const char *place;
    size_t length, expected;
    int size;
} sticker_row;

/* Finds the first such line, if the text is a net, a face to a line or a row to a line, in all but
 * one or two of its lines. */
bool stickers_find_odd_row(text_cursor text, sticker_row *row);

/* The size of the cube that has so many stickers, however large, or 0. */
int stickers_any_size_of(size_t count);

/* The same, but 0 for a size past the largest. */
int stickers_size_of(size_t count);

/* The sticker that comes at this index when the net is read row by row. */
int stickers_net_index(int size, int index);

typedef enum { SYMBOLS_FACES, SYMBOLS_COLOURS, SYMBOLS_OTHER } symbol_kind;

/* The six symbols that stand for colours, and how many symbols are none of them. */
typedef struct {
    symbol_kind kind;
    char letters[FACE_COUNT + 1]; /* fewer than six if the text has no more */
    size_t unread;                /* X, ? and the like, with which scanners mark what they missed */
    size_t strays;                /* any others */
    bool is_within_quota;         /* no colour is on more stickers than a face has */
} sticker_alphabet;

sticker_alphabet stickers_alphabet(const sticker_text *stickers);

bool stickers_symbol_is_unread(char symbol);

/* Only those of the alphabet. */
void stickers_in_alphabet(const sticker_text *stickers, const sticker_alphabet *alphabet,
                          sticker_text *only);

/* Each value is a symbol's index in the alphabet. False unless they have a size, and all are in it.
 */
bool stickers_to_cube(const sticker_text *stickers, const sticker_alphabet *alphabet,
                      cube_state *cube);

#endif
