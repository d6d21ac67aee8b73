#include "core/text/read/likeness.h"

#include "core/cube/legality.h"

#include <string.h>

enum { FACE_OF_3X3 = 9, FEWEST_COLOURS = 5, MOST_SLIPS = 3 };

typedef struct {
    const sticker_text *stickers;
    const sticker_shape *shape;
    sticker_alphabet alphabet;
    const sticker_text *coloured; /* without what is unread or stray */
    size_t colours;               /* that it has some of */
} evidence;

static bool is_near_a_state(size_t count) {
    return (count >= FEWEST_NEAR_A_STATE && count <= 26) ||
           (count >= 45 && count <= MOST_NEAR_A_STATE);
}

static size_t outsiders(const evidence *text) {
    return text->alphabet.unread + text->alphabet.strays;
}

static bool is_by_faces(const evidence *text) {
    return text->shape->longest_word == FACE_OF_3X3 &&
           text->stickers->count == FACE_OF_3X3 * text->shape->words;
}

/* Moves are a legal cube by chance about once in a billion times, on a 2x2. */
static bool is_legal_but_for_slips(const evidence *text) {
    cube_state cube;
    return outsiders(text) <= MOST_SLIPS &&
           stickers_to_cube(text->coloured, &text->alphabet, &cube) && cube_is_legal(&cube);
}

/* Nobody writes so many moves with no space, prime or half turn: it is a state that is mistyped or
 * cut short, several states, or that of a larger cube. */
static bool has_runs_of_a_state(const evidence *text) {
    const size_t count = text->stickers->count;
    const sticker_shape *shape = text->shape;
    const bool is_long =
        is_near_a_state(count) || (is_by_faces(text) && shape->words > 2) ||
        (shape->longest_word >= FEWEST_NEAR_A_STATE && shape->longest_word <= CUBE_MAX_STICKERS);
    /* One amount is a stray character, if something else speaks for a state. */
    const bool is_one_slip = shape->doubles > 0 || text->coloured->size != 0 ||
                             (text->stickers->size != 0 && text->alphabet.is_within_quota);
    const bool has_colours = text->colours >= FEWEST_COLOURS ||
                             text->alphabet.unread > MOST_SLIPS ||
                             (is_by_faces(text) && shape->doubles > 0);
    return text->alphabet.kind != SYMBOLS_OTHER && count >= 2 * shape->words && is_long &&
           (shape->amounts == 0 || (shape->amounts == 1 && is_one_slip)) && has_colours;
}

/* Exactly as many symbols as a state has, and none that only moves have. */
static bool fills_a_state(const evidence *text) {
    if (text->stickers->size == 0 || text->shape->amounts > 0 ||
        text->alphabet.kind == SYMBOLS_OTHER) {
        return false;
    }
    /* Face letters that stand singly are moves, unless they would be a cube with the gaps filled.
     */
    return outsiders(text) == 0 ? text->shape->longest_word > 1 : text->alphabet.is_within_quota;
}

/* Only its first stickers have been looked at, and they may all be of one colour. */
static bool is_larger_cube(const evidence *text) {
    return stickers_any_size_of(text->stickers->count) > PIECES_MAX_SIZE &&
           text->alphabet.kind != SYMBOLS_OTHER && text->shape->amounts == 0 &&
           text->shape->longest_word > 1 && text->shape->doubles > 0;
}

/* Mostly six symbols, and hardly an amount. */
static bool resembles_stickers(const evidence *text) {
    const size_t count = text->stickers->count;
    const sticker_alphabet *alphabet = &text->alphabet;
    if (alphabet->kind == SYMBOLS_FACES) {
        const bool is_some_faces = is_by_faces(text) && text->shape->doubles > 0;
        return text->shape->amounts + alphabet->strays <= 1 &&
               (is_some_faces || ((is_near_a_state(count) || stickers_any_size_of(count) != 0) &&
                                  text->colours >= FEWEST_COLOURS));
    }
    const bool is_balanced =
        text->stickers->size != 0 && alphabet->is_within_quota && outsiders(text) == 0;
    const size_t fewest = alphabet->kind == SYMBOLS_COLOURS ? FACE_OF_3X3 : 2 * FACE_OF_3X3;
    const bool has_colours = alphabet->kind == SYMBOLS_COLOURS ||
                             (text->colours >= FEWEST_COLOURS && alphabet->unread <= MOST_SLIPS);
    size_t foreign = 0; /* to moves */
    for (size_t i = 0; i < text->coloured->count; i++) {
        foreign += ascii_index(FACE_LETTERS "MESXYZI", (uint8_t)text->coloured->symbols[i]) < 0;
    }
    return is_balanced ||
           (count >= fewest && text->shape->amounts * 8 < count && alphabet->strays <= MOST_SLIPS &&
            has_colours && foreign * 6 >= text->coloured->count);
}

/* The state of a big cube, with up to a row too many or too few, by faces, by rows or in one run.
 */
static bool is_near_a_big_state(const evidence *text) {
    const size_t count = text->stickers->count;
    bool is_near = false;
    for (int size = PIECES_MAX_SIZE + 1; size <= CUBE_MAX_SIZE; size++) {
        is_near |= count + (size_t)size >= (size_t)sticker_count(size) &&
                   count <= (size_t)sticker_count(size) + (size_t)size;
    }
    return is_near && text->shape->amounts <= 1 && text->colours >= FEWEST_COLOURS &&
           text->alphabet.strays <= MOST_SLIPS && 12 * text->shape->doubles >= count &&
           2 * count >= 7 * text->shape->words;
}

static evidence evidence_of(const sticker_text *stickers, const sticker_shape *shape,
                            sticker_text *coloured) {
    evidence text = {stickers, shape, stickers_alphabet(stickers), coloured, 0};
    stickers_in_alphabet(stickers, &text.alphabet, coloured);
    for (const char *letter = text.alphabet.letters; *letter != '\0'; letter++) {
        text.colours += memchr(coloured->symbols, *letter, coloured->count) != NULL;
    }
    return text;
}

text_likeness likeness_of(const sticker_text *stickers, const sticker_shape *shape) {
    if (stickers->count < FACE_OF_3X3) {
        return LIKE_MOVES;
    }
    sticker_text coloured;
    sticker_text start;
    evidence text = evidence_of(stickers, shape, &coloured);
    if (stickers->count > MOST_NEAR_A_STATE) {
        if ((shape->is_net && shape->amounts <= 1) || is_near_a_big_state(&text) ||
            is_legal_but_for_slips(&text)) {
            return LIKE_STATE;
        }
        /* Long moves come to a big cube's count by chance, so the rest weighs only their start. */
        start = *stickers;
        start.kept = MOST_NEAR_A_STATE;
        start.size = 0;
        text = evidence_of(&start, shape, &coloured);
    }
    const bool is_net = shape->is_net && is_near_a_state(stickers->count) && shape->amounts <= 1 &&
                        text.alphabet.strays <= MOST_SLIPS;
    /* Any number of stickers may be unread, but many an x among y and z is a rotation. */
    const bool has_few_slips = text.alphabet.strays == 0 || outsiders(&text) <= MOST_SLIPS;
    if (is_net || is_larger_cube(&text) ||
        (has_few_slips && (fills_a_state(&text) || has_runs_of_a_state(&text))) ||
        is_legal_but_for_slips(&text)) {
        return LIKE_STATE;
    }
    return resembles_stickers(&text) ? LIKE_EITHER : LIKE_MOVES;
}
