#include "core/solver/general/words.h"

#include "core/base/random.h"
#include "core/solver/general/reach.h"

#include <stdlib.h>

enum {
    MAX_WORD = 200,
    MAX_SOLUTION = GOAL_PLAN_MAX_MOVES - 8, /* which leaves room for rotations */
    WALKS_PER_ROUND = 4000,
    SPARE_ROUNDS = 2 /* after there is a solution, for they shorten it a lot */
};

typedef struct {
    bool is_known;
    int count;
    cube_permutation permutation, inverse;
    cube_move moves[2 * MAX_WORD];
} chain_word;

typedef struct {
    const search_step *step;
    int longest;                               /* that is worth sifting on */
    chain_word words[PIECE_COUNT][SPOT_COUNT]; /* by where it takes the level's spot */
} word_table;

static void append(const word_table *table, chain_word *word, const chain_word *more,
                   bool inverted) {
    for (int i = 0; i < more->count; i++) {
        move_set_push(&table->step->moves, word->moves, &word->count,
                      inverted ? move_inverse(more->moves[more->count - 1 - i]) : more->moves[i]);
    }
    word->permutation =
        permutation_product(&word->permutation, inverted ? &more->inverse : &more->permutation);
}

/* Passes the word down the chain. Where it is shorter than a level's own, they change places. */
static void sift(word_table *table, int first, chain_word *word) {
    const stabiliser_chain *chain = &table->step->chain;
    for (int at = first; at < chain->count && word->count > 0 && word->count <= table->longest;
         at++) {
        const int image = word->permutation.to[chain->levels[at].spot];
        chain_word *known = &table->words[at][image];
        if (image == chain->levels[at].spot) {
            continue;
        }
        if (!known->is_known || word->count < known->count) {
            const chain_word longer = *known;
            *known = *word;
            known->is_known = true;
            known->inverse = permutation_inverse(&known->permutation);
            *word = longer;
            if (!longer.is_known) {
                return;
            }
        }
        append(table, word, known, true);
    }
}

static void sift_walks(word_table *table, random_source *random) {
    const move_set *moves = &table->step->moves;
    for (int walk = 0; walk < WALKS_PER_ROUND; walk++) {
        chain_word word = {.permutation = permutation_identity()};
        for (int steps = 1 + walk % 24; steps > 0; steps--) {
            const uint32_t move = random_below(random, (uint32_t)moves->count);
            move_set_push(moves, word.moves, &word.count, moves->moves[move]);
            word.permutation = permutation_product(&word.permutation, &moves->permutations[move]);
        }
        sift(table, 0, &word);
    }
}

/* Products of one level's words fix the earlier places already, which random ones seldom do. */
static void sift_products(word_table *table, int at) {
    const spot_set orbit = table->step->chain.levels[at].orbit;
    for (spot_set firsts = orbit; firsts != 0;) {
        const chain_word *first = &table->words[at][spot_pop(&firsts)];
        for (spot_set seconds = first->is_known ? orbit : 0; seconds != 0;) {
            const chain_word *second = &table->words[at][spot_pop(&seconds)];
            for (int inverted = 0; second->is_known && inverted < 2; inverted++) {
                chain_word product = *first;
                append(table, &product, second, inverted);
                sift(table, at, &product);
            }
        }
    }
}

/* Spells the moves that undo `rest`. Returns how many they are, or -1 if a word is missing or they
 * are too many. */
static int spell(const word_table *table, cube_permutation rest, cube_move moves[MAX_SOLUTION]) {
    const stabiliser_chain *chain = &table->step->chain;
    int count = 0;
    for (int at = 0; at < chain->count; at++) {
        const int image = rest.to[chain->levels[at].spot];
        const chain_word *word = &table->words[at][image];
        if (image == chain->levels[at].spot) {
            continue;
        }
        if (!word->is_known || count + word->count > MAX_SOLUTION) {
            return -1;
        }
        for (int i = word->count - 1; i >= 0; i--) {
            moves[count++] = move_inverse(word->moves[i]);
        }
        rest = permutation_product(&rest, &word->inverse);
    }
    return count;
}

rubik_status words_solve(const search_step *step, const cube_permutation *cube,
                         const solution_sink *sink, progress_monitor *monitor) {
    cube_permutation end;
    rubik_status status = step_find_end(step, cube, monitor, &end);
    word_table *table = status == RUBIK_OK ? calloc(1, sizeof *table) : NULL;
    if (table == NULL) {
        return status == RUBIK_OK ? RUBIK_NO_MEMORY : status;
    }
    table->step = step;
    table->longest = 24;
    const cube_permutation back = permutation_inverse(&end);
    const cube_permutation scramble = permutation_product(&back, cube);
    random_source random = {0};
    for (int spare = SPARE_ROUNDS; spare >= 0 && status == RUBIK_OK;) {
        sift_walks(table, &random);
        for (int at = 0; at < step->chain.count && status == RUBIK_OK; at++) {
            sift_products(table, at);
            status = monitor_poll(monitor) ? RUBIK_OK : RUBIK_CANCELLED;
        }
        cube_move moves[MAX_SOLUTION];
        const int count = spell(table, scramble, moves);
        if (count >= 0) {
            sink->offer(sink->context, moves, count);
            spare--;
        }
        table->longest = table->longest * 5 / 4 < MAX_WORD ? table->longest * 5 / 4 : MAX_WORD;
    }
    free(table);
    return status;
}
