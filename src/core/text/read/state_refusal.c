#include "core/text/read/state_refusal.h"

#include "core/base/array.h"
#include "core/cube/repair.h"
#include "core/text/fault_words.h"

static rubik_status refuse_extra_symbol(const sticker_text *stickers, text_cursor text,
                                        rubik_error *error) {
    size_t rarest = 0;
    for (size_t i = 1; i < stickers->count; i++) {
        if (stickers_count_of(stickers, stickers->symbols[i]) <
            stickers_count_of(stickers, stickers->symbols[rarest])) {
            rarest = i;
        }
    }
    text.at = stickers->places[rarest];
    cursor_refuse(text, error,
                  "wrong colour count: a cube has six colours, and \"%c\" on %s is one too many",
                  *text.at, text_sticker(stickers->size, (int)rarest).text);
    return RUBIK_IMPOSSIBLE_CUBE;
}

/* The ways in which other programs list the stickers. */
typedef struct {
    const char *faces; /* NULL for the net, row by row */
    bool bottom_flipped;
    const char *words;
} face_order;

static bool is_legal_in(const cube_state *written, const face_order *order) {
    const int size = written->size;
    const int per_face = size * size;
    cube_state cube = *written;
    for (int i = 0; i < sticker_count(size); i++) {
        int sticker = stickers_net_index(size, i);
        if (order->faces != NULL) {
            const int face = (int)face_lettered(order->faces[i / per_face]);
            const bool flipped = order->bottom_flipped && face == FACE_D;
            sticker = face * per_face + (flipped ? per_face - 1 - i % per_face : i % per_face);
        }
        cube.stickers[sticker] = written->stickers[i];
    }
    return cube_is_legal(&cube);
}

static const char *other_legal_order(const cube_state *cube) {
    static const face_order orders[] = {
        {"ULFRBD", false, "U L F R B D"},
        {"UFRBLD", false, "U F R B L D"},
        {"FBLRUD", true, "F B L R U D, that of the six strings"},
        {"FBLRUD", false, "F B L R U D"},
        {"UDFBLR", false, "U D F B L R"},
        {"UDLRFB", false, "U D L R F B"},
        {"FRBLUD", false, "F R B L U D"},
        {"FBUDLR", false, "F B U D L R"},
        {"URFDLB", true, "U R F D L B with the down face upside down"},
        {NULL, false, "of the net, row by row"},
    };
    for (size_t i = 0; i < COUNT_OF(orders); i++) {
        if (is_legal_in(cube, &orders[i])) {
            return orders[i].words;
        }
    }
    return NULL;
}

/* Empty for a slip that is too far-fetched to mention. */
static short_text advise_repair(const cube_repair *repair, const colour_names *names) {
    const int size = repair->cube.size;
    const int *at = repair->at;
    switch (repair->kind) {
    case REPAIR_STICKERS_EXCHANGED:
        return short_text_of("; exchanging %s with %s (stickers %d and %d) would make it legal",
                             text_sticker(size, at[0]).text, text_sticker(size, at[1]).text,
                             at[0] + 1, at[1] + 1);
    case REPAIR_WRONG_STICKER:
        return short_text_of("; it would be legal if %s (sticker %d) were %s",
                             text_sticker(size, at[0]).text, at[0] + 1,
                             names->of[repair->cube.stickers[at[0]]]);
    case REPAIR_FACE_TURNED:
        return short_text_of("; it would be legal if the %s face were read from another side",
                             face_name((cube_face)at[0]));
    case REPAIR_FACES_EXCHANGED:
        return short_text_of("; it would be legal with the %s and %s faces the other way round",
                             face_name((cube_face)at[0]), face_name((cube_face)at[1]));
    default:
        return (short_text){""};
    }
}

static short_text advise(const cube_state *cube, const cube_fault *fault,
                         const colour_names *names) {
    const char *order = other_legal_order(cube);
    if (order != NULL) {
        return short_text_of("; the letters make a legal cube in the face order %s, but a state's "
                             "order is U R F D L B",
                             order);
    }
    if (fault->kind == FAULT_FLIPPED && fault->at_count == 0) {
        return (short_text){"; exchanging the two stickers of any one edge would make it legal"};
    }
    /* A cube that has all its pieces was more likely put together wrongly than typed wrongly. */
    const short_text remedy = text_fault_remedy(fault);
    const repair_list repairs = repair_slips(cube, scheme_western());
    short_text words = {""};
    for (int i = 0; i < repairs.count && words.text[0] == '\0'; i++) {
        if (remedy.text[0] == '\0' || repairs.offers[i].kind == REPAIR_STICKERS_EXCHANGED) {
            words = advise_repair(&repairs.offers[i], names);
        }
    }
    if (words.text[0] == '\0' && remedy.text[0] != '\0' && fault->at_count == 0) {
        return short_text_of("; if the real cube is like this, %s", remedy.text);
    }
    return words;
}

rubik_status state_refusal_explain(const sticker_text *stickers, text_cursor text,
                                   rubik_error *error) {
    const char *if_moves = stickers->verdict == STICKERS_YES
                               ? " (if these are moves, put a space between each two)"
                               : "";
    if (stickers->size == 0) {
        return error_set(
            error, RUBIK_IMPOSSIBLE_CUBE,
            "wrong length: a state has 54 stickers, or 24 for a 2x2, but this has %zu%s",
            stickers->count, if_moves);
    }
    numbered_stickers numbered;
    if (!stickers_to_numbers(stickers, &numbered)) {
        return refuse_extra_symbol(stickers, text, error);
    }
    char symbols[FACE_COUNT][2] = {{0}};
    colour_names names = scheme_names(scheme_western());
    for (int value = 0; numbered.kind != SYMBOLS_COLOURS && value < FACE_COUNT; value++) {
        symbols[value][0] = numbered.alphabet[value];
        names.of[value] = symbols[value][0] != '\0' ? symbols[value] : "the sixth colour";
    }
    const cube_fault fault = cube_check(&numbered.cube, NULL);
    const short_text remedy = advise(&numbered.cube, &fault, &names);
    const bool may_be_moves = numbered.kind == SYMBOLS_FACES && fault.kind == FAULT_COLOUR_COUNT &&
                              remedy.text[0] == '\0';
    error_set(error, RUBIK_IMPOSSIBLE_CUBE, "this state is impossible: %s%s%s",
              text_fault(&numbered.cube, &fault, names).text, remedy.text,
              may_be_moves ? if_moves : "");
    if (fault.at_count > 0 || sticker_set_count(fault.suspects) == 1) {
        const int blamed = fault.at_count > 0 ? fault.at[0] : sticker_set_next(fault.suspects, 0);
        text.at = stickers->places[blamed];
        return cursor_place_error(text, error, RUBIK_IMPOSSIBLE_CUBE);
    }
    return RUBIK_IMPOSSIBLE_CUBE;
}
