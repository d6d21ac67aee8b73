#include "records/times/puzzle_type.h"

#include "core/base/array.h"
#include "records/times/loose_name.h"

#include <string.h>

enum { LEAST_SIZE = 2, MOST_SIZE = 7 };

static const struct {
    const char *type, *label;
    const char *names; /* besides the label, as for loose_name_is_among */
} puzzles[] = {
    {"333", "3x3", "333 3x3x3 3 333mirror rubikscube"},
    {"222so", "2x2", "222 2x2x2 2 222oh"},
    {"444wca", "4x4", "444 4x4x4 4"},
    {"555wca", "5x5", "555 5x5x5 5"},
    {"666wca", "6x6", "666 6x6x6 6"},
    {"777wca", "7x7", "777 7x7x7 7"},
    {"333oh", "3x3 OH", "333oh 3x3oh 3x3x3oh oh 3x3onehanded 3x3x3onehanded onehanded"},
    {"333ni", "3x3 BLD", "333bl 333bf 333bld 3bld bld 3x3bld 3x3x3bld 3x3x3blindfolded"},
    {"333fm", "3x3 FMC", "333fm 333fmc fmc 3x3fmc 3x3x3fewestmoves"},
    {"444bld", "4x4 BLD", "444bf 4bld 4x4bld 4x4x4bld 4x4x4blindfolded"},
    {"555bld", "5x5 BLD", "555bf 5bld 5x5bld 5x5x5bld 5x5x5blindfolded"},
    {"r3ni", "Multi-blind", "333mbf 333mbld mbld multiblind"},
    {"pyrso", "Pyraminx", "pyra pyram pyraminx"},
    {"skbso", "Skewb", "skewb"},
    {"mgmp", "Megaminx", "mega minx megaminx"},
    {"sqrs", "Square-1", "sq1 squan square1 squareone"},
    {"clkwca", "Clock", "clock rubiksclock"},
    {"ftoso", "FTO", "fto"},
};

const char *puzzle_type_named(text_cursor name) {
    const loose_name loose = loose_name_of(name);
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        if (cursor_is_word(name, puzzles[i].label) ||
            loose_name_is_among(&loose, puzzles[i].names)) {
            return puzzles[i].type;
        }
    }
    return NULL;
}

const char *puzzle_type_label(const char *type) {
    for (size_t i = 0; i < COUNT_OF(puzzles); i++) {
        if (type[0] == '\0' || strcmp(type, puzzles[i].type) == 0) {
            return puzzles[i].label;
        }
    }
    return type;
}

int puzzle_type_size(const char *type) {
    /* Drills, and scrambles that came from elsewhere. */
    static const char *const subsets[] = {
        "",      "2gen",    "2genl",  "2gll",   "3gen_F", "3gen_L", "RrU",     "cll",       "cmll",
        "coll",  "corners", "easyc",  "easyxc", "edges",  "ell",    "eocross", "eoline",    "eols",
        "f2l",   "half",    "input",  "ll",     "lse",    "lsemu",  "lsll",    "lsll2",     "mt3qb",
        "mt6cp", "mtcdrll", "mteole", "mtl5ep", "mttdr",  "oll",    "pll",     "remote333", "roux",
        "sbrx",  "ttll",    "vls",    "wvls",   "zbll",   "zbls",   "zzll"};
    text_cursor name = cursor_of(type);
    cursor_take_word(&name, "nocache_");
    for (int size = LEAST_SIZE; size <= MOST_SIZE; size++) {
        const char edges[] = {(char)('0' + size), 'e', 'd', 'g', 'e', '\0'};
        if (cursor_take_word(&name, puzzle_type_code(size)) || cursor_is_word(name, edges)) {
            return size;
        }
    }
    for (size_t i = 0; i < COUNT_OF(subsets); i++) {
        if (cursor_is_word(name, subsets[i])) {
            return 3;
        }
    }
    return cursor_is_word(name, "RrUu") ? 4 : 0;
}

int puzzle_type_readable_size(const char *type) {
    const int size = puzzle_type_size(type);
    return size >= 6 && strcmp(type + 3, "p") == 0 ? 0 : size;
}

const char *puzzle_type_of_size(int size) {
    static const char *const types[] = {"222so", "", "444wca", "555wca", "666wca", "777wca"};
    return types[size - LEAST_SIZE];
}

const char *puzzle_type_code(int size) {
    static const char *const codes[] = {"222", "333", "444", "555", "666", "777"};
    return codes[(size != 0 ? size : 3) - LEAST_SIZE];
}

bool puzzle_type_is_same(const char *one, const char *other) {
    const int size = puzzle_type_size(one);
    /* Types of one puzzle start alike: "pyrso", "pyrm". */
    return size == puzzle_type_size(other) && (size != 0 || strncmp(one, other, 3) == 0);
}

/* Random-state scrambles of the small puzzles have about 11 moves, and those of the large ones 40,
 * 60, 80 and 100. */
static scramble_look look_of_moves(const char *scramble, size_t moves) {
    if (moves >= 38 && strchr(scramble, 'w') != NULL && strchr(scramble, '\n') == NULL) {
        return moves < 55 ? LOOK_4X4 : moves < 72 ? LOOK_5X5 : moves < 92 ? LOOK_6X6 : LOOK_7X7;
    }
    if (moves < 7 || moves > 15) {
        return LOOK_3X3;
    }
    if (moves <= 11 && scramble[strspn(scramble, "RUF2' ")] == '\0' &&
        strchr(scramble, 'F') != NULL) {
        return LOOK_2X2;
    }
    if (scramble[strspn(scramble, "RULBrulb' ")] == '\0' && strchr(scramble, 'B') != NULL) {
        return strpbrk(scramble, "rulb") != NULL ? LOOK_PYRAMINX : LOOK_SKEWB;
    }
    return moves <= 13 ? LOOK_SHORT_3X3 : LOOK_3X3;
}

scramble_look puzzle_type_look_of(const char *scramble) {
    if (strpbrk(scramble, "+-/") != NULL) {
        if (strstr(scramble, "R++") != NULL || strstr(scramble, "R--") != NULL) {
            return LOOK_MEGAMINX;
        }
        if (strstr(scramble, "ALL") != NULL && strstr(scramble, "UR") != NULL) {
            return LOOK_CLOCK;
        }
        if (scramble[strspn(scramble, "0123456789-,()/` \n")] == '\0' &&
            strchr(scramble, ',') != NULL) {
            return LOOK_SQUARE_1;
        }
    }
    /* A big cube's is told by its length, also where a web page has left no-break spaces in it. */
    const bool has_wide_turns = strchr(scramble, 'w') != NULL;
    size_t moves = 0;
    for (const char *at = scramble; *at != '\0'; at++) {
        moves += *at != ' ' && (at[1] == ' ' || at[1] == '\0');
        moves += has_wide_turns && strncmp(at, "\xC2\xA0", 2) == 0;
    }
    return moves > 0 ? look_of_moves(scramble, moves) : LOOK_EMPTY;
}

const char *puzzle_type_of_look(scramble_look look) {
    static const char *const types[LOOK_KINDS] = {
        [LOOK_2X2] = "222so",   [LOOK_PYRAMINX] = "pyrso", [LOOK_SKEWB] = "skbso",
        [LOOK_4X4] = "444wca",  [LOOK_5X5] = "555wca",     [LOOK_6X6] = "666wca",
        [LOOK_7X7] = "777wca",  [LOOK_MEGAMINX] = "mgmp",  [LOOK_SQUARE_1] = "sqrs",
        [LOOK_CLOCK] = "clkwca"};
    return types[look] != NULL ? types[look] : "";
}
