#include "records/times/solve.h"

int times_solve_compare(const void *one, const void *other) {
    const solve_record *a = one;
    const solve_record *b = other;
    if (a->sort_date != b->sort_date) {
        return a->sort_date < b->sort_date ? -1 : 1;
    }
    return (a->rank > b->rank) - (a->rank < b->rank);
}

bool times_solve_keep_texts(solve_record *solve, text_pool *pool) {
    return text_pool_keep(pool, &solve->scramble) && text_pool_keep(pool, &solve->comment) &&
           text_pool_keep(pool, &solve->moves) && text_pool_keep(pool, &solve->phases) &&
           text_pool_keep(pool, &solve->recording);
}
