/* The functions of rubik.h for the cases of CFOP and their algorithms. */
#include "core/api/cases.h"

#include "core/teach/cfop/case_choice.h"
#include "core/text/move_words.h"
#include "core/text/reader.h"

#include <stdlib.h>
#include <string.h>

struct rubik_algorithms {
    own_algorithms own;
};

const own_algorithms *algorithms_of_public(const rubik_algorithms *algorithms) {
    return algorithms != NULL ? &algorithms->own : NULL;
}

rubik_status rubik_algorithms_create(rubik_algorithms **algorithms, rubik_error *error) {
    if (algorithms == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "there is nowhere to put the algorithms");
    }
    rubik_algorithms *made = calloc(1, sizeof *made);
    if (made == NULL) {
        return error_no_memory(error);
    }
    *algorithms = made;
    return RUBIK_OK;
}

void rubik_algorithms_destroy(rubik_algorithms *algorithms) {
    free(algorithms);
}

rubik_status rubik_algorithms_add(rubik_algorithms *algorithms, const char *name, const char *moves,
                                  rubik_error *error) {
    if (algorithms == NULL || moves == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "the algorithms or the moves are NULL");
    }
    case_algorithm algorithm;
    /* One byte past the limit is enough for the reader to refuse it. */
    const rubik_status status =
        case_check_row(cursor_of(name != NULL ? name : ""),
                       cursor_over(moves, strnlen(moves, READER_MAX_TEXT + 1)), &algorithm, error);
    if (status == RUBIK_OK && !own_algorithms_has(&algorithms->own, algorithm.solves)) {
        own_algorithms_put(&algorithms->own, &algorithm);
    }
    return status;
}

typedef void case_callback(void *context, const rubik_case *known);

static void tell_of(const cfop_case *known, const own_algorithms *own, case_callback *each,
                    void *context) {
    const case_algorithm in_use = own_algorithms_get(own, known);
    char notation[CASE_MAX_MOVES * sizeof "Rw2"];
    text_algorithm(in_use.moves, (size_t)in_use.count, notation, sizeof notation);
    const char *algorithms[1 + CASE_MAX_ALGORITHMS + 1] = {notation};
    for (int rank = 0, count = 1; case_notation(known, rank) != NULL; rank++) {
        if (strcmp(case_notation(known, rank), notation) != 0) {
            algorithms[count++] = case_notation(known, rank);
        }
    }
    each(context, &(rubik_case){case_set_name(known->set), known->id, known->name, known->group,
                                known->two_look, own_algorithms_has(own, known), algorithms});
}

rubik_status rubik_cases_list(const char *cases, const rubik_algorithms *own, case_callback *each,
                              void *context, rubik_error *error) {
    if (each == NULL) {
        return error_set(error, RUBIK_BAD_ARGUMENT, "there is nobody to tell of the cases");
    }
    case_choice choice = {.count = CASE_COUNT};
    const rubik_status status = cases != NULL ? case_choice_read(cases, &choice, error) : RUBIK_OK;
    for (int i = 0; status == RUBIK_OK && i < choice.count; i++) {
        tell_of(cases != NULL ? choice.cases[i] : case_of_index(i), algorithms_of_public(own), each,
                context);
    }
    return status;
}
