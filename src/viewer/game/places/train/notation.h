/* Algorithms as cubers write them: with their brackets, with r for Rw, and with M2' if they like.
 */
#ifndef VIEWER_GAME_PLACES_TRAIN_NOTATION_H
#define VIEWER_GAME_PLACES_TRAIN_NOTATION_H

#include "core/base/cursor.h"
#include "core/teach/cfop/cases.h"

enum { NOTATION_SIZE = 256 }; /* for any algorithm's text, with its NUL */

/* "r U R' U'". */
short_text notation_plain(const cube_move *moves, size_t count);

/* The text, with one space between moves and without any comment, if it reads as the algorithm, and
 * else the plain moves. It may lack a last rotation, and gets a first one that it lacks. */
short_text notation_as_written(text_cursor text, const case_algorithm *algorithm);

/* The same for whichever part of a sheet's line is the algorithm. */
short_text notation_in_line(text_cursor line, const case_algorithm *algorithm);

/* What case_with_turns() gives, with those turns of the top in brackets: "(U2) R U R' (U')". `text`
 * is the algorithm's, from one of the above. */
short_text notation_with_turns(const char *text, const case_algorithm *algorithm, case_turns turns);

#endif
