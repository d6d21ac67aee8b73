/* What a cube's pieces show, in the form in which case_table.c writes its patterns. */
#ifndef CORE_TEACH_CFOP_PATTERNS_H
#define CORE_TEACH_CFOP_PATTERNS_H

#include "core/cube/pieces.h"
#include "core/teach/cfop/case_table.h"

enum { TOP_PLACES = 4, SLOT_COUNT = 4 };

/* Of a legal 3x3, by its centres. */
cube_pieces pieces_of(const cube_state *cube);

bool pieces_have_cross(const cube_pieces *pieces);

/* A bit for each pair that is not solved: front right, front left, back left and back right. */
unsigned pieces_open_slots(const cube_pieces *pieces);

/* Whether the set's goal is met, with those before it, but for a turn of the top. */
bool pieces_have_done(case_set set, const cube_pieces *pieces);

/* As case_on(). */
const cfop_case *pieces_case(case_set set, const cube_pieces *pieces);

#endif
