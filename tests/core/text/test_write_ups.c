#include "core/base/array.h"
#include "core/text/move_words.h"
#include "core/text/reader.h"
#include "support/cubes.h"
#include "support/suite.h"

static cube_reading reading_of(const char *text, bool niss) {
    cube_reading reading = {0};
    REQUIRE(reader_read(cursor_of(text), (reader_options){.size = 3, .niss = niss}, &reading,
                        NULL) == RUBIK_OK);
    return reading;
}

/* "name=scramble | label<moves> moves" */
static short_text outline(const char *text, bool niss) {
    cube_reading reading = reading_of(text, niss);
    short_text words =
        short_text_of("%s%s", reading.name.text, reading.name.text[0] != '\0' ? "=" : "");
    const reading_label *label = reading.labels;
    size_t labels_left = reading.label_count;
    for (size_t i = 0; i < reading.moves.count; i++) {
        char move[8];
        text_moves(&reading.moves.moves[i], 1, move, sizeof move);
        const bool opens = labels_left > 0 && label->from == i;
        const bool closes = labels_left > 0 && label->to == i + 1;
        short_text_add(&words, "%s%s%s%s%s%s", i > 0 ? " " : "", opens ? label->words.text : "",
                       opens ? "<" : "", move, closes ? ">" : "",
                       i + 1 == reading.setup_count ? " |" : "");
        label = closes ? label + 1 : label;
        labels_left -= closes;
    }
    CU_ASSERT_EQUAL(labels_left, 0);
    reader_free_reading(&reading);
    return words;
}

static void scrambles_and_labels(void) {
    static const char *const rows[][2] = {
        {"R U // Scramble\nU' // cross\nF\nR' /* last */", "R U | cross<U'> F last<R'>"},
        {"// scramble\nR\nU\n\n// cross\nF\nD\nL # pair\nB", "R U | cross<F D> pair<L> B"},
        {"Scramble:\nR U // 2 moves\n\nCross: F // easy\nOLL: D", "R U | Cross<F> OLL<D>"},
        {"R U F D L B\nx // inspection\nR // setup", "R U F D L B | inspection<x> setup<R>"},
        {"R U F D L B\nB' L' D'\nF' U' R'", "R U F D L B | B' L' D' F' U' R'"},
        {"R U F D L B\nR U", "R U F D L B R U"},
        {"R U // start\nF", "start<R U> F"},
        {"R // scramble\nU (F // one\nD) L // two", "R | one<U F> two<D L>"},
        {"T perm: R U", "T perm=R U"},
        {"R // a\x1b[2J", "a<U+001B>[2J<R>"},
        {"Scramble: R U\nU' // one\nR' // two\n\nFinal solution:\nU3 R3 (2)",
         "R U | Final solution<U' R'>"},
        {"Scramble: R U\nU' // one\nR' // two\nSol (2): U3 R3", "R U | Sol (2)<U' R'>"},
        {"Scramble: R U\nSolution: U3 R3\nU' // one\nR' // two", "R U | one<U'> two<R'>"},
        {"Scramble: R U\nResult: U' R'\nAlternative: U'", "R U | Result<U' R'>"},
        {"Scramble: R U\nInspection: x x'\nSolution: U' R'",
         "R U | Inspection<x x'> Solution<U' R'>"},
        {"Scramble: R U\n^(F) D // try\nFinal solution: U'", "R U | Final solution<U'>"},
        {"Scramble #1: R U\n2x2x2: U' (1/1)\nF (2 HTM)", "R U | 2x2x2<U'> F"},
        {"Made By me - 9.87\n1. 9.87  R U F D L B\nB' L' (3rd pair)\nF2L2：D' F'\nU' R' - "
         "PLL\nTime: 9.87",
         "R U F D L B | 3rd pair<B' L'> F2L2<D' F'> PLL<U' R'>"},
        {"twizzle.net/?setup-alg=R+%2F%2F+mine&alg=U+%2F%2F+cross", "R | cross<U>"},
        {"alg.cubing.net/?type=alg&alg=R_U_%2F%2F_pair", "U' R' | pair<R U>"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        ASSERT_TEXT(outline(rows[i][0], false).text, rows[i][1]);
    }
    ASSERT_TEXT(outline("R U // scramble\n(R) // EO\nU' // DR", true).text, "R' R U | DR<U'>");
}

static void a_comment_with_no_moves_is_kept(void) {
    cube_reading reading =
        reading_of("// mine\nR // scramble\nU // pair\n// OLL skip\nF // PLL\n// done", false);
    short_text labels = {""};
    for (size_t i = 0; i < reading.label_count; i++) {
        const reading_label *label = &reading.labels[i];
        short_text_add(&labels, "%s %zu-%zu;", label->words.text, label->from, label->to);
    }
    ASSERT_TEXT(labels.text, "pair 1-2;OLL skip 2-2;PLL 2-3;done 3-3;");
    reader_free_reading(&reading);
}

/* A solution may be found from both ends: its start on the cube, and its end on the inverse. */
static void any_attempt_by_niss_ends_solved(void) {
    random_source random = {31};
    for (int round = 0; round < 200; round++) {
        cube_move scramble[12];
        for (size_t i = 0; i < COUNT_OF(scramble); i++) {
            scramble[i] = any_move(3, &random);
        }
        char moves[200];
        text_moves(scramble, COUNT_OF(scramble), moves, sizeof moves);
        short_text text = short_text_of("%s\n", moves);
        for (size_t first = 0, last = COUNT_OF(scramble); first < last;) {
            const bool on_inverse = random_below(&random, 2) == 0;
            const cube_move move = on_inverse ? scramble[first++] : move_inverse(scramble[--last]);
            text_moves(&move, 1, moves, sizeof moves);
            short_text_add(&text, !on_inverse ? "%s " : round % 2 == 0 ? "^(%s) " : "(%s) ", moves);
        }
        cube_reading reading = reading_of(text.text, round % 2 == 1);
        const cube_state cube = reader_result(&reading);
        CU_ASSERT(cube_is_solved(&cube));
        reader_free_reading(&reading);
    }
}

static void choices_are_noted(void) {
    static const struct {
        const char *text;
        reading_note note; /* NOTE_COUNT for none */
    } rows[] = {
        {"R (U F) // on the inverse", NOTE_BRACKETS_AS_GROUPS},
        {"// NISS\nR (U F)", NOTE_BRACKETS_AS_GROUPS},
        {"R // EO\nU // DR\n(F D) // HTR", NOTE_BRACKETS_AS_GROUPS},
        {"R U F\nF' (R U)", NOTE_BRACKETS_AS_GROUPS},
        {"R (U F) // the pair", NOTE_COUNT},
        {"R U // inverse of the last", NOTE_COUNT},
        {"(R U) x2", NOTE_X_AS_ROTATION},
        {"R U x3", NOTE_X_AS_ROTATION},
        {"x2 (R U) x'", NOTE_COUNT},
        {"(sexy move) F'", NOTE_NAME_LEFT_OUT},
        {"Sune: R U", NOTE_COUNT},
        {"1. R U\n2. F D", NOTE_LIST_AS_ONE},
        {"R U F D L B\nB' L' D' F' U' R' (all)", NOTE_WORDS_LEFT_OUT},
        {"R U (F2L)", NOTE_LABEL_AS_MOVES},
        {"(UF UR UB)", NOTE_LABEL_AS_MOVES},
        {"B1. R U", NOTE_LABEL_AS_MOVES},
        {"(U) R (Rw) (RU)2 (U2)", NOTE_COUNT},
        {"Scramble: R U\nPremove: R'\nU' // done", NOTE_ASIDES_PLAYED},
        {"R U // scramble\nU' R' // steps\nU' R' // final solution", NOTE_ASIDES_PLAYED},
        {"UFUFRRRRFDFDDXDXLLLLUXUX", NOTE_X_AS_COLOUR},
        {"UUFUUFUUF", NOTE_LETTERS_AS_MOVES},
        {"Scramble: R\nU // try\nFinal solution: R'", NOTE_WORKING_LEFT_OUT},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        cube_reading reading = reading_of(rows[i].text, false);
        text_buffer notes = {0};
        reading_notes_write(reading.notes, &notes);
        ASSERT_TEXT(text_buffer_text(&notes),
                    rows[i].note == NOTE_COUNT
                        ? ""
                        : short_text_of("%s\n", reading_note_text(rows[i].note)).text);
        text_buffer_free(&notes);
        reader_free_reading(&reading);
    }
}

SUITE(TEST(scrambles_and_labels), TEST(a_comment_with_no_moves_is_kept),
      TEST(any_attempt_by_niss_ends_solved), TEST(choices_are_noted))
