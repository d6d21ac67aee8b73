/* A case as a picture, with the rule for holding the cube so, and the moves to make then. */
#ifndef CORE_TEACH_COURSE_CASE_H
#define CORE_TEACH_COURSE_CASE_H

#include "core/teach/method_table.h"

typedef struct course_case {
    const char *key; /* in the file of progress, so it never changes */
    const char *title;
    const char *rule; /* when it applies, and how to hold the cube */

    /* What is drawn over the earlier lessons' work. A capital is a sticker that must show that
     * face's colour. A small letter is drawn in that colour, but only as an example. If the lesson
     * places pieces, the first sticker is on the piece.
     *
     * In a stage of the reduction, - is a sticker that must not show its face's colour, and ? one
     * that may show any. The piece goes to such a sticker. */
    teach_pattern picture;
    bool is_stray; /* the piece may be any of the lesson's that is there and not at home */
    int count;     /* of the lesson's `counted` stickers that show the top colour */

    teach_set_up set_up;
    const teach_algorithm *moves; /* with none, the set-up is all there is to do */

    /* The rest is for the reduction, whose tutor goes by the pictures too. */
    const char *turns;  /* the set-up after the hold: "UD R" may turn U or D, and then R */
    bool is_underneath; /* the piece is seen from below */
    teach_case told;    /* the tutor's words */
} course_case;

#endif
