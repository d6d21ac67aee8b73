/* How a method of solving is written down: a table of stages for each size, where a stage is a goal
 * and its cases. The cube is held with the colour that is built on at the bottom.
 *
 * A piece is named by its faces, as DFR is. A sticker is named like its piece, with its own face
 * first: FUR is the front sticker of the upper right front corner. A list has one space between
 * names. On a larger cube a name stands for the whole centre or edge, and F12 is the one sticker in
 * the front's row 1 and column 2, counted from 0 as in the net. lesson_words.h has the {fields}
 * that words may hold. */
#ifndef CORE_TEACH_METHOD_TABLE_H
#define CORE_TEACH_METHOD_TABLE_H

#include "core/base/array.h"
#include "core/cube/geometry.h"

typedef struct {
    const char *name;     /* NULL for a few plain turns, which nobody learns by heart */
    const char *notation; /* any moves, with wide turns, slices and rotations */
} teach_algorithm;

#define TURNS(notation) (&(const teach_algorithm){NULL, (notation)})

typedef struct {
    const char *stickers; /* NULL for a pattern that every cube has */
    /* A character for each sticker. A face's capital stands for that face's colour, and ? for the
     * colour of any side. A small letter is like ?, but the same colour wherever it is repeated. */
    const char *colours;
} teach_pattern;

/* What may be done to bring a case into the position that its pattern describes. */
typedef enum {
    SET_UP_NOTHING = 0,
    SET_UP_HOLD = 1, /* rotate the cube, keeping its top up */
    SET_UP_TOP = 2,  /* turn the top layer */
    SET_UP_BOTH = SET_UP_HOLD | SET_UP_TOP
} teach_set_up;

typedef struct {
    const char *name;
    /* A stage lists its cases by rising rank, and uses the lowest rank that fits. Cases of one rank
     * must allow the same set-up, so that making a step's set-up never favours another step. */
    int rank;
    teach_set_up set_up;
    teach_pattern pattern; /* what to look at */
    const teach_algorithm *moves;
    const teach_algorithm *mirrored; /* if the case holds with left and right exchanged too */
    teach_pattern provided;          /* must fit as well, but is not pointed out */

    /* A step's words stay up from its first move to its last. So `see` says only what holds however
     * the cube is rotated, and the others say where to bring things. Any may be NULL. */
    const char *see;
    const char *hold;      /* follows "Hold" if the step rotates the cube, or else "Keep" */
    const char *turn_top;  /* if the step turns the top first */
    const char *top_ready; /* if it need not */
    const char *explain;   /* the moves, and why they work */
    const char *goal;      /* in place of the stage's */
} teach_case;

/* The stages that make a larger cube into a 3x3, in their order. */
typedef enum {
    REDUCE_NOTHING,
    REDUCE_FIRST_CENTRES,
    REDUCE_LAST_CENTRES,
    REDUCE_EDGES,
    REDUCE_EDGE_PARITY,
    REDUCE_FLIP_PARITY, /* these two come among the 3x3's stages */
    REDUCE_SWAP_PARITY
} teach_reduction;

struct course_case;
struct held_cube;
struct own_algorithms;
struct found_step;

/* Works out the next step for an anchored cube that has finished the earlier stages. `own` may be
 * NULL. found_step.h has the rest. */
typedef bool teach_finder(const struct held_cube *held, const struct own_algorithms *own,
                          struct found_step *step);

typedef struct {
    const char *name;
    /* The goal, on top of the earlier stages' goals: pieces to bring home, and single stickers that
     * must show their face's colour. Either may be NULL. It must look the same from all four sides.
     * Only the last stage cares how the top layer is turned. */
    const char *pieces;
    const char *stickers;
    const char *goal; /* in words, for somebody who wants to find the moves */
    /* Whether it places `pieces` in an order that saves turns, and never loses one. A pattern then
     * starts with all the stickers of the piece that the words are about; a case with no pattern is
     * used if it brings more pieces home. Every case leaves the bottom down. Any other stage goes
     * from one pattern to the next. */
    bool by_piece;
    const teach_case *cases;
    int case_count;
    teach_finder *find; /* in place of `cases`, where it takes a search or a set of CFOP's */
    const char *id;     /* for programs, if not the name */

    /* Such a stage has a goal that is no place's, and pictures in place of `cases`. */
    teach_reduction reduces;
    const struct course_case *pictures;
    int picture_count;
} teach_stage;

#define CASES(array) .cases = (array), .case_count = COUNT_OF(array)

typedef struct teach_method {
    const char *name;  /* for flags and files: "beginner" */
    const char *label; /* for a button: "Teach me" */
    const char *title; /* for a sentence: "the beginner's method" */
    struct {
        const teach_stage *const *stages; /* in order; the last one leaves the cube solved */
        int count;                        /* 0 if the method is not for this size */
    } sizes[CUBE_MAX_SIZE + 1];
} teach_method;

#endif
