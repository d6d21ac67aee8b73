/* People's own algorithms: what one solves, and the collection that replaces our defaults. */
#ifndef CORE_TEACH_CFOP_OWN_ALGORITHMS_H
#define CORE_TEACH_CFOP_OWN_ALGORITHMS_H

#include "core/base/cursor.h"
#include "core/teach/cfop/cases.h"

/* Checks moves as people write them: from any angle, with any turn of the top left over, and with
 * rotations, wide turns and slices. `wanted` is the case that they must solve, or NULL for any.
 * `algorithm` gets them, with a rotation added if they leave the cube tilted or are for another
 * slot. A refusal says what they solve instead, or what they break. */
rubik_status case_check(const cfop_case *wanted, const cube_move *moves, size_t count,
                        case_algorithm *algorithm, rubik_error *error);

/* The same for moves as text, such as cursor_of() gives. Bad notation has a place in it. */
rubik_status case_check_text(const cfop_case *wanted, text_cursor moves, case_algorithm *algorithm,
                             rubik_error *error);

/* The same for a row of a sheet. It is checked against the case that `name` stands for: "OLL 27",
 * "27", "Sune", "T", "Ua perm". With any other name, or an empty one, its case is found. */
rubik_status case_check_row(text_cursor name, text_cursor moves, case_algorithm *algorithm,
                            rubik_error *error);

/* A plain value of about 26 kB. All zeros is none. */
typedef struct own_algorithms {
    case_algorithm of[CASE_COUNT]; /* by case_index(); `solves` is NULL where there is none */
} own_algorithms;

/* Replaces any other for its case. */
void own_algorithms_put(own_algorithms *own, const case_algorithm *algorithm);
void own_algorithms_remove(own_algorithms *own, const cfop_case *known);
bool own_algorithms_has(const own_algorithms *own, const cfop_case *known);

/* The one in use: their own, or else our default. `own` may be NULL. */
case_algorithm own_algorithms_get(const own_algorithms *own, const cfop_case *known);

#endif
