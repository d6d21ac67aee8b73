/* The sets of cases of CFOP, and each case by its usual number or name. */
#ifndef CORE_TEACH_CFOP_CASE_TABLE_H
#define CORE_TEACH_CFOP_CASE_TABLE_H

#include <stdbool.h>

typedef enum {
    CASES_F2L,
    CASES_OLL,
    CASES_PLL,
    CASES_OLL_EDGES,   /* the first look of two-look OLL: "line", "hook" and "dot" */
    CASES_PLL_CORNERS, /* the first look of two-look PLL: "adjacent" and "diagonal" */
    CASE_SET_COUNT
} case_set;

enum {
    F2L_CASE_COUNT = 41,
    OLL_CASE_COUNT = 57,
    PLL_CASE_COUNT = 21,
    FIRST_LOOK_COUNT = 3 + 2,
    CASE_COUNT = F2L_CASE_COUNT + OLL_CASE_COUNT + PLL_CASE_COUNT + FIRST_LOOK_COUNT
};

typedef struct {
    case_set set;
    const char *id;      /* "27", "Ua"; it never changes, so files may hold it */
    const char *name;    /* "Sune", "Ua perm"; for a pair, where its pieces are */
    const char *group;   /* "Fish" */
    const char *pattern; /* what defines it, from one angle; case_table.c has the form */
    bool two_look;       /* a first look, or one of the 7 OLLs and 4 PLLs that can follow it */
} cfop_case;

/* "f2l", "oll", "pll", "oll-edges" or "pll-corners". */
const char *case_set_name(case_set set);
int case_count(case_set set);
/* In the usual order: by number, or by name. */
const cfop_case *case_at(case_set set, int index);

/* The cases of all sets in one row, from 0 to CASE_COUNT - 1. */
int case_index(const cfop_case *known);
const cfop_case *case_of_index(int index);

/* NULL if the set has no such id. Letter case does not matter. */
const cfop_case *case_with_id(case_set set, const char *id);

typedef struct {
    char text[16];
} case_label;

/* "F2L 5", "OLL 27", "PLL Ua", "OLL line". */
case_label case_label_of(const cfop_case *known);

#endif
