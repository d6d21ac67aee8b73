/* A move: an axis, a block of neighbouring layers and a number of quarter turns. Face turns, wide
 * turns, slices and rotations of the whole cube are all of this one type. */
#ifndef CORE_CUBE_MOVE_H
#define CORE_CUBE_MOVE_H

#include "core/cube/geometry.h"

#include <rubik/rubik.h>

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint8_t size;   /* of the cube that it is for */
    uint8_t axis;   /* a cube_axis */
    uint8_t layers; /* one bit each, from the negative end of the axis */
    uint8_t turns;  /* 0 to 3, clockwise as seen from the positive end; 0 moves nothing */
} cube_move;

_Static_assert(CUBE_MAX_SIZE <= 8, "a move has one byte for its layers");

typedef enum {
    MOVE_FACE,    /* one outer layer */
    MOVE_WIDE,    /* an outer layer and some behind it */
    MOVE_SLICE,   /* one or more inner layers */
    MOVE_ROTATION /* every layer */
} move_kind;

/* Turns the layers from depth `first` to depth `last`, where the face itself has depth 0. `turns`
 * is any whole number, clockwise as seen from `face`. */
cube_move move_layers(int size, cube_face face, int first, int last, int turns);
/* As move_layers, for the face alone. */
cube_move move_face(int size, cube_face face, int turns);
/* As move_layers, for every layer. */
cube_move move_rotation(int size, cube_face face, int turns);

/* The same layers, turned `turns` times about the axis. */
cube_move move_with_turns(cube_move move, int turns);
cube_move move_inverse(cube_move move);

/* The move of the same name on a cube of another size, which must have such layers. M, E and S
 * stand for all the inner layers, so that x is R M' L' at every size. */
cube_move move_for_size(cube_move move, int size);

bool move_equal(cube_move a, cube_move b);
bool move_same_layers(cube_move a, cube_move b);
bool move_has_layer(cube_move move, int layer);
move_kind move_kind_of(cube_move move);

/* Whether it is M, E or S: a slice of a cube that has only one inner layer. */
bool move_is_middle_slice(cube_move move);

/* The face whose clockwise the notation follows: R for R, Rw and x; L for M; D for E; F for S. For
 * any other slice it is the nearer face, and R, U or F if both are as near. */
cube_face move_leading_face(cube_move move);
/* 1, 2 or 3 quarter turns, clockwise as seen from the leading face. */
int move_amount(cube_move move);

typedef struct {
    int first, last;
} move_depths;

/* How deep its layers lie below the leading face, as move_layers takes them. */
move_depths move_depths_of(cube_move move);

/* In turns of outer blocks: a face or a wide turn counts 1, also if it is a half turn. A slice
 * counts 2 and a rotation 0. */
int move_length(cube_move move);
/* The same in any metric. */
int move_cost(cube_move move, rubik_metric metric);

/* A move as turns of outer blocks that leave the cube's core where it is, and then a rotation. On a
 * 2x2 or a 3x3 each such block is a single face. */
typedef struct {
    cube_move blocks[2];
    int block_count;    /* the move's length */
    cube_move rotation; /* has 0 turns if none is needed */
} move_parts;

move_parts move_split(cube_move move);

/* ---- Sequences of moves ---- */

/* All zeros is an empty list. A call that finds no memory returns false and changes nothing. */
typedef struct {
    cube_move *moves;
    size_t count;
    size_t capacity;
} move_list;

bool move_list_reserve(move_list *list, size_t capacity);
bool move_list_push(move_list *list, cube_move move);
bool move_list_append(move_list *list, const cube_move *moves, size_t count);

/* Frees the moves and leaves the list empty. */
void move_list_free(move_list *list);

enum { GODS_NUMBER = 20 };       /* no 3x3 needs more face turns */
enum { BIG_EXACT_DISTANCE = 6 }; /* a big cube this near to solved gets a shortest plan */
enum { PLAN_MAX_MOVES = 400 };   /* a 7x7 takes about half as many */

/* What a search has found for one cube, as a plain value. */
typedef struct {
    cube_move moves[PLAN_MAX_MOVES]; /* turns of outer blocks, for the cube as it is held */
    int length;
    int lower_bound; /* proven: no solution is shorter. Equal to `length` when it is shortest. */
} cube_plan;

static inline bool plan_is_shortest(const cube_plan *plan) {
    return plan->lower_bound >= plan->length;
}

/* Turns a sequence into the one that undoes it. */
void moves_invert(cube_move *moves, size_t count);

/* The sum of move_length. */
size_t moves_length(const cube_move *moves, size_t count);

#endif
