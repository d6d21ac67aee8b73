/* The words for a review. */
#ifndef CORE_TEACH_REVIEW_REVIEW_WORDS_H
#define CORE_TEACH_REVIEW_REVIEW_WORDS_H

#include "core/base/text_buffer.h"
#include "core/cube/colours.h"
#include "core/teach/review/better_lines.h"
#include "core/teach/review/review.h"

/* For programs: "cfop", "roux", "zz", "petrus", "layers", "computer" or "other". */
const char *review_method_name(review_method method);

/* For programs: "cross", "f2l", "oll", "pll", "pair", "first-block" and so on. */
const char *review_part_name(review_part_kind kind);

/* The usual number of an OLL ("27") or name of a PLL ("T"), or "skip". Otherwise NULL. */
const char *review_case_name(const review_part *part);

/* "CFOP on white", "A ZZ solve, not CFOP", and whether it was left unfinished. */
short_text review_headline(const solve_review *review, const colour_names *names);

/* A row's name: "Cross", "X-cross", "Pair 2", "OLL", "First block". */
short_text review_step_title(const solve_review *review, int step);

/* What else there is to say of it, or nothing: "green and red", "27, two looks", "skip". */
short_text review_step_note(const solve_review *review, int step, const colour_names *names);

/* The headline, a table of the steps and the shorter lines, as lines of plain text. */
void review_write(const review_input *input, const solve_review *review, const colour_names *names,
                  text_buffer *text);

/* The same, with a person's own algorithms in place of ours. */
void review_write_for(const struct own_algorithms *own, const review_input *input,
                      const solve_review *review, const colour_names *names, text_buffer *text);

#endif
