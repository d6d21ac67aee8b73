#include "core/text/read/state_refusal.h"

#include "core/base/array.h"
#include "core/cube/repair.h"
#include "core/text/fault_words.h"
#include "core/text/reading.h"

enum { LONGEST_LIST = 200 }; /* which leaves an error room for the rest */

/* ---- Symbols that are no colour ---- */

static bool is_colour(const sticker_text *stickers, const sticker_alphabet *alphabet,
                      size_t index) {
    return ascii_index(alphabet->letters, (uint8_t)stickers->symbols[index]) >= 0;
}

/* Of a text that has one. */
static size_t first_outsider(const sticker_text *stickers, const sticker_alphabet *alphabet) {
    size_t index = 0;
    while (is_colour(stickers, alphabet, index)) {
        index++;
    }
    return index;
}

/* "3, 7 and 46 to 54", counted from 1. */
static short_text list_outsiders(const sticker_text *stickers, const sticker_alphabet *alphabet) {
    short_text list = {""};
    for (size_t first = 0; first < stickers->count; first++) {
        if (is_colour(stickers, alphabet, first)) {
            continue;
        }
        if (strlen(list.text) > LONGEST_LIST) {
            short_text_add(&list, " and more");
            break;
        }
        size_t last = first;
        while (last + 1 < stickers->count && !is_colour(stickers, alphabet, last + 1)) {
            last++;
        }
        short_text_add(&list, "%s%zu", list.text[0] != '\0' ? ", " : "", first + 1);
        if (last > first) {
            short_text_add(&list, "%s%zu", last > first + 1 ? " to " : ", ", last + 1);
        }
        first = last;
    }
    return list;
}

static rubik_status refuse_outsider(const sticker_text *stickers, const sticker_alphabet *alphabet,
                                    text_cursor text, const char *if_moves, rubik_error *error) {
    const size_t count = alphabet->unread + alphabet->strays;
    const size_t index = first_outsider(stickers, alphabet);
    text.at = stickers->places[index];
    text_cursor after = text;
    cursor_next(&after);
    const reading_words symbol = reading_words_of((text_cursor){text.start, text.at, after.at});
    if (stickers->size == 0) {
        error_set(error, RUBIK_IMPOSSIBLE_CUBE,
                  "this state has its %zu stickers, but also a stray \"%s\" %s sticker %zu%s",
                  stickers->count - count, symbol.text, index > 0 ? "after" : "before",
                  index > 0 ? index : 1, if_moves);
    } else if (count > 1) {
        error_set(error, RUBIK_IMPOSSIBLE_CUBE,
                  "this state has %zu stickers that are unread, or none of its six colours: "
                  "numbers %s. The first is \"%s\", on %s%s",
                  count, list_outsiders(stickers, alphabet).text, symbol.text,
                  text_sticker(stickers->size, (int)index).text, if_moves);
    } else if (alphabet->unread > 0) {
        error_set(error, RUBIK_IMPOSSIBLE_CUBE,
                  "this state has an unread sticker: \"%s\" stands for %s (sticker %zu)%s",
                  symbol.text, text_sticker(stickers->size, (int)index).text, index + 1, if_moves);
    } else {
        error_set(error, RUBIK_IMPOSSIBLE_CUBE,
                  "wrong colour count: a cube has six colours, and \"%s\" on %s (sticker %zu) is "
                  "one too many%s",
                  symbol.text, text_sticker(stickers->size, (int)index).text, index + 1, if_moves);
    }
    return cursor_place_error(text, error, RUBIK_IMPOSSIBLE_CUBE);
}

/* ---- Colours that make no cube ---- */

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
    const int *at = repair->steps[0].at;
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

/* "up row 2 column 2 (7)", or for an exchange both of its stickers. */
static short_text list_step(int size, repair_step step) {
    const short_text first = text_sticker_briefly(size, step.at[0]);
    return step.kind == REPAIR_WRONG_STICKER
               ? short_text_of("%s (%d)", first.text, step.at[0] + 1)
               : short_text_of("%s with %s (%d and %d)", first.text,
                               text_sticker_briefly(size, step.at[1]).text, step.at[0] + 1,
                               step.at[1] + 1);
}

/* A legal cube need not be the user's: where other slips of the same kind would do, it says so,
 * and lists those that fit in `room` bytes. */
static void add_other_guesses(short_text *words, const repair_list *repairs, int advised,
                              size_t room) {
    const cube_repair *first = &repairs->offers[advised];
    int others = 0;
    for (int i = advised + 1; first->kind <= REPAIR_STICKERS_EXCHANGED && i < repairs->count; i++) {
        const cube_repair *other = &repairs->offers[i];
        if (other->kind != first->kind) {
            continue;
        }
        short_text_add(words, "%s", others == 0 ? ", but that is one guess of several" : "");
        const short_text item = short_text_of("%s %s", others++ == 0 ? "; or else" : ", or",
                                              list_step(other->cube.size, other->steps[0]).text);
        if (strlen(words->text) + strlen(item.text) >= room) {
            return;
        }
        short_text_add(words, "%s", item.text);
    }
}

static short_text advise(const cube_state *cube, const cube_fault *fault, const colour_names *names,
                         size_t room) {
    const char *order = other_legal_order(cube);
    if (order != NULL) {
        return short_text_of("; the letters make a legal cube in the face order %s, but a state's "
                             "order is U R F D L B",
                             order);
    }
    if (fault->kind == FAULT_FLIPPED && fault->at_count == 0) {
        return short_text_of("; exchanging the two stickers of any one %s would make it legal",
                             text_edge(cube->size));
    }
    /* A cube that has all its pieces was more likely put together wrongly than typed wrongly. */
    const short_text remedy = text_fault_remedy(cube->size, fault);
    const repair_list repairs = repair_slips(cube, scheme_western());
    short_text words = {""};
    for (int i = 0; i < repairs.count && words.text[0] == '\0'; i++) {
        if (remedy.text[0] == '\0' || repairs.offers[i].kind == REPAIR_STICKERS_EXCHANGED) {
            words = advise_repair(&repairs.offers[i], names);
            add_other_guesses(&words, &repairs, i, room);
        }
    }
    if (words.text[0] == '\0' && remedy.text[0] != '\0' && fault->at_count == 0) {
        return short_text_of("; if the real cube is like this, %s", remedy.text);
    }
    return words;
}

rubik_status state_refusal_of_length(size_t count, const char *if_moves, rubik_error *error) {
    const int size = stickers_any_size_of(count);
    const short_text larger =
        size > CUBE_MAX_SIZE
            ? short_text_of(", as a cube of size %d does; the largest is the %dx%d", size,
                            CUBE_MAX_SIZE, CUBE_MAX_SIZE)
            : (short_text){""};
    return error_set(
        error, RUBIK_IMPOSSIBLE_CUBE,
        "wrong length: a state has 54 stickers, or 24 for a 2x2, %sbut this has %zu%s%s",
        count > MOST_NEAR_A_STATE ? "or 96, 150, 216 or 294 for a 4x4 to a 7x7, " : "", count,
        larger.text, if_moves);
}

static rubik_status refuse_length(size_t count, text_cursor text, const char *if_moves,
                                  rubik_error *error) {
    sticker_row row;
    if (!stickers_find_odd_row(text, &row)) {
        return state_refusal_of_length(count, if_moves, error);
    }
    text.at = row.place;
    error_set(error, RUBIK_IMPOSSIBLE_CUBE,
              "wrong length: this line has %zu stickers in place of %zu; a %dx%d has %d in all, "
              "but this has %zu%s",
              row.length, row.expected, row.size, row.size, sticker_count(row.size), count,
              count > MOST_NEAR_A_STATE ? "" : if_moves);
    return cursor_place_error(text, error, RUBIK_IMPOSSIBLE_CUBE);
}

rubik_status state_refusal_explain(const sticker_text *stickers, text_cursor text,
                                   const char *if_moves, rubik_error *error) {
    if (error == NULL) {
        return RUBIK_IMPOSSIBLE_CUBE; /* nobody would read the repairs, which take a search */
    }
    const sticker_alphabet alphabet = stickers_alphabet(stickers);
    cube_state cube;
    sticker_text coloured;
    stickers_in_alphabet(stickers, &alphabet, &coloured);
    if (stickers->size == 0 && coloured.size == 0) {
        return refuse_length(stickers->count, text, if_moves, error);
    }
    if (!stickers_to_cube(stickers, &alphabet, &cube)) {
        return refuse_outsider(stickers, &alphabet, text, if_moves, error);
    }
    char symbols[FACE_COUNT][2] = {{0}};
    colour_names names = scheme_names(scheme_western());
    for (int value = 0; alphabet.kind != SYMBOLS_COLOURS && value < FACE_COUNT; value++) {
        symbols[value][0] = alphabet.letters[value];
        names.of[value] = symbols[value][0] != '\0' ? symbols[value] : "the sixth colour";
    }
    const cube_fault fault = cube_check(&cube, NULL);
    const short_text cause =
        short_text_of("this state is impossible: %s", text_fault(&cube, &fault, names).text);
    const short_text remedy =
        advise(&cube, &fault, &names, sizeof error->message - strlen(cause.text));
    const bool may_be_moves = fault.kind == FAULT_COLOUR_COUNT && remedy.text[0] == '\0';
    error_set(error, RUBIK_IMPOSSIBLE_CUBE, "%s%s%s", cause.text, remedy.text,
              may_be_moves ? if_moves : "");
    if (fault.at_count > 0 || sticker_set_count(fault.suspects) == 1) {
        const int blamed = fault.at_count > 0 ? fault.at[0] : sticker_set_next(fault.suspects, 0);
        text.at = stickers->places[blamed];
        return cursor_place_error(text, error, RUBIK_IMPOSSIBLE_CUBE);
    }
    return RUBIK_IMPOSSIBLE_CUBE;
}
