/* The few widely known sequences that are made defaults although the finder does not put them
 * first. Each goes to the case that it solves, like any that is found. */
#ifndef TESTS_FINDER_CUSTOMARY_H
#define TESTS_FINDER_CUSTOMARY_H

static const char *const customary[] = {
    "r U' r' U2 r U r'",                              /* F2L 22 */
    "R' F R F' U R U' R'",                            /* F2L 29 */
    "R2 U2 F R2 F' U2 R' U R'",                       /* F2L 37 */
    "R' F R U R' F' R F U' F'",                       /* OLL 14 */
    "r' U' r R' U' R U r' U r",                       /* OLL 15 */
    "r U R' U R U2 r2 U' R U' R' U2 r",               /* OLL 18 */
    "M U R U R' U' M' R' F R F'",                     /* OLL 19 */
    "S R U R' U' R' F R f'",                          /* OLL 32 */
    "R U R2 U' R' F R U R U' F'",                     /* OLL 34 */
    "R' U' R U' R' U2 R F R U R' U' F'",              /* OLL 42 */
    "R' U' F' R U R' U' R' F R2 U' R' U' R U R' U R", /* F */
    "x R2 F R F' R U2 r' U r U2 x'",                  /* Ja */
    "R' U R' U' R D' R' D R' U D' R2 U' R2 D R2",     /* V */
    "M' U M2 U M2 U M' U2 M2",                        /* Z */
};

#endif
