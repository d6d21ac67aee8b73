/* Some cases of one set, as a text such as "oll:21-27,45" chooses them. rubik.h has the forms. */
#ifndef CORE_TEACH_CFOP_CASE_CHOICE_H
#define CORE_TEACH_CFOP_CASE_CHOICE_H

#include "core/base/error.h"
#include "core/teach/cfop/case_table.h"

typedef struct {
    const cfop_case *cases[CASE_COUNT]; /* in their usual order, each once */
    int count;                          /* at least 1 */
} case_choice;

/* A refusal is RUBIK_BAD_ARGUMENT, and says what there is to choose from. */
rubik_status case_choice_read(const char *text, case_choice *choice, rubik_error *error);

#endif
