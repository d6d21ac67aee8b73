/* The named goals, such as the cross. Each is a row that says which pieces matter, for the cube as
 * it is held. A new one needs nothing else. */
#ifndef CORE_CUBE_GOAL_H
#define CORE_CUBE_GOAL_H

#include "core/cube/permutation.h"

enum { GOAL_MAX_WAYS = 6, GOAL_MAX_MOVES = FACE_COUNT };

typedef struct {
    const char *name;    /* for programs */
    const char *title;   /* for people */
    const char *purpose; /* one short line */
    int size;
    /* Pieces that must be solved, each as its faces. Of several lists, any one will do. */
    const char *ways[GOAL_MAX_WAYS];
    /* Pieces that need only lie where the turns below could take them from home. "*" is all. */
    const char *loose;
    const char *turns, *half_turns; /* faces */
    bool is_subgroup;               /* those turns must be able to solve the cube, too */
} cube_goal;

/* NULL past the last, and for an unknown name. Letter case does not matter. */
const cube_goal *goal_at(int index);
const cube_goal *goal_named(const char *name);
int goal_index(const cube_goal *goal);

int goal_way_count(const cube_goal *goal);
cube_mask goal_mask(const cube_goal *goal, int way);

/* The goal's turns and half turns, and how many they are. */
int goal_moves(const cube_goal *goal, cube_move moves[GOAL_MAX_MOVES]);

/* The stickers of a legal cube of the goal's size that matter to it, wherever they are now. Of
 * several ways it takes the one with the most of them in place. */
sticker_set goal_stickers(const cube_goal *goal, const cube_state *cube);

#endif
