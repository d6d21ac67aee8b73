/* Finds the stickers in a text, whatever they are called and however they are laid out, and tells
 * a state from a run of moves. */
#ifndef CORE_TEXT_READ_STICKERS_H
#define CORE_TEXT_READ_STICKERS_H

#include "core/base/cursor.h"
#include "core/cube/state.h"

/* What a text is taken for. */
typedef enum {
    STICKERS_NO,           /* moves, or nothing that can be read */
    STICKERS_IF_LEGAL,     /* a state if it is a legal cube, and otherwise moves: "R U F ..." */
    STICKERS_IF_NOT_MOVES, /* a state if it is a legal cube or does not read as moves */
    STICKERS_YES           /* a state, even if it would read as moves */
} sticker_verdict;

typedef struct {
    sticker_verdict verdict;
    bool plain;           /* the text holds nothing but letters, digits, separators and comments */
    bool resembles_state; /* they are all face letters, and about as many as a state has */
    size_t count;         /* of letters and digits; the rest is only set if there are 54 or 24 */
    int size;
    char symbols[STICKERS_OF_3X3];       /* in capitals, in the order of a state */
    const char *places[STICKERS_OF_3X3]; /* where each is in the text */
} sticker_text;

void stickers_scan(text_cursor text, sticker_text *stickers);

/* Whether the text starts like ["GGGGGGGGG", ... */
bool stickers_are_six_strings(text_cursor text);

/* Reads the list, and keeps the letters' case. It takes JSON, and lists as Python or a word
 * processor write them. `places`, which may be NULL, gets where each string starts. */
rubik_status stickers_read_six_strings(text_cursor text, rubik_sides *sides,
                                       const char *places[FACE_COUNT], rubik_error *error);

/* Reads the list as stickers. */
rubik_status stickers_scan_six_strings(text_cursor text, sticker_text *stickers,
                                       rubik_error *error);

/* How many letters a state may have after losing or gaining a few, or a row. */
enum { FEWEST_NEAR_A_STATE = 22, MOST_NEAR_A_STATE = 63 };

/* The sticker that comes at this index when the net is read row by row. */
int stickers_net_index(int size, int index);

typedef enum { SYMBOLS_FACES, SYMBOLS_COLOURS, SYMBOLS_OTHER } symbol_kind;

/* The stickers as values, which are the indices of their symbols in an alphabet. */
typedef struct {
    symbol_kind kind;
    char alphabet[FACE_COUNT + 1];
    cube_state cube;
} numbered_stickers;

/* For 54 or 24 stickers. False if there are more than six symbols. */
bool stickers_to_numbers(const sticker_text *stickers, numbered_stickers *numbered);

/* How many of 54 or 24 stickers have this symbol. */
int stickers_count_of(const sticker_text *stickers, char symbol);

/* Whether each of six symbols is on as many stickers as a face has. */
bool stickers_are_balanced(const sticker_text *stickers);

#endif
