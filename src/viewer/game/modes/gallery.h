/* Patterns: a list of the classics. The one that is picked is only shown, until it is made. */
#ifndef VIEWER_GAME_MODES_GALLERY_H
#define VIEWER_GAME_MODES_GALLERY_H

#include "viewer/game/modes/mode.h"

/* The subject of COMMAND_MODE, whose value is a pattern's number. */
enum { GALLERY_MAKE };

typedef struct {
    int picked[CUBE_MAX_SIZE + 1]; /* by size */
} game_gallery;

extern const game_mode mode_gallery;

void act_patterns(game_state *game, const game_command *command);

/* These are about the patterns for the size of the game's cube. */
int gallery_picked(const game_state *game);
cube_state gallery_cube(const game_state *game, int number);

#endif
